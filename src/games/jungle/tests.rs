use serde_json::{Value, json};

use super::Jungle;
use super::terrain::{TRAPS, WATER};
use crate::common::{Game, Notation, Position};
use crate::games::testing::*;
use crate::search::{RootScore, perft};

const ENDGAME: &str = "7/2dc3/3e3/1r4t/7/L4R1/3E3/2C1D2/7 b";

fn at(text: &str) -> Jungle {
    position(json!({}), text)
}

fn variants() -> [Value; 4] {
    [
        json!({}),
        json!({"elephant_takes_rat": "never", "rat_shore_capture": "both", "tiger_jumps": "vertical"}),
        json!({"elephant_takes_rat": "always", "traps": "any", "wolf_outranks_dog": false}),
        json!({"rat_shore_capture": "land_to_water", "own_rat_blocks_jump": false, "tiger_jumps": "horizontal"}),
    ]
}

#[test]
fn conformance() {
    for rules in variants() {
        for text in ["", ENDGAME] {
            let start: Jungle = position(rules.clone(), text);
            conforms(&start, 2, &cell_pairs(start.dimensions()));
            hooks_hold(&start, 4, |game| Some(game.clone()));
        }
    }
}

#[test]
fn perft_counts() {
    assert_eq!(perft(&at(""), 5), 5_111_620);
    assert_eq!(perft(&at("7/7/7/7/w2d3/D2W3/7/7/7 w"), 6), 2287);
}

#[test]
fn searches_agree_with_minimax() {
    agrees_with_minimax(&at("7/2L4/3e3/7/7/7/3R3/2w1C2/7 w"), 15, 6);
}

#[test]
fn wins_are_converted() {
    converts_wins(&at(ENDGAME), 10);
}

#[test]
fn each_option_changes_the_move_it_governs() {
    for (option, value, text, mv, usual, changed) in [
        ("wolf_outranks_dog", json!(false), "7/7/7/7/7/7/Wd5/7/7 w", "a3b3", "ok", "outranked"),
        ("wolf_outranks_dog", json!(false), "7/7/7/7/7/7/Wd5/7/7 b", "b3a3", "outranked", "ok"),
        ("elephant_takes_rat", json!("always"), "7/7/7/7/7/7/Er5/7/7 w", "a3b3", "outranked", "ok"),
        ("elephant_takes_rat", json!("never"), "7/7/7/7/7/7/3E3/3r3/7 w", "d3d2", "ok", "outranked"),
        ("rat_shore_capture", json!("both"), "7/7/7/7/7/rR5/7/7/7 w", "b4a4", "shore", "ok"),
        ("rat_shore_capture", json!("both"), "7/7/7/7/7/eR5/7/7/7 w", "b4a4", "shore", "shore"),
        ("rat_shore_capture", json!("land_to_water"), "7/7/7/7/7/rR5/7/7/7 w", "b4a4", "shore", "shore"),
        ("rat_shore_capture", json!("land_to_water"), "7/7/7/7/7/rR5/7/7/7 b", "a4b4", "shore", "ok"),
        ("own_rat_blocks_jump", json!(false), "c6/7/7/7/LR5/7/7/7/7 w", "a5d5", "jump_blocked", "ok"),
        ("tiger_jumps", json!("vertical"), "c6/7/7/7/T6/7/7/7/7 w", "a5d5", "ok", "unreachable"),
        ("tiger_jumps", json!("horizontal"), "c6/7/7/7/7/7/1T5/7/7 w", "b3b7", "ok", "unreachable"),
        ("traps", json!("any"), "7/3l3/3C3/7/7/7/7/7/7 w", "d7d8", "outranked", "ok"),
    ] {
        assert_eq!(judge(&at(text), mv), usual, "{text} {mv}");
        assert_eq!(judge(&position::<Jungle>(json!({option: value}), text), mv), changed, "{option} {text} {mv}");
    }
}

#[test]
fn each_illegal_move_has_its_reason() {
    for (mv, code) in [("d5d6", "no_piece"), ("a7a6", "not_yours"), ("a3a5", "unreachable"), ("c3c4", "water")] {
        assert_eq!(judge(&at(""), mv), code);
    }
    assert_eq!(judge(&at("c6/7/7/7/7/7/7/2DC3/7 w"), "d2d1"), "own_den");
    assert_eq!(judge(&at("c6/7/7/7/7/7/7/2DC3/7 w"), "d2c2"), "occupied");
}

#[test]
fn every_way_to_end() {
    assert_eq!(result(&after(at("c6/3C3/7/7/7/7/7/7/7 w 199"), "d8d9")), Some((1, "den")));
    assert_eq!(result(&after(at("7/7/7/7/7/c6/L6/7/7 w"), "a3xa4")), Some((1, "no_pieces")));
    assert_eq!(result(&at("7/7/7/7/7/7/7/l6/Ct5 w")), Some((2, "no_moves")));
    assert_eq!(result(&after(at("c6/7/7/7/7/7/7/7/C6 w 199 150"), "a1a2")), Some((0, "no_progress")));
}

#[test]
fn a_win_past_the_move_limit_is_no_proof() {
    let score = |plies| think(&at(&format!("7/7/3L3/7/7/7/7/7/c6 w {plies}")), 50_000).score;
    assert_eq!(score(197), RootScore::Win(3));
    assert!(!matches!(score(198), RootScore::Win(_)));
}

#[test]
fn other_programs_spellings_are_read() {
    let game = at("l5t/1d3c1/r1j1w1e/7/7/7/E1W1J1R/1C3D1/T5L r - - 0 1");
    assert_eq!((game.write_position(), game.hash()), (at("").write_position(), at("").hash()));
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("ll5/7/7/7/7/7/7/7/C6 w", "lion on b9 is that player's second"),
        ("l6/7/7/1C5/7/7/7/7/7 w", "cat on b6 is in the water"),
        ("3l3/7/7/7/7/7/7/7/C6 w", "in its own den"),
        ("3C3/7/7/7/7/7/7/7/3c3 w", "both dens"),
        ("7/7/7/7/7/7/7/7/7 w", "no pieces"),
        ("l6/7/7/7/7/7/7/C6 w", "9 rows of 7"),
        ("l6/7/7/7/7/7/7/7/C6 w many", "no counter"),
    ] {
        assert_refused::<Jungle>(json!({}), text, cause);
    }
}

#[test]
fn the_trainer_s_symmetry_is_the_board_s() {
    let at = |text: &str| position::<Jungle>(json!({}), text);
    mirrors_hold(&at("l6/7/2e4/7/1R5/7/7/5T1/7 b"), &[at("6l/7/4e2/7/5R1/7/7/1T5/7 b")]);
}

#[test]
fn a_piece_is_one_move_from_its_predators_exactly_where_they_can_take_it() {
    let mut captures = 0;
    for (jumps, wolf_outranks_dog) in [("both", true), ("vertical", false), ("horizontal", true)] {
        let start: Jungle = position(json!({"tiger_jumps": jumps, "wolf_outranks_dog": wolf_outranks_dog}), "");
        // Traps and swimming rats are left to the network.
        let is_plain = |game: &Jungle| game.occupied() & (TRAPS[0] | TRAPS[1] | WATER) == 0;
        for game in (0..60).flat_map(|seed| random_game(&start, seed)).filter(is_plain) {
            let (own, other) = (game.forces(game.mover), game.forces(game.mover.opponent()));
            let (mut takers, mut taken) = (0, 0);
            game.for_each_capture(|step| (takers, taken) = (takers | 1 << step.from(), taken | 1 << step.to()));
            for rank in 0..8 {
                assert_eq!(own.predators()[rank].distance_to(other.places[rank]) == 0, taken & other.places[rank] != 0);
                assert_eq!(own.reaches[rank].distance_to(other.prey()[rank]) == 0, takers & own.places[rank] != 0);
            }
            captures += taken.count_ones();
        }
    }
    assert!(captures > 100);
}

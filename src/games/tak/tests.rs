use std::collections::BTreeSet;

use fast_tak::takparse::{Color, Tps};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::Tak;
use super::node::TakNode;
use crate::common::{Game, MoveCode, Notation, Player, Position, ProvenResult, Rng};
use crate::games::testing::*;
use crate::search::{Node, RootScore, perft};

const MIDDLEGAME: &str = "2,x3,12,2S/x3,2212C,21211C,x/x,2,2,1,2,1/x2,2,x,2S,1/x3,1,112S,2S/x4,1,x 1 22";

fn start(size: usize) -> Tak {
    position(json!({"size": size}), "")
}

fn at(text: &str) -> Tak {
    position(json!({}), text)
}

/// Every placement, and every spread of up to one piece too many, from every cell.
fn conceivable(size: usize) -> Vec<String> {
    let mut spreads = vec![(0, String::new())];
    for index in 0.. {
        let Some((carried, drops)) = spreads.get(index).cloned() else { break };
        spreads.extend((1..=size + 1 - carried).map(|count| (carried + count, format!("{drops}{count}"))));
    }
    let mut moves = Vec::new();
    for cell in start(size).dimensions().rows_from_top().flatten() {
        moves.extend(["", "S", "C", "2"].map(|prefix| format!("{prefix}{cell}")));
        for sign in ['+', '-', '<', '>'] {
            moves.extend(spreads.iter().map(|(carried, drops)| format!("{carried}{cell}{sign}{drops}")));
        }
    }
    moves
}

#[test]
fn conformance() {
    for (rules, games) in [
        (json!({"size": 3, "stones": 4, "capstones": 1}), 20),
        (json!({"size": 4, "capstones": 2, "opening": "no_swap", "komi": -1.5}), 6),
        (json!({"size": 5, "opening": "double_black_stack", "repetition_draw": true}), 4),
        (json!({"size": 6, "komi": 2}), 2),
        (json!({"size": 8}), 1),
    ] {
        let start: Tak = position(rules, "");
        conforms(&start, games, &conceivable(start.rules.size));
        hooks_hold(&start, 3 * games, |game| Some(TakNode::new(game)));
    }
}

#[test]
fn perft_counts() {
    assert_eq!(perft(&start(3), 6), 3_712_952);
    assert_eq!(perft(&at(MIDDLEGAME), 3), 595_716);
}

fn agrees_with_fast_tak<const SIZE: usize>()
where
    fast_tak::Reserves<SIZE>: Default,
{
    let mut rng = Rng::seed_from_u64(SIZE as u64);
    for _ in 0..20 {
        let mut ours: Tak = position(json!({"size": SIZE, "komi": 2}), "");
        let mut theirs = fast_tak::Game::<SIZE, 4>::default();
        while theirs.result() == fast_tak::GameResult::Ongoing {
            let mut moves = Vec::new();
            theirs.possible_moves(&mut moves);
            let mut expected: Vec<String> = moves.iter().map(ToString::to_string).collect();
            let mut found: Vec<String> = ours.moves().into_iter().map(|action| ours.write_move(action)).collect();
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{}", ours.write_position());
            let mv = *moves.choose(&mut rng).unwrap();
            theirs.play(mv).unwrap();
            ours = after(ours, &mv.to_string());
            assert_eq!(ours.write_position(), Tps::from(theirs.clone()).to_string());
        }
        let winner = match theirs.result() {
            fast_tak::GameResult::Winner { color, .. } => 1 + u8::from(color == Color::Black),
            _ => 0,
        };
        assert_eq!(result(&ours).unwrap().0, winner, "{}", ours.write_position());
    }
}

#[test]
fn random_games_agree_with_fast_tak_on_every_size() {
    agrees_with_fast_tak::<3>();
    agrees_with_fast_tak::<4>();
    agrees_with_fast_tak::<5>();
    agrees_with_fast_tak::<6>();
    agrees_with_fast_tak::<7>();
    agrees_with_fast_tak::<8>();
}

#[test]
fn a_road_in_one_is_seen_exactly_when_there_is_one() {
    let mut roads = 0;
    for game in
        (0..150).flat_map(|seed| random_game(&start(4 + seed as usize % 3), seed)).filter(|game| !game.is_over())
    {
        let makes_road = |&action: &_| {
            let mut next = game.clone();
            next.play(action);
            result(&next) == Some((game.mover.number(), "road"))
        };
        let has_road = game.moves().iter().any(makes_road);
        assert_eq!(
            game.details()["tak"].as_array().unwrap().contains(&game.mover.number().into()),
            has_road,
            "{}",
            game.write_position()
        );
        assert!(!has_road || TakNode::new(&game).proven_result() == Some(ProvenResult::Win(1)));
        roads += usize::from(has_road);
    }
    assert!(roads > 100);
}

#[test]
fn the_noisy_moves_are_those_that_gain_two_flats() {
    let (mut noisy, games) = (0, (0..30).flat_map(|seed| random_game(&start(4 + seed as usize % 3), seed)));
    for game in games {
        let (node, mut listed) = (TakNode::new(&game), Vec::new());
        if node.proven_result().is_some() || node.threat().is_some() {
            continue;
        }
        node.generate_noisy(None, &mut evaluator_for(&node).list(&mut listed));
        let gains_two = |&action: &_| {
            let mut next = game.clone();
            next.play(action);
            next.flat_lead(game.mover) - game.flat_lead(game.mover) >= 4
        };
        let expected: BTreeSet<_> = game.moves().into_iter().filter(gains_two).map(MoveCode::code).collect();
        assert_eq!(listed.iter().map(|mv| mv.code()).collect::<BTreeSet<_>>(), expected, "{}", game.write_position());
        noisy += expected.len();
    }
    assert!(noisy > 300, "{noisy}");
}

#[test]
fn searches_agree_with_minimax() {
    agrees_with_minimax(&start(3), 12, 4);
    agrees_with_minimax(&position::<Tak>(json!({"size": 4, "stones": 8, "capstones": 1}), ""), 6, 3);
}

#[test]
fn wins_are_converted() {
    converts_wins(&start(3), 8);
}

#[test]
fn a_long_forced_road_is_proven() {
    let game = at("2,x2,121C,1/x2,2,12,1/x2,2,12S,2/x3,1,1/x4,1 1 2");
    let report = think(&game, 300_000);
    assert!(matches!(report.score, RootScore::Win(..=7)), "{report:?}");
}

#[test]
fn a_road_is_proven_though_its_first_move_throws_flats_away() {
    let game = at("1,x,2S,x,1/x,21121C,x,1,1/x,22C,x3/x4,2/x5 1 10");
    let report = think(&game, 50_000);
    assert_eq!((game.write_move(report.line[0]).as_str(), report.score), ("5b4>14", RootScore::Win(3)));
}

#[test]
fn each_illegal_move_has_its_reason() {
    assert_eq!(["Sa1", "a1>", "2a1"].map(|text| judge(&start(5), text)), ["opening_flat_only"; 3]);
    let game = at("2C,x4/1,x4/x5/1212121,x4/21C,2S,x,2,x 1 9");
    for (text, code) in [
        ("a1<", "off_board"),
        ("5a2>11111", "off_board"),
        ("2b2", "unreadable"),
        ("Sa2>", "unreadable"),
        ("a1", "occupied"),
        ("Cc3", "no_reserve"),
        ("c3>", "no_piece"),
        ("d1>", "not_yours"),
        ("6a2>", "carry_limit"),
        ("3a1+", "carry_limit"),
        ("3a2>22", "bad_drops"),
        ("2a2>20", "bad_drops"),
        ("a2>11", "bad_drops"),
        ("2a1>", "blocked"),
        ("a4+", "blocked"),
        ("1A1>1*'!?", "ok"),
        ("fc3", "ok"),
    ] {
        assert_eq!(judge(&game, text), code, "{text}");
    }
}

#[test]
fn flattening_keeps_the_wall_s_colour_and_shows_in_the_effects() {
    let game = at("x5/x5/x5/x5/21C,x,2S,x2 1 5");
    let shifts = game.shifts(game.read_move("2a1>11").unwrap());
    let name = |cell: Option<crate::common::Cell>| cell.map_or("-".to_owned(), |cell| cell.to_string());
    let written: Vec<_> =
        shifts.iter().map(|shift| format!("{} {} {}", shift.piece, name(shift.from), name(shift.to))).collect();
    assert_eq!(written, ["2 a1 b1", "2S c1 -", "2 - c1", "1C a1 c1"]);
    assert_eq!(after(game, "2a1>11").write_position(), "x5/x5/x5/x5/x,2,21C,x2 2 5");
}

#[test]
fn a_double_road_wins_for_the_mover_and_a_road_may_wind() {
    assert_eq!(result(&after(at("x3/1,1,x/2,2,21 1 5"), "c1+")), Some((1, "road")));
    assert_eq!(result(&after(at("x3/1,x2/2,2,21 1 5"), "c1+")), Some((2, "road")));
    let road = at("1,x3/1,1,1,x/1S,x,1,x/x2,1,x 2 7").ending().unwrap().cells;
    assert_eq!(road.iter().map(ToString::to_string).collect::<Vec<_>>(), ["c1", "c2", "c3", "b3", "a3", "a4"]);
}

#[test]
fn komi_decides_a_flat_count() {
    let result_with = |komi: f64| result(&position::<Tak>(json!({"komi": komi}), "1,2,1/2,1,2/1,2,1 2 5"));
    assert_eq!([0.5, 1.0, 1.5].map(result_with), [Some((1, "flats")), Some((0, "flats")), Some((2, "flats"))]);
}

#[test]
fn one_stack_can_hold_every_stone() {
    let text = format!("x3/x3/{}1C,x2 1 99", "12".repeat(60));
    let game: Tak = position(json!({"stones": 60, "capstones": 4}), &text);
    assert_eq!(after(game, "3a1> Cc3 3b1< c3-").piece_at(crate::common::Cell::at(0, 8)).len(), 122);
}

#[test]
fn the_move_number_is_worked_out_when_absent() {
    for (text, number) in [("x3/x3/x3", 1), ("x3/x3/2,x2 2", 1), ("x3/x3/2,1,x 1", 2), ("x3/1,2,x/2,1,1 2", 3)] {
        assert_eq!(at(text).plies / 2 + 1, number, "{text}");
    }
    assert_eq!(at("[TPS \"x, x, x/x3/1s, X2 2 2\"]").write_position(), "x3/x3/1S,x2 2 2");
    assert_eq!(at("x3\nx3\n2,x2\n2 1").to_move(), Player::SECOND);
}

#[test]
fn bad_positions_name_their_cause() {
    for (text, cause) in [
        ("x5/x5/x5/x5/1C,1C,2,x2 2 3", "on b1 gives player 1 more capstones than the 1"),
        ("x3/x3/11111111111,x2 2 9", "more stones than the 10"),
        ("x5/x5/x5/x5/1S2,x4 1 3", "on a1 has a wall or capstone below its top"),
        ("x5/x4/x5/x5/x5 1 1", "row 2 from the top has 4 cells"),
        ("x3/x3/1,,2 1 2", "empty cells are x"),
        ("x3/x3/13,x2 1 2", "is not 1s and 2s"),
        ("x3/x3/x3 3 1", "use 1 or 2"),
        ("x3/x3/x3 1 0", "the move number"),
        ("x2/x2 1 1", "from 3 to 8"),
    ] {
        assert_refused::<Tak>(json!({}), text, cause);
    }
    assert_refused::<Tak>(json!({"komi": 0.3}), "", "in halves");
}

#[test]
fn the_trainer_s_symmetries_are_the_board_s() {
    let at = |tps: &str| position::<Tak>(json!({}), tps);
    let images = [at("x5/x3,1S,x/x,2C,x,121,x/x2,21,x2/x3,2,2 1 9"), at("2,2,x3/x2,21,x2/x,121,x,2C,x/x,1S,x3/x5 1 9")];
    mirrors_hold(&at("x5/x,1S,x3/x,121,x,2C,x/x2,21,x2/2,2,x3 1 9"), &images);
}

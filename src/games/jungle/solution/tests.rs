use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::numbering::{Ground, Numbering};
use crate::common::{Player, ProvenResult, Rng, set_bits};
use crate::games::jungle::Jungle;
use crate::games::jungle::animal::{Animal, Piece};
use crate::games::testing::position;
use crate::lab::solve::testing::*;
use crate::tablebase::{Part, Probe, Solvable};

fn variants() -> [Value; 4] {
    [
        json!({}),
        json!({"elephant_takes_rat": "never", "rat_shore_capture": "both", "tiger_jumps": "vertical"}),
        json!({"elephant_takes_rat": "always", "traps": "any", "wolf_outranks_dog": false}),
        json!({"rat_shore_capture": "land_to_water", "own_rat_blocks_jump": false, "tiger_jumps": "horizontal"}),
    ]
}

/// An unfinished position. The pieces stand close, and rats and jumpers are common, as most options need.
fn random_position(start: &Jungle, pieces: usize, rng: &mut Rng) -> Jungle {
    let animals = [&Animal::ALL[..], &[Animal::Rat; 3], &[Animal::Tiger, Animal::Lion]].concat();
    loop {
        let mut game = Jungle::empty(start.rules.clone(), *Player::BOTH.choose(rng).unwrap(), 0);
        let five_rows = ((1 << 35) - 1) << (7 * rng.random_range(0..5));
        while game.occupied().count_ones() as usize != pieces {
            let (owner, animal) = (*Player::BOTH.choose(rng).unwrap(), *animals.choose(rng).unwrap());
            let cells: Vec<usize> = set_bits(Ground::of(animal).cells & five_rows & !game.occupied()).collect();
            if game.place(owner, animal) == 0 {
                game.put(Piece::new(owner, animal), *cells.choose(rng).unwrap());
            }
        }
        if !game.is_decided() {
            return game;
        }
    }
}

fn index_in_layer(game: &Jungle, pieces: usize) -> Option<usize> {
    let is_in_layer = game.occupied().count_ones() as usize == pieces && !game.is_decided();
    is_in_layer.then(|| Numbering::get().index(&game.army(game.mover), &game.army(game.mover.opponent())))
}

#[test]
fn results_follow_from_the_rules() {
    let (tables, mut rng) = (tables_of(&variants().each_ref().map(jungle_with_two_pieces)), Rng::seed_from_u64(1));
    for rules in variants() {
        let start: Jungle = position(rules, "");
        let solution = start.solution(&tables).unwrap();
        for _ in 0..3000 {
            let game = random_position(&start, 2, &mut rng);
            for game in successors(&game).take(2).chain([game.clone()]) {
                follows_from_the_rules(&game, |game| solution.probe(game));
            }
        }
    }
}

#[test]
fn the_solver_moves_as_the_game_does_with_more_pieces() {
    let mut rng = Rng::seed_from_u64(2);
    for (rules, pieces) in variants().into_iter().flat_map(|rules| [(rules.clone(), 3), (rules, 4)]) {
        let start: Jungle = position(rules, "");
        let parts = start.parts(pieces);
        for _ in 0..1000 {
            moves_agree(&random_position(&start, pieces, &mut rng), &parts, |game| index_in_layer(game, pieces));
        }
    }
}

#[test]
fn captures_lead_to_the_layer_below() {
    let (start, mut rng) = (position::<Jungle>(json!({}), ""), Rng::seed_from_u64(3));
    let (solution, parts) = (start.solution(small_tables()).unwrap(), start.parts(3));
    let below = solution.tables[2].unwrap().body().unwrap();
    for _ in 0..5000 {
        let game = random_position(&start, 3, &mut rng);
        let index = index_in_layer(&game, 3).unwrap();
        let (part, first) = part_at(&parts, index);
        let placement = part.position(index - first);
        let result = |next: Jungle| if next.is_decided() { Some(next.decided_result()) } else { solution.probe(&next) };
        let expected = successors(&game).filter_map(result).map(|result| entry_of(result).before_move()).max();
        assert_eq!(part.evident_result(&placement).or_else(|| part.best_exit(&placement, below)), expected);
    }
}

#[test]
fn tables_answer_only_for_their_rules_and_pieces() {
    let probe = |rules, text| {
        let game: Jungle = position(rules, text);
        game.solution(small_tables())?.probe(&game)
    };
    let at_the_den = "2L4/7/7/7/7/7/7/7/c6 w 150";
    assert_eq!(probe(json!({"repetition_draw": false}), at_the_den), Some(ProvenResult::Win(1)));
    assert_eq!(probe(json!({"traps": "any"}), at_the_den), None);
    assert_eq!(probe(json!({}), "2L4/7/7/7/7/7/7/7/cd5 w"), None);
    assert_eq!(probe(json!({}), "3L3/7/7/7/7/7/7/7/c6 w"), Some(ProvenResult::Win(0)));
    assert_eq!(probe(json!({}), ""), None);
}

/// Users keep their tables. If these change, the format needs a new version.
#[test]
fn version_1_indices_stay_the_same() {
    let index = |text, pieces| index_in_layer(&position(json!({}), text), pieces);
    assert_eq!(index("7/7/3e3/1r5/7/L6/7/7/7 b", 3), Some(30_092_473));
    assert_eq!(index("7/2d4/7/1r4t/7/7/3E3/7/7 w", 4), Some(4_778_038_996));
}

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::Board;
use super::numbering::Numbering;
use crate::common::{Game, Player, ProvenResult, Rng};
use crate::games::quixo::Quixo;
use crate::games::quixo::geometry::STRIDE;
use crate::games::testing::position;
use crate::lab::solve::testing::{follows_from_the_rules, moves_agree, small_tables};
use crate::tablebase::{Part, Probe, Solvable, Tablebases};

fn random_position(size: usize, blanks: usize, rng: &mut Rng) -> Quixo {
    let mut cells: Vec<usize> = (0..size * size).map(|index| index / size * STRIDE + index % size).collect();
    cells.shuffle(rng);
    let mut cubes = [0; 2];
    for cell in &cells[blanks..] {
        cubes[rng.random_range(0..2)] |= 1 << cell;
    }
    Quixo::new(size, cubes, Player::BOTH[rng.random_range(0..2)], rng.random())
}

fn index_in_layer(game: &Quixo, blanks: usize) -> Option<usize> {
    let board = Board { own: game.own.cubes, other: game.other.cubes };
    let is_in_layer = (board.own | board.other).count_ones() as usize + blanks == game.cells();
    is_in_layer.then(|| Numbering::of_size(game.geometry.size).index(board))
}

#[test]
fn results_follow_from_the_rules() {
    let start: Quixo = position(json!({"size": 3}), "");
    let (solution, mut rng) = (start.solution(small_tables()).unwrap(), Rng::seed_from_u64(1));
    assert_eq!(solution.probe(&start), Some(ProvenResult::Win(7)));
    for round in 0..5000 {
        follows_from_the_rules(&random_position(3, round % 10, &mut rng), |game| solution.probe(game));
    }
}

#[test]
fn tables_fit_their_size_whether_or_not_repetition_draws() {
    let fits = |rules, tables| position::<Quixo>(rules, "").solution(tables).is_some();
    let none = Tablebases::default();
    assert!(fits(json!({"size": 3, "repetition_draw": false}), small_tables()));
    assert!(!fits(json!({"size": 4}), small_tables()) && !fits(json!({"size": 3}), &none));
}

#[test]
fn the_solver_moves_as_the_game_does_on_larger_boards() {
    let mut rng = Rng::seed_from_u64(2);
    for (size, blanks) in [(4, 0), (4, 5), (4, 14), (5, 0), (5, 1), (5, 8), (5, 22)] {
        let parts = random_position(size, blanks, &mut rng).parts(blanks);
        let positions = std::iter::repeat_with(|| random_position(size, blanks, &mut rng));
        for game in positions.filter(|game| game.ending().is_none()).take(100) {
            moves_agree(&game, &parts, |game| index_in_layer(game, blanks));
        }
    }
}

#[test]
fn the_entries_of_a_layer_stand_for_each_board_once() {
    // Each count is the ways to place the cubes, times the ways to give them signs.
    for (size, cubes, expected) in [(4, 16, 1 << 16), (4, 3, 560 << 3), (5, 4, 12_650 << 4)] {
        let boards = |part: super::CubeCounts| (0..part.entries()).map(move |at| part.boards(at, &part.position(at)));
        let parts = position::<Quixo>(json!({"size": size}), "").parts(size * size - cubes);
        assert_eq!(parts.into_iter().flat_map(boards).sum::<u64>(), expected);
    }
}

/// Users keep their tables. If these change, the format needs a new version.
#[test]
fn version_1_indices_stay_the_same() {
    let index = |text, blanks| index_in_layer(&position(json!({}), text), blanks);
    assert_eq!(index("xx../..oo/xo.x/o... x", 8), Some(417_555));
    assert_eq!(index("xoxo./oxo.x/x.xoo/oo.xx/.xoxo x", 5), Some(7_282_703_433));
}

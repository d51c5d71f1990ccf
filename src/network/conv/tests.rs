use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::common::Rng;
use crate::cpu::{Portable, with_best_cpu};

const FEATURES: usize = 20;

fn random_net(width: usize, size: i16, rng: &mut Rng) -> Box<ConvNet> {
    let numbers: Vec<i16> = (0..ConvNet::length(FEATURES, width)).map(|_| rng.random_range(-size..=size)).collect();
    let net = ConvNet::from_numbers(FEATURES, width, &numbers);
    assert_eq!(net.numbers(), numbers);
    net
}

fn random_board(rng: &mut Rng) -> Vec<CellInput> {
    let mut codes: Vec<u16> = (0..26).flat_map(|row| (0..26).map(move |column| 32 * row + column)).collect();
    codes.shuffle(rng);
    codes.truncate(rng.random_range(1..300));
    let cell = |code| CellInput {
        code,
        features: std::array::from_fn(|_| rng.random_range(0..FEATURES as Feature)),
        lines: rng.random(),
    };
    codes.into_iter().map(cell).collect()
}

fn outputs(activations: &mut Activations, net: &ConvNet, board: &[CellInput]) -> (i32, Vec<i32>) {
    let mut ranks = Vec::new();
    activations.policy(net, &board, |_| true, |_, rank| ranks.push(rank));
    (activations.value(net, &board), ranks)
}

#[test]
fn a_used_evaluator_on_the_best_instructions_equals_a_fresh_portable_one() {
    let mut rng = Rng::seed_from_u64(1);
    // The largest weights saturate and wrap every sum.
    for (width, size) in [(32, 300), (96, 300), (64, 2_000), (32, i16::MAX)] {
        let (net, mut used) = (random_net(width, size, &mut rng), Activations::new());
        for _ in 0..4 {
            let (board, mut fresh, mut ranks) = (random_board(&mut rng), Activations::new(), Vec::new());
            fresh.policy_on(Portable, &net, &&board[..], |_| true, |_, rank| ranks.push(rank));
            let value = fresh.value_on(Portable, &net, &&board[..]);
            assert_eq!(with_best_cpu!(|cpu| Activations::new().value_on(cpu, &net, &&board[..])), value);
            assert_eq!(outputs(&mut used, &net, &board), (value, ranks));
        }
    }
}

#[test]
fn a_board_may_be_mirrored_but_its_cells_may_not_change_places() {
    let mut rng = Rng::seed_from_u64(2);
    let (net, board) = (random_net(64, 600, &mut rng), random_board(&mut rng));
    let moved = |image: &dyn Fn(CellInput) -> CellInput| {
        outputs(&mut Activations::new(), &net, &board.iter().copied().map(image).collect::<Vec<_>>())
    };
    let mirrored = moved(&|CellInput { code, features, lines: [row, column, rising, falling] }| CellInput {
        code: code / 32 * 32 + 25 - code % 32,
        features,
        lines: [row, column, falling, rising],
    });
    assert_eq!(mirrored, moved(&|cell| cell));
    assert_ne!(mirrored, moved(&|cell| CellInput { code: cell.code / 32 * 32 + cell.code % 32 * 7 % 26, ..cell }));
}

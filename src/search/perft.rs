//! Counts move sequences, which checks the rules and measures their speed.

use crate::common::Position;
use crate::cpu::{Cpu, with_best_cpu};

/// The number of sequences of exactly `depth` moves. The last ply is counted, not played.
pub(crate) fn perft<P: Position>(position: &P, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_moves(),
        _ => with_best_cpu!(|cpu| count(cpu, &mut position.clone(), depth, &mut Vec::new())),
    }
}

fn count<P: Position>(cpu: impl Cpu, position: &mut P, depth: u32, stack: &mut Vec<P::Move>) -> u64 {
    cpu.run(
        #[inline(always)]
        || {
            let base = stack.len();
            position.for_each_move(
                #[inline(always)]
                |mv| stack.push(mv),
            );
            let mut total = 0;
            for index in base..stack.len() {
                let mv = stack[index];
                let undo = position.play(mv);
                total += if depth == 2 { position.count_moves() } else { count(cpu, position, depth - 1, stack) };
                position.undo(mv, undo);
            }
            stack.truncate(base);
            total
        },
    )
}

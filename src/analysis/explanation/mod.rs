//! Why a move is good or bad, as far as the rules, a proof or a replay of its line show it.

mod fault;
mod hints;
mod merit;
#[cfg(test)]
mod tests;

pub(crate) use fault::explain_fault;
pub(crate) use hints::hints;
pub(crate) use merit::{explain_better, explain_choice};

use super::Analysable;
use crate::common::Game;
use crate::search::RootScore;

/// The codes that all games share, for what a move achieves and for what is wrong with it.
pub(crate) const MERITS: [&str; 9] = [
    "wins",
    "forced_win",
    "threatens",
    "blocks",
    "delays",
    "avoids_loss",
    "only_move",
    "takes_initiative",
    "prevents_threat",
];
pub(crate) const FAULTS: [&str; 6] =
    ["missed_win", "allows_win", "allows_draw", "allows_threat", "loses_initiative", "wasted_threat"];

/// Replaying and measuring two lines costs about so many of the solver's steps.
const STEPS_TO_COMPARE: usize = 2_000;
/// A proof of more plies is too long to see through, so the position is described too.
const LONG_PROOF: usize = 6;

/// A searched move.
#[derive(Clone, Copy)]
pub(crate) struct Judged<'a, M> {
    /// It starts with the move.
    pub line: &'a [M],
    pub score: RootScore,
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.play(mv);
    next
}

/// Whether two players take turns.
fn is_duel<G: Analysable>(game: &G) -> bool {
    game.players() == 2 && !game.is_simultaneous()
}

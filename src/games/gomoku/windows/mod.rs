//! The general path, for any winning length and number of players.
//!
//! A window is a row of cells as long as a line. One that holds a single player's stones is live for them,
//! and worth more the fewer it lacks.

mod features;
mod state;
mod tactics;

pub(super) use features::MODEL;
pub(super) use state::Windows;

use super::board::Gomoku;
use super::grid::Spot;
use crate::search::{Algorithm, Job, Limits, Report, RootScore, StoppedBy, search, search_by};

/// With no more empty cells than this, alpha-beta reaches the end of the game.
const SMALL_BOARD: usize = 12;
/// Enough to prove a short win, which sampling cannot.
const NODES_FOR_A_PROOF: u64 = 300;
const FEWEST_SAMPLES: u64 = 10 * NODES_FOR_A_PROOF + 1;

/// Among many rivals someone nearly always can win. Alpha-beta then spends every move on delaying that, and never
/// builds a win of its own. Sampling weighs the two against each other, given enough samples.
pub(super) fn strongest_algorithm(game: &Gomoku, limits: Limits) -> Algorithm {
    if game.rules.players == 2 || game.empty <= SMALL_BOARD || !limits.allows_samples(FEWEST_SAMPLES) {
        Algorithm::Alphabeta
    } else {
        Algorithm::Mcts
    }
}

pub(super) fn think(node: &Windows, job: &Job<'_, Spot>) -> Report<Spot> {
    if node.live == 0 {
        // No line can be made any more, so every move draws.
        let limits = Limits { depth: Some(1), threads: 1, ..job.settings.limits };
        let mut report = search(node, &job.within(limits));
        report.alternatives.iter_mut().for_each(|report| report.score = RootScore::Draw);
        return Report { score: RootScore::Draw, stopped_by: StoppedBy::Proof, ..report };
    }
    let limits = job.settings.limits;
    search_by(node, job, strongest_algorithm(&node.game, limits), limits.at_most(NODES_FOR_A_PROOF))
}

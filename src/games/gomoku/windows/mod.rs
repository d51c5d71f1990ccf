//! The general path, for any winning length and number of players.
//!
//! A window is a row of cells as long as a line. One that holds a single player's stones is live for them,
//! and worth more the fewer it lacks.

mod features;
mod state;
mod tactics;

pub(super) use state::Windows;

use super::grid::Spot;
use crate::search::{Algorithm, Job, Limits, Node, Report, RootScore, Settings, StoppedBy, alphabeta, mcts, search};

/// With no more empty cells than this, alpha-beta reaches the end of the game.
const SMALL_BOARD: usize = 12;
/// Enough to prove a short win, which sampling cannot.
const NODES_FOR_A_PROOF: u64 = 300;

pub(super) fn think(node: &Windows, job: &Job<'_, Spot>) -> Report<Spot> {
    if node.live == 0 {
        // No line can be made any more, so every move draws.
        let limits = Limits { depth: Some(1), threads: 1, ..job.settings.limits };
        return Report { score: RootScore::Draw, stopped_by: StoppedBy::Proof, ..search(node, &job.within(limits)) };
    }
    let Settings { algorithm, limits, .. } = job.settings;
    // Among many rivals someone nearly always can win. Alpha-beta then spends every move on delaying that, and
    // never builds a win of its own. Sampling weighs the two against each other, given enough samples.
    let is_short = limits.depth.is_some() || limits.nodes.is_some_and(|nodes| nodes <= 10 * NODES_FOR_A_PROOF);
    if !node.is_multiplayer() || node.game.empty <= SMALL_BOARD || algorithm != Algorithm::Auto || is_short {
        return search(node, job);
    }
    let glance = alphabeta::search(node, &job.within(Limits { nodes: Some(NODES_FOR_A_PROOF), threads: 1, ..limits }));
    if glance.score.is_proof() {
        return Report { stopped_by: StoppedBy::Proof, ..glance };
    }
    let report =
        mcts::search(node, &job.within(Limits { nodes: limits.nodes.map(|nodes| nodes - glance.nodes), ..limits }));
    Report { nodes: report.nodes + glance.nodes, ..report }
}

//! About how long a request will take, where limits other than its time bound that. Its priority follows from this.

use std::time::Duration;

use super::work::Work;
use crate::search::Limits;

/// In the slowest game, under its default rules.
const NODE_TIME: Duration = Duration::from_micros(4);
const SOLVER_STEP_TIME: Duration = Duration::from_nanos(250);
/// For each legal move, the nodes that the quiescence search adds at depth 1, and those of each line at depth 2.
const NODES_PER_MOVE: u64 = 8;
const NODES_PER_REPLY: u64 = 4;
/// The solver's steps for a position's threats, for each pair of a move and a reply.
const STEPS_PER_PAIR: usize = 3;

/// The most nodes of an alpha-beta search for so many `lines` among so many `moves`, if its limits tell.
pub(super) fn nodes_of_alphabeta(limits: Limits, moves: usize, lines: usize) -> Option<u64> {
    let by_depth = match limits.depth {
        Some(1) => Some(moves as u64 * NODES_PER_MOVE),
        Some(2) => Some(moves as u64 * (NODES_PER_MOVE + lines as u64 * NODES_PER_REPLY)),
        _ => None,
    };
    by_depth.into_iter().chain(limits.nodes).min()
}

/// The time of so many nodes, which are `node_cost` times as slow as usual. Without a number there is no bound.
pub(super) fn of_nodes(nodes: Option<u64>, node_cost: u64) -> Duration {
    let nodes = nodes.and_then(|nodes| u32::try_from(nodes.saturating_mul(node_cost)).ok());
    nodes.map_or(Duration::MAX, |nodes| NODE_TIME * nodes)
}

/// The time to explain with so many steps, to find threats among so many `moves`, and to write the reply.
pub(super) fn of_reply(reply: Work, steps_to_explain: usize, moves: usize) -> Duration {
    let steps = steps_to_explain + if reply.has_threats { STEPS_PER_PAIR * moves * moves } else { 0 };
    SOLVER_STEP_TIME.mul_f64(steps as f64) + reply.writing_time()
}

//! What holds however little time there is: a loss in one is avoided.

use super::root_move::RootMove;
use super::shared::SharedState;
use super::worker::Worker;
use crate::common::ProvenResult;
use crate::cpu::Cpu;
use crate::search::transposition::Bound;
use crate::search::{Node, Score, metering};

/// Puts a safe move first, if the search ended too soon to see the opponent's winning reply.
pub(super) fn avoid_loss_in_one<N: Node>(
    cpu: impl Cpu,
    shared: &SharedState<'_, N>,
    best: &mut Vec<RootMove<N::Move>>,
) {
    let mut node = metering::metered(shared.root);
    let mut loses = |root: &RootMove<N::Move>| loses_at_once(&mut node, root.mv, shared.job.drawing);
    if best[0].is_decided() || !loses(&best[0]) {
        return;
    }
    let safe = if let Some(place) = best.iter().position(|root| !loses(root)) {
        best.remove(place)
    } else if let Some(root) = shared.moves.iter().find(|root| !loses(root)) {
        let mut worker = Worker::new(shared, cpu, None);
        // The limits are spent, so this move must not count as a node.
        worker.counter.stopped = true;
        best.pop();
        worker.evaluated(root)
    } else {
        return;
    };
    for root in best.iter_mut().filter(|root| !root.is_decided()).filter(|root| loses(root)) {
        root.record(Score::loss_in(2), Bound::Upper, root.depth, &[]);
    }
    best.insert(0, safe);
    best[0].drop_claim_of_loss();
}

fn loses_at_once<N: Node>(node: &mut N, mv: N::Move, drawing: &[u64]) -> bool {
    let side = node.side();
    let undo = node.play(mv);
    let loses = node.side() != side
        && !drawing.contains(&node.hash())
        && match node.proven_result() {
            Some(proven_result) => matches!(proven_result, ProvenResult::Win(0 | 1)),
            None => !node.detects_wins_in_one() && node.winning_move(&node.moves()).is_some(),
        };
    node.undo(mv, undo);
    loses
}

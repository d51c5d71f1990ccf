//! What holds however little time there is: a win in one is taken, and a loss in one is avoided.

use super::root::RootResult;
use super::shared::SharedState;
use super::worker::Worker;
use crate::common::{MoveCode, ProvenResult};
use crate::cpu::Cpu;
use crate::search::{Node, Score, metering};

/// The first of `moves` that wins on the spot.
pub(super) fn winning_move<N: Node>(node: &mut N, moves: &[N::Move]) -> Option<N::Move> {
    if node.detects_wins_in_one() && node.proven_result() != Some(ProvenResult::Win(1)) {
        return None;
    }
    let side = node.side();
    moves.iter().copied().find(|&mv| {
        let undo = node.play(mv);
        let won = if node.side() == side { ProvenResult::Win(0) } else { ProvenResult::Loss(0) };
        let wins = node.terminal_result() == Some(won);
        node.undo(mv, undo);
        wins
    })
}

/// Replaces the choice of a search that ended too soon to see the opponent's winning reply.
pub(super) fn avoid_loss_in_one<N: Node>(
    cpu: impl Cpu,
    node: &mut N,
    shared: &SharedState<'_, N>,
    result: &mut RootResult<N::Move>,
) {
    let (moves, drawing) = (&shared.moves, shared.job.drawing);
    if result.score.is_proof() || !loses_at_once(node, result.line[0], drawing) {
        return;
    }
    if let Some(safe) = moves.iter().find(|root| !loses_at_once(node, root.mv, drawing)) {
        let mut worker = Worker::new(shared, cpu, None);
        // The limits are spent, so this move must not count as a node.
        worker.stopped = true;
        *result = worker.static_result(safe.mv).without_claim_of_loss();
    }
}

fn loses_at_once<N: Node>(node: &mut N, mv: N::Move, drawing: &[u64]) -> bool {
    let side = node.side();
    let undo = node.play(mv);
    let loses = node.side() != side
        && !drawing.contains(&node.hash())
        && match node.proven_result() {
            Some(proven_result) => matches!(proven_result, ProvenResult::Win(0 | 1)),
            None => !node.detects_wins_in_one() && winning_move(node, &node.moves()).is_some(),
        };
    node.undo(mv, undo);
    loses
}

/// The search ends a line where the result is certain. This plays a proof on, as far as its moves are known.
pub(super) fn finish_line<N: Node>(mut node: N, shared: &SharedState<'_, N>, result: &mut RootResult<N::Move>) {
    let RootResult { line, score, .. } = result;
    if !score.is_proof() {
        return;
    }
    let searched = line.len();
    for &mv in line.iter() {
        node.play(mv);
    }
    if let Some(prober) = shared.prober.as_ref().filter(|prober| prober.read(&node).is_some_and(|found| found.is_sure))
    {
        line.extend(prober.play_out(&mut node, shared.job.settings));
    }
    while line.len() < score.plies()
        && node.proven_result().is_none()
        && let Some(entry) =
            shared.job.settings.table.probe(node.hash()).filter(|entry| Score::unpack(entry.score, 0).is_proof())
        && let Some(mv) = entry.best.map(N::Move::from_code).filter(|&mv| node.is_legal(mv))
    {
        node.play(mv);
        line.push(mv);
    }
    if line.len() + 2 == score.plies()
        && let Some(mv) = node.moves().into_iter().find(|&mv| allows_winning_reply(&mut node, mv))
    {
        node.play(mv);
        line.push(mv);
    }
    if line.len() + 1 == score.plies() {
        let moves = node.moves();
        line.extend(winning_move(&mut node, &moves));
    }
    if !metering::renew(&node) {
        line.truncate(searched);
    }
}

fn allows_winning_reply<N: Node>(node: &mut N, mv: N::Move) -> bool {
    let undo = node.play(mv);
    let allows = node.proven_result() == Some(ProvenResult::Win(1));
    node.undo(mv, undo);
    allows
}

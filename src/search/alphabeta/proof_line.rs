//! The search ends a line where the result is certain. This plays a proof on, as far as its moves are known.

use super::root_move::RootMove;
use super::shared::SharedState;
use crate::common::{MoveCode, ProvenResult};
use crate::search::transposition::Bound;
use crate::search::{Node, Score, TranspositionTable, metering};

pub(super) fn extend_proof<N: Node>(shared: &SharedState<'_, N>, root: &mut RootMove<N::Move>) {
    if !root.is_decided() || root.pv.len() + 1 == root.score.plies() {
        return;
    }
    let (mut node, mut line, plies) = (metering::metered(shared.root), root.line(), root.score.plies());
    let winner = if root.is_won() { node.side() } else { 1 - node.side() };
    line.iter().for_each(|&mv| _ = node.play(mv));
    if let Some(prober) = shared.prober.as_ref().filter(|prober| prober.read(&node).is_some_and(|found| found.is_sure))
    {
        line.extend(prober.play_out(&mut node, shared.job.settings));
    }
    while line.len() < plies
        && node.proven_result().is_none()
        && let Some(mv) = stored_move(shared.job.settings.table, &node, winner, plies - line.len())
    {
        node.play(mv);
        line.push(mv);
    }
    if line.len() + 2 == plies
        && node.side() != winner
        && let Some(mv) = node.moves().into_iter().find(|&mv| allows_winning_reply(&mut node, mv, winner))
    {
        node.play(mv);
        line.push(mv);
    }
    if line.len() < plies && node.side() == winner {
        line.extend(node.winning_move(&node.moves()));
    }
    if metering::renew(node.meter()) {
        root.pv = line.split_off(1);
    }
}

/// The table's move, if its entry proves the winner's win within `plies`. It may be from a slower or a failed attack.
fn stored_move<N: Node>(table: &TranspositionTable, node: &N, winner: usize, plies: usize) -> Option<N::Move> {
    let entry = table.probe(node.hash())?;
    let score = Score::unpack(entry.score, 0);
    let holds = match node.side() == winner {
        true => score >= Score::win_in(plies) && entry.bound != Bound::Upper,
        false => score.is_loss(),
    };
    entry.best.map(N::Move::from_code).filter(|&mv| holds && node.is_legal(mv))
}

fn allows_winning_reply<N: Node>(node: &mut N, mv: N::Move, winner: usize) -> bool {
    let undo = node.play(mv);
    let allows = node.side() == winner && node.proven_result() == Some(ProvenResult::Win(1));
    node.undo(mv, undo);
    allows
}

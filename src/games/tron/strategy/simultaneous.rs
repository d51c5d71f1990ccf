//! Losses and draws of a simultaneous duel, which a search that commits first cannot prove by itself.

use super::arena::TronNode;
use super::limits_to_confirm;
use crate::common::Position;
use crate::games::tron::board::Tron;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::search::{Job, Report, RootScore, alphabeta};

/// Checks a loss or draw by letting the rival commit first.
pub(super) fn confirm<C: Cells>(
    tron: &Tron,
    job: &Job<'_, Direction>,
    report: &Report<Direction>,
) -> Option<Report<Direction>> {
    let rival = tron.alive().find(|&player| player != tron.mover)?;
    // A crash needs no guessing, and the rival's search would not know that no other move is on offer.
    if job.moves.iter().all(|&direction| !tron.is_safe(tron.mover, direction)) {
        return Some(report.clone());
    }
    let node = TronNode::<C>::new(tron, rival);
    let job = job.within(limits_to_confirm(job.settings.limits, report.nodes)?);
    let theirs = alphabeta::search(&node, &Job { moves: &node.moves(), progress: &|_| (), ..job });
    let score = match (report.score, theirs.score) {
        (RootScore::Loss(_), RootScore::Win(plies)) => RootScore::Loss(plies),
        (RootScore::Draw, RootScore::Draw) => RootScore::Draw,
        _ => return None,
    };
    Some(Report { score, nodes: report.nodes + theirs.nodes, ..report.clone() })
}

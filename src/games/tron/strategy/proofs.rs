//! Losses and draws that a paranoid search, or one that commits first, cannot prove by itself.

use super::state::TronNode;
use crate::common::Position;
use crate::games::tron::board::Tron;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::network::POINTS_PER_LOGIT;
use crate::search::{Job, Limits, Node, Report, RootScore, StoppedBy, alphabeta};

/// The most spent on a second search, which can only add a proof to a move already chosen.
const NODES_TO_CONFIRM: u64 = 20_000;

/// Checks a loss or draw in a simultaneous duel by letting the rival commit first.
pub(crate) fn confirm<C: Cells>(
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
    let job = job.without_alternatives().within(limits_to_confirm(job.settings.limits, report.nodes)?);
    let theirs = alphabeta::search(&node, &Job { moves: &node.moves(), progress: &|_| (), ..job });
    let score = match (report.score, theirs.score) {
        (RootScore::Loss(_), RootScore::Win(plies)) => RootScore::Loss(plies),
        (RootScore::Draw, RootScore::Draw) => RootScore::Draw,
        _ => return None,
    };
    Some(Report { score, nodes: report.nodes + theirs.nodes, ..report.clone() })
}

/// [`without_unsound_proof`] for a report and its alternatives.
pub(super) fn without_unsound_proofs<C: Cells>(
    node: &TronNode<C>,
    job: &Job<'_, Direction>,
    mut report: Report<Direction>,
) -> Report<Direction> {
    let alternatives = std::mem::take(&mut report.alternatives).into_iter();
    let alternatives = alternatives.map(|report| without_unsound_proof(node, job, report)).collect();
    Report { alternatives, ..without_unsound_proof(node, job, report) }
}

/// A loss or draw that needs a rival to guess the move is no proof. Nor is the distance known when the game
/// goes on without the player.
fn without_unsound_proof<C: Cells>(
    node: &TronNode<C>,
    job: &Job<'_, Direction>,
    report: Report<Direction>,
) -> Report<Direction> {
    const NEARLY_CERTAIN: i32 = 200;
    let value = match report.score {
        RootScore::Loss(1) if node.is_multiplayer() => return Report { score: RootScore::Out, ..report },
        RootScore::Loss(_) if node.is_multiplayer() || node.rules.simultaneous => {
            node.evaluate(&mut job.settings.evaluator(node)).min(0) - NEARLY_CERTAIN
        }
        RootScore::Draw => (-f64::from(POINTS_PER_LOGIT) * libm::log(node.players as f64 - 1.0)) as i32,
        _ => return report,
    };
    let stopped_by = if report.stopped_by == StoppedBy::Proof { StoppedBy::Done } else { report.stopped_by };
    Report { score: RootScore::estimate(value, node.win_chance(value)), stopped_by, ..report }
}

/// What is left for a second search, if anything.
pub(super) fn limits_to_confirm(limits: Limits, spent: u64) -> Option<Limits> {
    Some(Limits { depth: None, threads: 1, ..limits.after(spent)?.at_most(NODES_TO_CONFIRM) })
}

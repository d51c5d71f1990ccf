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
/// By how much a move that a rival can refute is taken to be worse than the position.
const RISK_OF_REFUTATION: i32 = 200;

/// Checks a loss or draw in a simultaneous duel by letting the rival commit first. Its nodes are added to the report.
pub(super) fn confirm<C: Cells>(
    tron: &Tron,
    job: &Job<'_, Direction>,
    report: &mut Report<Direction>,
) -> Option<RootScore> {
    let rival = tron.alive().find(|&player| player != tron.mover)?;
    let node = TronNode::<C>::new(tron, rival);
    let job = job.without_alternatives().within(limits_to_confirm(job, report.nodes)?);
    let theirs = alphabeta::search(&node, &Job { moves: &node.moves(), progress: &|_| (), ..job });
    report.nodes += theirs.nodes;
    match (report.score, theirs.score) {
        (RootScore::Loss(_), RootScore::Win(plies)) => Some(RootScore::Loss(plies)),
        (RootScore::Draw, RootScore::Draw) => Some(RootScore::Draw),
        _ => None,
    }
}

/// A loss or draw that needs a rival to guess the move is no proof, unless it is the position's `confirmed` result.
/// Nor is the distance known when the game goes on without the player.
pub(super) fn without_unsound_proofs<C: Cells>(
    node: &TronNode<C>,
    job: &Job<'_, Direction>,
    report: Report<Direction>,
    confirmed: Option<RootScore>,
) -> Report<Direction> {
    let estimate = |value: i32| RootScore::estimate(value, node.win_chance(value));
    let even = (-f64::from(POINTS_PER_LOGIT) * libm::log(node.players as f64 - 1.0)) as i32;
    let position_value = match report.score {
        RootScore::Estimate { value, .. } => value,
        RootScore::Loss(_) | RootScore::Out => node.evaluate(&mut job.settings.evaluator(node)),
        RootScore::Win(_) | RootScore::Draw => even,
    };
    let sound = |score: RootScore| match (score, confirmed) {
        (RootScore::Loss(_), Some(result @ RootScore::Loss(_))) | (RootScore::Draw, Some(result @ RootScore::Draw)) => {
            result
        }
        (RootScore::Loss(1), _) if node.is_multiplayer() => RootScore::Out,
        (RootScore::Loss(_), _) if node.is_multiplayer() || node.rules.simultaneous => {
            estimate(position_value.min(0) - RISK_OF_REFUTATION)
        }
        (RootScore::Draw, _) => estimate(even),
        _ => score,
    };
    let mut report = report.rearranged(|ranking| {
        ranking.iter_mut().for_each(|line| line.score = sound(line.score));
        Report::sort(ranking);
    });
    if report.stopped_by == StoppedBy::Proof && !report.score.is_proof() {
        report.stopped_by = StoppedBy::Done;
    }
    report
}

/// What is left for a second search, if anything.
pub(super) fn limits_to_confirm(job: &Job<'_, Direction>, spent: u64) -> Option<Limits> {
    Some(Limits { depth: None, threads: 1, ..job.limits_after(spent)?.at_most(NODES_TO_CONFIRM) })
}

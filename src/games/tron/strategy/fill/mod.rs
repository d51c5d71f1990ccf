//! A cut-off player's longest path, and what it proves in a duel.

mod state;
mod waiting;

use std::time::Duration;

pub(crate) use state::Fill;
use web_time::Instant;

use super::proofs::limits_to_confirm;
use super::state::{ME, TronNode};
use crate::common::ProvenResult;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::search::beam::{self, BeamState, Longest};
use crate::search::{Algorithm, Job, Limits, Node, Report, RootScore, Settings, StoppedBy};
use waiting::{Crash, WaitingFill};

/// Only the line and the proof are at stake, so a few passes must do.
const NODES_FOR_THE_RIVAL: u64 = 3_000;

/// Searches for the mover's longest path, with rivals as obstacles until one crashes.
pub(crate) fn longest_path<C: Cells>(node: &TronNode<C>, job: &Job<'_, Direction>) -> Report<Direction> {
    let fill = Fill::new(node.free, node.heads[ME]);
    let mine = match Crash::awaited(node, &fill) {
        Some(crash) => beam::longest(&WaitingFill::new(fill, &crash), job.moves, job.settings),
        None => beam::longest(&fill, job.moves, leaving_some_for_the_rival(node, job.settings)),
    };
    let value = node.evaluate(&mut job.settings.evaluator(node));
    let mut report = Report {
        line: vec![mine.path.first().copied().unwrap_or(job.moves[0])],
        score: RootScore::estimate(value, node.win_chance(value)),
        algorithm: Algorithm::Beam,
        depth: mine.path.len() as u32,
        nodes: mine.nodes,
        threads: 1,
        stopped_by: mine.stopped_by,
        alternatives: Vec::new(),
    };
    if node.analysis.race.is_some() {
        judge_race(node, job, &mine, &mut report);
    } else if mine.bound == 0 && node.is_multiplayer() && !node.rules.simultaneous {
        report.score = RootScore::Out;
    }
    if report.stopped_by == StoppedBy::Done && !matches!(report.score, RootScore::Estimate { .. }) {
        report.stopped_by = StoppedBy::Proof;
    }
    report
}

/// A line needs the rival's path too.
fn leaving_some_for_the_rival<'a, C: Cells>(node: &TronNode<C>, mut settings: Settings<'a>) -> Settings<'a> {
    const MOST_TIME: Duration = Duration::from_millis(15);
    if settings.is_for_reply && node.analysis.race.is_some() {
        let Limits { deadline, nodes, .. } = &mut settings.limits;
        *deadline = deadline.map(|end| end - MOST_TIME.min(end.saturating_duration_since(Instant::now()) / 10));
        *nodes = nodes.map(|nodes| nodes - NODES_FOR_THE_RIVAL.min(nodes / 3));
    }
    settings
}

/// A result is proven if one side's path, as found, beats the other's bound.
fn judge_race<C: Cells>(
    node: &TronNode<C>,
    job: &Job<'_, Direction>,
    mine: &Longest<Direction>,
    report: &mut Report<Direction>,
) {
    let rival = Fill::new(node.free, node.heads[1]);
    let theirs = limits_to_confirm(job, mine.nodes).map(|limits| {
        let nodes = limits.nodes.map(|nodes| nodes.min(NODES_FOR_THE_RIVAL));
        beam::longest(&rival, &Direction::ALL, Settings { limits: Limits { nodes, ..limits }, ..job.settings })
    });
    let (their_path, their_bound) =
        theirs.as_ref().map_or_else(|| (&[][..], rival.bound()), |theirs| (&theirs.path, theirs.bound));
    report.nodes += theirs.as_ref().map_or(0, |theirs| theirs.nodes);

    let worst = node.race(mine.path.len() as i32, their_bound as i32);
    let best = node.race(mine.bound as i32, their_path.len() as i32);
    report.score = match (worst, best) {
        (ProvenResult::Win(plies), _) => RootScore::Win(plies),
        (_, ProvenResult::Loss(plies)) => RootScore::Loss(plies),
        (ProvenResult::Draw, ProvenResult::Draw) => RootScore::Draw,
        _ => {
            let value = node.value_of_race(mine.bound as i32, their_bound as i32);
            RootScore::estimate(value, node.win_chance(value))
        }
    };
    let replies = their_path.iter().zip(mine.path.iter().skip(1)).flat_map(|(&theirs, &mine)| [theirs, mine]);
    report.line.extend(replies.take(if report.score.is_proof() { usize::MAX } else { LONGEST_LINE }));
}

/// A whole fill may have thousands of moves, which a reader wants only as a proof.
const LONGEST_LINE: usize = 60;

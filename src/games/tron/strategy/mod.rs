//! How a move is chosen: alpha-beta while players are in contact, and the longest path once cut off.

mod analysis;
mod arena;
mod chambers;
mod fill;
mod measure;
mod voronoi;

use rand::seq::IndexedRandom;

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::{Direction, Point};
use crate::game::Position;
use crate::search::{Algorithm, Chance, Job, Judgement, Limits, Node, Playable, Report, StoppedBy, alphabeta};
pub(super) use arena::Arena;

/// The most spent on a second search, which can only add a proof to a move already chosen.
const NODES_TO_CONFIRM: u64 = 20_000;

impl Playable for Tron {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Beam, Algorithm::Random];

    fn think(&self, job: &Job<'_, Direction>) -> Report<Direction> {
        let corner =
            crate::game::Cell { column: self.rules.dimensions.width - 1, row: self.rules.dimensions.height - 1 };
        let progress = |report: &Report<Direction>| (job.progress)(&self.for_the_table(report.clone()));
        let job = Job { progress: &progress, ..*job };
        self.for_the_table(if Small::LARGEST.contains(corner) {
            think::<Small>(self, &job)
        } else {
            think::<Large>(self, &job)
        })
    }

    fn is_suicidal(&self, direction: Direction) -> bool {
        !self.is_safe(self.mover, direction)
    }

    fn opening_plies(&self) -> usize {
        0
    }

    fn opening_moves(&self) -> Vec<Direction> {
        self.moves().into_iter().filter(|&direction| !self.is_suicidal(direction)).collect()
    }

    fn vary_start(&self, chance: &mut Chance) -> Self {
        let mut tron = Self::empty(self.rules);
        let points: Vec<Point> = tron.free.points().collect();
        for (player, &point) in points.sample(chance, self.rules.players).enumerate() {
            tron.move_head(player, point);
        }
        tron
    }

    fn measure_parts() -> Vec<String> {
        measure::all()
    }
}

impl Tron {
    /// Translates from a search, in which a simultaneous round starts with the mover and is seen by rivals.
    fn for_the_table(&self, mut report: Report<Direction>) -> Report<Direction> {
        if self.rules.simultaneous {
            report.line.truncate(1);
            if let Judgement::Win(plies) | Judgement::Loss(plies) = &mut report.judgement {
                *plies -= self.waiting.len();
            }
        }
        report
    }
}

fn think<C: Cells>(tron: &Tron, job: &Job<'_, Direction>) -> Report<Direction> {
    let arena = Arena::<C>::new(tron, tron.mover, job.settings.tweaks);
    let is_fill = match job.settings.algorithm {
        Algorithm::Auto => arena.is_cut_off(),
        algorithm => algorithm == Algorithm::Beam,
    };
    if is_fill {
        return fill::longest_path(&arena, job);
    }
    let progress = |report: &Report<Direction>| (job.progress)(&without_doubtful_proof(&arena, report.clone()));
    let report = alphabeta::search(&arena, &Job { progress: &progress, ..*job });
    let is_doubtful = matches!(report.judgement, Judgement::Loss(_) | Judgement::Draw);
    if is_doubtful && tron.rules.simultaneous && !arena.is_crowded() {
        return confirm::<C>(tron, job, &report).unwrap_or_else(|| without_doubtful_proof(&arena, report));
    }
    without_doubtful_proof(&arena, report)
}

/// A loss or draw that needs a rival to guess the move is no proof. Nor is the distance known when the game
/// goes on without the player.
fn without_doubtful_proof<C: Cells>(arena: &Arena<C>, report: Report<Direction>) -> Report<Direction> {
    let estimate = |value| Judgement::Estimate { value, expected: arena.win_chance(value) };
    let judgement = match report.judgement {
        Judgement::Loss(1) if arena.is_crowded() => return Report { judgement: Judgement::Out, ..report },
        Judgement::Loss(_) if arena.is_crowded() || arena.rules.simultaneous => estimate(arena.evaluate().min(0) - 500),
        Judgement::Draw => estimate(0),
        _ => return report,
    };
    let stopped_by = if report.stopped_by == StoppedBy::Proof { StoppedBy::Done } else { report.stopped_by };
    Report { judgement, stopped_by, ..report }
}

/// Checks a simultaneous duel's loss or draw by letting the rival commit first.
fn confirm<C: Cells>(tron: &Tron, job: &Job<'_, Direction>, report: &Report<Direction>) -> Option<Report<Direction>> {
    let rival = tron.alive().find(|&player| player != tron.mover)?;
    let arena = Arena::<C>::new(tron, rival, job.settings.tweaks);
    let job = job.within(limits_to_confirm(job.settings.limits, report.nodes)?);
    let theirs = alphabeta::search(&arena, &Job { moves: &arena.moves(), progress: &|_| (), ..job });
    let judgement = match (report.judgement, theirs.judgement) {
        (Judgement::Loss(_), Judgement::Win(plies)) => Judgement::Loss(plies),
        (Judgement::Draw, Judgement::Draw) => Judgement::Draw,
        _ => return None,
    };
    Some(Report { judgement, nodes: report.nodes + theirs.nodes, ..report.clone() })
}

/// What is left for a second search, if anything.
fn limits_to_confirm(limits: Limits, spent: u64) -> Option<Limits> {
    let nodes = limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(spent)).min(NODES_TO_CONFIRM);
    let has_time = limits.deadline.is_none_or(|deadline| std::time::Instant::now() < deadline);
    (nodes > 0 && has_time).then_some(Limits { nodes: Some(nodes), depth: None, threads: 1, ..limits })
}

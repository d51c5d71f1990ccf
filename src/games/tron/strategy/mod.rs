//! How a move is chosen: alpha-beta while players are in contact, and the longest path once cut off.

mod analysis;
mod arena;
mod chambers;
mod contest;
mod counts;
mod crowd;
mod evaluation;
mod exposure;
mod features;
mod fill;
mod measure;
mod paths;
mod ring;
mod simultaneous;
mod starts;
mod trio;
mod vigil;
mod voronoi;

use rand::seq::IndexedRandom;

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::Direction;
use crate::common::Position;
use crate::search::learned::{GameFeatures, POINTS_PER_LOGIT, PositionFeatures, study};
use crate::search::{
    Algorithm, Evaluator, Job, Limits, Node, Playable, Report, Rng, RootScore, SkillTable, StoppedBy, beam,
    random_line, search,
};
pub(super) use arena::TronNode;

/// The most spent on a second search, which can only add a proof to a move already chosen.
const NODES_TO_CONFIRM: u64 = 20_000;

impl Playable for Tron {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Beam, Algorithm::Random];
    /// With three moves to choose from, a ply is worth little, and over a long game even small slips add up.
    const SKILL_TABLE: SkillTable =
        [(1, 1_000), (2, 465), (3, 380), (4, 270), (5, 160), (7, 90), (9, 45), (12, 20), (99, 4)];

    fn think(&self, job: &Job<'_, Direction>) -> Report<Direction> {
        let progress = |report: &Report<Direction>| (job.progress)(&self.for_the_game(report.clone()));
        let job = Job { progress: &progress, ..*job };
        self.for_the_game(if self.is_small() { think::<Small>(self, &job) } else { think::<Large>(self, &job) })
    }

    fn study(&self, moves: &[Direction], wants_policy: bool) -> GameFeatures {
        if self.is_small() {
            study_in::<Small>(self, moves, wants_policy)
        } else {
            study_in::<Large>(self, moves, wants_policy)
        }
    }

    fn is_suicidal(&self, direction: Direction) -> bool {
        !self.is_safe(self.mover, direction)
    }

    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize {
        let is_fill = match algorithm {
            Algorithm::Auto => TronNode::<Large>::new(self, self.mover).is_cut_off(),
            algorithm => algorithm == Algorithm::Beam,
        };
        if is_fill { beam::working_bytes(table_bytes, self.cell_count()) } else { 0 }
    }

    fn node_cost(&self) -> u64 {
        match self.alive().count() {
            _ if !self.is_small() => 5 + self.cell_count() as u64 / 300,
            // Only three alive have a model on top of the formula.
            3 => 2,
            _ => 1,
        }
    }

    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Direction> {
        random_line(self, plies.unwrap_or(0), |game| {
            let mut safe = game.moves();
            safe.retain(|&direction| !game.is_suicidal(direction));
            safe.choose(rng).copied()
        })
    }

    fn vary_start(&self, rng: &mut Rng) -> Self {
        starts::random(self, rng)
    }

    fn has_even_territories(&self) -> Option<bool> {
        Some(starts::has_even_territories(self))
    }

    fn measure_parts() -> Vec<String> {
        measure::all()
    }
}

impl Tron {
    fn cell_count(&self) -> usize {
        self.rules.dimensions.width * self.rules.dimensions.height
    }

    fn is_small(&self) -> bool {
        self.rules.dimensions.width <= Small::LARGEST.width && self.rules.dimensions.height <= Small::LARGEST.height
    }

    /// Translates from a search, in which a simultaneous round starts with the mover and is seen by rivals.
    fn for_the_game(&self, mut report: Report<Direction>) -> Report<Direction> {
        if self.rules.simultaneous {
            report.line.truncate(1);
            if let RootScore::Win(plies) | RootScore::Loss(plies) = &mut report.score {
                *plies -= self.waiting.len();
            }
        }
        report
    }
}

/// A crowd is judged for the searching player alone, so each of its positions needs an arena of its own.
fn study_in<C: Cells>(tron: &Tron, moves: &[Direction], wants_policy: bool) -> GameFeatures {
    let node = TronNode::<C>::new(tron, tron.mover);
    if !node.is_multiplayer() {
        return study(node, moves, wants_policy);
    }
    let (mut tron, mut positions) = (tron.clone(), Vec::new());
    for &mv in moves {
        let node = TronNode::<C>::new(&tron, tron.mover);
        positions.push(if node.is_multiplayer() {
            study(node, &[mv], false).positions.swap_remove(0)
        } else {
            PositionFeatures::default()
        });
        tron.play(mv);
    }
    GameFeatures { spec: node.model_spec(), positions }
}

fn think<C: Cells>(tron: &Tron, job: &Job<'_, Direction>) -> Report<Direction> {
    let node = TronNode::<C>::new(tron, tron.mover);
    let is_fill = match job.settings.algorithm {
        Algorithm::Auto => node.is_cut_off(),
        algorithm => algorithm == Algorithm::Beam,
    };
    if is_fill {
        return fill::longest_path(&node, job);
    }
    let progress = |report: &Report<Direction>| (job.progress)(&without_unsound_proof(&node, job, report.clone()));
    let report = search(&node, &Job { progress: &progress, ..*job });
    let is_doubtful = matches!(report.score, RootScore::Loss(_) | RootScore::Draw);
    let can_confirm = is_doubtful && tron.rules.simultaneous && !node.is_multiplayer();
    let confirmed = can_confirm.then(|| simultaneous::confirm::<C>(tron, job, &report)).flatten();
    confirmed.unwrap_or_else(|| without_unsound_proof(&node, job, report))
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
            node.evaluate(&mut Evaluator::for_search(node, &job.settings)).min(0) - NEARLY_CERTAIN
        }
        RootScore::Draw => (-f64::from(POINTS_PER_LOGIT) * (node.players as f64 - 1.0).ln()) as i32,
        _ => return report,
    };
    let stopped_by = if report.stopped_by == StoppedBy::Proof { StoppedBy::Done } else { report.stopped_by };
    Report { score: RootScore::Estimate { value, expected: node.win_chance(value) }, stopped_by, ..report }
}

/// What is left for a second search, if anything.
fn limits_to_confirm(limits: Limits, spent: u64) -> Option<Limits> {
    Some(Limits { depth: None, threads: 1, ..limits.after(spent)?.at_most(NODES_TO_CONFIRM) })
}

//! How a move is chosen: MCTS or alpha-beta while players are in contact, and the longest path once cut off.

mod analysis;
mod duel;
pub(super) mod fill;
mod mcts;
mod multiplayer;
mod node;
mod proofs;
pub(super) mod state;
pub(super) mod territory;

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::{Direction, Point};
use crate::common::Player;
use crate::network::ModelSpec;
use crate::search::{
    Algorithm, Job, Limits, Node, OPENING_TURNS, Playable, Ratings, Report, RootScore, Settings, Skill, SkillTable,
    beam, search_by,
};
use proofs::without_unsound_proofs;
use state::TronNode;

const FEWEST_SAMPLES: u64 = 400;
const FEWEST_SAMPLES_IN_A_DUEL: u64 = 100;
/// With no more cells to fight for, alpha-beta often proves the result.
const MOST_CELLS_TO_SOLVE: i32 = 60;
/// Sampling gets so many times what alpha-beta gets to look for a proof.
const SHARES_BESIDE_A_GLANCE: usize = 9;

/// With three moves to choose from, a ply is worth little, and over a long game even small errors add up.
const SKILL_TABLE: SkillTable = [
    Skill::new(1, 0, 5_000, 0),
    Skill::new(1, 0, 1_000, 0),
    Skill::new(2, 0, 465, 0),
    Skill::new(3, 0, 350, 0),
    Skill::new(4, 0, 240, 0),
    Skill::new(5, 0, 150, 0),
    Skill::new(7, 0, 100, 0),
    Skill::new(8, 0, 66, 0),
    Skill::new(10, 0, 42, 0),
    Skill::new(12, 0, 22, 0),
];

impl Playable for Tron {
    const RATINGS: &'static Ratings = &Ratings {
        levels: [580, 800, 1_020, 1_190, 1_350, 1_530, 1_640, 1_720, 1_850, 1_960],
        by_error: [2_410, 2_230],
    };
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Beam, Algorithm::Random];

    fn models(&self) -> Vec<&'static ModelSpec> {
        vec![&duel::MODEL, &multiplayer::MODEL]
    }

    fn think(&self, job: &Job<'_, Direction>) -> Report<Direction> {
        let progress = |report: &Report<Direction>| (job.progress)(&self.for_the_game(report.clone()));
        let job = Job { progress: &progress, ..*job };
        self.for_the_game(if self.is_small() { think::<Small>(self, &job) } else { think::<Large>(self, &job) })
    }

    /// In a duel, a mean of samples bears the evaluation's errors better than minimax does. Among three, rivals who
    /// play for themselves spare a player much of what a paranoid search fears. With four alive there is no model.
    fn strongest_algorithm(&self, limits: Limits) -> Algorithm {
        let region = self.region_of(self.mover);
        let is_worth_sampling = match self.alive().count() {
            2 => region.len() > MOST_CELLS_TO_SOLVE && limits.allows_samples(FEWEST_SAMPLES_IN_A_DUEL),
            3 => limits.allows_samples(FEWEST_SAMPLES),
            _ => false,
        };
        if self.has_to_itself(self.mover, &region) {
            Algorithm::Beam
        } else if is_worth_sampling {
            Algorithm::Mcts
        } else {
            Algorithm::Alphabeta
        }
    }

    fn skill_table(&self) -> &'static SkillTable {
        &SKILL_TABLE
    }

    fn draw_rate(&self) -> f64 {
        if self.rules.simultaneous && self.alive().count() == 2 { 0.55 } else { 0.0 }
    }

    fn has_just_begun(&self) -> bool {
        self.trails.iter().all(|trail| trail.len() as usize <= OPENING_TURNS)
    }

    fn is_suicidal(&self, direction: Direction) -> bool {
        !self.is_safe(self.mover, direction)
    }

    fn score_of_suicide(&self) -> RootScore {
        let alive = self.alive().count();
        match !self.rules.simultaneous || self.can_a_rival_survive() {
            true if alive > 2 => RootScore::Out,
            true if self.rules.simultaneous => RootScore::Loss(2 - self.waiting.len()),
            true => RootScore::Loss(1),
            false if alive > 2 => RootScore::estimate(0, 1.0 / alive as f64),
            false => RootScore::Draw,
        }
    }

    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize {
        let is_fill = self.algorithm_for(algorithm, Limits::NONE) == Algorithm::Beam;
        if is_fill { beam::working_bytes(table_bytes, self.cell_count()) } else { 0 }
    }

    fn node_cost(&self) -> u64 {
        match self.alive().count() {
            _ if !self.is_small() => 7 + self.cell_count() as u64 / 200,
            // Four alive have no model, and three have one on top of the formula.
            2 => 2,
            3 => 3,
            _ => 1,
        }
    }
}

impl Tron {
    /// Whether no rival can reach any cell that a player can.
    pub(super) fn is_cut_off(&self, player: Player) -> bool {
        self.has_to_itself(player, &self.region_of(player))
    }

    fn region_of(&self, player: Player) -> Large {
        self.heads[player.index()].map(|head| self.free.reached_from(head)).unwrap_or_default()
    }

    fn has_to_itself(&self, player: Player, region: &Large) -> bool {
        let mut rivals = self.alive().filter(|&rival| rival != player).filter_map(|rival| self.heads[rival.index()]);
        rivals.all(|head| region.exits(head) == 0)
    }

    /// Whether, in a simultaneous round, a rival has a free cell that no other is forced to enter too.
    fn can_a_rival_survive(&self) -> bool {
        let exits_of = |rival: Player| -> Vec<Point> {
            let safe = Direction::ALL.into_iter().filter(|&direction| self.is_safe(rival, direction));
            safe.filter_map(|direction| Some(self.heads[rival.index()]?.step(direction))).collect()
        };
        let exits: Vec<Vec<Point>> = self.alive().filter(|&rival| rival != self.mover).map(exits_of).collect();
        let is_forced_on_another =
            |own: usize, cell: Point| (0..exits.len()).any(|other| other != own && exits[other] == [cell]);
        (0..exits.len()).any(|own| exits[own].iter().any(|&cell| !is_forced_on_another(own, cell)))
    }

    fn cell_count(&self) -> usize {
        self.rules.dimensions.width * self.rules.dimensions.height
    }

    pub(super) fn is_small(&self) -> bool {
        self.rules.dimensions.width <= Small::LARGEST.width && self.rules.dimensions.height <= Small::LARGEST.height
    }

    /// Translates from a search, in which a simultaneous round starts with the mover and is seen by rivals.
    fn for_the_game(&self, mut report: Report<Direction>) -> Report<Direction> {
        if self.rules.simultaneous {
            report.alternatives = report.alternatives.into_iter().map(|report| self.for_the_game(report)).collect();
            report.line.truncate(1);
            if let RootScore::Win(plies) | RootScore::Loss(plies) = &mut report.score {
                *plies -= self.waiting.len();
            }
        }
        report
    }
}

fn think<C: Cells>(tron: &Tron, job: &Job<'_, Direction>) -> Report<Direction> {
    let node = TronNode::<C>::new(tron, tron.mover);
    let Settings { algorithm, limits, .. } = job.settings;
    let chosen = tron.algorithm_for(algorithm, limits);
    if chosen == Algorithm::Beam {
        return fill::longest_path(&node, job);
    }
    let progress =
        |report: &Report<Direction>| (job.progress)(&without_unsound_proofs(&node, job, report.clone(), None));
    let heard = Job { progress: &progress, ..*job };
    let mut report = search_by(&node, &heard, chosen, limits.part(SHARES_BESIDE_A_GLANCE + 1));
    let is_doubtful = matches!(report.score, RootScore::Loss(_) | RootScore::Draw);
    let can_confirm = is_doubtful && tron.rules.simultaneous && !node.is_multiplayer();
    let confirmed = can_confirm.then(|| proofs::confirm::<C>(tron, job, &mut report)).flatten();
    without_unsound_proofs(&node, job, report, confirmed)
}

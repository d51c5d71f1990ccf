//! The door from a game to its searches.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Algorithm, Chance, Job, Judgement, Report, StoppedBy};
use crate::game::Game;

/// A game that the engine can choose moves in.
pub(crate) trait Playable: Game {
    const ALGORITHMS: &'static [Algorithm] = &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Random];

    /// Searches with any algorithm but `random`, on whichever [`Node`](super::Node) suits the position.
    fn think(&self, job: &Job<'_, Self::Move>) -> Report<Self::Move>;

    /// Whether a legal move puts its own player out. No algorithm chooses one while there is another.
    fn is_suicidal(&self, _mv: Self::Move) -> bool {
        false
    }

    /// Benchmarks of the game's own parts, a line for each.
    fn measure_parts() -> Vec<String> {
        Vec::new()
    }

    /// How many random moves give a match varied openings.
    fn opening_plies(&self) -> usize {
        6
    }

    /// The moves that such an opening is drawn from.
    fn opening_moves(&self) -> Vec<Self::Move> {
        self.moves()
    }

    /// Another start under the same rules, in a game whose start is a matter of chance.
    fn vary_start(&self, _chance: &mut Chance) -> Self {
        self.clone()
    }
}

/// Carries out a job.
pub(crate) fn choose_move<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    /// A forced move is searched only so that it has a score and a line.
    const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

    let _core = job.settings.cores.claim();
    let safe: Vec<G::Move> = job.moves.iter().copied().filter(|&mv| !game.is_suicidal(mv)).collect();
    let moves = if safe.is_empty() { job.moves } else { &safe };
    let is_forced = moves.len() == 1;
    let mut limits = job.settings.limits;
    if is_forced {
        limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(NODES_FOR_A_FORCED_MOVE));
        limits.threads = 1;
    }
    let job = Job { moves, ..job.within(limits) };
    let report = if job.settings.algorithm == Algorithm::Random { random(&job) } else { game.think(&job) };
    if is_forced { Report { stopped_by: StoppedBy::Forced, ..report } } else { report }
}

fn random<M: Copy>(job: &Job<'_, M>) -> Report<M> {
    let mut chance = Chance::seed_from_u64(job.settings.seed.into());
    Report {
        line: job.moves.choose(&mut chance).copied().into_iter().collect(),
        judgement: Judgement::UNKNOWN,
        algorithm: Algorithm::Random,
        depth: 0,
        nodes: 0,
        threads: 1,
        stopped_by: StoppedBy::Done,
    }
}

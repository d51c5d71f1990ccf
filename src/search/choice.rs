//! From a job to a move: what holds whatever the game and the algorithm.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::mcts::{self, MctsNode};
use super::{Algorithm, Job, Limits, Playable, Report, RootScore, Settings, StoppedBy, alphabeta};
use crate::common::Rng;

/// A forced move is searched only so that it has a score and a line.
const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

/// Searches a node with the job's algorithm, for a game in which alpha-beta is the strongest.
pub(crate) fn search<N: MctsNode>(node: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    if job.settings.algorithm == Algorithm::Mcts { mcts::search(node, job) } else { alphabeta::search(node, job) }
}

/// The same where `auto` runs the `strongest` algorithm. Before sampling, alpha-beta gets a `glance` for a proof.
pub(crate) fn search_by<N: MctsNode>(
    node: &N,
    job: &Job<'_, N::Move>,
    strongest: Algorithm,
    glance: Limits,
) -> Report<N::Move> {
    match (job.settings.algorithm, strongest) {
        (Algorithm::Auto, Algorithm::Mcts) => mcts::search_unless_proven(node, job, glance),
        _ => search(node, job),
    }
}

/// Those of `moves` that do not put their own player out, or all if there is none.
pub(crate) fn sensible_moves<G: Playable>(game: &G, moves: &[G::Move]) -> Vec<G::Move> {
    let safe: Vec<G::Move> = moves.iter().copied().filter(|&mv| !game.is_suicidal(mv)).collect();
    if safe.is_empty() { moves.to_vec() } else { safe }
}

/// Finds one move. Where the position has no other, it spends little on it.
pub(crate) fn choose_move<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let moves = sensible_moves(game, job.moves);
    if moves.len() > 1 || sensible_moves(game, &game.moves()).len() > 1 {
        return search_moves(game, &Job { moves: &moves, ..*job });
    }
    let limits = Limits { threads: 1, ..job.settings.limits.at_most(NODES_FOR_A_FORCED_MOVE) };
    Report { stopped_by: StoppedBy::Forced, ..search_moves(game, &Job { moves: &moves, ..job.within(limits) }) }
}

/// Searches all the job's moves in earnest, however few or foolish.
pub(crate) fn search_moves<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let Settings { algorithm, level, limits, .. } = job.settings;
    if job.moves.iter().all(|&mv| game.is_suicidal(mv)) {
        let suicides = job.moves.iter().take(job.settings.alternatives + 1);
        return Report::from_ranking(suicides.map(|&mv| suicide(game, job, mv)).collect());
    } else if algorithm == Algorithm::Random {
        return random(job);
    }
    let level = game.fit_level(level);
    let settings = Settings { level, limits: level.restrict(limits), ..job.settings };
    level.claim_stop(limits, game.think(&Job { settings, ..*job }))
}

/// The rules alone prove what such a move is worth, however little is left of the limits.
pub(crate) fn suicide<G: Playable>(game: &G, job: &Job<'_, G::Move>, mv: G::Move) -> Report<G::Move> {
    let score = game.score_of_suicide();
    Report {
        line: vec![mv],
        score,
        algorithm: game.algorithm_for(job.settings.algorithm, job.settings.limits),
        depth: 0,
        nodes: 1,
        threads: 1,
        stopped_by: if score.is_proof() { StoppedBy::Proof } else { StoppedBy::Done },
        alternatives: Vec::new(),
    }
}

fn random<M: Copy>(job: &Job<'_, M>) -> Report<M> {
    let mut rng = Rng::seed_from_u64(job.settings.seed.into());
    Report {
        line: job.moves.choose(&mut rng).copied().into_iter().collect(),
        score: RootScore::UNKNOWN,
        algorithm: Algorithm::Random,
        depth: 0,
        nodes: 0,
        threads: 1,
        stopped_by: StoppedBy::Done,
        alternatives: Vec::new(),
    }
}

//! From a job to a move, and its runners-up: what holds whatever the game and the algorithm.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::mcts::MctsNode;
use super::{
    Algorithm, Goal, Job, Level, Limits, Playable, Report, Rng, RootScore, Settings, StoppedBy, alphabeta, mcts,
};

/// A forced move is searched only so that it has a score and a line.
const NODES_FOR_A_FORCED_MOVE: u64 = 2_000;

/// Searches a node with the job's algorithm, for a game in which alpha-beta is the strongest.
pub(crate) fn search<N: MctsNode>(node: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    if job.settings.algorithm == Algorithm::Mcts { mcts::search(node, job) } else { alphabeta::search(node, job) }
}

/// Those of `moves` that do not put their own player out, or all if there is none.
pub(super) fn sensible_moves<G: Playable>(game: &G, moves: &[G::Move]) -> Vec<G::Move> {
    let safe: Vec<G::Move> = moves.iter().copied().filter(|&mv| !game.is_suicidal(mv)).collect();
    if safe.is_empty() { moves.to_vec() } else { safe }
}

/// Carries out a job.
pub(crate) fn choose_move<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let moves = sensible_moves(game, job.moves);
    if moves.len() > 1 {
        return search_moves(game, &Job { moves: &moves, ..*job });
    }
    let limits = Limits { threads: 1, ..job.settings.limits.at_most(NODES_FOR_A_FORCED_MOVE) };
    Report { stopped_by: StoppedBy::Forced, ..search_moves(game, &Job { moves: &moves, ..job.within(limits) }) }
}

/// Searches all the job's moves in earnest, however few or foolish.
pub(super) fn search_moves<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let Settings { algorithm, level, limits, .. } = job.settings;
    if algorithm == Algorithm::Random {
        return random(job);
    }
    let level = level.in_game(game);
    let settings = Settings { level, limits: level.restrict(limits), ..job.settings };
    level.claim_stop(limits, game.think(&Job { settings, ..*job }))
}

/// The chosen move, and then up to `count` others, best first. The first report holds the work of all.
///
/// The choice gets half the time and nodes. Each runner-up is the best of the moves that are left.
pub(crate) fn rank_moves<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Vec<Report<G::Move>> {
    let Settings { goal, level, limits, .. } = job.settings;
    if goal == Goal::Worst {
        return vec![worst_move(game, job)];
    }
    let count = count.min(job.moves.len() - 1);
    let mut ranking = vec![choose_move(game, &job.within(if count > 0 { limits.part(2) } else { limits }))];
    let mut moves = job.moves.to_vec();
    while ranking.len() <= count {
        let (spent, last) = (ranking[0].nodes, &ranking[ranking.len() - 1]);
        moves.retain(|&mv| mv != last.line[0]);
        let left = Limits { nodes: limits.nodes.map(|nodes| nodes.saturating_sub(spent)), ..limits };
        let limits = level.in_game(game).restrict(left.part(count + 1 - ranking.len()));
        // A level looks no further here, but has no root noise, or the order would mean nothing.
        let tablebases = job.settings.tablebases.filter(|_| level == Level::FULL);
        let settings = Settings { limits, level: Level::FULL, tablebases, ..job.settings };
        let mut next =
            search_moves(game, &Job { moves: &sensible_moves(game, &moves), settings, progress: &|_| (), ..*job });
        // The search before had this move on offer too, and found it no better than its own.
        let is_bounded = level == Level::FULL || ranking.len() > 1;
        if is_bounded && !next.score.is_proof() && next.score.is_better_than(last.score) {
            next.score = bounded_by(last.score);
        }
        ranking[0].nodes += next.nodes;
        ranking.push(next);
    }
    promote_proofs(&mut ranking, usize::from(level != Level::FULL));
    ranking
}

/// Searches each move by itself, for an equal part of the limits.
fn worst_move<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let mut nodes = 0;
    let reports = job.moves.chunks(1).enumerate().map(|(index, moves)| {
        let left =
            Limits { nodes: job.settings.limits.nodes.map(|limit| limit.saturating_sub(nodes)), ..job.settings.limits };
        let report =
            search_moves(game, &Job { moves, progress: &|_| (), ..job.within(left.part(job.moves.len() - index)) });
        nodes += report.nodes;
        report
    });
    let worst = reports.reduce(|worst, next| if worst.score.is_better_than(next.score) { next } else { worst });
    Report { nodes, ..worst.expect("a job has a move") }
}

/// What is known of a move that is no better than one with this score.
fn bounded_by(score: RootScore) -> RootScore {
    if score == RootScore::Draw { RootScore::UNKNOWN } else { score }
}

/// Moves up, from place `first` on, any move whose later search proved more than an earlier one saw.
fn promote_proofs<M: Copy>(ranking: &mut [Report<M>], first: usize) {
    for mut place in first + 1..ranking.len() {
        while place > first && ranking[place].score.is_better_than(ranking[place - 1].score) {
            let (above, below) = ranking.split_at_mut(place);
            std::mem::swap(&mut above[place - 1].line, &mut below[0].line);
            std::mem::swap(&mut above[place - 1].score, &mut below[0].score);
            place -= 1;
        }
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
    }
}

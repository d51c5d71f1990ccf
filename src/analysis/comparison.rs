//! A move that was played, weighed against the best one.

use super::proof_line::complete_proofs;
use crate::search::{
    Algorithm, Job, Limits, Playable, Report, RootScore, Settings, choose_move, search_moves, sensible_moves,
};

const FEWEST_NODES_TO_CHECK: u64 = 100;

#[derive(Clone)]
pub(crate) struct Comparison<M> {
    /// The played move itself, unless another is better.
    pub best: Report<M>,
    pub played: Report<M>,
    /// There was nothing else to play.
    pub is_forced: bool,
    /// The best move's score is proven of the position, and not only of that move.
    pub is_solved: bool,
}

/// Searches all the job's moves for half its limits, and then the played one alone, unless its `proof` is known.
/// There is no comparison if the limits allow too little. The number is the nodes spent.
pub(crate) fn compare<G: Playable>(
    game: &G,
    job: &Job<'_, G::Move>,
    mv: G::Move,
    proof: Option<Report<G::Move>>,
) -> (Option<Comparison<G::Move>>, u64) {
    let job = &Job { settings: Settings { is_impartial: true, ..job.settings }, ..*job };
    let (limits, is_forced) = (job.settings.limits, sensible_moves(game, job.moves) == [mv]);
    let rivals: Vec<G::Move> = job.moves.iter().copied().filter(|&other| other != mv || proof.is_none()).collect();
    let mut best = match &proof {
        Some(proof) if is_forced => Report { nodes: 0, ..proof.clone() },
        _ => choose_move(game, &Job { moves: &rivals, ..job.within(limits.part(2)) }),
    };
    let (mut nodes, mut is_solved) = (best.nodes, best.score.is_proof());
    if !is_searched(&best) && !is_forced {
        return (None, nodes);
    }
    let is_known = proof.is_some();
    let mut played = proof.unwrap_or_else(|| {
        if best.line[0] == mv {
            return best.clone();
        }
        // Scores swing from one depth to the next, so the two are taken at the same. A proof needs no such care.
        let is_by_depth = best.algorithm == Algorithm::Alphabeta && !best.score.is_proof();
        let left = limits.nodes.map(|limit| limit.saturating_sub(nodes).max(1));
        let limits = Limits { depth: is_by_depth.then_some(best.depth.max(1)), nodes: left, ..limits };
        let played = search_moves(game, &Job { moves: &[mv], ..job.within(limits) });
        nodes += played.nodes;
        played
    });
    if matches!(best.score, RootScore::Loss(_)) && !is_known && played.score.is_better_than(best.score) {
        // The first search has proven of every move that it loses so soon.
        played = Report { score: best.score, line: vec![mv], ..played };
    } else if !is_searched(&played) && !is_forced {
        return (None, nodes);
    } else if matches!(played.score, RootScore::Loss(_)) && !best.score.is_proof() {
        let limits = Limits { nodes: Some(played.nodes.min(best.nodes).max(FEWEST_NODES_TO_CHECK)), ..limits };
        (best, is_solved) = check_defence(game, &Job { moves: &rivals, ..job.within(limits) }, best, &mut nodes);
    }
    complete_proofs(game, job, &mut played);
    if best.score.is_better_than(played.score) {
        complete_proofs(game, job, &mut best);
    } else {
        best = Report { stopped_by: best.stopped_by, ..played.clone() };
    }
    let is_solved = (is_solved && best.score.is_proof()) || matches!(best.score, RootScore::Win(_));
    (Some(Comparison { best, played, is_forced, is_solved }), nodes)
}

/// A search of all moves may have had no time to see that its choice loses as the played move does. This searches that
/// choice alone, and chooses again if it fails. It also tells whether the result is proven of the whole position.
fn check_defence<G: Playable>(
    game: &G,
    job: &Job<'_, G::Move>,
    mut best: Report<G::Move>,
    nodes: &mut u64,
) -> (Report<G::Move>, bool) {
    const MOST_CHECKS: usize = 3;
    for checks in 1.. {
        let check = search_moves(game, &Job { moves: &best.line[..1], ..*job });
        *nodes += check.nodes;
        if !check.score.is_proof() {
            break;
        } else if !matches!(check.score, RootScore::Loss(_)) || checks == MOST_CHECKS {
            return (Report { stopped_by: best.stopped_by, ..check }, false);
        }
        let again = choose_move(game, job);
        *nodes += again.nodes;
        if again.score.is_proof() {
            return (again, true);
        } else if !is_searched(&again) {
            return (Report { stopped_by: best.stopped_by, ..check }, false);
        }
        best = again;
    }
    (best, false)
}

/// Whether a search looked at least one move ahead.
fn is_searched<M>(report: &Report<M>) -> bool {
    report.depth > 0 || report.score.is_proof()
}

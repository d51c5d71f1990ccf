//! A move that was played, weighed against the best one.

use super::choice::{choose_move, search_moves, sensible_moves};
use super::{Algorithm, Job, Limits, Playable, Report, RootScore, Settings};

const FEWEST_NODES_TO_CHECK: u64 = 100;

pub(crate) struct Comparison<M> {
    /// The played move itself, unless another is better. It holds the work of both searches.
    pub best: Report<M>,
    pub played: RootScore,
    /// There was nothing else to play.
    pub is_forced: bool,
}

/// Searches all the job's moves for half its time, and then the played one alone. If the limits allow too little
/// for a verdict, the error holds the nodes spent.
pub(crate) fn compare<G: Playable>(
    game: &G,
    job: &Job<'_, G::Move>,
    played: G::Move,
) -> Result<Comparison<G::Move>, u64> {
    let job = &Job { settings: Settings { is_impartial: true, ..job.settings }, ..*job };
    let (limits, is_forced) = (job.settings.limits, sensible_moves(game, job.moves) == [played]);
    let mut best = choose_move(game, &job.within(limits.part(2)));
    if !is_searched(&best) && !is_forced {
        return Err(best.nodes);
    } else if best.line[0] == played {
        return Ok(Comparison { played: best.score, best, is_forced });
    }
    // Scores swing from one depth to the next, so the two are taken at the same. A proof needs no such care.
    let is_by_depth = best.algorithm == Algorithm::Alphabeta && !best.score.is_proof();
    let nodes = limits.nodes.map(|nodes| nodes.saturating_sub(best.nodes).max(1));
    let limits = Limits { depth: is_by_depth.then_some(best.depth.max(1)), nodes, ..limits };
    let mut own = search_moves(game, &Job { moves: &[played], ..job.within(limits) });
    if matches!(best.score, RootScore::Loss(_)) && !own.score.is_proof() {
        own.score = best.score;
    } else if !is_searched(&own) {
        return Err(best.nodes + own.nodes);
    } else if matches!(own.score, RootScore::Loss(_)) && !best.score.is_proof() {
        // A search of all moves may have had no time to see that its choice loses just the same.
        let limits = Limits { depth: None, nodes: Some(own.nodes.max(FEWEST_NODES_TO_CHECK)), ..limits };
        let check = search_moves(game, &Job { moves: &best.line[..1], ..job.within(limits) });
        best.nodes += check.nodes;
        if check.score.is_proof() {
            best = Report { nodes: best.nodes, ..check };
        }
    }
    let (nodes, played) = (best.nodes + own.nodes, own.score);
    let best = if best.score.is_better_than(played) { best } else { own };
    Ok(Comparison { best: Report { nodes, ..best }, played, is_forced })
}

/// Whether a search looked at least one move ahead.
fn is_searched<M>(report: &Report<M>) -> bool {
    report.depth > 0 || report.score.is_proof()
}

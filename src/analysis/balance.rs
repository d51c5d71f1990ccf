//! The moves that leave a game for two nearest to even.
//!
//! Alpha-beta cannot bound a move's distance from even, so each needs an exact score. By successive halving, all moves
//! get a shallow one, and ever fewer a deeper one.

use super::lines::{best_lines, with_suicides};
use crate::search::{Job, Level, Playable, Report, Settings, sensible_moves};

/// One move in so many goes on to the next round.
const CULL: usize = 4;
const FEWEST_FINALISTS: usize = 3;

/// The `count` most balanced moves, all from the last round. Those that put their own player out come last.
pub(crate) fn most_balanced<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let level = game.fit_level(job.settings.level);
    let limits = level.restrict_nodes(job.settings.limits);
    let settings = Settings { level: Level::FULL, alternatives: 0, varies_opening: false, ..job.settings };
    let progress = |report: &Report<G::Move>| (job.progress)(&by_balance(report.clone(), count));
    let (mut moves, mut nodes) = (sensible_moves(game, job.moves), 0);
    let sizes = field_sizes(moves.len(), count.max(FEWEST_FINALISTS));
    let mut best: Option<Report<G::Move>> = None;
    for (round, &size) in sizes.iter().enumerate() {
        moves.truncate(size);
        // The last round gets two shares, since its errors are never corrected.
        let shares = if round + 1 == sizes.len() { 1 } else { sizes.len() - round + 1 };
        let settings = Settings { limits: limits.without(nodes).part(shares), ..settings };
        let report = best_lines(game, &Job { moves: &moves, settings, progress: &progress, ..*job }, moves.len());
        nodes += report.nodes;
        let report = by_balance(report, moves.len());
        moves = [&report].into_iter().chain(&report.alternatives).map(|line| line.line[0]).collect();
        // A round that was cut short knows less than the one before.
        best = best.filter(|earlier| earlier.depth > report.depth && !report.score.is_proof()).or(Some(report));
        if job.within(limits).limits_after(nodes).is_none() {
            break;
        }
    }
    let best = by_balance(best.expect("there is at least one round"), count);
    level.claim_stop(job.settings.limits, Report { nodes, ..with_suicides(game, job, best, count) })
}

/// How many moves take part in each round.
fn field_sizes(moves: usize, finalists: usize) -> Vec<usize> {
    std::iter::successors(Some(moves), |&size| (size > 2 * finalists).then(|| (size / CULL).max(finalists))).collect()
}

fn by_balance<M>(report: Report<M>, count: usize) -> Report<M> {
    report.rearranged(|ranking| {
        ranking.sort_by(|left, right| left.score.imbalance().total_cmp(&right.score.imbalance()));
        ranking.truncate(count);
    })
}

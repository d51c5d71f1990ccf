//! Alpha-beta search on several threads (Lazy SMP): each searches the whole tree, and they help each
//! other through the transposition table and [`abdada`].
//!
//! Proofs are sound by construction. A win needs one move that wins. A loss needs every move to lose,
//! and nothing is pruned at a node until some move there has escaped a loss.

mod abdada;
mod candidates;
mod deepening;
mod fallback;
mod history;
mod lapse;
mod moves;
mod multi_pv;
mod picker;
mod pruning;
mod pvs;
mod quiescence;
mod reductions;
mod repetition;
mod root;
mod safeguard;
mod shared;
#[cfg(test)]
mod tests;
mod threats;
mod worker;

use super::{Budget, Job, Node, Report, Score, StoppedBy, metering};
use crate::cpu::{Cpu, with_best_cpu};
use lapse::lapse;
use root::RootResult;
use shared::SharedState;

/// No line is followed further.
const MAX_PLY: usize = 160;
/// The deepest iteration.
const MAX_DEPTH: i32 = 120;

/// Finds the best of the job's moves.
pub(crate) fn search<N: Node>(node: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    with_best_cpu!(|cpu| search_on(cpu, node, job))
}

/// [`search`] with a given instruction set.
fn search_on<N: Node>(cpu: impl Cpu, node: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    let lapse = lapse(node, job).map(|mv| [mv]);
    let job = &Job { moves: lapse.as_ref().map_or(job.moves, |moves| moves), ..*job };
    let budget = Budget::new(job.settings);
    let mut shared = SharedState::new(node, job, &budget);
    if let Some(answer) = shared.prober.as_ref().and_then(|prober| prober.answer(node, job)) {
        (job.progress)(&answer);
        return answer;
    }
    let mut scratch = metering::metered(node);
    let winning_move = safeguard::winning_move(&mut scratch, job.moves);
    if job.settings.alternatives > 0 {
        shared.moves.sort_by_key(|root| Some(root.mv) != winning_move);
        let mut lines = shared.search_lines(cpu);
        let mut best = lines[0].clone();
        safeguard::avoid_loss_in_one(cpu, &mut scratch, &shared, &mut best);
        multi_pv::promote(&mut lines, best);
        for line in lines.iter_mut().filter(|line| line.score.is_proof()) {
            safeguard::finish_line(scratch.clone(), &shared, line);
        }
        return shared.report_lines(&lines);
    }
    let mut result = match winning_move {
        Some(mv) => {
            budget.book(1);
            budget.stop(StoppedBy::Proof);
            RootResult::of_move(mv, Score::win_in(1), 1)
        }
        None => shared.search(cpu),
    };
    safeguard::avoid_loss_in_one(cpu, &mut scratch, &shared, &mut result);
    safeguard::finish_line(scratch, &shared, &mut result);
    shared.report(&result)
}

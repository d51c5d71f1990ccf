//! Alpha-beta search on several threads (Lazy SMP): each searches the whole tree, and they help each
//! other through the transposition table and [`abdada`].
//!
//! Proofs are sound by construction. A win needs one move that wins. A loss needs every move to lose,
//! and nothing is pruned at a node until some move there has escaped a loss.

mod abdada;
mod candidates;
mod correction;
mod cut_short;
mod deepening;
mod history;
mod lapse;
mod moves;
mod picker;
mod proof_line;
mod proving;
mod pruning;
mod pvs;
mod quiescence;
mod reductions;
mod repetition;
mod root;
mod root_move;
mod safeguard;
mod shared;
mod shortening;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod window;
mod worker;

use super::transposition::Bound;
use super::{Budget, Job, Node, Report, Score, StoppedBy, metering};
use crate::cpu::{Cpu, with_best_cpu};
use lapse::lapse;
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
    if let Some(mv) = metering::metered(node).winning_move(job.moves) {
        shared.moves.sort_by_key(|root| root.mv != mv);
        shared.moves[0].record(Score::win_in(1), Bound::Exact, 1, &[]);
        if shared.wanted == 1 {
            budget.book(1);
            budget.stop(StoppedBy::Proof);
            return shared.report(&shared.moves[..1]);
        }
    }
    let mut best = threads::search(cpu, &shared);
    safeguard::avoid_loss_in_one(cpu, &shared, &mut best);
    best.iter_mut().for_each(|root| proof_line::extend_proof(&shared, root));
    shared.report(&best)
}

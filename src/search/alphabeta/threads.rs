//! Lazy SMP: each thread deepens the whole tree, and the one that knows most gives the answer.

use std::thread;

use super::root_move::RootMove;
use super::shared::SharedState;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::Node;
use crate::search::helpers::HelperThreads;

/// Leads the search on this thread, and starts helper threads whenever it finds cores idle.
pub(super) fn search<N: Node>(cpu: impl Cpu, shared: &SharedState<'_, N>) -> Vec<RootMove<N::Move>> {
    thread::scope(|scope| {
        let mut helpers = HelperThreads::new(scope, shared.budget);
        let mut start_helpers = |depth: i32| {
            helpers.spawn(move |core, threads| {
                // For many lines, every other helper starts a ply ahead, so that the threads spread over them.
                let lead = if shared.wanted > 1 { threads as i32 % 2 } else { 0 };
                Worker::new(shared, cpu, Some(core)).deepen(depth + lead, |_| ())
            });
        };
        start_helpers(1);
        let own = Worker::new(shared, cpu, None).deepen(1, |best| {
            (shared.job.progress)(&shared.report(best));
            start_helpers(best[0].depth + 1);
        });
        helpers
            .join()
            .into_iter()
            .fold(own, |best, other| if knowledge(&other) > knowledge(&best) { other } else { best })
    })
}

/// More lines say more, and then a proof, a shorter proof, more depth, and more proofs.
fn knowledge<M: Copy>(best: &[RootMove<M>]) -> impl Ord + use<M> {
    let certainty = if best[0].is_decided() { best[0].score.value().abs() } else { 0 };
    let proofs = best.iter().filter(|root| root.is_decided() || root.is_proven_draw).count();
    (best.len(), best[0].is_proven_draw, certainty, best.iter().map(|root| root.depth).min(), proofs)
}

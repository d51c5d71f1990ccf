//! The helper threads of one search, which borrow idle cores.

use std::thread::{Scope, ScopedJoinHandle};

use super::{Budget, StoppedBy};
use crate::scheduling::{Lease, search_thread};

pub(super) struct HelperThreads<'scope, 'env, T> {
    scope: &'scope Scope<'scope, 'env>,
    budget: &'env Budget<'env>,
    helpers: Vec<ScopedJoinHandle<'scope, T>>,
}

impl<'scope, 'env, T: Send + 'scope> HelperThreads<'scope, 'env, T> {
    pub fn new(scope: &'scope Scope<'scope, 'env>, budget: &'env Budget<'env>) -> Self {
        Self { scope, budget, helpers: Vec::new() }
    }

    /// Starts `work` on each idle core that the search may use, and tells it how many threads were running.
    pub fn spawn(&mut self, work: impl FnOnce(Lease<'env>, usize) -> T + Copy + Send + 'scope) {
        let mut threads = 1 + self.helpers.iter().filter(|helper| !helper.is_finished()).count();
        while let Some(core) = self.budget.borrow_core(threads) {
            let builder = search_thread("search-helper");
            let Ok(helper) = builder.spawn_scoped(self.scope, move || work(core, threads)) else { break };
            self.helpers.push(helper);
            threads += 1;
        }
    }

    /// Stops the search, and collects what each helper has found.
    pub fn join(mut self) -> Vec<T> {
        let helpers = std::mem::take(&mut self.helpers);
        drop(self);
        helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    }
}

impl<T> Drop for HelperThreads<'_, '_, T> {
    /// If the leader panics, the scope would otherwise wait for the helpers until the deadline.
    fn drop(&mut self) {
        self.budget.stop(StoppedBy::Done);
    }
}

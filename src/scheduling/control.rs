//! The one stop signal of a request, which everything that is done for it obeys.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

#[derive(Clone, Copy)]
pub(crate) struct Control<'a> {
    /// Whether the caller has left, or wants what there is at once.
    pub stop_signal: &'a (dyn Fn() -> bool + Sync),
    /// Counts the moves that all the request's searches make, and the solver too.
    pub nodes: Option<&'a AtomicU64>,
}

impl<'a> Control<'a> {
    /// For work that nobody stops or counts.
    pub const NONE: Self = Self::stopped_by(&|| false);

    pub const fn stopped_by(stop_signal: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop_signal, nodes: None }
    }

    pub fn is_stopped(self) -> bool {
        (self.stop_signal)()
    }

    pub fn count(self, nodes: u64) {
        if let Some(total) = self.nodes {
            total.fetch_add(nodes, Relaxed);
        }
    }
}

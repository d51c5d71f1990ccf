//! Counts the work of rules whose cost has no small bound, such as renju's fouls.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Steps taken, against a limit. Past the limit the rules give up, and let every doubtful move pass as legal. So
/// whoever sets one must ask [`is_spent`](Self::is_spent) before trusting an answer.
#[derive(Debug)]
pub(crate) struct Meter {
    steps: AtomicU64,
    limit: AtomicU64,
}

impl Meter {
    pub const UNLIMITED: u64 = u64::MAX;

    /// Counts from 0 again.
    pub fn restart(&self, limit: u64) {
        self.steps.store(0, Relaxed);
        self.limit.store(limit, Relaxed);
    }

    /// Counts some steps, and tells whether they are within the limit.
    pub fn spend(&self, steps: u64) -> bool {
        self.steps.fetch_add(steps, Relaxed);
        !self.is_spent()
    }

    #[inline(always)]
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    pub fn is_spent(&self) -> bool {
        self.steps() > self.limit.load(Relaxed)
    }
}

impl Default for Meter {
    fn default() -> Self {
        Self { steps: AtomicU64::new(0), limit: AtomicU64::new(Self::UNLIMITED) }
    }
}

impl Clone for Meter {
    fn clone(&self) -> Self {
        Self { steps: self.steps().into(), limit: self.limit.load(Relaxed).into() }
    }
}

//! Shares the cores among concurrent searches.
//!
//! Every search has one thread whatever the load, so that all deadlines run at once. Helper threads only
//! borrow idle cores, and leave when a new search needs one.

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use super::pacing::{JITTER, Load, TURN};
use super::{Control, Priority};

/// How often a sleeping search looks whether it is still wanted.
const NAP: Duration = Duration::from_millis(15);

thread_local!(static TURN_BEGAN: Cell<Option<Instant>> = const { Cell::new(None) });

pub(crate) struct Cores {
    total: usize,
    /// The CPU quota, in cores.
    quota: Option<f64>,
    busy: AtomicUsize,
    urgent: AtomicUsize,
}

impl Cores {
    pub fn new(total: usize) -> Self {
        Self::under_quota(total, None)
    }

    pub fn under_quota(total: usize, quota: Option<f64>) -> Self {
        Self { total, quota, busy: AtomicUsize::new(0), urgent: AtomicUsize::new(0) }
    }

    pub fn total(&self) -> usize {
        self.total
    }

    /// A core for a search's own thread, even if that oversubscribes the machine.
    pub fn claim(&self, priority: Priority) -> Lease<'_> {
        let is_urgent = priority == Priority::High;
        self.busy.fetch_add(1, Relaxed);
        self.urgent.fetch_add(is_urgent.into(), Relaxed);
        Lease { cores: Some(self), is_urgent }
    }

    /// A core for a helper, if one is idle.
    pub fn borrow_idle(&self) -> Option<Lease<'_>> {
        let taken = self.busy.fetch_update(Relaxed, Relaxed, |busy| (busy < self.total).then_some(busy + 1));
        taken.ok().map(|_| Lease { cores: Some(self), is_urgent: false })
    }

    /// Sleeps if this thread's turn is over, but not past its deadline.
    pub fn make_way(&self, priority: Priority, deadline: Option<Instant>, control: Control<'_>) {
        if self.sleep_between_turns(priority).is_zero() {
            return TURN_BEGAN.set(None);
        }
        let now = Instant::now();
        if let Some(turn) = TURN_BEGAN.get().map(|began| now - began) {
            if !self.load().ends_turn(turn, priority) {
                return;
            }
            // The load may change during the sleep.
            let jitter = rand::random_range(JITTER);
            let end = || {
                deadline.into_iter().fold(now + self.load().sleep_after(turn, priority).mul_f64(jitter), Instant::min)
            };
            while let Some(left) = end().checked_duration_since(Instant::now()).filter(|_| !control.is_stopped()) {
                std::thread::sleep(left.min(NAP));
            }
        }
        TURN_BEGAN.set(Some(Instant::now()));
    }

    pub fn sleep_between_turns(&self, priority: Priority) -> Duration {
        self.load().sleep_after(TURN, priority)
    }

    fn load(&self) -> Load {
        Load {
            cores: self.total,
            quota: self.quota,
            threads: self.busy.load(Relaxed),
            urgent: self.urgent.load(Relaxed),
        }
    }
}

/// The use of a core, until dropped.
pub(crate) struct Lease<'a> {
    cores: Option<&'a Cores>,
    is_urgent: bool,
}

impl Lease<'_> {
    /// Gives the core up if there are more threads than cores. Only as many helpers leave as must.
    pub fn yields(&mut self) -> bool {
        self.cores = self.cores.filter(|cores| {
            cores.busy.fetch_update(Relaxed, Relaxed, |busy| (busy > cores.total).then(|| busy - 1)).is_err()
        });
        self.cores.is_none()
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Some(cores) = self.cores {
            cores.urgent.fetch_sub(self.is_urgent.into(), Relaxed);
            cores.busy.fetch_sub(1, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_helper_leaves_for_each_new_search() {
        let cores = Cores::new(3);
        let _first = cores.claim(Priority::Low);
        let mut helpers = [cores.borrow_idle().unwrap(), cores.borrow_idle().unwrap()];
        assert!(cores.borrow_idle().is_none());
        assert!(!helpers[0].yields());

        let second = cores.claim(Priority::Low);
        assert_eq!(helpers.each_mut().map(Lease::yields), [true, false]);

        drop(second);
        assert!(cores.borrow_idle().is_some());
    }
}

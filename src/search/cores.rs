//! Shares the cores among concurrent searches.
//!
//! Every search has one thread whatever the load, so that all deadlines run at once. Helper threads only
//! borrow idle cores, and leave when a new search needs one.

use std::cell::Cell;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// How long a search runs on a crowded machine before it makes way.
const TURN: Duration = Duration::from_millis(1);
/// How often a resting search looks whether it is still wanted.
const NAP: Duration = Duration::from_millis(15);

thread_local!(static TURN_BEGAN: Cell<Option<Instant>> = const { Cell::new(None) });

pub(crate) struct Cores {
    total: usize,
    busy: AtomicUsize,
}

impl Cores {
    pub fn new(total: usize) -> Self {
        Self { total, busy: AtomicUsize::new(0) }
    }

    pub fn total(&self) -> usize {
        self.total
    }

    /// A core for a search's own thread, even if that oversubscribes the machine.
    pub fn claim(&self) -> Lease<'_> {
        self.busy.fetch_add(1, Relaxed);
        Lease(Some(self))
    }

    /// A core for a helper, if one is idle.
    pub fn borrow_idle(&self) -> Option<Lease<'_>> {
        let taken = self.busy.fetch_update(Relaxed, Relaxed, |busy| (busy < self.total).then_some(busy + 1));
        taken.ok().map(|_| Lease(Some(self)))
    }

    /// Rests between turns, for as long as keeps about one search awake for each core.
    ///
    /// Left to the operating system, a search whose time is up would wait behind all the others to say so.
    /// One that sleeps is woken at its deadline, and finds few ahead of it.
    pub(super) fn make_way(&self, deadline: Option<Instant>, interrupted: &dyn Fn() -> bool) {
        let rest = self.rest_after_a_turn();
        if rest.is_zero() {
            return;
        }
        let now = Instant::now();
        match TURN_BEGAN.get() {
            Some(began) if now < began + TURN => return,
            Some(_) => {
                let end = deadline.map_or(now + rest, |deadline| deadline.min(now + rest));
                while let Some(left) = end.checked_duration_since(Instant::now()).filter(|_| !interrupted()) {
                    std::thread::sleep(left.min(NAP));
                }
            }
            None => {}
        }
        TURN_BEGAN.set(Some(Instant::now()));
    }

    /// None up to two searches to a core, which the operating system shares well.
    pub(super) fn rest_after_a_turn(&self) -> Duration {
        let busy = self.busy.load(Relaxed);
        if busy <= 2 * self.total { Duration::ZERO } else { TURN * (busy - self.total) as u32 / self.total as u32 }
    }
}

/// The use of a core, until dropped.
pub(crate) struct Lease<'a>(Option<&'a Cores>);

impl Lease<'_> {
    /// Gives the core up if there are more threads than cores. Only as many helpers leave as must.
    pub fn yields(&mut self) -> bool {
        self.0 = self.0.filter(|cores| {
            cores.busy.fetch_update(Relaxed, Relaxed, |busy| (busy > cores.total).then(|| busy - 1)).is_err()
        });
        self.0.is_none()
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Some(cores) = self.0 {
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
        let _first = cores.claim();
        let mut helpers = [cores.borrow_idle().unwrap(), cores.borrow_idle().unwrap()];
        assert!(cores.borrow_idle().is_none());
        assert!(!helpers[0].yields());

        let second = cores.claim();
        assert_eq!(helpers.each_mut().map(Lease::yields), [true, false]);

        drop(second);
        assert!(cores.borrow_idle().is_some());
    }

    #[test]
    fn searches_rest_in_proportion_to_the_crowd() {
        let rest = |searches: usize| {
            let cores = Cores::new(2);
            let _leases: Vec<Lease> = (0..searches).map(|_| cores.claim()).collect();
            cores.rest_after_a_turn()
        };
        assert_eq!([1, 4, 6, 64].map(rest), [0, 0, 2, 31].map(|turns| turns * TURN));
    }
}

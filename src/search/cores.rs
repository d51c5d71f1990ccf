//! Shares the cores among concurrent searches.
//!
//! Every search has one thread whatever the load, so that all deadlines run at once and the operating
//! system divides the time. Helper threads only borrow idle cores, and leave when a new search needs one.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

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
}

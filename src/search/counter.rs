//! One thread's count of nodes, which it books against the search's limits now and then.

use web_time::Instant;

use super::{Budget, StoppedBy, metering};
use crate::common::Meter;
use crate::scheduling::Lease;

pub(super) struct NodeCounter<'a> {
    /// Once set, scores mean nothing and every node returns at once.
    pub stopped: bool,
    /// The node count, and the time, at which a proof is taken as short enough.
    pub proof_settles_at: (u64, Option<Instant>),
    budget: &'a Budget<'a>,
    /// The core that a helper has borrowed.
    borrowed: Option<Lease<'a>>,
    poll_interval: u64,
    granted: u64,
    until_poll: u64,
}

impl<'a> NodeCounter<'a> {
    pub fn new(budget: &'a Budget<'a>, borrowed: Option<Lease<'a>>, poll_interval: u64) -> Self {
        let granted = budget.node_limit().map_or(poll_interval, |nodes| nodes.clamp(1, poll_interval));
        Self {
            stopped: false,
            proof_settles_at: (u64::MAX, None),
            budget,
            borrowed,
            poll_interval,
            granted,
            until_poll: granted,
        }
    }

    pub fn is_helper(&self) -> bool {
        self.borrowed.is_some()
    }

    #[inline(always)]
    pub fn count(&mut self, meter: Option<&Meter>) {
        self.until_poll -= 1;
        if self.until_poll == 0 || metering::is_poll_due(meter) {
            self.poll(meter);
        }
    }

    #[cold]
    fn poll(&mut self, meter: Option<&Meter>) {
        // The few moves made while the search unwinds are not counted, so that a limit on nodes is met exactly.
        if self.stopped {
            self.until_poll = self.granted;
            return;
        }
        let (budget, (last_node, deadline)) = (self.budget, self.proof_settles_at);
        if budget.nodes() >= last_node || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            budget.stop(StoppedBy::Proof);
        }
        if !metering::renew(meter) {
            budget.stop(StoppedBy::Done);
        }
        let left = budget.spend(self.granted - self.until_poll);
        self.stopped = left == 0 || self.borrowed.as_mut().is_some_and(Lease::yields);
        self.granted = left.clamp(1, self.poll_interval);
        self.until_poll = self.granted;
    }

    /// Books the nodes searched since the last poll, so that a report counts them.
    pub fn book(&mut self) {
        if !self.stopped {
            self.budget.book(self.granted - self.until_poll);
        }
        self.granted = self.until_poll;
    }
}

//! A search's limits as they run down, shared by its threads.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::Duration;

use web_time::Instant;

use super::{Settings, StoppedBy};
use crate::scheduling::Lease;

pub(crate) struct Budget<'a> {
    /// The search ends up to this much early: under load, when a reply waits for a core too, and to play a proof out.
    slack: Duration,
    has_proof_to_play_out: AtomicBool,
    settings: Settings<'a>,
    nodes: AtomicU64,
    most_threads: AtomicUsize,
    stopped_by: OnceLock<StoppedBy>,
}

impl<'a> Budget<'a> {
    pub fn new(settings: Settings<'a>) -> Self {
        let time = settings.limits.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        Self {
            slack: time.unwrap_or_default() / 10,
            has_proof_to_play_out: AtomicBool::new(false),
            settings,
            nodes: AtomicU64::new(0),
            most_threads: AtomicUsize::new(1),
            stopped_by: OnceLock::new(),
        }
    }

    /// Books the nodes that a thread has searched, and returns how many more all threads may search.
    /// On a crowded machine it first lets other searches have their turn.
    pub fn spend(&self, nodes: u64) -> u64 {
        let Settings { limits, priority, cores, control, .. } = self.settings;
        let spent = self.book(nodes);
        let left = limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(spent));
        if left == 0 {
            self.stop(StoppedBy::Nodes);
            return 0;
        }
        let early =
            if self.has_proof_to_play_out.load(Relaxed) { self.slack } else { cores.sleep_between_turns(priority) };
        let deadline = limits.deadline.map(|deadline| deadline - early.min(self.slack));
        cores.make_way(priority, deadline, control);
        if control.is_stopped() {
            self.stop(StoppedBy::Shutdown);
        } else if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.stop(StoppedBy::Time);
        }
        if self.stopped_by().is_some() { 0 } else { left }
    }

    pub fn node_limit(&self) -> Option<u64> {
        self.settings.limits.nodes
    }

    pub fn note_proof(&self) {
        self.has_proof_to_play_out.store(self.settings.is_for_reply, Relaxed);
    }

    /// Books nodes without looking at the limits, and returns the total.
    pub fn book(&self, nodes: u64) -> u64 {
        self.settings.control.count(nodes);
        self.nodes.fetch_add(nodes, Relaxed) + nodes
    }

    /// An idle core, if a search that goes on with so many `threads` may have another.
    pub(super) fn borrow_core(&self, threads: usize) -> Option<Lease<'a>> {
        let is_wanted = threads < self.settings.limits.threads && self.stopped_by().is_none();
        let core = is_wanted.then(|| self.settings.cores.borrow_idle())??;
        self.most_threads.fetch_max(threads + 1, Relaxed);
        Some(core)
    }

    /// Stops all threads. The first cause given stands.
    pub fn stop(&self, cause: StoppedBy) {
        let _ = self.stopped_by.set(cause);
    }

    pub fn stopped_by(&self) -> Option<StoppedBy> {
        self.stopped_by.get().copied()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The most threads that have run at once.
    pub fn threads(&self) -> usize {
        self.most_threads.load(Relaxed)
    }
}

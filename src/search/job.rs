//! What a search is asked to do, and when it must stop.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::{Algorithm, Cores, Report, StoppedBy, Table, Tweak};

/// The first limit reached ends the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub deadline: Option<Instant>,
    /// Under a game clock, the time after which no deeper iteration starts.
    pub soft_deadline: Option<Instant>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub threads: usize,
}

impl Limits {
    /// One thread that never stops.
    pub const NONE: Self = Self { deadline: None, soft_deadline: None, depth: None, nodes: None, threads: 1 };
}

/// How to search, whatever the game.
#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub algorithm: Algorithm,
    pub limits: Limits,
    pub seed: u32,
    pub tweaks: &'a [Tweak],
    pub table: &'a Table,
    pub cores: &'a Cores,
    /// Whether the caller wants the best move so far, at once.
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Settings<'a> {
    pub fn new(limits: Limits, table: &'a Table, cores: &'a Cores) -> Self {
        Self { algorithm: Algorithm::Auto, limits, seed: 0, tweaks: &[], table, cores, interrupted: &|| false }
    }
}

/// One search of an unfinished position.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a, M> {
    /// The legal moves to choose among: at least one.
    pub moves: &'a [M],
    /// The hashes of earlier positions whose return would draw the game.
    pub drawing: &'a [u64],
    pub settings: Settings<'a>,
    /// Hears of each completed depth.
    pub progress: &'a (dyn Fn(&Report<M>) + Sync),
}

impl<M: Copy> Job<'_, M> {
    /// The same job under other limits.
    pub fn within(&self, limits: Limits) -> Self {
        Self { settings: Settings { limits, ..self.settings }, ..*self }
    }
}

/// The limits as they run down, shared by a search's threads.
pub(crate) struct Budget<'a> {
    limits: Limits,
    interrupted: &'a (dyn Fn() -> bool + Sync),
    nodes: AtomicU64,
    stopped_by: OnceLock<StoppedBy>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, interrupted: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { limits, interrupted, nodes: AtomicU64::new(0), stopped_by: OnceLock::new() }
    }

    /// Books the nodes that a thread has searched, and returns how many more all threads may search.
    pub fn spend(&self, nodes: u64) -> u64 {
        let spent = self.book(nodes);
        let left = self.limits.nodes.map_or(u64::MAX, |limit| limit.saturating_sub(spent));
        if left == 0 {
            self.stop(StoppedBy::Nodes);
        } else if (self.interrupted)() {
            self.stop(StoppedBy::Shutdown);
        } else if self.limits.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.stop(StoppedBy::Time);
        }
        if self.stopped_by().is_some() { 0 } else { left }
    }

    /// Books nodes without looking at the limits, and returns the total.
    pub fn book(&self, nodes: u64) -> u64 {
        self.nodes.fetch_add(nodes, Relaxed) + nodes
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
}

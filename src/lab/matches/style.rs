//! The search keys of an entrant.

use std::time::{Duration, Instant};

use crate::search::{Algorithm, Allowance, Level, Limits};

/// How an entrant that is this engine searches. Its limits come on top of the match's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Style {
    pub algorithm: Algorithm,
    pub level: Option<u8>,
    pub rating: Option<u32>,
    pub threads: Option<usize>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub time_ms: Option<u32>,
}

impl Style {
    pub fn level(self) -> Level {
        self.level.and_then(Level::new).unwrap_or(Level::FULL)
    }

    pub fn limits(self, allowance: Allowance, now: Instant) -> Limits {
        let own = Limits { depth: self.depth, nodes: self.nodes, threads: self.threads.unwrap_or(1), ..Limits::NONE };
        let own_time = self.own_time().map(Allowance::PerMove);
        own_time.into_iter().chain([allowance]).fold(own, |limits, allowance| allowance.restrict(limits, now))
    }

    pub fn own_time(self) -> Option<Duration> {
        self.time_ms.map(|ms| Duration::from_millis(ms.into()))
    }

    /// The time to ask for, where it can only be one figure.
    pub fn time(self, allowance: Allowance) -> Option<Duration> {
        self.own_time().into_iter().chain(allowance.times().map(|(aim, _)| aim)).min()
    }
}

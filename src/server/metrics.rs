//! Prometheus metrics. Every label comes from a fixed list, never from a caller's text.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use super::log;
use crate::error_code::ErrorCode;

const DURATIONS: [f64; 12] = [0.001, 0.005, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0];
const OVERRUNS: [f64; 7] = [0.0, 0.002, 0.01, 0.025, 0.05, 0.25, 1.0];

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Served {
    route: String,
    status: u16,
}

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Played {
    game: &'static str,
}

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Refused {
    code: String,
}

type Histograms<Labels> = Family<Labels, Histogram, fn() -> Histogram>;

pub(super) struct Metrics {
    registry: Registry,
    durations: Histograms<Served>,
    overruns: Histograms<Played>,
    refusals: Family<Refused, Counter>,
    nodes: Family<Played, Counter>,
    searches: Gauge,
    memory: Gauge,
    connections: Gauge,
    dropped_log_lines: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("bestmove"),
            durations: Family::new_with_constructor(|| Histogram::new(DURATIONS)),
            overruns: Family::new_with_constructor(|| Histogram::new(OVERRUNS)),
            refusals: Family::default(),
            nodes: Family::default(),
            searches: Gauge::default(),
            memory: Gauge::default(),
            connections: Gauge::default(),
            dropped_log_lines: Counter::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("request_duration_seconds", "From a request to its reply's head", metrics.durations.clone());
        registry.register("deadline_overrun_seconds", "How late searches ended", metrics.overruns.clone());
        registry.register("refusals", "Error replies", metrics.refusals.clone());
        registry.register("nodes", "Moves tried by searches", metrics.nodes.clone());
        registry.register("searches_in_flight", "Searches and reviews now running", metrics.searches.clone());
        registry.register("search_memory_bytes", "Memory set aside for them", metrics.memory.clone());
        registry.register("connections", "Open connections", metrics.connections.clone());
        registry.register("dropped_log_lines", "Lines that the log could not take", metrics.dropped_log_lines.clone());
        metrics
    }
}

impl Metrics {
    /// `route` is a route's pattern, not the path asked for.
    pub fn note_reply(&self, route: &str, status: u16, duration: Duration) {
        self.durations.get_or_create(&Served { route: route.to_owned(), status }).observe(duration.as_secs_f64());
    }

    pub fn note_overrun(&self, game: &'static str, overrun: Duration) {
        self.overruns.get_or_create(&Played { game }).observe(overrun.as_secs_f64());
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        self.refusals.get_or_create(&Refused { code: code.name() }).inc();
    }

    pub fn count_nodes(&self, game: &'static str, nodes: u64) {
        self.nodes.get_or_create(&Played { game }).inc_by(nodes);
    }

    /// Counts a connection until the guard is dropped.
    pub fn count_connection(&self) -> Counted {
        self.connections.inc();
        Counted(self.connections.clone())
    }

    pub fn write(&self, searches: usize, memory_bytes: usize) -> String {
        self.searches.set(searches as i64);
        self.memory.set(memory_bytes as i64);
        self.dropped_log_lines.inner().fetch_max(log::dropped_lines(), Relaxed);
        let mut page = String::new();
        text::encode(&mut page, &self.registry).expect("a string takes any text");
        page
    }
}

pub(super) struct Counted(Gauge);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

//! Fixed searches. Their node count is a signature: it changes exactly when the search does.

mod positions;

use std::time::{Duration, Instant};

use crate::common::Spec;
use crate::engine::{self, PositionRequest, table_bytes};
use crate::games::tron;
use crate::scheduling::Cores;
use crate::search::{Limits, Settings, TranspositionTable};
use positions::BENCHMARKS;

#[derive(Default)]
pub(crate) struct Measurement {
    pub nodes: u64,
    pub time: Duration,
}

impl Measurement {
    pub fn add(&mut self, other: &Self) {
        self.nodes += other.nodes;
        self.time += other.time;
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}

/// Runs a game's benchmarks, each with the transposition table of a one-second request.
pub(crate) fn measure(game: &Spec, threads: usize) -> anyhow::Result<Measurement> {
    let mut total = Measurement::default();
    for benchmark in BENCHMARKS.iter().filter(|entry| entry.0 == game.id).flat_map(|entry| entry.1) {
        let session = engine::open(&PositionRequest {
            rules: serde_json::from_str(benchmark.rules)?,
            position: Some(benchmark.position.to_owned()),
            ..PositionRequest::new(game.id)
        })?;
        let (table, cores) =
            (TranspositionTable::new(table_bytes(Some(Duration::from_secs(1)), None, None)), Cores::new(threads));
        let limits = Limits { depth: Some(benchmark.depth), threads, ..Limits::NONE };
        let began = Instant::now();
        let report = session.choose(Settings::new(limits, &table, &cores), None);
        total.add(&Measurement { nodes: report.nodes, time: began.elapsed() });
    }
    Ok(total)
}

/// Benchmarks of a game's own parts, a line for each.
pub(crate) fn measure_parts(game: &Spec) -> Vec<String> {
    if game.id == "tron" { tron::lab::benchmarks::all() } else { Vec::new() }
}

//! Fixed searches. Their node count is a signature: it changes exactly when the search does.

mod suites;

use std::time::{Duration, Instant};

use anyhow::ensure;

use crate::common::Spec;
use crate::engine::{self, PositionRequest, table_bytes};
use crate::games::tron;
use crate::scheduling::Cores;
use crate::search::{Limits, Settings, TranspositionTable};
pub(crate) use suites::{SUITES, Suite};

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

/// Searches each position to `depth`, with the transposition table of a one-second request.
pub(crate) fn measure(suite: &Suite, depth: u32, threads: usize) -> anyhow::Result<Measurement> {
    let mut total = Measurement::default();
    for position in suite.positions.lines() {
        let session = engine::open(&PositionRequest {
            rules: serde_json::from_str(suite.rules)?,
            position: Some(position.to_owned()),
            ..PositionRequest::new(suite.game)
        })?;
        let (table, cores) =
            (TranspositionTable::new(table_bytes(Some(Duration::from_secs(1)), None, None)), Cores::new(threads));
        let limits = Limits { depth: Some(depth), threads, ..Limits::NONE };
        // The first search would otherwise be timed unpacking the weights.
        session.models().iter().for_each(|spec| _ = spec.model());
        let began = Instant::now();
        let report = session.choose(Settings::new(limits, &table, &cores), None);
        total.add(&Measurement { nodes: report.nodes, time: began.elapsed() });
        ensure!(!report.score.is_proof(), "{position} is proven, so it does not time a search; replace it");
    }
    Ok(total)
}

/// Benchmarks of a game's own parts, a line for each.
pub(crate) fn measure_parts(game: &Spec) -> Vec<String> {
    if game.id == "tron" { tron::lab::benchmarks::all() } else { Vec::new() }
}

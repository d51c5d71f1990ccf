//! An entrant that is this build. Like the service, it keeps its transposition table only between timed searches.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use super::openings::Opening;
use super::style::Style;
use crate::engine::{DEFAULT_MEMORY_MB, State, table_bytes, tree_bytes};
use crate::network::Weights;
use crate::protocol::{Contestant, Fault, Turn};
use crate::scheduling::{Cores, Demand, MemoryPool, Priority};
use crate::search::{Algorithm, Override, RootScore, Settings, StoppedBy, TranspositionTable};

pub(super) struct InProcess {
    style: Style,
    overrides: Vec<Override>,
    weights: Option<Arc<Weights>>,
    memory: Arc<MemoryPool<TranspositionTable>>,
    forecast: Option<RootScore>,
}

impl InProcess {
    pub fn new(style: Style, overrides: Vec<Override>, weights: Option<Arc<Weights>>) -> Self {
        Self { style, overrides, weights, memory: MemoryPool::new(DEFAULT_MEMORY_MB << 20), forecast: None }
    }
}

impl Contestant for InProcess {
    fn new_game(&mut self, start: &State) -> Result<(), Fault> {
        self.memory = MemoryPool::new(DEFAULT_MEMORY_MB << 20);
        let Some(weights) = &self.weights else { return Ok(()) };
        let session = Opening { start: start.clone(), moves: Vec::new() }.session();
        session.lab().model_spec().and_then(|spec| spec.check(weights)).map_err(Fault::Crash)
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let level = self.style.rating.map_or(self.style.level(), |rating| turn.session.level_for(rating, turn.seed));
        let algorithm = self.style.algorithm;
        let limits = self.style.limits(turn.allowance, Instant::now());
        let real = level.restrict(limits);
        let bytes = table_bytes(self.style.time(turn.allowance), real.depth, real.nodes);
        let table_bytes =
            if turn.session.algorithm_for(algorithm, real) == Algorithm::Mcts { tree_bytes(bytes) } else { bytes };
        let keeps_table = algorithm == Algorithm::Auto && real.depth.is_none() && real.nodes.is_none();
        let demand = Demand {
            table_bytes,
            is_flexible: false,
            priority: Priority::Normal,
            working_bytes: &|_| 0,
            continues: &|snapshot| keeps_table && turn.session.continues(snapshot),
        };
        let (table, cores) = (self.memory.lend(&demand).expect("it is the only borrower"), Cores::new(limits.threads));
        let settings = Settings {
            algorithm,
            level,
            seed: turn.seed,
            varies_opening: true,
            overrides: &self.overrides,
            weights: self.weights.as_deref(),
            ..Settings::new(limits, &table, &cores)
        };
        let report = catch_unwind(AssertUnwindSafe(|| turn.session.choose(settings, None)));
        let report = report.map_err(|_| Fault::Crash("the search panicked".into()))?;
        self.forecast = Some(report.score).filter(|score| !score.is_proof() && algorithm != Algorithm::Random);
        if keeps_table && report.stopped_by != StoppedBy::Done {
            let mut next = turn.session.fork();
            next.play(report.line[0]);
            table.keep_for(next.snapshot());
        }
        Ok(turn.session.write(report.line[0]))
    }

    fn forecast(&self) -> Option<RootScore> {
        self.forecast
    }
}

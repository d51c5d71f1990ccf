//! Work that takes cores and memory: its limits are read, then its position is set up, and then it runs.

use std::any::Any;
use std::time::Duration;

use web_time::Instant;

use super::ranges::{Bounded, NODES, THREADS, TIME_MS};
use super::work::{Work, WorkLimit};
use super::{DEFAULT_MAX_TIME_MS, Engine, Error, SearchInfo, cost};
use crate::scheduling::{Control, Demand, Priority};
use crate::search::solver::SolverBudget;
use crate::search::{Algorithm, Allowance, Limits, Loan, StoppedBy};

/// For a search that is given no limit.
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The most that is kept back from the time limit, for winding up and writing the reply.
const REPLY_MARGIN: Duration = Duration::from_millis(2);

/// A checked request that is ready to run.
pub(crate) trait Task: Send + Sized + 'static {
    type Request: Send + Sync + 'static;
    type Progress;
    type Reply;

    /// Reads a request's limits. It leaves the rules alone, so it is quick enough to come before admission.
    fn resolve_limits(engine: &Engine, request: &Self::Request, arrival: Instant) -> Result<ResolvedLimits, Error>;

    fn prepare(request: &Self::Request, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error>;

    /// Its priority may be lower than before it was prepared.
    fn resolved(&self) -> &ResolvedLimits;

    /// The memory that it takes beside a transposition table of this size.
    fn working_bytes(&self, table_bytes: usize) -> usize;

    /// Whether it may go on with the table of a [snapshot](super::session::Searcher::snapshot)'s search.
    fn continues(&self, _snapshot: &dyn Any) -> bool {
        false
    }

    fn run(self, engine: &Engine, table: &Loan, watcher: Watcher<'_, Self::Progress>) -> Result<Self::Reply, Error>;

    /// The table to run with.
    fn borrow_table(&self, engine: &Engine) -> Result<Loan, Error> {
        let ResolvedLimits { table_bytes, is_repeatable, priority, .. } = *self.resolved();
        let demand = Demand {
            table_bytes,
            is_flexible: !is_repeatable,
            priority,
            working_bytes: &|size| self.working_bytes(size),
            continues: &|snapshot| self.continues(snapshot),
        };
        engine.memory.lend(&demand).ok_or_else(|| Error::overloaded("the memory for searches is all in use"))
    }

    /// Does it all on this thread.
    fn answer(engine: &Engine, request: &Self::Request) -> Result<Self::Reply, Error> {
        Self::answer_to(Watcher { control: Control::NONE, progress: None }, engine, request)
    }

    fn answer_to(
        watcher: Watcher<'_, Self::Progress>,
        engine: &Engine,
        request: &Self::Request,
    ) -> Result<Self::Reply, Error> {
        let task = Self::prepare(request, Self::resolve_limits(engine, request, Instant::now())?, WorkLimit::FULL)?;
        let table = task.borrow_table(engine)?;
        task.run(engine, &table, watcher)
    }
}

/// Whoever waits for a task.
pub(crate) struct Watcher<'a, P> {
    pub control: Control<'a>,
    pub progress: Option<&'a (dyn Fn(P) + Sync)>,
}

/// What a task may use.
#[derive(Clone, Copy)]
pub(crate) struct ResolvedLimits {
    pub game: &'static str,
    pub arrival: Instant,
    /// From the arrival to the reply.
    pub time: Duration,
    pub limits: Limits,
    pub priority: Priority,
    pub seed: u32,
    table_bytes: usize,
    /// The same request must give the same reply with the seed that it gets back, so its table may not shrink under
    /// load.
    is_repeatable: bool,
}

/// The limits as a request gives them.
pub(super) struct Asked {
    pub time_ms: Option<u64>,
    pub clock: Option<Allowance>,
    pub default_time: Duration,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub threads: Option<u32>,
    pub seed: Option<u32>,
}

impl ResolvedLimits {
    /// `restrict` may tighten the limits that were asked for.
    pub(super) fn new(
        engine: &Engine,
        game: &'static str,
        arrival: Instant,
        asked: &Asked,
        restrict: impl Fn(Limits) -> Limits,
    ) -> Result<Self, Error> {
        let (depth, nodes) = (asked.depth, NODES.check(asked.nodes)?);
        let threads = THREADS.check(asked.threads.map(u64::from))?.map_or(usize::MAX, |threads| threads as usize);
        let most = DEFAULT_MAX_TIME_MS.max(engine.max_time.as_millis() as u64);
        let time = Bounded { max: most, ..TIME_MS }.check(asked.time_ms)?.map(Duration::from_millis);
        // Even an empty clock must give a move.
        let share = asked.clock.and_then(Allowance::times).map(|(_, most)| most.max(Duration::from_millis(1)));
        let time = time.into_iter().chain(share).min();
        let time = time.or((depth.is_none() && nodes.is_none()).then_some(asked.default_time));
        let time = time.map_or(engine.max_time, |time| time.min(engine.max_time));
        let deadline = Some(arrival + time - REPLY_MARGIN.min(time / 20));
        let soft_deadline = asked.clock.and_then(|clock| clock.restrict(Limits::NONE, arrival).soft_deadline);
        let limits = Limits { deadline, soft_deadline, depth, nodes, threads, ..Limits::NONE };
        let real = restrict(limits);
        let is_repeatable = real.threads == 1 && (real.depth.is_some() || real.nodes.is_some());
        // Until the position is known, it is taken to be a simple one.
        let least_cost = cost::of_nodes(cost::nodes_of_alphabeta(real, 1, 1), 1);
        let largest = if is_repeatable { LARGEST_REPEATABLE_TABLE } else { usize::MAX };
        Ok(Self {
            game,
            arrival,
            time,
            limits,
            priority: Priority::of(time.min(least_cost)),
            seed: asked.seed.unwrap_or_else(rand::random),
            table_bytes: table_bytes(Some(time), real.depth, real.nodes).min(largest),
            is_repeatable,
        })
    }

    /// Sets the priority by all that the request will cost.
    pub(super) fn costing(self, cost: Duration) -> Self {
        Self { priority: Priority::of(self.time.min(cost)), ..self }
    }

    /// Ends the search early enough to make its reply.
    pub(super) fn leaving_time_for(self, reply: Work) -> Self {
        let time = reply.writing_time().min(self.time * 3 / 4) + reply.analysis_time().min(self.time / 5);
        Self {
            limits: Limits { deadline: self.limits.deadline.map(|deadline| deadline - time), ..self.limits },
            ..self
        }
    }

    /// So many steps for explanations or threats, which end in time for the reply to be written.
    pub(super) fn solver_budget<'a>(&self, steps: usize, reply: Work, control: Control<'a>) -> SolverBudget<'a> {
        let deadline = self.arrival + self.time - reply.writing_time().min(self.time * 3 / 4);
        SolverBudget { steps, deadline, control }
    }

    /// What a reply says of the search so far.
    pub(super) fn info(
        &self,
        algorithm: Algorithm,
        depth: u32,
        nodes: u64,
        threads: usize,
        stopped_by: StoppedBy,
    ) -> SearchInfo {
        let (time_ms, version) = (self.arrival.elapsed().as_millis() as u64, env!("CARGO_PKG_VERSION").into());
        SearchInfo { algorithm, depth, nodes, time_ms, threads: threads as u32, seed: self.seed, stopped_by, version }
    }

    /// A tree takes more memory for each millisecond than a transposition table.
    pub(super) fn for_a_tree(self) -> Self {
        Self { table_bytes: tree_bytes(self.table_bytes), ..self }
    }
}

const LARGEST_TABLE: usize = 64 << 20;
const LARGEST_TABLE_OF_LONG_ANALYSIS: usize = 1 << 30;
/// Such a table cannot shrink under load, so a few large ones would leave no memory for the next.
const LARGEST_REPEATABLE_TABLE: usize = 8 << 20;

/// The size of a search's transposition table. It follows from the request alone, which keeps seeded searches
/// repeatable.
pub(crate) fn table_bytes(time: Option<Duration>, depth: Option<u32>, nodes: Option<u64>) -> usize {
    const BYTES_PER_MILLISECOND: u64 = 12 << 10;
    const BYTES_PER_NODE: u64 = 16;
    let by_time = time.map(|time| time.as_millis() as u64 * BYTES_PER_MILLISECOND);
    let by_depth = depth.map(|depth| (16 << 10) << depth.min(20));
    let by_nodes = nodes.map(|nodes| nodes.saturating_mul(BYTES_PER_NODE));
    let is_long = time.is_some_and(|time| time > Duration::from_millis(DEFAULT_MAX_TIME_MS));
    let largest = if is_long { LARGEST_TABLE_OF_LONG_ANALYSIS } else { LARGEST_TABLE };
    [by_time, by_depth, by_nodes].into_iter().flatten().fold(largest as u64, u64::min) as usize
}

/// The size of a Monte Carlo tree that stands in for such a table.
pub(crate) fn tree_bytes(table_bytes: usize) -> usize {
    (4 * table_bytes).clamp(1 << 20, LARGEST_TABLE.max(table_bytes))
}

//! A best-move request: checked first, which is quick, and then searched, which is not.

use std::time::{Duration, Instant};

use super::request::{DEPTH, NODES, THREADS, TIME_MS};
use super::session::AnyMove;
use super::setup::MoveField;
use super::{BestMove, BestMoveRequest, Engine, Error, ErrorCode, Outcome, Score, SearchInfo, Session, open, registry};
use crate::game::Player;
use crate::search::{Algorithm, Limits, Settings};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The most that is kept back from the time limit, for winding up and writing the reply.
const REPLY_MARGIN: Duration = Duration::from_millis(2);

/// A search that is ready to run.
pub(crate) struct Search {
    session: Box<dyn Session>,
    player: Player,
    only: Option<Vec<AnyMove>>,
    algorithm: Algorithm,
    limits: Limits,
    seed: u32,
    table_bytes: usize,
    arrival: Instant,
    lists_legal_moves: bool,
}

impl Search {
    pub fn prepare(engine: &Engine, request: &BestMoveRequest, arrival: Instant) -> Result<Self, Error> {
        let time = TIME_MS.check(request.time_ms)?.map(Duration::from_millis);
        let depth = DEPTH.check(request.depth.map(u64::from))?.map(|depth| depth as u32);
        let nodes = NODES.check(request.nodes)?;
        let threads = THREADS.check(request.threads.map(u64::from))?.map_or(usize::MAX, |threads| threads as usize);
        let time = time.or((depth.is_none() && nodes.is_none()).then_some(DEFAULT_TIME));
        let allowed = time.map_or(engine.max_time, |time| time.min(engine.max_time));
        let deadline = arrival + allowed - REPLY_MARGIN.min(allowed / 20);

        let algorithm = request.algorithm.unwrap_or_default();
        registry::find(&request.position.game)?
            .check_algorithm(algorithm)
            .map_err(|detail| Error::invalid("algorithm", detail))?;
        let session = open(&request.position)?;
        let Some(player) = session.to_move() else {
            let outcome = session.ending().map(|ending| Box::new(Outcome::of(ending)));
            return Err(Error { outcome, ..Error::new(ErrorCode::GameOver, "the game is over, so there is no move") });
        };
        Ok(Self {
            only: read_only_moves(request, session.as_ref())?,
            session,
            player,
            algorithm,
            limits: Limits { deadline: Some(deadline), depth, nodes, threads, ..Limits::NONE },
            seed: request.seed.unwrap_or_else(rand::random),
            table_bytes: table_bytes(Some(allowed), depth, nodes),
            arrival,
            lists_legal_moves: request.position.lists_legal_moves(),
        })
    }

    /// Searches, and hands the reply to `deliver` before tidying up.
    pub fn run<T>(
        mut self,
        engine: &Engine,
        interrupted: &(dyn Fn() -> bool + Sync),
        deliver: impl FnOnce(BestMove) -> T,
    ) -> T {
        let table = engine.tables.take(self.table_bytes);
        let settings = Settings {
            algorithm: self.algorithm,
            seed: self.seed,
            interrupted,
            ..Settings::new(self.limits, &table, &engine.cores)
        };
        let report = self.session.choose(self.only.as_deref(), settings, None);
        let mv = self.session.read(&report.line[0]).expect("a search chooses a legal move");
        let (played, effects) = self.session.describe(mv);
        self.session.play(mv);
        let delivered = deliver(BestMove {
            played,
            effects,
            player: self.player.number(),
            score: Score::of(report.judgement),
            state: self.session.state(self.lists_legal_moves),
            search: SearchInfo {
                algorithm: report.algorithm,
                depth: report.depth,
                nodes: report.nodes,
                time_ms: self.arrival.elapsed().as_millis() as u64,
                threads: report.threads as u32,
                seed: self.seed,
                stopped_by: report.stopped_by,
                version: env!("CARGO_PKG_VERSION").into(),
            },
            line: report.line,
        });
        engine.tables.give_back(table);
        delivered
    }
}

fn read_only_moves(request: &BestMoveRequest, session: &dyn Session) -> Result<Option<Vec<AnyMove>>, Error> {
    let Some(moves) = &request.only_moves else { return Ok(None) };
    let field = MoveField::split("only_moves", Some(moves), session, request.position.language)?;
    if field.moves.is_empty() {
        return Err(Error::invalid("only_moves", "only_moves is empty; name at least one move, or leave it out"));
    }
    (0..field.moves.len()).map(|index| field.read(index, session)).collect::<Result<_, _>>().map(Some)
}

/// The size of a search's hash table. It follows from the request alone, which keeps seeded searches repeatable.
pub(crate) fn table_bytes(time: Option<Duration>, depth: Option<u32>, nodes: Option<u64>) -> usize {
    const BYTES_PER_MILLISECOND: u64 = 12 << 10;
    const BYTES_PER_NODE: u64 = 16;
    const MOST: u64 = 64 << 20;
    let by_time = time.map(|time| time.as_millis() as u64 * BYTES_PER_MILLISECOND);
    let by_depth = depth.map(|depth| (16 << 10) << depth.min(20));
    let by_nodes = nodes.map(|nodes| nodes.saturating_mul(BYTES_PER_NODE));
    [by_time, by_depth, by_nodes].into_iter().flatten().fold(MOST, u64::min) as usize
}

//! A review request: every move of a game, weighed against the best one.
//!
//! It goes from the last move backwards, so that the transposition table already knows where each position led.

mod reply;
mod rewind;

use std::time::{Duration, Instant};

use super::session::AnyMove;
use super::setup::Opened;
use super::task::{Asked, ResolvedLimits, Task, Watcher};
use super::work::Work;
use super::{Engine, Error, ReviewRequest, Searcher, Session, WorkLimit, registry, setup};
use crate::common::{Meter, Player};
use crate::search::{Algorithm, Comparison, Limits, Settings, TranspositionTable};
pub(crate) use reply::ReviewProgress;
pub use reply::{Grade, PlayerSummary, Review, ReviewedMove, Suggestion};
use rewind::rewind;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The most cells in all the boards of one reply, which is enough for any game on 30x20 or 26x26.
const MOST_CELLS: usize = 500_000;

pub(crate) struct ReviewTask {
    start: Box<dyn Session>,
    moves: Vec<AnyMove>,
    end: Opened,
    resolved: ResolvedLimits,
    reply: Work,
    has_boards: bool,
}

impl ReviewTask {
    /// Every move as it stands until a search reaches it.
    fn unreviewed(&self) -> Vec<ReviewedMove> {
        let mut session = self.start.fork();
        let play = |(index, &mv): (usize, &AnyMove)| {
            let unreviewed = ReviewedMove::unreviewed(index + 1, session.to_move()?, session.write(mv));
            session.play(mv);
            Some(ReviewedMove { board: self.has_boards.then(|| session.board()), ..unreviewed })
        };
        self.moves.iter().enumerate().map_while(play).collect()
    }
}

impl Task for ReviewTask {
    type Request = ReviewRequest;
    type Progress = ReviewProgress;
    type Reply = Review;

    fn resolve_limits(engine: &Engine, request: &ReviewRequest, arrival: Instant) -> Result<ResolvedLimits, Error> {
        let ReviewRequest { time_ms, nodes, threads, seed, .. } = *request;
        let asked = Asked { time_ms, default_time: DEFAULT_TIME, depth: None, nodes, threads, seed };
        ResolvedLimits::new(engine, registry::find(&request.position.game)?.spec.id, arrival, &asked, |limits| limits)
    }

    fn prepare(request: &ReviewRequest, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error> {
        let (mut start, mut moves) = (None, Vec::new());
        let end = setup::replay(&request.position, limit, |session, mv| {
            start.get_or_insert_with(|| session.fork());
            moves.push(mv);
        })?;
        let start = start.unwrap_or_else(|| end.session.fork());
        start.meter().inspect(|meter| meter.restart(Meter::UNLIMITED));
        let has_boards = request.boards == Some(true);
        let cells = if has_boards { moves.len() * end.session.board().concat().len() } else { 0 };
        if cells > MOST_CELLS {
            let detail = format!("the boards would have {cells} cells; the most is {MOST_CELLS}, so leave boards out");
            return Err(Error::invalid("boards", detail));
        }
        let reply = Work { moves: moves.len() + end.session.count_moves() as usize, cells, steps: 0 };
        Ok(Self { start, moves, end, resolved: resolved.leaving_time_for(reply), reply, has_boards })
    }

    fn resolved(&self) -> &ResolvedLimits {
        &self.resolved
    }

    fn working_bytes(&self, table_bytes: usize) -> usize {
        // Any position on the way may call for a beam, in a game that has one.
        self.start.working_bytes(Algorithm::Beam, table_bytes) + self.reply.bytes()
    }

    fn run(
        mut self,
        engine: &Engine,
        table: &TranspositionTable,
        watcher: Watcher<'_, ReviewProgress>,
    ) -> Result<Review, Error> {
        let (mut moves, total) = (self.unreviewed(), self.moves.len());
        let settings = Settings { interrupted: watcher.interrupted, ..engine.settings(&self.resolved, table) };
        let mut allowance = Allowance { left: Some(self.resolved.limits), shares: 1, count_nodes: watcher.count_nodes };
        let mut positions = rewind(self.start, &self.moves);
        while allowance.left.is_some_and(Limits::has_time)
            && let Some((index, mut session)) = positions.next()
        {
            if WorkLimit::REVIEWED.admits(session.as_mut())
                && let Some(comparison) = allowance.compare(session.as_ref(), self.moves[index], index + 1, settings)
            {
                let board = moves[index].board.take();
                moves[index].judge(&comparison, session.write_line(&comparison.best.line));
                if let Some(hear) = watcher.progress {
                    hear(ReviewProgress { done: total - index, total, reviewed: moves[index].clone() });
                }
                moves[index].board = board;
            }
            if (watcher.interrupted)() {
                return Err(Error::overloaded("the service is shutting down"));
            }
        }
        let players =
            (0..self.end.session.players()).map(|index| PlayerSummary::of(Player::from_index(index), &moves)).collect();
        self.end.log.iter_mut().for_each(|log| log.annotate(moves.iter().map(ReviewedMove::annotation)));
        let mut state = self.end.into_state();
        Ok(Review { moves, players, record: state.record.take(), state })
    }
}

/// Shares a review's time and nodes equally among its moves. Where a share is too little for a verdict, a move gets
/// several, and the first moves of the game get none.
struct Allowance<'a> {
    left: Option<Limits>,
    shares: usize,
    count_nodes: &'a dyn Fn(u64),
}

impl Allowance<'_> {
    fn compare(
        &mut self,
        session: &dyn Searcher,
        mv: AnyMove,
        moves_left: usize,
        settings: Settings<'_>,
    ) -> Option<Comparison<AnyMove>> {
        self.shares = self.shares.div_ceil(2);
        loop {
            let (left, parts) = (self.left?, moves_left.div_ceil(self.shares));
            let comparison = session.compare(mv, Settings { limits: left.part(parts), ..settings });
            let nodes = comparison.as_ref().map_or_else(|&nodes| nodes, |comparison| comparison.best.nodes);
            (self.count_nodes)(nodes);
            self.left = left.after(nodes);
            if comparison.is_ok() || parts == 1 || (settings.interrupted)() {
                return comparison.ok();
            }
            self.shares *= 4;
        }
    }
}

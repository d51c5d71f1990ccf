//! A review request: every move of a game, weighed against the best one.
//!
//! It goes from the last move backwards, so that the hash table already knows where each position led.

mod reply;

use std::time::{Duration, Instant};

use super::session::AnyMove;
use super::task::{Asked, Task, Terms, Watcher};
use super::{Engine, Error, ErrorCode, ReviewRequest, Session, registry, setup};
use crate::game::Player;
use crate::search::{Limits, Settings, Table};
pub(crate) use reply::ReviewProgress;
pub use reply::{Grade, PlayerSummary, Review, ReviewedMove, Suggestion};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The most cells in all the boards of one reply, which is enough for any game on 30x20 or 26x26.
const MOST_CELLS: usize = 500_000;
/// A cell's memory until the reply is written.
const BYTES_PER_CELL: usize = 48;
/// A position is kept for every so many moves, and those between are played again.
const CHAPTER: usize = 64;

pub(crate) struct Reviewing {
    /// The position at the start of each chapter.
    openings: Vec<Box<dyn Session>>,
    moves: Vec<(Player, AnyMove)>,
    end: Box<dyn Session>,
    terms: Terms,
    /// The cells of all boards, if the reply has them.
    cells: Option<usize>,
    lists_legal_moves: bool,
}

impl Reviewing {
    pub fn prepare(engine: &Engine, request: &ReviewRequest, arrival: Instant) -> Result<Self, Error> {
        let game = registry::find(&request.position.game)?;
        let ReviewRequest { time_ms, nodes, threads, seed, .. } = *request;
        let asked = Asked { time_ms, default_time: DEFAULT_TIME, depth: None, nodes, threads, seed };
        let terms = Terms::new(engine, game.spec.id, arrival, &asked, |limits| limits)?;
        let (mut openings, mut moves) = (Vec::new(), Vec::new());
        let end = setup::replay(&request.position, |session, mv| {
            if moves.len() % CHAPTER == 0 {
                openings.push(session.fork());
            }
            moves.extend(session.to_move().map(|player| (player, mv)));
        })?;
        let cells = (request.boards == Some(true)).then(|| moves.len() * end.board().concat().len());
        if let Some(cells) = cells.filter(|&cells| cells > MOST_CELLS) {
            let detail = format!("the boards would have {cells} cells; the most is {MOST_CELLS}, so leave boards out");
            return Err(Error::invalid("boards", detail));
        }
        Ok(Self { openings, moves, end, terms, cells, lists_legal_moves: request.position.lists_legal_moves() })
    }

    /// The position before each move, with that move's index, from the last to the first.
    fn backwards(&self) -> impl Iterator<Item = (usize, Box<dyn Session>)> {
        self.openings.iter().enumerate().rev().flat_map(|(chapter, opening)| {
            let (first, mut session) = (chapter * CHAPTER, opening.fork());
            let step = |index: usize| {
                let before = session.fork();
                session.play(self.moves[index].1);
                (index, before)
            };
            (first..self.moves.len().min(first + CHAPTER)).map(step).collect::<Vec<_>>().into_iter().rev()
        })
    }
}

impl Task for Reviewing {
    type Progress = ReviewProgress;
    type Reply = Review;

    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn working_bytes(&self, table_bytes: usize) -> usize {
        self.end.working_bytes(table_bytes) + BYTES_PER_CELL * self.cells.unwrap_or(0)
    }

    fn run(self, engine: &Engine, table: &Table, watcher: Watcher<'_, ReviewProgress>) -> Result<Review, Error> {
        let (mut left, mut moves) = (self.terms.limits, Vec::new());
        for (index, mut session) in self.backwards() {
            let (player, mv) = self.moves[index];
            let settings = Settings {
                seed: self.terms.seed,
                interrupted: watcher.interrupted,
                ..engine.settings(left.part(index + 1), table)
            };
            let comparison = session.compare(mv, settings);
            (watcher.count_nodes)(comparison.best.nodes);
            left = Limits { nodes: left.nodes.map(|nodes| nodes.saturating_sub(comparison.best.nodes)), ..left };
            // Half a review would pass the moves that it did not reach for good ones.
            if (watcher.interrupted)() {
                return Err(Error::new(ErrorCode::Overloaded, "the service is shutting down; try again shortly"));
            }
            let mut reviewed = ReviewedMove::new(index + 1, player, session.describe(mv).0.mv, comparison);
            if let Some(hear) = watcher.progress {
                hear(ReviewProgress { done: moves.len() + 1, total: self.moves.len(), reviewed: reviewed.clone() });
            }
            session.play(mv);
            reviewed.board = self.cells.map(|_| session.board());
            moves.push(reviewed);
        }
        moves.reverse();
        let players =
            (0..self.end.players()).map(|index| PlayerSummary::of(Player::from_index(index), &moves)).collect();
        Ok(Review { moves, players, state: self.end.state(self.lists_legal_moves) })
    }
}

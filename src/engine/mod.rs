//! Request in, reply out, for any game.

mod catalogue;
mod error;
mod fields;
mod messages;
pub(crate) mod registry;
mod reply;
mod request;
mod search;
mod session;
mod setup;

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

pub use catalogue::{GameInfo, Games, OptionInfo, PieceInfo, ServiceLimits};
pub use error::{Error, ErrorCode};
pub use messages::Language;
pub use reply::{BestMove, Effect, LegalMove, Outcome, Proven, Reason, Resume, Score, SearchInfo, State, Validation};
pub(crate) use request::read_algorithm;
pub use request::{BestMoveRequest, Moves, PositionRequest, ValidateMoveRequest};
pub(crate) use search::{Search, table_bytes};
pub(crate) use session::{Progress, Session};
pub(crate) use setup::open;

use crate::search::{Cores, TablePool};

/// The longest that any request may search.
pub(crate) const MAX_TIME_MS: u64 = 30_000;
/// The most moves that a request may replay.
pub(crate) const MAX_MOVES: usize = 5_000;
/// The largest request body.
pub(crate) const MAX_BODY_BYTES: usize = 256 << 10;

/// Answers requests. It keeps nothing about any game, and concurrent calls share its cores.
pub struct Engine {
    cores: Cores,
    tables: TablePool,
    max_time: Duration,
}

impl Default for Engine {
    /// An engine that uses every core that the process may.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { cores: Cores::new(cores), tables: TablePool::default(), max_time: Duration::from_millis(MAX_TIME_MS) }
    }
}

impl Engine {
    /// Sets how many cores the searches share.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { cores: Cores::new(threads.get()), ..self }
    }

    /// Cuts every search to this time.
    #[must_use]
    pub fn with_max_time(self, max_time: Duration) -> Self {
        Self { max_time: max_time.min(Duration::from_millis(MAX_TIME_MS)), ..self }
    }

    /// Describes the games and the limits on requests.
    pub fn games(&self) -> Games {
        Games::new(self.max_time, self.cores.total())
    }

    /// Describes a position.
    ///
    /// # Errors
    /// If the game, its rules, the position or one of the moves is not valid.
    pub fn state(&self, request: &PositionRequest) -> Result<State, Error> {
        Ok(open(request)?.state(request.lists_legal_moves()))
    }

    /// Judges a move. An illegal one is an answer, not an error.
    ///
    /// # Errors
    /// As for [`state`](Self::state).
    pub fn validate_move(&self, request: &ValidateMoveRequest) -> Result<Validation, Error> {
        let ValidateMoveRequest { position, mv: text } = request;
        let mut session = open(position)?;
        Ok(match session.read(text) {
            Ok(mv) => {
                let played = session.describe(mv);
                session.play(mv);
                Validation::legal(played, session.state(position.lists_legal_moves()))
            }
            Err(refusal) => {
                let reason = position.language.explain(session.spec(), &refusal, text);
                Validation::illegal(reason, session.state(position.lists_legal_moves()))
            }
        })
    }

    /// Searches for the best move, blocking until the request's limits end the search.
    ///
    /// # Errors
    /// As for [`state`](Self::state), and if a limit is out of range or the game is over.
    pub fn best_move(&self, request: &BestMoveRequest) -> Result<BestMove, Error> {
        Ok(Search::prepare(self, request, Instant::now())?.run(self, &|| false, |reply| reply))
    }
}

//! Request in, reply out, for any game.

mod advice;
mod annotations;
mod catalogue;
mod clock;
mod cost;
mod error;
mod fields;
mod forced_win;
mod game;
mod grade;
mod how_to_play;
mod messages;
mod move_field;
pub(crate) mod puzzles;
mod query;
mod quota;
mod ranges;
mod reading;
pub(crate) mod records;
pub(crate) mod registry;
mod reply;
mod request;
mod review;
mod scene;
#[cfg(feature = "server")]
mod schema;
mod search;
mod session;
mod setup;
mod state;
mod task;
mod work;

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use annotations::{Assessment, IllegalMove, Note, Variation};
pub(crate) use catalogue::Legend;
pub use catalogue::{ChoiceInfo, GameInfo, Games, LevelInfo, OptionInfo, PieceInfo, ServiceLimits};
pub use clock::Clock;
pub use error::Error;
pub(crate) use forced_win::ForcedWinTask;
pub use forced_win::{ForcedWin, WinResult, WinningMove};
pub use game::Game;
pub use grade::Grade;
pub use how_to_play::RulesSection;
pub use messages::Language;
pub use move_field::Moves;
pub use puzzles::Puzzle;
pub(crate) use query::Query;
pub(crate) use ranges::{RANGES, RATING};
pub(crate) use reading::read_algorithm;
pub(crate) use reply::SearchProgress;
pub use reply::{Advice, Alternative, BestMove, Explanation, Hint, Proven, Score, SearchInfo};
pub use request::{
    BestMoveRequest, ForcedWinRequest, PictureRequest, PositionRequest, PuzzleRequest, ReviewRequest,
    ValidateMoveRequest,
};
pub use review::{PlayerSummary, Review, ReviewedMove, Suggestion};
pub(crate) use review::{ReviewProgress, ReviewTask, mean_error};
pub(crate) use scene::Scene;
pub use scene::Theme;
#[cfg(feature = "server")]
pub(crate) use schema::GameId;
pub(crate) use search::Search;
pub(crate) use session::{AnyMove, Session};
pub(crate) use setup::open;
#[cfg(feature = "cli")]
pub(crate) use setup::positions;
pub use state::{Effect, GameResult, History, LegalMove, Outcome, Reason, Resume, State, Threat, Validation};
pub(crate) use task::{ResolvedLimits, Task, Watcher, table_bytes, tree_bytes};
pub(crate) use work::WorkLimit;

use crate::scheduling::{Control, Cores, MemoryPool};
use crate::search::{Settings, TranspositionTable};
use crate::tablebase::{TablebaseAccess, Tablebases};

/// The longest that any request may search, if the engine allows it, and by default.
pub(crate) const MAX_TIME_MS: u64 = 3_600_000;
pub(crate) const DEFAULT_MAX_TIME_MS: u64 = 30_000;
/// The most moves that a request may replay.
pub(crate) const MAX_MOVES: usize = 5_000;
/// The largest request body.
pub(crate) const MAX_BODY_BYTES: usize = 256 << 10;
/// The memory for all searches together, by default and at least.
pub(crate) const DEFAULT_MEMORY_MB: usize = 256;
pub(crate) const LEAST_MEMORY_MB: usize = 64;

/// Answers requests. It keeps nothing about any game, and concurrent calls share its cores.
pub struct Engine {
    cores: Cores,
    memory: Arc<MemoryPool<TranspositionTable>>,
    max_time: Duration,
    tables: Tablebases,
}

impl Default for Engine {
    /// An engine that uses every core that the process may.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self {
            cores: Cores::under_quota(cores, quota::cpu_quota()),
            memory: MemoryPool::new(DEFAULT_MEMORY_MB << 20),
            max_time: Duration::from_millis(DEFAULT_MAX_TIME_MS),
            tables: Tablebases::default(),
        }
    }
}

impl Engine {
    /// Sets how many cores the searches share.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { cores: Cores::under_quota(threads.get(), quota::cpu_quota()), ..self }
    }

    /// Cuts every search to this time, which may be up to an hour. The default is 30 seconds.
    #[must_use]
    pub fn with_max_time(self, max_time: Duration) -> Self {
        Self { max_time: max_time.min(Duration::from_millis(MAX_TIME_MS)), ..self }
    }

    /// Bounds the transposition tables and trees of all searches together, in mebibytes. It takes at least 64.
    #[must_use]
    pub fn with_memory_mb(self, mebibytes: usize) -> Self {
        Self { memory: MemoryPool::new(mebibytes.max(LEAST_MEMORY_MB).saturating_mul(1 << 20)), ..self }
    }

    /// Maps the tablebases that `bestmove solve` wrote to a directory. A damaged one is logged and left unused.
    ///
    /// # Errors
    /// If the directory cannot be listed.
    pub fn with_tables(self, directory: &Path) -> io::Result<Self> {
        let tables = Tablebases::open(directory)?;
        tracing::info!("tables in {}: [{}]", directory.display(), tables.names().join(", "));
        Ok(Self { tables, ..self })
    }

    /// Describes the games and the limits on requests.
    pub fn games(&self) -> Games {
        self.games_in(Language::default())
    }

    /// The same, with the rules and the names of options in a language.
    pub fn games_in(&self, language: Language) -> Games {
        Games::new(self.max_time, self.cores.total(), language)
    }

    /// Describes a position.
    ///
    /// # Errors
    /// If the game, its rules, the position or one of the moves is not valid.
    pub fn state(&self, request: &PositionRequest) -> Result<State, Error> {
        request.answer(WorkLimit::FULL, Control::NONE)
    }

    /// Judges a move. An illegal one is an answer, not an error.
    ///
    /// # Errors
    /// As for [`state`](Self::state).
    pub fn validate_move(&self, request: &ValidateMoveRequest) -> Result<Validation, Error> {
        request.answer(WorkLimit::FULL, Control::NONE)
    }

    /// Searches for the best move, blocking until the request's limits end the search.
    ///
    /// # Errors
    /// As for [`state`](Self::state); if a limit is out of range or the game is over; and if other searches
    /// hold all the memory.
    pub fn best_move(&self, request: &BestMoveRequest) -> Result<BestMove, Error> {
        Search::answer(self, request)
    }

    /// Weighs every move of a game, blocking until the request's time is spent.
    ///
    /// # Errors
    /// As for [`best_move`](Self::best_move), but the game may be over.
    pub fn review(&self, request: &ReviewRequest) -> Result<Review, Error> {
        ReviewTask::answer(self, request)
    }

    /// Proves that a player can force a win, or that they cannot, blocking until then or until the limits are reached.
    ///
    /// # Errors
    /// As for [`best_move`](Self::best_move), and if the position has no such kind of win or no such turn.
    pub fn forced_win(&self, request: &ForcedWinRequest) -> Result<ForcedWin, Error> {
        ForcedWinTask::answer(self, request)
    }

    /// Gives one of the puzzles that are built in.
    ///
    /// # Errors
    /// If none has that id, or those rules.
    pub fn puzzle(&self, request: &PuzzleRequest) -> Result<Puzzle, Error> {
        request.answer(WorkLimit::FULL, Control::NONE)
    }

    pub(crate) fn max_time(&self) -> Duration {
        self.max_time
    }

    pub(crate) fn threads(&self) -> usize {
        self.cores.total()
    }

    /// The memory that running searches may take.
    pub(crate) fn lent_bytes(&self) -> usize {
        self.memory.lent_bytes()
    }

    fn settings<'a>(
        &'a self,
        resolved: &ResolvedLimits,
        table: &'a TranspositionTable,
        control: Control<'a>,
    ) -> Settings<'a> {
        let (ResolvedLimits { limits, priority, seed, .. }, tablebases) =
            (*resolved, Some(TablebaseAccess::new(&self.tables)));
        Settings {
            priority,
            seed,
            is_for_reply: true,
            tablebases,
            control,
            ..Settings::new(limits, table, &self.cores)
        }
    }
}

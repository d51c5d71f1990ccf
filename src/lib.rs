//! Finds the best move, and judges any move, in Tak, Gomoku, Tron, Jungle and Quixo.
//!
//! [`Engine`] answers the same requests as the HTTP service, and [`router`] is that service.
//!
//! ```
//! use bestmove::{BestMoveRequest, Engine, PositionRequest, Proven};
//!
//! let mut position = PositionRequest::new("quixo");
//! position.position = Some("xx./oo./... x".into());
//! let reply = Engine::default().best_move(&BestMoveRequest::new(position))?;
//! assert_eq!(reply.score.proven, Some(Proven::Win));
//! # Ok::<(), bestmove::Error>(())
//! ```

mod cli;
mod common;
mod engine;
mod games;
mod lab;
mod protocol;
mod search;
mod server;
mod tablebase;
mod terminal;

pub use cli::run_command_line;
pub use common::{GridCell, GridRow};
pub use engine::{
    Alternative, BestMove, BestMoveRequest, Effect, Engine, Error, ErrorCode, GameInfo, GameResult, Games, Grade,
    History, Language, LegalMove, Moves, OptionInfo, Outcome, PieceInfo, PlayerSummary, PositionRequest, Proven,
    Reason, Resume, Review, ReviewRequest, ReviewedMove, Score, SearchInfo, ServiceLimits, State, Suggestion,
    ValidateMoveRequest, Validation,
};
pub use search::{Algorithm, StoppedBy};
pub use server::router;

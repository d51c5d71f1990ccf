//! Finds the best move, and judges any move, in Tak, Gomoku, Tron, Jungle and Quixo.
//!
//! [`Engine`] answers the same requests as the HTTP service, and `router` is that service.
//!
//! ```
//! # #[cfg(feature = "quixo")] {
//! use bestmove::{BestMoveRequest, Engine, PositionRequest, Proven};
//!
//! let mut position = PositionRequest::new("quixo");
//! position.position = Some("xx./oo./... x".into());
//! let reply = Engine::default().best_move(&BestMoveRequest::new(position))?;
//! assert_eq!(reply.score.proven, Some(Proven::Win));
//! # }
//! # Ok::<(), bestmove::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `tak`, `gomoku`, `tron`, `jungle`, `quixo` | That game, with its weights |
//! | `server` | `router`, the OpenAPI schemas, and all five games |
//! | `cli`, the default | The `bestmove` program, and `server` |

// A build without the program leaves unused what only the program, or another game, calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]
// The unit tests play every game, and use the lab.
#![cfg(any(not(test), feature = "cli"))]

mod analysis;
mod api;
#[cfg(feature = "cli")]
mod cli;
mod common;
mod cpu;
mod engine;
mod error_code;
mod games;
#[cfg(feature = "cli")]
mod lab;
mod network;
mod picture;
#[cfg(feature = "cli")]
mod protocol;
mod scheduling;
mod search;
#[cfg(feature = "server")]
mod server;
mod tablebase;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "server")]
mod text;

pub use analysis::WinBy;
pub use api::{Call, Reply};
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use common::{GridCell, GridRow};
pub use engine::{
    Advice, Alternative, Assessment, BestMove, BestMoveRequest, ChoiceInfo, Clock, Effect, Engine, Error, Explanation,
    ForcedWin, ForcedWinRequest, Game, GameInfo, GameResult, Games, Grade, Hint, History, IllegalMove, Language,
    LegalMove, LevelInfo, Moves, Note, OptionInfo, Outcome, PictureRequest, PieceInfo, PlayerSummary, PositionRequest,
    Proven, Puzzle, PuzzleRequest, Reason, Resume, Review, ReviewRequest, ReviewedMove, RulesSection, Score,
    SearchInfo, ServiceLimits, State, Suggestion, Theme, Threat, ValidateMoveRequest, Validation, Variation, WinResult,
    WinningMove,
};
pub use error_code::ErrorCode;
pub use picture::Picture;
pub use search::{Algorithm, Goal, StoppedBy};
#[cfg(feature = "server")]
pub use server::router;

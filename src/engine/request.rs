//! The requests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(feature = "server")]
use super::schema::{ExportFormat, GameId, Rules};
use super::{GameResult, Language};
use crate::common::GridRow;
use crate::search::{Algorithm, Goal};

/// Names a position. `game` alone is the start; at most one of `position`, `board` and `record` is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct PositionRequest {
    /// Which game.
    #[cfg_attr(feature = "server", schema(value_type = GameId))]
    pub game: String,
    /// The game's options. Each has a default, and the board's size is taken from the position.
    #[cfg_attr(feature = "server", schema(value_type = Option<Rules>))]
    pub rules: Map<String, Value>,
    /// The position in the game's notation.
    pub position: Option<String>,
    /// The position as rows from the top, as in `state.board`.
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<Vec<String>>>))]
    pub board: Option<Vec<GridRow>>,
    /// The player to move on `board`, from 1.
    pub to_move: Option<u8>,
    /// The text of a game file, which supplies rules, start and moves. A field in `rules` overrides the file's.
    pub record: Option<String>,
    /// Which game of a file that holds several, from 1.
    pub record_game: Option<u32>,
    /// The moves played from there. Repetition is judged from them.
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<String>>))]
    pub moves: Option<Moves>,
    /// `false` leaves the legal moves out of the reply.
    pub legal_moves: Option<bool>,
    /// `true` adds `threats` to the state.
    pub threats: Option<bool>,
    /// `true` adds `history` to the state.
    pub history: Option<bool>,
    /// Adds `record`: the game as a file in this format.
    #[cfg_attr(feature = "server", schema(value_type = Option<ExportFormat>))]
    pub export: Option<String>,
    /// For `history` and `export`: the names, in player order, in place of the file's.
    pub players: Option<Vec<String>>,
    /// For `history` and `export`: tags such as `Event`, beside the file's.
    pub tags: Option<BTreeMap<String, String>>,
    /// For `history` and `export`: a result that the board does not show, such as a resignation.
    pub result: Option<GameResult>,
    /// The language of reasons. Over HTTP it comes from `Accept-Language`.
    #[serde(skip)]
    pub language: Language,
}

/// Some moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Moves {
    /// One move in each entry.
    List(Vec<String>),
    /// Moves separated by spaces, commas or semicolons.
    Text(String),
}

/// A position, and a move to judge in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct ValidateMoveRequest {
    /// The position.
    #[serde(flatten)]
    pub position: PositionRequest,
    /// The move, in any spelling that the game reads.
    #[serde(rename = "move")]
    pub mv: String,
}

/// A position, and how to search it. The first limit reached ends the search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct BestMoveRequest {
    /// The position.
    #[serde(flatten)]
    pub position: PositionRequest,
    /// Milliseconds from the request's arrival, cut to the server's maximum. Over 30000 needs a server that allows it.
    /// The default is 1000, or that maximum when `clock`, `depth` or `nodes` is given.
    pub time_ms: Option<u64>,
    /// The clock of the player to move, from which the engine takes its own share.
    pub clock: Option<Clock>,
    /// The most plies to look ahead.
    pub depth: Option<u32>,
    /// The most moves to try.
    pub nodes: Option<u64>,
    /// The most threads to use. The default is all that are free.
    pub threads: Option<u32>,
    /// From 0, for children, and 1, which a beginner can beat, to the default, 10. Lower levels use one thread and need `auto`.
    pub level: Option<u8>,
    /// Which move to look for. The default is `best`.
    pub goal: Option<Goal>,
    /// `true` adds `advice` to the reply.
    pub advice: Option<bool>,
    /// How many runners-up to return. A number above those that there are gives all.
    pub alternatives: Option<u32>,
    /// `true` leaves out moves that the position's symmetry makes equal to another.
    pub skip_mirrors: Option<bool>,
    /// How to choose. The default is `auto`.
    pub algorithm: Option<Algorithm>,
    /// The legal moves to choose among. The default is all.
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<String>>))]
    pub only_moves: Option<Moves>,
    /// Decides every random choice. The default is a fresh one.
    #[cfg_attr(feature = "server", schema(format = Int64))]
    pub seed: Option<u32>,
}

/// A player's time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Clock {
    /// What is on it as the request is sent.
    pub remaining_ms: u64,
    /// What is added after each move. The default is 0.
    pub increment_ms: Option<u64>,
}

/// A game to review: a position with `moves`, or a `record`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(try_from = "Value")]
#[non_exhaustive]
pub struct ReviewRequest {
    /// The start and the moves.
    #[serde(flatten)]
    pub position: PositionRequest,
    /// Milliseconds for the whole game, from the request's arrival, cut to the server's maximum. Over 30000 needs a
    /// server that allows it. The default is 10000, or that maximum when `nodes` is given.
    pub time_ms: Option<u64>,
    /// The most moves to try in the whole game.
    pub nodes: Option<u64>,
    /// The most threads to use. The default is all that are free.
    pub threads: Option<u32>,
    /// Breaks ties between moves. The default is 0, so that a game is reviewed alike each time.
    #[cfg_attr(feature = "server", schema(format = Int64))]
    pub seed: Option<u32>,
    /// `true` adds the board after each move.
    pub boards: Option<bool>,
}

impl PositionRequest {
    /// The start of a game under its default rules.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), ..Self::default() }
    }
}

impl ValidateMoveRequest {
    /// Asks about `mv` in `position`.
    pub fn new(position: PositionRequest, mv: impl Into<String>) -> Self {
        Self { position, mv: mv.into() }
    }
}

impl BestMoveRequest {
    /// Asks for a move in `position` under the default limits.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

impl Clock {
    /// A clock that gains `increment_ms` with each move.
    pub fn new(remaining_ms: u64, increment_ms: u64) -> Self {
        Self { remaining_ms, increment_ms: Some(increment_ms) }
    }
}

impl ReviewRequest {
    /// Asks for a review of the moves of `position` under the default limits.
    pub fn new(position: PositionRequest) -> Self {
        Self { position, ..Self::default() }
    }
}

//! The replies that the rules give. Later versions may add fields and codes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(feature = "server")]
use super::schema::{Details, GameId, LeftOutCode, OutcomeCode, ReasonCode, ResultCode, Rules};
use super::{Assessment, IllegalMove, Note, Variation};
use crate::common::{Cell, Ending, Player, Shift};

/// A position, with all that a screen needs to show it and play on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct State {
    /// Which game.
    #[cfg_attr(feature = "server", schema(value_type = GameId))]
    pub game: String,
    /// Every option, resolved.
    #[cfg_attr(feature = "server", schema(value_type = Rules))]
    pub rules: Map<String, Value>,
    /// The position in the game's notation, without its history.
    pub position: String,
    /// Rows from the top. A cell is empty when nothing is on it.
    pub board: Vec<Vec<String>>,
    /// The player to move, from 1, or `null` when the game is over.
    #[cfg_attr(feature = "server", schema(required))]
    pub to_move: Option<u8>,
    /// How the game ended, or `null` while it goes on.
    #[cfg_attr(feature = "server", schema(required))]
    pub outcome: Option<Outcome>,
    /// Every legal move; empty exactly when the game is over. Absent if the request said so.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub legal_moves: Option<Vec<LegalMove>>,
    /// What a screen needs beyond the board.
    #[cfg_attr(feature = "server", schema(value_type = Details))]
    pub details: Map<String, Value>,
    /// The shortest request for this position with its history. Add `move` to play on.
    pub resume: Resume,
    /// If the request asked for them: each rival's quickest win, the most urgent first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub threats: Option<Vec<Threat>>,
    /// The game from its start, if the request asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub history: Option<History>,
    /// The game as the text of a file, if the request had `export`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub record: Option<String>,
    /// With `record`: what the file lacks of the game, as its format cannot hold it. It is empty if the file is whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false, value_type = Option<Vec<LeftOutCode>>))]
    pub left_out: Option<Vec<String>>,
}

/// The position after the last move that cannot be undone, and the moves since.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Resume {
    /// Which game.
    #[cfg_attr(feature = "server", schema(value_type = GameId))]
    pub game: String,
    /// Every option, resolved.
    #[cfg_attr(feature = "server", schema(value_type = Rules))]
    pub rules: Map<String, Value>,
    /// Where `moves` start.
    pub position: String,
    /// None where repetition does not count.
    pub moves: Vec<String>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Outcome {
    /// The winner, or `null` in a draw.
    #[cfg_attr(feature = "server", schema(required))]
    pub winner: Option<u8>,
    /// The rule that ended it.
    #[cfg_attr(feature = "server", schema(value_type = OutcomeCode))]
    pub reason: String,
    /// The winning line, road or den; otherwise empty.
    pub cells: Vec<String>,
}

/// A move that may be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct LegalMove {
    /// Its canonical spelling.
    #[serde(rename = "move")]
    pub mv: String,
    /// The cells that a player would touch, in order.
    pub cells: Vec<String>,
    /// The fields that the game adds to a move.
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(ignore))]
    pub facts: Map<String, Value>,
}

/// A piece that travels, appears or leaves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Effect {
    /// The piece, as on the board.
    pub piece: String,
    /// `null` if it appears.
    #[cfg_attr(feature = "server", schema(required))]
    pub from: Option<String>,
    /// `null` if it leaves.
    #[cfg_attr(feature = "server", schema(required))]
    pub to: Option<String>,
}

/// Why a move is not legal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Reason {
    /// The first rule that it breaks.
    #[cfg_attr(feature = "server", schema(value_type = ReasonCode))]
    pub code: String,
    /// A sentence for the player, in the language asked for.
    pub message: String,
}

/// The judgement of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Validation {
    /// Whether the move is legal.
    pub valid: bool,
    /// The move, if it is legal.
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(ignore))]
    pub played: Option<LegalMove>,
    /// If it is legal: every piece that it shifts, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub effects: Option<Vec<Effect>>,
    /// If it is not legal: why.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub reason: Option<Reason>,
    /// The state after a legal move, or the unchanged state.
    pub state: State,
}

/// What a rival would do if the player to move did nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Threat {
    /// The rival.
    pub player: u8,
    /// The moves of all players to the rival's win, from 1 to 3.
    pub plies: u32,
    /// The rival's first move.
    #[serde(rename = "move")]
    pub mv: String,
    /// The line, road or den that it would lead to, or else the move's own cells.
    pub cells: Vec<String>,
    /// Every legal move after which that rival has no win within `plies`.
    pub defences: Vec<String>,
}

/// How a position came about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct History {
    /// A request for the first position.
    pub start: Resume,
    /// Every move from there, in its canonical spelling.
    pub moves: Vec<String>,
    /// The player who made each of those moves.
    pub movers: Vec<u32>,
    /// Their names, in player order. One that is not known is empty.
    pub players: Vec<String>,
    /// The file's tags that give neither the game, the names nor the result.
    pub tags: BTreeMap<String, String>,
    /// The result that the file or the request claims, or `null` if neither does.
    #[cfg_attr(feature = "server", schema(required))]
    pub result: Option<GameResult>,
    /// The options in `start.rules` that the file does not give, though they decide the game. Ask the player for them.
    #[serde(default)]
    pub assumed_rules: Vec<String>,
    /// The lines that were not played. They are numbered from 1, and the game is 0.
    #[serde(default)]
    pub variations: Vec<Variation>,
    /// What is said of moves, in the game and in its variations.
    #[serde(default)]
    pub notes: Vec<Note>,
    /// The review that the file or the request holds, or that has just been made.
    #[serde(default)]
    pub review: Vec<Assessment>,
    /// The moves that were dropped, each with the rest of its line.
    #[serde(default)]
    pub illegal_moves: Vec<IllegalMove>,
}

/// A result that is claimed, and that the board need not show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct GameResult {
    /// The winner, or `null` in a draw.
    #[cfg_attr(feature = "server", schema(required))]
    pub winner: Option<u8>,
    /// How it came about.
    #[cfg_attr(feature = "server", schema(value_type = ResultCode))]
    pub reason: String,
}

impl GameResult {
    /// A result to send with a request. `reason` is one that `history.result` may have, such as `resignation`.
    pub fn new(winner: Option<u8>, reason: impl Into<String>) -> Self {
        Self { winner, reason: reason.into() }
    }
}

impl Validation {
    pub(super) fn legal((played, effects): (LegalMove, Vec<Effect>), state: State) -> Self {
        Self { valid: true, played: Some(played), effects: Some(effects), reason: None, state }
    }

    pub(super) fn illegal(reason: Reason, state: State) -> Self {
        Self { valid: false, played: None, effects: None, reason: Some(reason), state }
    }
}

impl Outcome {
    pub(crate) fn of(ending: &Ending) -> Self {
        let cells = ending.cells.iter().map(Cell::to_string).collect();
        Self { winner: ending.winner.map(Player::number), reason: ending.reason.to_owned(), cells }
    }
}

impl Effect {
    pub(super) fn of(shift: Shift) -> Self {
        let name = |cell: Cell| cell.to_string();
        Self { piece: shift.piece, from: shift.from.map(name), to: shift.to.map(name) }
    }
}

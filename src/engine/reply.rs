//! The replies. Later versions may add fields and codes.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(feature = "server")]
use super::catalogue::schema::{Details, GameId, OutcomeCode, ReasonCode, Rules};
use super::{Advice, Explanation, History, Threat};
use crate::common::{Cell, Ending, Player, Shift};
use crate::search::{Algorithm, RootScore, StoppedBy};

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

/// The move chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct BestMove {
    /// The move.
    #[serde(flatten)]
    pub played: LegalMove,
    /// Every piece that it shifts, in order.
    pub effects: Vec<Effect>,
    /// The player who makes it.
    pub player: u8,
    /// Its worth to that player.
    pub score: Score,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// Why it is good or bad, or `null` where neither the rules nor a proof show that.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
    /// The runners-up that were asked for, best first.
    pub alternatives: Vec<Alternative>,
    /// If the request asked for it: whether the player who makes the move should rather resign, or take a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub advice: Option<Advice>,
    /// How it was found.
    pub search: SearchInfo,
    /// The state after the move.
    pub state: State,
}

/// A move that was not chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// The move.
    #[serde(flatten)]
    pub played: LegalMove,
    /// Its worth to the player who would make it.
    pub score: Score,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// The depth to which it was searched.
    pub depth: u32,
    /// Why it is good or bad, or `null` where neither the rules nor a proof show that.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
}

/// The data of a search's `progress` event.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SearchProgress {
    /// The best move so far.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its worth to the player who would make it.
    pub score: Score,
    /// The move and the play expected after it.
    pub line: Vec<String>,
    /// The runners-up so far, without explanations.
    pub alternatives: Vec<Alternative>,
    /// The work so far. Its `stopped_by` means nothing yet.
    pub search: SearchInfo,
}

/// The worth of a move to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Score {
    /// From 0 (loses) through 0.5 to 1 (wins). With more than two players, the chance of coming first.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub expected: f64,
    /// The chance of a draw. With two players, half of it is part of `expected`.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub draw: f64,
    /// The result, if it holds against every defence. With more than two players, `loss` means that a rival can force
    /// it.
    #[cfg_attr(feature = "server", schema(required))]
    pub proven: Option<Proven>,
    /// The moves of all players to a proven win or loss, this one included. A shorter win may exist.
    #[cfg_attr(feature = "server", schema(required))]
    pub plies: Option<u32>,
}

/// A result that holds against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Proven {
    /// The player wins.
    Win,
    /// The player loses.
    Loss,
    /// Neither side can force a win.
    Draw,
}

/// The work behind a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct SearchInfo {
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// The last depth that was searched to its end.
    pub depth: u32,
    /// The moves made, on all threads.
    pub nodes: u64,
    /// Milliseconds since the request arrived.
    pub time_ms: u64,
    /// The most threads that ran at once.
    pub threads: u32,
    /// Send it again, with one thread and a depth or node limit, to repeat the search.
    #[cfg_attr(feature = "server", schema(format = Int64))]
    pub seed: u32,
    /// What ended the search.
    pub stopped_by: StoppedBy,
    /// The version of the engine.
    pub version: String,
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

impl Score {
    pub(crate) fn of(score: RootScore) -> Self {
        let (expected, proven, plies) = match score {
            // The two ends are kept for proofs.
            RootScore::Estimate { expected, .. } => {
                ((expected * 1000.0).round().clamp(1.0, 999.0) / 1000.0, None, None)
            }
            RootScore::Win(plies) => (1.0, Some(Proven::Win), Some(plies as u32)),
            RootScore::Loss(plies) => (0.0, Some(Proven::Loss), Some(plies as u32)),
            RootScore::Out => (0.0, Some(Proven::Loss), None),
            RootScore::Draw => (0.5, Some(Proven::Draw), None),
        };
        Self { expected, draw: (score.draw_chance() * 1000.0).floor() / 1000.0, proven, plies }
    }
}

//! The reply of a search. Later versions may add fields and codes.

use serde::{Deserialize, Serialize};

#[cfg(feature = "server")]
use super::schema::ExplanationCode;
use super::{Effect, LegalMove, State};
use crate::search::{Algorithm, RootScore, StoppedBy};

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
    /// Why it is good or bad, or `null` where nothing can be shown.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
    /// The runners-up that were asked for, best first.
    pub alternatives: Vec<Alternative>,
    /// If the request asked for it: whether the player who makes the move should rather resign, or take a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub advice: Option<Advice>,
    /// If the request asked for them: three steps towards the move. They give the idea, the place or piece, and the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub hints: Option<Vec<Hint>>,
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
    /// Why it is good or bad, or `null` where nothing can be shown.
    #[cfg_attr(feature = "server", schema(required))]
    pub explanation: Option<Explanation>,
}

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of reason.
    #[cfg_attr(feature = "server", schema(value_type = ExplanationCode))]
    pub code: String,
    /// A sentence or two for the player, in the language asked for.
    pub message: String,
    /// The cells to show with it.
    pub cells: Vec<String>,
}

/// One step towards a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Hint {
    /// A sentence for the player, in the language asked for.
    pub message: String,
    /// The cells to show with it.
    pub cells: Vec<String>,
}

/// What the player to move should do about ending the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The game is lost against good play, or under a `level` or `rating` against an opponent of that strength.
    pub resign: bool,
    /// Playing on promises no more than a draw.
    pub accept_draw: bool,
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

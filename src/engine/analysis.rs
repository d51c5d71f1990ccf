//! The parts of replies that say why.

use serde::{Deserialize, Serialize};

#[cfg(feature = "server")]
use super::catalogue::schema::ExplanationCode;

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

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of reason.
    #[cfg_attr(feature = "server", schema(value_type = ExplanationCode))]
    pub code: String,
    /// A sentence for the player, in the language asked for.
    pub message: String,
    /// The cells to show with it.
    pub cells: Vec<String>,
}

//! An annotated game as flat lists, which a history gives and a request may carry. A ply counts from the game's start,
//! in a variation too, and its first move is 1.

use serde::{Deserialize, Serialize};

use super::Grade;

/// A line that was not played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Variation {
    /// The line that it leaves: 0 for the game, or the number of an earlier variation.
    #[serde(default)]
    pub parent: u32,
    /// The ply of its first move, which takes the place of the parent's.
    pub ply: u32,
    /// At least one.
    pub moves: Vec<String>,
}

/// What is said of a move. A field with nothing to say is absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Note {
    /// 0 for the game, or the number of a variation.
    #[serde(default)]
    pub variation: u32,
    /// The move's ply, or 0 for what is said before the game.
    pub ply: u32,
    /// Such as `!`, `?!` or `??`, and in Tak `'` for a threat and `"` for tinuë.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub mark: String,
    /// Plain text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    /// A title, as of the variation that the move begins.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The time that its player had left after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub clock_ms: Option<u64>,
    /// The time that it took.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub spent_ms: Option<u64>,
    /// Labels and other properties of an SGF file, as they are written there: `LB[hh:A]`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sgf_properties: Vec<String>,
}

/// What a file keeps of the review of one of the game's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Assessment {
    /// The move's ply.
    pub ply: u32,
    /// An entry that is `unreviewed` is passed over.
    pub verdict: Grade,
    /// The move's worth to its player.
    #[cfg_attr(feature = "server", schema(minimum = 0, maximum = 1))]
    pub expected: f64,
    /// For a fault: the better move, and the play expected after it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_line: Vec<String>,
    /// With `best_line`: its worth to that player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false, minimum = 0, maximum = 1))]
    pub best_expected: Option<f64>,
    /// For a fault: the message of its explanation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
}

/// A move of a variation or of a better line that cannot be played, or a last move by which the game was forfeited.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct IllegalMove {
    /// The line of the move before it: 0 for the game, or the number of a variation.
    pub variation: u32,
    /// The ply that it would have had.
    pub ply: u32,
    /// As it was written.
    #[serde(rename = "move")]
    pub mv: String,
    /// Its line in the file, if it came from one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub line: Option<u32>,
    /// Why it cannot be played.
    pub message: String,
}

impl Variation {
    /// One to send with a request.
    pub fn new(parent: u32, ply: u32, moves: Vec<String>) -> Self {
        Self { parent, ply, moves }
    }
}

impl Note {
    /// One that says nothing yet.
    pub fn new(variation: u32, ply: u32) -> Self {
        Self { variation, ply, ..Self::default() }
    }
}

impl Assessment {
    /// One without a better line.
    pub fn new(ply: u32, verdict: Grade, expected: f64) -> Self {
        Self { ply, verdict, expected, best_line: Vec::new(), best_expected: None, explanation: String::new() }
    }
}

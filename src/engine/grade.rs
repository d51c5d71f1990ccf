//! The verdicts of a review.

use serde::{Deserialize, Serialize};

/// The verdict on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// There was nothing else to play.
    Forced,
    /// No move is better.
    Best,
    /// It loses less than 0.05, and neither misses nor allows a short win.
    Good,
    /// It loses at least 0.05, misses a win within 5 plies, or allows a loss within 6.
    Inaccuracy,
    /// It loses at least 0.1, misses a win in one, or allows a loss within 4 plies.
    Mistake,
    /// It loses at least 0.2, or allows a win on the opponent's next move.
    Blunder,
    /// The limits did not reach it. Its `score`, `best` and `loss` mean nothing, and it counts for nothing.
    Unreviewed,
}

impl Grade {
    const NAMES: [(Self, &'static str); 7] = [
        (Self::Forced, "forced"),
        (Self::Best, "best"),
        (Self::Good, "good"),
        (Self::Inaccuracy, "inaccuracy"),
        (Self::Mistake, "mistake"),
        (Self::Blunder, "blunder"),
        (Self::Unreviewed, "unreviewed"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub(super) fn named(name: &str) -> Self {
        Self::NAMES.iter().find(|known| known.1 == name).map_or(Self::Unreviewed, |known| known.0)
    }

    pub(crate) fn is_fault(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

//! The verdicts of a review.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::search::RootScore;

/// The least loss that earns each fault, the gravest first.
pub(super) const FAULTS: [(f64, Grade); 3] = [(0.2, Grade::Blunder), (0.1, Grade::Mistake), (0.05, Grade::Inaccuracy)];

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

    /// Of a move that is not the best one.
    pub(super) fn of(best: RootScore, played: RootScore) -> Self {
        let loss = loss(best, played).max(tactical_fault(best, played).map_or(0.0, Self::least_loss));
        FAULTS.iter().find(|fault| loss >= fault.0).map_or(Self::Good, |fault| fault.1)
    }

    /// 0 for a verdict that is no fault.
    pub(super) fn least_loss(self) -> f64 {
        FAULTS.iter().find(|fault| fault.1 == self).map_or(0.0, |fault| fault.0)
    }

    pub(crate) fn is_fault(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}

/// The drop in `expected`, as a reply's own figures give it.
pub(super) fn loss(best: RootScore, played: RootScore) -> f64 {
    thousandths((Score::of(best).expected - Score::of(played).expected).max(0.0))
}

pub(super) fn thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

/// A short win that is missed or allowed is a fault even where it hardly changes the score.
fn tactical_fault(best: RootScore, played: RootScore) -> Option<Grade> {
    let allowed = match played {
        RootScore::Loss(..=2) | RootScore::Out => Some(Grade::Blunder),
        RootScore::Loss(..=4) => Some(Grade::Mistake),
        RootScore::Loss(..=6) => Some(Grade::Inaccuracy),
        _ => None,
    };
    let missed = match best {
        RootScore::Win(1) => Some(Grade::Mistake),
        RootScore::Win(..=5) => Some(Grade::Inaccuracy),
        _ => None,
    };
    allowed.filter(|_| played.allows_loss_unlike(best)).or(missed.filter(|_| played.misses_win_of(best)))
}

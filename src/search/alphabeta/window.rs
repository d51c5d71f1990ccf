//! The scores that matter at a node.

use crate::search::Score;
use crate::search::transposition::Bound;

/// The scores above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
    /// Whether this is a PV node, which keeps a line however narrow its window gets.
    pub is_pv: bool,
}

impl Window {
    pub const ALL: Self = Self::between(Score::MINUS_INFINITE, Score::INFINITE);

    /// The window of a PV node.
    pub const fn between(alpha: Score, beta: Score) -> Self {
        debug_assert!(alpha.value() < beta.value());
        Self { alpha, beta, is_pv: true }
    }

    /// The null window, which only asks whether the score is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1, is_pv: false }
    }

    /// The next aspiration window after `score` has fallen outside this one.
    pub fn widened(self, score: Score, margin: i32) -> Self {
        if score <= self.alpha {
            Self { alpha: if (score - margin).is_proof() { Score::MINUS_INFINITE } else { score - margin }, ..self }
        } else {
            Self { beta: if (score + margin).is_proof() { Score::INFINITE } else { score + margin }, ..self }
        }
    }

    /// What a search in this window has shown of the true score, if it returned `score`.
    #[inline(always)]
    pub fn bound_of(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        }
    }

    #[inline(always)]
    pub fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, ..self }
    }
}

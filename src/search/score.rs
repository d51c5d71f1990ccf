//! Scores inside a search.

use std::ops::{Add, Neg, Sub};

use crate::common::ProvenResult;

/// The worth of a position to the side that is to move in it. Negation changes sides.
///
/// Proofs lie at the two ends of the range and count plies from the root. Estimates are clamped far
/// below them, so no evaluation or pruning margin can pass for a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const INFINITE: Self = Self(Self::WIN_NOW + 1);
    pub const MINUS_INFINITE: Self = Self(-Self::INFINITE.0);
    /// Above every estimate and below every win.
    pub const UNPROVEN: Self = Self(12_000);
    pub const LOWEST_ESTIMATE: Self = Self(-Self::LARGEST_ESTIMATE);
    const WIN_NOW: i32 = 32_000;
    const LARGEST_ESTIMATE: i32 = 9_000;

    #[inline(always)]
    pub fn estimate(value: i32) -> Self {
        Self(value.clamp(-Self::LARGEST_ESTIMATE, Self::LARGEST_ESTIMATE))
    }

    #[inline(always)]
    pub const fn win_in(plies: usize) -> Self {
        Self(Self::WIN_NOW - plies as i32)
    }

    #[inline(always)]
    pub const fn loss_in(plies: usize) -> Self {
        Self(plies as i32 - Self::WIN_NOW)
    }

    /// The score of a result that is proven `ply` plies from the root.
    #[inline(always)]
    pub const fn proven(result: ProvenResult, ply: usize) -> Self {
        match result {
            ProvenResult::Win(plies) => Self::win_in(ply + plies),
            ProvenResult::Loss(plies) => Self::loss_in(ply + plies),
            ProvenResult::Draw => Self::DRAW,
        }
    }

    #[inline(always)]
    pub const fn is_win(self) -> bool {
        self.0 > Self::UNPROVEN.0
    }

    #[inline(always)]
    pub const fn is_loss(self) -> bool {
        self.0 < -Self::UNPROVEN.0
    }

    #[inline(always)]
    pub const fn is_proof(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// The distance of a win or loss.
    #[inline(always)]
    pub const fn plies(self) -> usize {
        (Self::WIN_NOW - self.0.abs()) as usize
    }

    #[inline(always)]
    pub const fn value(self) -> i32 {
        self.0
    }

    /// An estimate raised by `amount`. A proof stays as it is.
    #[inline(always)]
    pub const fn biased(self, amount: i32) -> Self {
        if self.is_proof() { self } else { Self(self.0 + amount) }
    }

    /// Packs the score of a node `ply` plies from the root, counting proofs from that node.
    #[inline(always)]
    pub const fn pack(self, ply: usize) -> i16 {
        self.hastened(ply as i32).0 as i16
    }

    /// The inverse of [`pack`](Self::pack), for a node that may lie at another ply.
    #[inline(always)]
    pub const fn unpack(packed: i16, ply: usize) -> Self {
        Self(packed as i32).hastened(-(ply as i32))
    }

    #[inline(always)]
    const fn hastened(self, plies: i32) -> Self {
        if self.is_proof() { Self(self.0 + self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline(always)]
    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_proof_keeps_its_distance_from_the_node() {
        assert_eq!(Score::unpack(Score::win_in(9).pack(4), 6), Score::win_in(11));
        assert_eq!(Score::unpack(Score::loss_in(9).pack(4), 2), Score::loss_in(7));
        assert_eq!(Score::unpack(Score::estimate(-70).pack(4), 2), Score::estimate(-70));
    }

    #[test]
    fn no_estimate_is_a_proof() {
        assert!(!Score::estimate(i32::MAX).is_proof());
        assert!(!Score::estimate(i32::MIN).is_proof());
    }
}

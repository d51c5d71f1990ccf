//! The result of a position, and how a file holds it.

use crate::common::ProvenResult;

/// A result as a small number. Of two results, the greater is the better for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(pub u16);

impl Entry {
    /// How many values there are. It limits the solver, and is no part of the file format.
    pub const VALUES: usize = 2048;
    pub const MOST_PLIES: usize = Self::VALUES / 2 - 3;
    /// Not known yet.
    pub const OPEN: Self = Self(Self::MOST_PLIES as u16 + 1);
    /// The index stands for no position.
    pub const UNUSED: Self = Self(Self::OPEN.0 + 1);
    pub const DRAW: Self = Self(Self::UNUSED.0 + 1);

    #[inline(always)]
    pub const fn loss(plies: usize) -> Self {
        Self(plies as u16)
    }

    #[inline(always)]
    pub const fn win(plies: usize) -> Self {
        Self((Self::VALUES - 1 - plies) as u16)
    }

    /// The length of a win or loss. For other values it is above [`MOST_PLIES`](Self::MOST_PLIES).
    #[inline(always)]
    pub fn plies(self) -> usize {
        self.0.min(Self::win(0).0 - self.0).into()
    }

    #[inline(always)]
    pub fn result(self) -> Option<ProvenResult> {
        match self.plies() {
            plies @ ..=Self::MOST_PLIES => {
                Some(if self < Self::DRAW { ProvenResult::Loss(plies) } else { ProvenResult::Win(plies) })
            }
            _ => (self == Self::DRAW).then_some(ProvenResult::Draw),
        }
    }

    /// The result for the player who moves into a position with this one.
    #[inline(always)]
    pub fn before_move(self) -> Self {
        match self.result() {
            Some(ProvenResult::Loss(plies)) => Self::win(plies + 1),
            Some(ProvenResult::Win(plies)) => Self::loss(plies + 1),
            Some(ProvenResult::Draw) | None => self,
        }
    }
}

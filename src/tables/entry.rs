//! The result of a position, and the byte that holds it.

/// The result for the player to move, with the plies to the end of the game when the winner hurries and the
/// loser delays. Repetition and move limits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exact {
    Win(usize),
    Loss(usize),
    Draw,
}

/// A result in a byte. Of two results, the greater is the better for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(pub u8);

impl Entry {
    pub const MOST_PLIES: usize = 125;
    /// Not known yet. It appears in no file.
    pub const OPEN: Self = Self(126);
    /// The number stands for no position.
    pub const UNUSED: Self = Self(127);
    pub const DRAW: Self = Self(128);

    #[inline(always)]
    pub const fn loss(plies: usize) -> Self {
        Self(plies as u8)
    }

    #[inline(always)]
    pub const fn win(plies: usize) -> Self {
        Self(u8::MAX - plies as u8)
    }

    #[inline(always)]
    pub fn exact(self) -> Option<Exact> {
        if self <= Self::loss(Self::MOST_PLIES) {
            Some(Exact::Loss(self.0.into()))
        } else if self >= Self::win(Self::MOST_PLIES) {
            Some(Exact::Win((u8::MAX - self.0).into()))
        } else {
            (self == Self::DRAW).then_some(Exact::Draw)
        }
    }

    /// The result for the player who moves into a position with this one.
    #[inline(always)]
    pub fn before_move(self) -> Self {
        match self.exact() {
            Some(Exact::Loss(plies)) => Self::win(plies + 1),
            Some(Exact::Win(plies)) => Self::loss(plies + 1),
            Some(Exact::Draw) | None => self,
        }
    }
}

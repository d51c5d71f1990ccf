//! The result of a position, and how a file holds it.

/// The result for the player to move, with the plies to the end of the game when the winner hurries and the
/// loser delays. Repetition and move limits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exact {
    Win(usize),
    Loss(usize),
    Draw,
}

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
    pub fn exact(self) -> Option<Exact> {
        match self.plies() {
            plies @ ..=Self::MOST_PLIES => Some(if self < Self::DRAW { Exact::Loss(plies) } else { Exact::Win(plies) }),
            _ => (self == Self::DRAW).then_some(Exact::Draw),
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

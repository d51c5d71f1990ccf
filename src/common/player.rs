//! Seats at the table.

/// A player. Code counts players from 0 (`index`), people from 1 (`number`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Player(u8);

impl Player {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];
    /// The most players that any game seats.
    pub const MOST: usize = 10;

    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The player with this number, if a table of `players` has one.
    pub fn from_number(number: usize, players: usize) -> Option<Self> {
        (1..=players).contains(&number).then(|| Self::from_index(number - 1))
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The index in a game for two, masked so that the compiler drops bounds checks.
    #[inline(always)]
    pub const fn side(self) -> usize {
        (self.0 & 1) as usize
    }

    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The other player in a game for two.
    #[inline(always)]
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}

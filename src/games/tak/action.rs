//! Moves: a placement, or a spread with its drops.

use super::geometry::Direction;
use crate::common::{MoveCode, Player, set_bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Flat,
    Wall,
    Capstone,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Wall, Self::Capstone];

    pub fn name(self) -> &'static str {
        ["flat", "wall", "capstone"][self as usize]
    }

    /// Its mark in TPS and PTN.
    pub fn mark(self) -> &'static str {
        ["", "S", "C"][self as usize]
    }

    pub fn write(self, owner: Player) -> String {
        format!("{}{}", owner.number(), self.mark())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spread {
    pub origin: usize,
    pub direction: Direction,
    /// Bit n is set if the hand moves on after n + 1 pieces, or is then empty. So the highest bit gives the
    /// pieces carried, and the number of bits the distance.
    pub pattern: u8,
}

impl Spread {
    #[inline(always)]
    pub fn carried(self) -> usize {
        8 - self.pattern.leading_zeros() as usize
    }

    #[inline(always)]
    pub fn distance(self) -> usize {
        self.pattern.count_ones() as usize
    }

    /// The pieces dropped on the last cell.
    #[inline(always)]
    pub fn last_drop(self) -> usize {
        self.carried() - Self { pattern: self.pattern ^ 0x80 >> self.pattern.leading_zeros(), ..self }.carried()
    }

    /// Whether the top piece is dropped alone, as a capstone must be to flatten a wall.
    #[inline(always)]
    pub const fn ends_alone(pattern: u8) -> bool {
        pattern == 1 || pattern << pattern.leading_zeros() >= 0b1100_0000
    }

    /// Each cell entered, and how many pieces are dropped on it.
    #[inline(always)]
    pub fn drops(self) -> impl Iterator<Item = (usize, usize)> {
        set_bits(self.pattern.into()).scan((self.origin, 0), move |(cell, dropped), bit| {
            *cell = cell.wrapping_add_signed(self.direction.offset()) % 64;
            Some((*cell, bit + 1 - std::mem::replace(dropped, bit + 1)))
        })
    }

    #[inline(always)]
    pub fn entered(self) -> u64 {
        let mut cells = 0;
        for (cell, _) in self.drops() {
            cells |= 1 << cell;
        }
        cells
    }
}

/// An [`Action`], unpacked.
#[derive(Clone, Copy, Debug)]
pub(super) enum Play {
    Place(usize, Kind),
    Spread(Spread),
}

/// A move: six bits of cell, two of kind or direction, and a spread's pattern, which is 0 in a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action(u16);

impl Action {
    #[inline(always)]
    pub(super) fn place(cell: usize, kind: Kind) -> Self {
        Self(cell as u16 | (kind as u16) << 6)
    }

    #[inline(always)]
    pub(super) fn spread(spread: Spread) -> Self {
        Self(spread.origin as u16 | (spread.direction as u16) << 6 | u16::from(spread.pattern) << 8)
    }

    #[inline(always)]
    pub(super) fn play(self) -> Play {
        let (cell, variety) = (usize::from(self.0 & 63), usize::from(self.0 >> 6 & 3));
        match (self.0 >> 8) as u8 {
            0 => Play::Place(cell, Kind::ALL[variety.min(2)]),
            pattern => Play::Spread(Spread { origin: cell, direction: Direction::ALL[variety], pattern }),
        }
    }
}

impl MoveCode for Action {
    #[inline(always)]
    fn code(self) -> u32 {
        self.0.into()
    }

    #[inline(always)]
    fn from_code(code: u32) -> Self {
        Self(code as u16)
    }
}

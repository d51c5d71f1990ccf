//! Moves, and the points that they lead to.

use crate::common::{Cell, MoveCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(super) fn name(self) -> &'static str {
        ["UP", "DOWN", "LEFT", "RIGHT"][self as usize]
    }

    #[inline(always)]
    pub(super) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    #[inline(always)]
    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// Reads a name, a point of the compass or the first letter of either, in any case.
    pub(super) fn read(text: &str) -> Option<Self> {
        let spells = |name: &str| name.eq_ignore_ascii_case(text) || name[..1].eq_ignore_ascii_case(text);
        let compass = ["north", "south", "west", "east"];
        Self::ALL.into_iter().find(|&direction| spells(direction.name()) || spells(compass[direction as usize]))
    }
}

impl MoveCode for Direction {
    #[inline(always)]
    fn code(self) -> u32 {
        self as u32
    }

    #[inline(always)]
    fn from_code(code: u32) -> Self {
        Self::ALL[code as usize % 4]
    }
}

/// A cell in two bytes. A step off the left or the bottom wraps to a point that is on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    /// The steps from here to `other` on an empty board.
    #[inline(always)]
    pub fn distance_to(self, other: Self) -> i32 {
        i32::from(self.x.abs_diff(other.x)) + i32::from(self.y.abs_diff(other.y))
    }

    /// How much further `other` lies in a direction.
    #[inline(always)]
    pub fn lead_of(self, other: Self, direction: Direction) -> i32 {
        let (right, up) = (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y));
        [up, -up, -right, right][direction as usize]
    }

    pub fn of(cell: Cell) -> Self {
        Self { x: cell.column as u8, y: cell.row as u8 }
    }

    pub fn cell(self) -> Cell {
        Cell { column: self.x.into(), row: self.y.into() }
    }

    /// A number below 4,096, different for each point of a board.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.y % 64) * 64 + usize::from(self.x % 64)
    }

    #[inline(always)]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = [(0, 1), (0, -1), (-1, 0), (1, 0)][direction as usize];
        Self { x: self.x.wrapping_add_signed(dx), y: self.y.wrapping_add_signed(dy) }
    }

    /// Its colour on a checkerboard, 0 or 1.
    #[inline(always)]
    pub fn colour(self) -> usize {
        usize::from((self.x ^ self.y) & 1)
    }
}

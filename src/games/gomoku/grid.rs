//! The stones, on a grid with a border, so that a walk along a line stops by itself.

use crate::common::{Cell, Dimensions, MoveCode, Player};

/// Six columns of border follow the widest row.
pub(super) const STRIDE: usize = 32;
/// The indices wrap around, so the rows above the highest board also lie under the lowest row.
pub(super) const SPOTS: usize = STRIDE * STRIDE;
/// A step along a row, a column, and each diagonal.
pub(super) const AXES: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

/// A cell, and the move that takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u16);

impl Spot {
    /// The move that places no stone. It lies in the border of every board.
    pub(super) const PASS: Self = Self(SPOTS as u16 - 1);

    #[inline(always)]
    pub(super) fn new(column: usize, row: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        usize::from(self.0) % SPOTS
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        Cell::at(self.index(), STRIDE)
    }

    /// The king's steps to another cell.
    pub(super) fn steps_to(self, other: Self) -> usize {
        self.cell().column.abs_diff(other.cell().column).max(self.cell().row.abs_diff(other.cell().row))
    }

    #[inline(always)]
    pub(super) fn step(self, offset: isize) -> Self {
        Self((self.index().wrapping_add_signed(offset) % SPOTS) as u16)
    }
}

impl MoveCode for Spot {
    #[inline(always)]
    fn code(self) -> u32 {
        self.0.into()
    }

    #[inline(always)]
    fn from_code(code: u32) -> Self {
        Self(code as u16)
    }
}

const EMPTY: u8 = 254;
const BORDER: u8 = 255;

#[derive(Clone)]
pub(super) struct Grid([u8; SPOTS]);

/// An unbroken run of one player's stones along an axis.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// The stones before and after the cell that it was measured from.
    pub arms: [usize; 2],
    /// The cells just past its ends.
    pub ends: [Spot; 2],
}

impl Run {
    #[inline(always)]
    pub fn length(self) -> usize {
        self.arms[0] + 1 + self.arms[1]
    }
}

impl Grid {
    pub fn new(dimensions: Dimensions) -> Self {
        Self(std::array::from_fn(|index| if dimensions.contains(Cell::at(index, STRIDE)) { EMPTY } else { BORDER }))
    }

    #[inline(always)]
    pub fn is_empty(&self, spot: Spot) -> bool {
        self.0[spot.index()] == EMPTY
    }

    #[inline(always)]
    pub fn owner(&self, spot: Spot) -> Option<Player> {
        Some(self.0[spot.index()]).filter(|&stone| stone < EMPTY).map(|stone| Player::from_index(stone.into()))
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, owner: Option<Player>) {
        self.0[spot.index()] = owner.map_or(EMPTY, |owner| owner.index() as u8);
    }

    /// The run that `player` has, or would have, through a cell.
    #[inline(always)]
    pub fn run(&self, spot: Spot, axis: isize, player: Player) -> Run {
        let walk = |step: isize| {
            let (mut stones, mut end) = (0, spot.step(step));
            while usize::from(self.0[end.index()]) == player.index() {
                (stones, end) = (stones + 1, end.step(step));
            }
            (stones, end)
        };
        let (back, forth) = (walk(-axis), walk(axis));
        Run { arms: [back.0, forth.0], ends: [back.1, forth.1] }
    }
}

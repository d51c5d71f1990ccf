//! Every row, column and diagonal as a string of bits, from which a cell's surroundings are one shift away.

use super::shapes::EMPTY_BITS;
use crate::games::gomoku::grid::Spot;

/// Five cells of edge come before a line's first.
const MARGIN: usize = 10;

#[derive(Clone)]
pub(super) struct Lines([[u64; 64]; 4]);

/// The line through a cell along an axis, and the cell's place in it, which grows by one with each step.
#[inline(always)]
fn locate(spot: Spot, axis: usize) -> (usize, usize) {
    let (column, row) = (spot.cell().column, spot.cell().row);
    [(row, column), (column, row), ((32 + column - row) % 64, row), (column + row, row)][axis]
}

impl Lines {
    pub fn new(spots: impl Iterator<Item = Spot>) -> Self {
        let mut lines = Self([[0; 64]; 4]);
        spots.for_each(|spot| lines.flip(spot, EMPTY_BITS));
        lines
    }

    #[inline(always)]
    pub fn flip(&mut self, spot: Spot, bits: u64) {
        for axis in 0..4 {
            let (line, place) = locate(spot, axis);
            self.0[axis][line] ^= bits << (2 * place + MARGIN);
        }
    }

    /// The line through a cell along an axis.
    #[inline(always)]
    pub fn through(&self, spot: Spot, axis: usize) -> Line {
        let (line, place) = locate(spot, axis);
        Line { bits: self.0[axis][line], place }
    }
}

/// A line, seen from one of its cells.
#[derive(Clone, Copy)]
pub(super) struct Line {
    bits: u64,
    place: usize,
}

impl Line {
    /// The eleven cells around the one that is `steps` from here.
    #[inline(always)]
    pub fn window(self, steps: isize) -> u64 {
        self.bits >> (2 * self.place.wrapping_add_signed(steps))
    }

    /// The line with the bits of the cell `steps` from here flipped.
    #[inline(always)]
    pub fn flipped(self, steps: isize, bits: u64) -> Self {
        Self { bits: self.bits ^ bits << (2 * self.place.wrapping_add_signed(steps) + MARGIN), ..self }
    }

    /// The steps from here to each empty cell within `reach`.
    #[inline(always)]
    pub fn empty_cells(self, reach: usize) -> impl Iterator<Item = isize> {
        let window = self.window(0);
        let near = 0x15_5555 & ((1 << (MARGIN + 2 * reach + 1)) - (1 << (MARGIN - 2 * reach)));
        crate::common::set_bits(window & window >> 1 & near).map(|bit| (bit as isize - MARGIN as isize) / 2)
    }
}

//! The board as seen from a cell, turned and flipped so that the rival is ahead or to the right.

use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};

/// A window reaches so many cells from its centre.
const RADIUS: u8 = 3;
pub(super) const WINDOW: usize = 2 * RADIUS as usize + 1;
/// A window has a byte for each row from the back, and in it a bit for each cell from the left.
pub(super) const WHOLE_WINDOW: u64 = 0x007f_7f7f_7f7f_7f7f;

#[derive(Clone, Copy)]
pub(super) struct View {
    pub origin: Point,
    pub ahead: Direction,
    pub right: Direction,
}

impl View {
    /// The rival is at least as far ahead as to the right.
    #[inline(always)]
    pub fn facing(origin: Point, rival: Point) -> Self {
        let view = Self::along(origin, if rival.y < origin.y { Direction::Down } else { Direction::Up }, rival);
        let is_sideways = origin.x.abs_diff(rival.x) > origin.y.abs_diff(rival.y);
        if is_sideways { Self { origin, ahead: view.right, right: view.ahead } } else { view }
    }

    #[inline(always)]
    pub fn along(origin: Point, ahead: Direction, rival: Point) -> Self {
        let right = if ahead.is_vertical() { Direction::Right } else { Direction::Up };
        Self { origin, ahead, right: if origin.lead_of(rival, right) < 0 { right.opposite() } else { right } }
    }

    /// Ahead, right, back and left.
    #[inline(always)]
    pub fn directions(self) -> [Direction; 4] {
        [self.ahead, self.right, self.ahead.opposite(), self.right.opposite()]
    }

    /// The cells of a set around the origin.
    #[inline(always)]
    pub fn window<C: Cells>(self, cells: &C) -> u64 {
        let (Point { x, y }, mut window) = (self.origin, 0);
        for row in 0..WINDOW as u8 {
            let bits = u128::from(cells.row(y.wrapping_add(row).wrapping_sub(RADIUS))) << RADIUS >> x;
            window |= u64::from(bits as u8) << (8 * row);
        }
        window &= WHOLE_WINDOW;
        if !self.ahead.is_vertical() {
            window = transposed(window);
        }
        if matches!(self.ahead, Direction::Down | Direction::Left) {
            window = window.swap_bytes() >> 8;
        }
        if matches!(self.right, Direction::Down | Direction::Left) {
            window = window.reverse_bits().swap_bytes() >> 1;
        }
        window
    }
}

#[inline(always)]
fn transposed(mut window: u64) -> u64 {
    for (mask, shift) in [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0x0000_0000_f0f0_f0f0, 28)] {
        let swapped = (window ^ window >> shift) & mask;
        window ^= swapped | swapped << shift;
    }
    window
}

/// How many cells of a set lie in a row beyond `point`, up to `most`.
#[inline(always)]
pub(super) fn run<C: Cells>(cells: &C, mut point: Point, direction: Direction, most: usize) -> usize {
    let is_next_in = |_: &usize| {
        point = point.step(direction);
        cells.contains(point)
    };
    (0..most).take_while(is_next_in).count()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::common::Rng;
    use crate::games::tron::cells::testing::scattered;

    #[test]
    fn a_window_holds_the_cells_so_many_steps_ahead_and_to_the_right() {
        let cells = scattered(50, &mut Rng::seed_from_u64(1));
        let points = [(0, 0), (31, 23), (2, 22), (15, 9), (30, 1)].map(|(x, y)| Point { x, y });
        let walk = |point: Point, direction: Direction, steps: i32| {
            (0..steps.abs())
                .fold(point, |point, _| point.step(if steps < 0 { direction.opposite() } else { direction }))
        };
        for (origin, rival) in points.into_iter().flat_map(|origin| points.map(|rival| (origin, rival))) {
            let facing = View::facing(origin, rival);
            assert!((0..=origin.lead_of(rival, facing.ahead)).contains(&origin.lead_of(rival, facing.right)));
            for view in Direction::ALL.map(|ahead| View::along(origin, ahead, rival)) {
                let mut expected = 0;
                for (row, column) in (0..7).flat_map(|row| (0..7).map(move |column| (row, column))) {
                    let cell = walk(walk(origin, view.ahead, row - 3), view.right, column - 3);
                    expected |= u64::from(cells.contains(cell)) << (8 * row + column);
                }
                assert_eq!(view.window(&cells), expected);
            }
        }
    }
}

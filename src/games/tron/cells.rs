//! Sets of cells, laid out so that flood fills vectorise.
//!
//! A row is one word, and eight words are one vector. Consecutive rows lie in the same lane of consecutive
//! vectors, so a step up or down is a change of vector, and only the first and last need a shuffle.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

use super::direction::{Direction, Point};
use super::flood;
use crate::common::{Dimensions, set_bits};
use crate::cpu::{run_best, with_best_cpu};

const LANES: usize = 8;

/// A set of cells. `-` is the difference of sets.
pub(super) trait Cells:
    Copy + Default + Eq + Send + Sync + 'static + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const LARGEST: Dimensions;
    /// The cells of colour 0 on a checkerboard.
    const EVEN: Self;

    /// Zero for a row that is on no board.
    fn row(&self, y: u8) -> u64;

    /// Flips the cells of a row that are set in `bits`.
    fn flip_row(&mut self, y: u8, bits: u64);

    /// The set moved by one cell: up, down, left and right.
    fn steps(self) -> [Self; 4];

    /// All cells that lie further than a point in a direction.
    fn beyond(point: Point, direction: Direction) -> Self;

    fn len(self) -> i32;

    fn is_empty(self) -> bool;

    #[inline(always)]
    fn only(point: Point) -> Self {
        let mut cells = Self::default();
        cells.flip(point);
        cells
    }

    #[inline(always)]
    fn flip(&mut self, point: Point) {
        self.flip_row(point.y, 1 << point.x);
    }

    #[inline(always)]
    fn contains(&self, point: Point) -> bool {
        point.x < 64 && self.row(point.y) >> point.x & 1 != 0
    }

    /// How many of a point's neighbours are in the set.
    #[inline(always)]
    fn exits(&self, point: Point) -> i32 {
        Direction::ALL.iter().map(|&direction| i32::from(self.contains(point.step(direction)))).sum()
    }

    #[inline(always)]
    fn around(self) -> Self {
        let [up, down, left, right] = self.steps();
        up | down | left | right
    }

    /// The pairs of neighbours in the set.
    #[inline(always)]
    fn links(self) -> i32 {
        let [up, _, left, _] = self.steps();
        (self & up).len() + (self & left).len()
    }

    /// The cells of the set that a head can reach, with its own if that is in the set.
    #[inline(always)]
    fn reached_from(self, head: Point) -> Self {
        self.spread([Self::only(head)], true)[0] & self
    }

    /// The connected part that holds the first of the set's [`points`](Self::points). The set must not be empty.
    #[inline(always)]
    fn first_part(self) -> Self {
        first_part_portably(self)
    }

    /// The set, and the cells that it reaches through `open` in so many steps.
    #[inline(always)]
    fn grown(self, open: Self, steps: i32) -> Self {
        grown_portably(self, open, steps)
    }

    /// Grows territories through the set, a step each in turn, until no cell is left to claim. Unless they
    /// take turns, a cell that several reach in the same wave goes to them all.
    #[inline(always)]
    fn spread<const N: usize>(self, territories: [Self; N], takes_turns: bool) -> [Self; N] {
        spread_portably(self, territories, takes_turns)
    }

    #[inline(always)]
    fn points(&self) -> impl Iterator<Item = Point> {
        (0..Self::LARGEST.height as u8).flat_map(|y| set_bits(self.row(y)).map(move |x| Point { x: x as u8, y }))
    }

    /// The same set in another layout, which must be large enough.
    fn converted<Other: Cells>(&self) -> Other {
        let mut other = Other::default();
        (0..Other::LARGEST.height as u8).for_each(|y| other.flip_row(y, self.row(y)));
        other
    }
}

// An evaluation has dozens of fills. Inlined, they make a function so long that it takes minutes to compile.
#[inline(never)]
fn grown_portably<C: Cells>(mut cells: C, open: C, steps: i32) -> C {
    run_best(
        #[inline(always)]
        || {
            for _ in 0..steps {
                cells = cells | cells.around() & open;
            }
            cells
        },
    )
}

#[inline(never)]
fn spread_portably<C: Cells, const N: usize>(mut unclaimed: C, mut territories: [C; N], takes_turns: bool) -> [C; N] {
    run_best(
        #[inline(always)]
        || loop {
            let before = unclaimed;
            for territory in &mut territories {
                let claimed = territory.around() & if takes_turns { unclaimed } else { before };
                (*territory, unclaimed) = (*territory | claimed, unclaimed - claimed);
            }
            if (before - unclaimed).is_empty() {
                return territories;
            }
        },
    )
}

#[inline(always)]
fn first_part_portably<C: Cells>(cells: C) -> C {
    let start = cells.points().next().expect("the set has a cell");
    cells.reached_from(start)
}

macro_rules! layout {
    ($(#[$about:meta])* $name:ident, $word:ty, $vectors:literal, { $($shortcuts:tt)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Default, PartialEq, Eq)]
        #[repr(align(32))]
        pub(super) struct $name(pub(super) [[$word; LANES]; $vectors]);

        impl $name {
            #[inline(always)]
            fn build(word: impl Fn(usize, usize) -> $word) -> Self {
                let mut cells = Self::default();
                for vector in 0..$vectors {
                    for lane in 0..LANES {
                        cells.0[vector][lane] = word(vector, lane);
                    }
                }
                cells
            }
        }

        impl Cells for $name {
            const LARGEST: Dimensions = Dimensions { width: <$word>::BITS as usize, height: LANES * $vectors };
            const EVEN: Self = {
                let mut cells = Self([[0; LANES]; $vectors]);
                let mut y = 0;
                while y < LANES * $vectors {
                    cells.0[y % $vectors][y / $vectors] = (<$word>::MAX / 3) << (y % 2);
                    y += 1;
                }
                cells
            };

            $($shortcuts)*

            #[inline(always)]
            fn row(&self, y: u8) -> u64 {
                self.0[usize::from(y) % $vectors].get(usize::from(y) / $vectors).map_or(0, |&word| word.into())
            }

            #[inline(always)]
            fn flip_row(&mut self, y: u8, bits: u64) {
                self.0[usize::from(y) % $vectors][usize::from(y) / $vectors] ^= bits as $word;
            }

            #[inline(always)]
            fn steps(self) -> [Self; 4] {
                let (words, last) = (self.0, $vectors - 1);
                let from_below: [$word; LANES] = from_fn(|lane| if lane == 0 { 0 } else { words[last][lane - 1] });
                let from_above: [$word; LANES] = from_fn(|lane| if lane == LANES - 1 { 0 } else { words[0][lane + 1] });
                [
                    Self::build(|vector, lane| if vector == 0 { from_below[lane] } else { words[vector - 1][lane] }),
                    Self::build(|vector, lane| if vector == last { from_above[lane] } else { words[vector + 1][lane] }),
                    Self::build(|vector, lane| words[vector][lane] >> 1),
                    Self::build(|vector, lane| words[vector][lane] << 1),
                ]
            }

            #[inline(always)]
            fn beyond(Point { x, y }: Point, direction: Direction) -> Self {
                let (all, y) = (<$word>::MAX, <$word>::from(y));
                let (rows, columns) = match direction {
                    Direction::Up => (y + 1..all, all),
                    Direction::Down => (0..y, all),
                    Direction::Left => (0..all, !(all << x)),
                    Direction::Right => (0..all, all << x << 1),
                };
                let row = |y: usize| if rows.contains(&(y as $word)) { columns } else { 0 };
                Self::build(|vector, lane| row(lane * $vectors + vector))
            }

            #[inline(always)]
            fn len(self) -> i32 {
                self.0.as_flattened().iter().map(|word| word.count_ones() as i32).sum()
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                self.0.as_flattened().iter().fold(0, |all, word| all | word) == 0
            }
        }

        layout!(@operator $name, BitAnd, bitand, |left, right| left & right);
        layout!(@operator $name, BitOr, bitor, |left, right| left | right);
        layout!(@operator $name, Sub, sub, |left, right| left & !right);
    };
    (@operator $name:ident, $operator:ident, $method:ident, |$left:ident, $right:ident| $word:expr) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::build(|vector, lane| {
                    let ($left, $right) = (self.0[vector][lane], other.0[vector][lane]);
                    $word
                })
            }
        }
    };
}

layout! {
    /// Up to 32x24, with [flood fills](flood) in registers.
    Small, u32, 3, {
        #[inline(always)]
        fn grown(self, open: Self, steps: i32) -> Self {
            Self(with_best_cpu!(|cpu| flood::grown(cpu, &self.0, &open.0, steps)))
        }

        #[inline(always)]
        fn spread<const N: usize>(self, territories: [Self; N], takes_turns: bool) -> [Self; N] {
            let seeds = territories.map(|territory| territory.0);
            with_best_cpu!(|cpu| flood::spread(cpu, &self.0, &seeds, takes_turns)).map(Self)
        }

        #[inline(always)]
        fn first_part(self) -> Self {
            Self(with_best_cpu!(|cpu| flood::first_part(cpu, &self.0)))
        }
    }
}
layout! {
    /// Up to 64x64.
    Large, u64, 8, {}
}

#[cfg(test)]
pub(super) mod testing {
    use rand::RngExt;

    use super::*;
    use crate::common::Rng;

    /// The cells of a picture that show one of `letters`.
    pub(in crate::games::tron) fn cells_of(rows: &[&str], letters: &str) -> Small {
        let mut cells = Small::default();
        for (row, y) in rows.iter().zip(0..) {
            let columns = row.chars().zip(0..).filter(|(letter, _)| letters.contains(*letter));
            columns.for_each(|(_, x)| cells.flip(Point { x, y }));
        }
        cells
    }

    pub(in crate::games::tron) fn scattered(percent: u32, rng: &mut Rng) -> Small {
        let mut cells = Small::default();
        let everywhere = (0..24).flat_map(|y| (0..32).map(move |x| Point { x, y }));
        everywhere.filter(|_| rng.random_ratio(percent, 100)).for_each(|point| cells.flip(point));
        cells
    }
}

//! The flood fills of a [small](super::cells::Small) board in vector registers. Compilers do not find this form by themselves.

use bytemuck::{Pod, cast};
use wide::{u32x4, u32x8};

use crate::cpu::{Cpu, Portable};

/// The rows of a small board, in the order in which it keeps them.
type Bitboard = [[u32; 8]; 3];

/// Operations on eight rows at once. [`avx2`](super::avx2) has them with equal results.
pub(super) trait Simd: Cpu {
    type Rows: Pod;

    fn and(self, left: Self::Rows, right: Self::Rows) -> Self::Rows;

    fn or(self, left: Self::Rows, right: Self::Rows) -> Self::Rows;

    fn without(self, left: Self::Rows, right: Self::Rows) -> Self::Rows;

    /// It wraps.
    fn add(self, left: Self::Rows, right: Self::Rows) -> Self::Rows;

    fn shift_left(self, rows: Self::Rows) -> Self::Rows;

    fn shift_right<const BITS: i32>(self, rows: Self::Rows) -> Self::Rows;

    /// In each lane, the lane before it.
    fn lanes_below(self, rows: Self::Rows) -> Self::Rows;

    /// In each lane, the lane after it.
    fn lanes_above(self, rows: Self::Rows) -> Self::Rows;

    fn is_zero(self, rows: Self::Rows) -> bool;

    /// The first cell of the first row that has any.
    fn first_cell(self, cells: Registers<Self>) -> Registers<Self>;
}

pub(super) type Registers<S> = [<S as Simd>::Rows; 3];

/// Does what [`Cells::grown`](super::cells::Cells::grown) says.
#[inline(never)]
pub(super) fn grown<S: Simd>(cpu: S, cells: &Bitboard, open: &Bitboard, steps: i32) -> Bitboard {
    cpu.run(
        #[inline(always)]
        || {
            let (mut cells, open): (Registers<S>, Registers<S>) = (cast(*cells), cast(*open));
            for _ in 0..steps {
                let neighbours = around(cpu, cells);
                for index in 0..3 {
                    cells[index] = cpu.or(cells[index], cpu.and(neighbours[index], open[index]));
                }
            }
            cast(cells)
        },
    )
}

/// Does what [`Cells::spread`](super::cells::Cells::spread) says.
#[inline(never)]
pub(super) fn spread<S: Simd, const N: usize>(
    cpu: S,
    free: &Bitboard,
    seeds: &[Bitboard; N],
    takes_turns: bool,
) -> [Bitboard; N] {
    cpu.run(
        #[inline(always)]
        || {
            let load = cast::<Bitboard, Registers<S>>;
            let (mut unclaimed, mut territories) = (load(*free), seeds.map(load));
            loop {
                let before = unclaimed;
                for territory in &mut territories {
                    let open = if takes_turns { unclaimed } else { before };
                    let neighbours = around(cpu, *territory);
                    for index in 0..3 {
                        territory[index] = cpu.or(territory[index], cpu.and(neighbours[index], open[index]));
                        unclaimed[index] = cpu.without(unclaimed[index], neighbours[index]);
                    }
                }
                if is_within(cpu, before, unclaimed) {
                    return territories.map(cast);
                }
            }
        },
    )
}

/// Does what [`Cells::first_part`](super::cells::Cells::first_part) says. Distances do not matter here, so a pass need
/// not be one step. It goes down three rows, right as far as it can, and left by three.
#[inline(never)]
pub(super) fn first_part<S: Simd>(cpu: S, cells: &Bitboard) -> Bitboard {
    cpu.run(
        #[inline(always)]
        || {
            let cells: Registers<S> = cast(*cells);
            let mut part = cpu.first_cell(cells);
            loop {
                let before @ [low, middle, high] = part;
                part[0] = fill(cpu, cells[0], low, cpu.or(cpu.lanes_below(high), middle));
                part[1] = fill(cpu, cells[1], middle, cpu.or(part[0], high));
                part[2] = fill(cpu, cells[2], high, cpu.or(part[1], cpu.lanes_above(part[0])));
                if is_within(cpu, part, before) {
                    return cast(part);
                }
            }
        },
    )
}

/// Extends `rows` through `open`, from the rows `beside` them and then sideways.
#[inline(always)]
fn fill<S: Simd>(cpu: S, open: S::Rows, rows: S::Rows, beside: S::Rows) -> S::Rows {
    let mut rows = cpu.or(rows, cpu.and(beside, open));
    // A carry runs through the open cells to the right of each reached one.
    rows = cpu.or(rows, cpu.without(open, cpu.add(open, rows)));
    rows = cpu.or(rows, cpu.and(cpu.shift_right::<1>(rows), open));
    cpu.or(rows, cpu.and(cpu.shift_right::<2>(rows), cpu.and(open, cpu.shift_right::<1>(open))))
}

#[inline(always)]
fn around<S: Simd>(cpu: S, [low, middle, high]: Registers<S>) -> Registers<S> {
    [
        join(cpu, cpu.lanes_below(high), low, middle),
        join(cpu, low, middle, high),
        join(cpu, middle, high, cpu.lanes_above(low)),
    ]
}

#[inline(always)]
fn join<S: Simd>(cpu: S, under: S::Rows, rows: S::Rows, over: S::Rows) -> S::Rows {
    cpu.or(cpu.or(under, over), cpu.or(cpu.shift_left(rows), cpu.shift_right::<1>(rows)))
}

#[inline(always)]
fn is_within<S: Simd>(cpu: S, inner: Registers<S>, outer: Registers<S>) -> bool {
    let beyond = cpu.or(cpu.without(inner[0], outer[0]), cpu.without(inner[1], outer[1]));
    cpu.is_zero(cpu.or(beyond, cpu.without(inner[2], outer[2])))
}

/// Two registers of SSE2, NEON or WebAssembly for each eight rows.
impl Simd for Portable {
    type Rows = u32x8;

    #[inline(always)]
    fn and(self, left: u32x8, right: u32x8) -> u32x8 {
        left & right
    }

    #[inline(always)]
    fn or(self, left: u32x8, right: u32x8) -> u32x8 {
        left | right
    }

    #[inline(always)]
    fn without(self, left: u32x8, right: u32x8) -> u32x8 {
        left & !right
    }

    #[inline(always)]
    fn add(self, left: u32x8, right: u32x8) -> u32x8 {
        left + right
    }

    #[inline(always)]
    fn shift_left(self, rows: u32x8) -> u32x8 {
        rows + rows
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, rows: u32x8) -> u32x8 {
        rows >> BITS
    }

    #[inline(always)]
    fn lanes_below(self, rows: u32x8) -> u32x8 {
        let [a, b, c, d, e, f, g, _] = rows.to_array();
        u32x8::from_array([0, a, b, c, d, e, f, g])
    }

    #[inline(always)]
    fn lanes_above(self, rows: u32x8) -> u32x8 {
        let [_, b, c, d, e, f, g, h] = rows.to_array();
        u32x8::from_array([b, c, d, e, f, g, h, 0])
    }

    #[inline(always)]
    fn is_zero(self, rows: u32x8) -> bool {
        let [low, high]: [u32x4; 2] = cast(rows);
        (low | high) == u32x4::splat(0)
    }

    #[inline(always)]
    fn first_cell(self, cells: [u32x8; 3]) -> [u32x8; 3] {
        let zero = u32x8::splat(0);
        let lane = (cells[0] | cells[1] | cells[2]).simd_eq(zero).to_bitmask().trailing_ones();
        let mut wanted = u32x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]).simd_eq(u32x8::splat(lane));
        let mut first = cells;
        for rows in &mut first {
            (*rows, wanted) = (*rows & (zero - *rows) & wanted, wanted & rows.simd_eq(zero));
        }
        first
    }
}

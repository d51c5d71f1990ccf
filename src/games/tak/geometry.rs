//! Bitboards. Every size lies in the low corner of one 8x8 board, whose bit 0 is a1.

use crate::common::Cell;

pub(super) const STRIDE: usize = 8;
pub(super) const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;

pub(super) fn cell_at(index: usize) -> Cell {
    Cell::at(index, STRIDE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    North,
    East,
    South,
    West,
}

/// For each cell and direction, the cells beyond it on the largest board.
static RAYS: [[u64; 4]; 64] = {
    let mut rays = [[0; 4]; 64];
    let mut index = 0;
    while index < 4 * 64 {
        let (cell, direction) = (index / 4, Direction::ALL[index % 4]);
        let mut next = direction.shift(1 << cell);
        while next != 0 {
            rays[cell][index % 4] |= next;
            next = direction.shift(next);
        }
        index += 1;
    }
    rays
};

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// What a step adds to a cell's index.
    #[inline(always)]
    pub const fn offset(self) -> isize {
        [8, 1, -8, -1][self as usize]
    }

    #[inline(always)]
    pub const fn shift(self, cells: u64) -> u64 {
        match self {
            Self::North => cells << 8,
            Self::East => (cells & !COLUMN_H) << 1,
            Self::South => cells >> 8,
            Self::West => (cells & !COLUMN_A) >> 1,
        }
    }

    /// The cells beyond `origin` before the first of `stops`, and that stop if there is one.
    #[inline(always)]
    pub fn run(self, origin: usize, stops: u64) -> (u64, u64) {
        let ray = RAYS[origin % 64][self as usize];
        let stops = ray & stops;
        if self.offset() > 0 {
            let first = stops & stops.wrapping_neg();
            (ray & first.wrapping_sub(1), first)
        } else {
            let first = (1_u64 << 63).checked_shr(stops.leading_zeros()).unwrap_or(0);
            (ray & !(first | first.saturating_sub(1)), first)
        }
    }
}

/// The neighbours of `cells`, which may lie outside a smaller board.
#[inline(always)]
pub(super) const fn around(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !COLUMN_H) << 1 | (cells & !COLUMN_A) >> 1
}

/// The columns that hold any of `cells`, as the low eight bits.
#[inline(always)]
pub(super) const fn columns_of(cells: u64) -> u64 {
    let halves = cells | cells >> 32;
    let quarters = halves | halves >> 16;
    (quarters | quarters >> 8) & 0xff
}

/// The rows that hold any of `cells`, as cells of column a.
#[inline(always)]
pub(super) const fn rows_of(cells: u64) -> u64 {
    (((cells & !COLUMN_H) + !COLUMN_H) | cells) >> 7 & COLUMN_A
}

/// Grows each of `seeds` through `within`, all at once.
#[inline(always)]
pub(super) fn flood<const N: usize>(seeds: [u64; N], within: u64) -> [u64; N] {
    let mut reached = seeds.map(|seed| seed & within);
    loop {
        let mut growth = 0;
        for cells in &mut reached {
            let grown = (*cells | around(*cells)) & within;
            growth |= grown ^ *cells;
            *cells = grown;
        }
        if growth == 0 {
            return reached;
        }
    }
}

/// The cells of one size of board.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub cells: u64,
    /// In the order of [`Direction`], so that opposite edges are two apart.
    pub edges: [u64; 4],
}

impl Board {
    pub fn new(size: usize) -> Self {
        let (south, west) = ((1 << size) - 1, COLUMN_A >> (STRIDE * (8 - size)));
        Self { cells: south * west, edges: [south << (STRIDE * (size - 1)), west << (size - 1), south, west] }
    }

    #[inline(always)]
    pub fn has_road(&self, pieces: u64) -> bool {
        let [north, east, south, west] = self.edges;
        if rows_of(pieces) != west && columns_of(pieces) != south {
            return false;
        }
        let [from_south, from_west] = flood([south, west], pieces);
        from_south & north | from_west & east != 0
    }

    /// The cells of a shortest road through `pieces`, from one edge to the other.
    pub fn shortest_road(&self, pieces: u64) -> Option<Vec<usize>> {
        let [north, east, south, west] = self.edges;
        let between = |start: u64, goal: u64| {
            let mut waves = vec![goal & pieces];
            while let Some(&wave) = waves.last().filter(|&&wave| wave & start == 0) {
                waves.push(Some((wave | around(wave)) & pieces).filter(|&grown| grown != wave)?);
            }
            let road = waves.iter().rev().scan(start, |choices, wave| {
                let cell = (*choices & wave).trailing_zeros() as usize;
                *choices = around(1 << cell);
                Some(cell)
            });
            Some(road.collect::<Vec<_>>())
        };
        [between(south, north), between(west, east)].into_iter().flatten().min_by_key(Vec::len)
    }
}

#[inline(always)]
pub(super) fn count(cells: u64) -> usize {
    cells.count_ones() as usize
}

//! The board as bitboards: bit 0 is a1, and a row is seven bits.

use crate::common::{Cell, Dimensions, Player};

pub(super) const DIMENSIONS: Dimensions = Dimensions { width: 7, height: 9 };
pub(super) const WIDTH: usize = DIMENSIONS.width;
pub(super) const CELLS: usize = WIDTH * DIMENSIONS.height;

const BOARD: u64 = (1 << 63) - 1;
const COLUMN_A: u64 = BOARD / 0x7f;
const COLUMN_G: u64 = COLUMN_A << 6;

pub(super) const WATER: u64 = 0b011_0110 << 21 | 0b011_0110 << 28 | 0b011_0110 << 35;
pub(super) const LAND: u64 = BOARD & !WATER;
/// The cells on which the pieces start.
pub(super) const HOMES: u64 = HOME | HOME.reverse_bits() >> 1;
const HOME: u64 = 0b100_0001 | 0b010_0010 << 7 | 0b101_0101 << 14;
/// Each player's own den, and the traps around it.
pub(super) const DENS: [u64; 2] = [1 << 3, 1 << 59];
pub(super) const TRAPS: [u64; 2] = [around(DENS[0]), around(DENS[1])];

pub(super) const fn den_of(player: Player) -> usize {
    DENS[player.side()].trailing_zeros() as usize
}

/// As if there were no lakes.
pub(super) const fn steps_between(from: usize, to: usize) -> usize {
    (from % WIDTH).abs_diff(to % WIDTH) + (from / WIDTH).abs_diff(to / WIDTH)
}

/// The same to each player's den from each cell, for the evaluation.
pub(super) static STEPS_TO_DEN: [[u8; CELLS]; 2] = {
    let (mut steps, mut cell) = ([[0; CELLS]; 2], 0);
    while cell < CELLS {
        steps[0][cell] = steps_between(cell, den_of(Player::FIRST)) as u8;
        steps[1][cell] = steps_between(cell, den_of(Player::SECOND)) as u8;
        cell += 1;
    }
    steps
};

pub(super) fn cell_at(index: usize) -> Cell {
    Cell::at(index, WIDTH)
}

/// The cells one step north, south, east and west of `cells`.
#[inline(always)]
pub(super) const fn steps(cells: u64) -> [u64; 4] {
    [(cells << WIDTH) & BOARD, cells >> WIDTH, (cells & !COLUMN_G) << 1, (cells & !COLUMN_A) >> 1]
}

/// What each direction of [`steps`] adds to a cell's index.
pub(super) const OFFSETS: [isize; 4] = [WIDTH as isize, -(WIDTH as isize), 1, -1];

#[inline(always)]
pub(super) const fn around(cells: u64) -> u64 {
    let [north, south, east, west] = steps(cells);
    north | south | east | west
}

/// A number below 4 for the direction of a step or jump.
#[inline(always)]
pub(super) fn bearing(from: usize, to: usize) -> usize {
    2 * usize::from(from.abs_diff(to) < WIDTH) + usize::from(from < to)
}

/// A jump over a lake. Both bitboards are empty where there is none.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub landing: u64,
    pub over: u64,
}

/// The jumps from each cell. Only the bridge between the lakes has two, both horizontal.
pub(super) static JUMPS: [[Jump; 2]; 64] = {
    let mut jumps = [[Jump { landing: 0, over: 0 }; 2]; 64];
    let mut index = 0;
    while index < 4 * 63 {
        let (cell, direction) = (index / 4, index % 4);
        let mut jump = Jump { landing: steps(LAND & 1 << cell)[direction], over: 0 };
        while jump.landing & WATER != 0 {
            jump = Jump { landing: steps(jump.landing)[direction], over: jump.over | jump.landing };
        }
        if jump.over != 0 {
            jumps[cell][(jumps[cell][0].over != 0) as usize] = jump;
        }
        index += 1;
    }
    jumps
};

/// Where the jumps from a cell land that cross none of `blockers`.
#[inline(always)]
pub(super) fn landings(from: usize, blockers: u64) -> u64 {
    let [first, second] = JUMPS[from % 64].map(|jump| if jump.over & blockers == 0 { jump.landing } else { 0 });
    first | second
}

/// The banks from which a jump runs along a column, and along a row.
pub(super) const VERTICAL_BANKS: u64 = (steps(WATER)[0] | steps(WATER)[1]) & LAND;
pub(super) const HORIZONTAL_BANKS: u64 = (steps(WATER)[2] | steps(WATER)[3]) & LAND;

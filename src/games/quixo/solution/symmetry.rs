//! The eight turns and reflections of a board, all at once.
//!
//! A board's key is three numbers in base 3, one for each group of cells. Keys add up cube by cube, so a few
//! look-ups give the keys of all eight images. The image with the least key stands for the others.

use super::Board;
use crate::games::quixo::geometry::STRIDE;

pub(super) const IMAGES: usize = 8;
/// A bitboard is looked up in three slices of this many bits.
const SLICE_BITS: usize = 9;
const CODE_BITS: usize = 16;

/// The cells in three groups, each of which every symmetry maps to itself: those next to a corner along the
/// edge, the rest of the edge, and the inside.
pub(super) fn grouped_cells(size: usize) -> [Vec<usize>; 3] {
    let mut groups = [const { Vec::new() }; 3];
    for (row, column) in (0..size).flat_map(|row| (0..size).map(move |column| (row, column))) {
        let group = match [row, column].map(|place| place.min(size - 1 - place)) {
            [0, 1] | [1, 0] => 0,
            [0, _] | [_, 0] => 1,
            _ => 2,
        };
        groups[group].push(row * STRIDE + column);
    }
    groups
}

fn image_of(cell: usize, image: usize, size: usize) -> usize {
    let reflect = |place: usize, bit: usize| if image & bit == 0 { place } else { size - 1 - place };
    let (row, column) = (reflect(cell / STRIDE, 1), reflect(cell % STRIDE, 2));
    if image & 4 == 0 { row * STRIDE + column } else { column * STRIDE + row }
}

/// The key of each image, the board itself first. They are signed because AVX2 compares only those.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Keys([i64; IMAGES]);

impl Keys {
    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for image in 0..IMAGES {
            self.0[image] += other.0[image];
        }
        self
    }

    #[inline(always)]
    fn least(&self) -> i64 {
        self.0.iter().fold(i64::MAX, |least, &key| least.min(key))
    }

    /// The number of each group, in the image that stands for all.
    #[inline(always)]
    pub fn codes(&self) -> [usize; 3] {
        let key = self.least();
        [2, 1, 0].map(|place| usize::from((key >> (place * CODE_BITS)) as u16))
    }

    /// How many different boards this one stands for: none, if another image stands for it.
    #[inline(always)]
    pub fn boards(&self) -> u64 {
        let least = self.least();
        let alike = self.0.iter().filter(|&&key| key == least).count();
        // The images that equal the board form a subgroup, so their number is a power of two.
        if self.0[0] == least { IMAGES as u64 >> alike.trailing_zeros() } else { 0 }
    }
}

pub(super) struct Symmetry {
    /// For each slice of a bitboard and each set of cubes in it, their keys as the mover's cubes.
    keys: [[Keys; 1 << SLICE_BITS]; 3],
}

impl Symmetry {
    pub fn new(size: usize) -> Box<Self> {
        let mut worth = [0; 3 * SLICE_BITS];
        for (group, cells) in grouped_cells(size).iter().rev().enumerate() {
            for (digit, &cell) in (0..).zip(cells) {
                worth[cell] = 3_i64.pow(digit) << (group * CODE_BITS);
            }
        }
        let keys_of = |cell: usize| match worth[cell] {
            0 => Keys::default(),
            _ => Keys(std::array::from_fn(|image| worth[image_of(cell, image, size)])),
        };
        let mut symmetry = Box::new(Self { keys: [[Keys::default(); 1 << SLICE_BITS]; 3] });
        for (slice, keys) in symmetry.keys.iter_mut().enumerate() {
            for cubes in 1..keys.len() {
                let lowest = slice * SLICE_BITS + cubes.trailing_zeros() as usize;
                keys[cubes] = keys[cubes & (cubes - 1)].plus(&keys_of(lowest));
            }
        }
        symmetry
    }

    /// The digit of a blank is 0, of the mover's cube 1, and of the opponent's 2.
    #[inline(always)]
    pub fn keys(&self, board: Board) -> Keys {
        let other = self.keys_of_side(board.other);
        self.keys_of_side(board.own).plus(&other).plus(&other)
    }

    #[inline(always)]
    fn keys_of_side(&self, cubes: u32) -> Keys {
        let slice = |slice: usize| &self.keys[slice][(cubes as usize >> (slice * SLICE_BITS)) % (1 << SLICE_BITS)];
        slice(0).plus(slice(1)).plus(slice(2))
    }
}

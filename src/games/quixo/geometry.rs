//! The pushes and lines of each board size, worked out at compile time.
//!
//! Every size lies in the low corner of one 5x5 bitboard. A side's cubes on each line are counted in
//! the 4-bit fields of one word, so that a single addition compares all lines with a threshold.

use crate::common::{Cell, MoveCode, set_bits};

pub(super) const STRIDE: usize = 5;
/// The 44 pushes of the largest board, padded to whole vectors.
pub(super) const SLOTS: usize = 48;
pub(super) const MOST_LINES: usize = 2 * STRIDE + 2;
const EACH_LINE: u64 = 0x1111_1111_1111;

static SIZES: [Geometry; 3] = [Geometry::new(3), Geometry::new(4), Geometry::new(5)];

/// A move: an index into the board size's table of pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push(pub(super) u8);

impl Push {
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl MoveCode for Push {
    #[inline(always)]
    fn code(self) -> u32 {
        self.0.into()
    }

    #[inline(always)]
    fn from_code(code: u32) -> Self {
        Self(code as u8)
    }
}

/// Pushes are stored field by field, so that a loop over all of them vectorises.
pub(super) struct Geometry {
    pub size: usize,
    pub pushes: usize,
    /// The cells off the edge, whose cubes cannot be taken.
    pub inner: u32,
    pub taken: [u32; SLOTS],
    pub entry: [u32; SLOTS],
    /// The cubes that move up by one cell, and how far they rotate left to do so.
    sliding: [u32; SLOTS],
    rotation: [u32; SLOTS],
    /// For each cell, the set of pushes that take its cube.
    pub pushes_from: [u64; STRIDE * STRIDE],
    /// The rows, the columns and the diagonals. Those that a smaller board lacks are empty.
    pub lines: [u32; MOST_LINES],
    /// For each push, the line that it slides along.
    pub line_of: [u8; SLOTS],
    /// For each row and each arrangement of cubes in it, what that adds to the line counts.
    counts_by_row: [[u64; 1 << STRIDE]; STRIDE],
    /// The same for their [`patterns`](Self::patterns), a byte for each line.
    digits_by_row: [[u128; 1 << STRIDE]; STRIDE],
}

impl Geometry {
    pub fn of_size(size: usize) -> &'static Self {
        &SIZES[size - 3]
    }

    const fn new(size: usize) -> Self {
        let mut geometry = Self {
            size,
            pushes: 0,
            inner: 0,
            taken: [0; SLOTS],
            entry: [0; SLOTS],
            sliding: [0; SLOTS],
            rotation: [0; SLOTS],
            pushes_from: [0; STRIDE * STRIDE],
            lines: [0; MOST_LINES],
            counts_by_row: [[0; 1 << STRIDE]; STRIDE],
            line_of: [0; SLOTS],
            digits_by_row: [[0; 1 << STRIDE]; STRIDE],
        };
        let mut index = 0;
        while index < size * size {
            geometry.add_cell(index % size, index / size);
            index += 1;
        }
        geometry
    }

    const fn add_cell(&mut self, column: usize, row: usize) {
        let (cell, last) = (row * STRIDE + column, self.size - 1);
        self.add_to_line(row, cell);
        self.add_to_line(STRIDE + column, cell);
        if column == row {
            self.add_to_line(2 * STRIDE, cell);
        }
        if column + row == last {
            self.add_to_line(2 * STRIDE + 1, cell);
        }
        if column == 0 || column == last || row == 0 || row == last {
            self.add_push(cell, row * STRIDE, 1);
            self.add_push(cell, row * STRIDE + last, 1);
            self.add_push(cell, column, STRIDE);
            self.add_push(cell, last * STRIDE + column, STRIDE);
        } else {
            self.inner |= 1 << cell;
        }
    }

    const fn add_to_line(&mut self, line: usize, cell: usize) {
        let digit = 3_u128.pow(self.lines[line].count_ones());
        self.lines[line] |= 1 << cell;
        let mut cubes = 0;
        while cubes < 1 << STRIDE {
            self.counts_by_row[cell / STRIDE][cubes] += ((cubes >> (cell % STRIDE) & 1) as u64) << (4 * line);
            self.digits_by_row[cell / STRIDE][cubes] += ((cubes >> (cell % STRIDE) & 1) as u128 * digit) << (8 * line);
            cubes += 1;
        }
    }

    const fn add_push(&mut self, taken: usize, entry: usize, step: usize) {
        if taken == entry {
            return;
        }
        let push = self.pushes;
        let mut cell = entry;
        while cell != taken {
            self.sliding[push] |= 1 << cell;
            cell = if cell < taken { cell + step } else { cell - step };
        }
        self.taken[push] = 1 << taken;
        self.entry[push] = 1 << entry;
        self.line_of[push] = if step == 1 { taken / STRIDE } else { STRIDE + taken % STRIDE } as u8;
        self.rotation[push] = if entry < taken { step as u32 } else { 32 - step as u32 };
        self.pushes_from[taken] |= 1 << push;
        self.pushes += 1;
    }

    /// A side's cubes once the taken one is out and the lane has moved up.
    #[inline(always)]
    pub fn slide(&self, cubes: u32, push: usize) -> u32 {
        let sliding = self.sliding[push];
        cubes & !(sliding | self.taken[push]) | (cubes & sliding).rotate_left(self.rotation[push])
    }

    /// The reverse of [`slide`](Self::slide): the cube that went in is out, and the lane has moved back.
    #[inline(always)]
    pub fn slide_back(&self, cubes: u32, push: usize) -> u32 {
        let sliding = self.sliding[push];
        cubes & !(sliding | self.taken[push]) | cubes.rotate_right(self.rotation[push]) & sliding
    }

    /// How many of the cubes lie on each line.
    #[inline(always)]
    pub fn count(&self, cubes: u32) -> u64 {
        (0..STRIDE).map(|row| self.counts_by_row[row][(cubes >> (row * STRIDE)) as usize % (1 << STRIDE)]).sum()
    }

    /// For each line, its cells as a number in base 3, lowest first: 1 for an `own` cube and 2 for the `other`'s.
    #[inline(always)]
    pub fn patterns(&self, own: u32, other: u32) -> [u8; 16] {
        let mut patterns = 0;
        for (row, digits) in self.digits_by_row.iter().enumerate() {
            let digits = |cubes: u32| digits[(cubes >> (row * STRIDE)) as usize % (1 << STRIDE)];
            patterns += digits(own) + 2 * digits(other);
        }
        patterns.to_le_bytes()
    }

    /// The top bit of the field of each line that has at least `cubes`.
    #[inline(always)]
    pub fn at_least(counts: u64, cubes: usize) -> u64 {
        (counts + (8 - cubes as u64) * EACH_LINE) & (8 * EACH_LINE)
    }

    /// The lines that have at least `cubes`, as bitboards.
    #[inline(always)]
    pub fn lines_with(&self, counts: u64, cubes: usize) -> impl Iterator<Item = u32> {
        set_bits(Self::at_least(counts, cubes)).map(|bit| self.lines[bit / 4])
    }

    /// The cell whose cube is taken, and the cell where it goes back in.
    pub fn ends(&self, push: Push) -> [Cell; 2] {
        [self.taken, self.entry].map(|cells| Cell::at(cells[push.index()].trailing_zeros() as usize, STRIDE))
    }

    /// The cells from one end of a push to the other, lowest first.
    pub fn lane(&self, push: Push) -> impl Iterator<Item = Cell> {
        set_bits((self.sliding[push.index()] | self.taken[push.index()]).into()).map(|index| Cell::at(index, STRIDE))
    }
}

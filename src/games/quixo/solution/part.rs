//! Moves forwards and backwards among the boards with the same numbers of cubes.

use super::Board;
use super::numbering::{Block, Numbering};
use super::symmetry::IMAGES;
use crate::game::set_bits;
use crate::games::quixo::geometry::{Geometry, SLOTS, STRIDE};
use crate::tables::{Entry, Part};

/// The boards on which one side has a given number of cubes and its opponent another, with either to move.
/// Only taking a blank leaves them.
pub(crate) struct CubeCounts {
    geometry: &'static Geometry,
    numbering: &'static Numbering,
    /// The index in the layer of the first board.
    start: usize,
    /// The index in the part at which each block starts.
    block_starts: Vec<usize>,
    blocks: Vec<Block<'static>>,
    taking: PushesByCell,
    entering: PushesByCell,
}

impl CubeCounts {
    pub(super) fn new(geometry: &'static Geometry, cubes: [usize; 2]) -> Self {
        let numbering = Numbering::of_size(geometry.size);
        let blocks = numbering.blocks_with(cubes);
        let start = blocks[0].0;
        let (block_starts, blocks) = blocks.into_iter().map(|(first, block)| (first - start, block)).unzip();
        let [taking, entering] = [&geometry.taken, &geometry.entry].map(PushesByCell::new);
        Self { geometry, numbering, start, block_starts, blocks, taking, entering }
    }

    #[inline(always)]
    fn after(&self, board: &Board, push: usize) -> Board {
        let geometry = self.geometry;
        Board { own: geometry.slide(board.other, push), other: geometry.slide(board.own, push) | geometry.entry[push] }
    }

    #[inline(always)]
    fn has_line(&self, cubes: u32) -> bool {
        Geometry::at_least(self.geometry.count(cubes), self.geometry.size) != 0
    }
}

impl Part for CubeCounts {
    const SYMMETRIES: u64 = IMAGES as u64;

    type Position = Board;

    fn entries(&self) -> usize {
        self.blocks.iter().map(Block::entries).sum()
    }

    #[inline(always)]
    fn position(&self, index: usize) -> Board {
        let block = self.block_starts.partition_point(|&start| start <= index) - 1;
        self.blocks[block].board(index - self.block_starts[block])
    }

    #[inline(always)]
    fn boards(&self, _: usize, board: &Board) -> u64 {
        self.numbering.symmetry.keys(*board).boards()
    }

    #[inline(always)]
    fn ending(&self, board: &Board) -> Option<Entry> {
        if self.has_line(board.own) {
            Some(Entry::win(0))
        } else {
            self.has_line(board.other).then_some(Entry::loss(0))
        }
    }

    #[inline(always)]
    fn best_exit(&self, board: &Board, layer_below: &[u8]) -> Entry {
        let pushes = self.taking.at(!(board.own | board.other));
        let mut worst_for_opponent = Entry::win(0);
        for push in set_bits(pushes) {
            worst_for_opponent =
                worst_for_opponent.min(Entry(layer_below[self.numbering.index(self.after(board, push))]));
            if worst_for_opponent == Entry::loss(0) {
                break;
            }
        }
        if pushes == 0 { Entry::loss(0) } else { worst_for_opponent.before_move() }
    }

    #[inline(always)]
    fn all_successors(&self, board: &Board, mut holds: impl FnMut(usize) -> bool) -> bool {
        for push in set_bits(self.taking.at(board.own)) {
            if !holds(self.numbering.index(self.after(board, push)) - self.start) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn for_each_predecessor(&self, board: &Board, mut visit: impl FnMut(usize)) {
        let geometry = self.geometry;
        for push in set_bits(self.entering.at(board.other)) {
            let own = geometry.slide_back(board.other, push) | geometry.taken[push];
            visit(self.numbering.index(Board { own, other: geometry.slide_back(board.own, push) }) - self.start);
        }
    }
}

/// For each row and each set of cells in it, the pushes that have one given end there.
struct PushesByCell([[u64; 1 << STRIDE]; STRIDE]);

impl PushesByCell {
    fn new(ends: &[u32; SLOTS]) -> Self {
        let pushes = |cells: u32| (0..SLOTS).filter(|&push| ends[push] & cells != 0).map(|push| 1 << push).sum();
        Self(std::array::from_fn(|row| std::array::from_fn(|cells| pushes((cells as u32) << (row * STRIDE)))))
    }

    #[inline(always)]
    fn at(&self, cells: u32) -> u64 {
        (0..STRIDE).fold(0, |pushes, row| pushes | self.0[row][(cells >> (row * STRIDE)) as usize % (1 << STRIDE)])
    }
}

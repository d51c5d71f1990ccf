//! Moves forwards and backwards among the boards with the same numbers of cubes.

use arrayvec::ArrayVec;

use super::Board;
use super::numbering::{Block, Numbering};
use super::pushes::Pushes;
use super::symmetry::IMAGES;
use crate::common::{Player, ProvenResult, set_bits};
use crate::games::quixo::board::{Quixo, Side};
use crate::games::quixo::geometry::{Geometry, SLOTS};
use crate::search::Node;
use crate::tablebase::{Body, Entry, Part};

/// The search for an index's block starts from a signpost, of which a part has about this many.
const SIGNPOSTS: usize = 1 << 13;

/// The boards on which one side has a given number of cubes and its opponent another, with either to move.
/// Only taking a blank leaves them.
pub(crate) struct CubeCounts {
    geometry: &'static Geometry,
    numbering: &'static Numbering,
    /// The index in the layer of the first board.
    start: usize,
    blocks: Vec<Block<'static>>,
    /// The index in the part at which each block starts, and then the end of the last.
    bounds: Vec<usize>,
    /// The block of every index that is a multiple of `1 << spacing`.
    signposts: Vec<u16>,
    spacing: u32,
    pushes: Pushes,
}

impl CubeCounts {
    pub(super) fn new(geometry: &'static Geometry, cubes: [usize; 2]) -> Self {
        let numbering = Numbering::of_size(geometry.size);
        let (start, blocks) = numbering.blocks_with(cubes);
        let (mut bounds, mut signposts, mut end) = (vec![0], Vec::new(), 0);
        let spacing = (blocks.iter().map(Block::entries).sum::<usize>() / SIGNPOSTS + 1).ilog2();
        for (number, block) in (0..).zip(&blocks) {
            end += block.entries();
            bounds.push(end);
            signposts.resize(end.div_ceil(1 << spacing), number);
        }
        Self { geometry, numbering, start, blocks, bounds, signposts, spacing, pushes: Pushes::new(geometry) }
    }

    #[inline(always)]
    fn after(&self, board: &Board, push: usize) -> Board {
        let geometry = self.geometry;
        Board { own: geometry.slide(board.other, push), other: geometry.slide(board.own, push) | geometry.entry[push] }
    }

    #[inline(always)]
    fn before(&self, board: &Board, push: usize) -> Board {
        let geometry = self.geometry;
        let own = geometry.slide_back(board.other, push) | geometry.taken[push];
        Board { own, other: geometry.slide_back(board.own, push) }
    }

    /// Visits the index in the layer of the board that each push gives.
    #[inline(always)]
    fn for_each_index(&self, pushes: u64, board_of: impl Fn(usize) -> Board, mut visit: impl FnMut(usize)) {
        // The processor overlaps more turns of two short loops than of one long one, and both vectorise.
        let mut keys = ArrayVec::<_, SLOTS>::new();
        for push in set_bits(pushes) {
            keys.push(self.numbering.symmetry.keys(board_of(push)));
        }
        for keys in &keys {
            visit(self.numbering.index_of_keys(keys));
        }
    }
}

impl Part for CubeCounts {
    const SYMMETRIES: u64 = IMAGES as u64;
    const WINS_IN_ONE_ARE_EVIDENT: bool = true;

    type Position = Board;

    fn entries(&self) -> usize {
        self.bounds[self.blocks.len()]
    }

    #[inline(always)]
    fn position(&self, index: usize) -> Board {
        let mut block = usize::from(self.signposts[index >> self.spacing]);
        while self.bounds[block + 1] <= index {
            block += 1;
        }
        self.blocks[block].board(index - self.bounds[block])
    }

    #[inline(always)]
    fn boards(&self, _: usize, board: &Board) -> u64 {
        self.numbering.symmetry.keys(*board).boards()
    }

    #[inline(always)]
    fn evident_result(&self, board: &Board) -> Option<Entry> {
        let geometry = self.geometry;
        let (own, other) = (Side::new(geometry, board.own), Side::new(geometry, board.other));
        match (Quixo { geometry, repetition_draw: false, mover: Player::FIRST, own, other }).proven_result()? {
            ProvenResult::Win(plies @ 0..=1) => Some(Entry::win(plies)),
            ProvenResult::Loss(0) => Some(Entry::loss(0)),
            // A longer proof would be only a bound.
            _ => None,
        }
    }

    #[inline(always)]
    fn best_exit(&self, board: &Board, layer_below: Body) -> Option<Entry> {
        let pushes = self.pushes.taking(!(board.own | board.other));
        let mut worst_for_opponent = Entry::win(0);
        self.for_each_index(
            pushes,
            |push| self.after(board, push),
            |index| worst_for_opponent = worst_for_opponent.min(layer_below.get(index)),
        );
        (pushes != 0).then(|| worst_for_opponent.before_move())
    }

    #[inline(always)]
    fn all_successors(&self, board: &Board, mut holds: impl FnMut(usize) -> bool) -> bool {
        for push in set_bits(self.pushes.taking(board.own)) {
            if !holds(self.numbering.index(self.after(board, push)) - self.start) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn for_each_predecessor(&self, board: &Board, mut visit: impl FnMut(usize)) {
        self.for_each_index(
            self.pushes.leaving(board.other),
            |push| self.before(board, push),
            #[inline(always)]
            |index| visit(index - self.start),
        );
    }
}

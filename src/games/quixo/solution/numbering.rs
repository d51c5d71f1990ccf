//! The index of a board in its layer. It is part of the file format.
//!
//! A [`Block`] takes one kind of filling for each group of cells, and holds every combination of them. Of the
//! first group it lists only fillings that no symmetry makes less, which drops most images of each board.

use std::sync::OnceLock;

use super::group::{Group, Kind};
use super::symmetry::{Keys, Symmetry, grouped_cells};
use super::{Board, MOST_CELLS};

/// The boards that have the same numbers of cubes in each group.
#[derive(Clone, Copy)]
pub(super) struct Block<'a>([&'a Kind; 3]);

impl Block<'_> {
    /// The mover's cubes, and the opponent's.
    pub fn cubes(&self) -> [usize; 2] {
        let [first, second, third] = self.0;
        [0, 1].map(|side| first.cubes[side] + second.cubes[side] + third.cubes[side])
    }

    pub fn entries(&self) -> usize {
        self.0.iter().map(|kind| kind.fillings.len()).product()
    }

    /// The board at an offset into the block.
    #[inline(always)]
    pub fn board(&self, offset: usize) -> Board {
        let [first, second, third] = self.0;
        // No block has 2^32 entries, and narrow division is the faster.
        let split = |rank: u32, kind: &Kind| {
            let among = kind.fillings.len() as u32;
            (rank / among, kind.fillings[(rank % among) as usize])
        };
        let (rest, third) = split(offset as u32, third);
        let (rest, second) = split(rest, second);
        let first = first.fillings[rest as usize];
        Board { own: first.own | second.own | third.own, other: first.other | second.other | third.other }
    }
}

pub(super) struct Numbering {
    pub symmetry: Box<Symmetry>,
    groups: [Group; 3],
    /// The index of each block's first board, in the order of [`blocks`](Self::blocks).
    starts: Vec<usize>,
}

impl Numbering {
    pub fn of_size(size: usize) -> &'static Self {
        static SIZES: [OnceLock<Numbering>; 3] = [const { OnceLock::new() }; 3];
        SIZES[size - 3].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let (symmetry, [first, second, third]) = (Symmetry::new(size), grouped_cells(size));
        let first = Group::new(&first, |board| symmetry.keys(board).boards() != 0);
        let groups = [first, Group::new(&second, |_| true), Group::new(&third, |_| true)];
        let mut numbering = Self { symmetry, groups, starts: Vec::new() };
        numbering.starts = numbering.lay_out();
        numbering
    }

    /// Sorts a layer's blocks by the cubes of the side that has fewer, and then by the mover's. Boards that can
    /// follow each other without a blank being taken then lie together.
    fn lay_out(&self) -> Vec<usize> {
        let mut entries = [[0; MOST_CELLS + 1]; MOST_CELLS + 1];
        self.blocks().for_each(|block| {
            let [own, other] = block.cubes();
            entries[own][other] += block.entries();
        });
        let mut next = [[0; MOST_CELLS + 1]; MOST_CELLS + 1];
        for cubes in 0..=MOST_CELLS {
            let mut owns: Vec<usize> = (0..=cubes).collect();
            owns.sort_by_key(|&own| own.min(cubes - own));
            let mut start = 0;
            for own in owns {
                next[own][cubes - own] = start;
                start += entries[own][cubes - own];
            }
        }
        let mut starts = Vec::with_capacity(self.groups.iter().map(|group| group.kinds.len()).product());
        self.blocks().for_each(|block| {
            let [own, other] = block.cubes();
            starts.push(next[own][other]);
            next[own][other] += block.entries();
        });
        starts
    }

    fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        let [firsts, seconds, thirds] = self.groups.each_ref().map(|group| &group.kinds);
        let pairs = firsts.iter().flat_map(move |first| seconds.iter().map(move |second| (first, second)));
        pairs.flat_map(move |(first, second)| thirds.iter().map(move |third| Block([first, second, third])))
    }

    /// The blocks in which either side has `cubes[0]` and its opponent `cubes[1]`, in order, and where they start.
    pub fn blocks_with(&self, cubes: [usize; 2]) -> (usize, Vec<Block<'_>>) {
        let fits = |(block, _): &(Block, _)| [cubes, [cubes[1], cubes[0]]].contains(&block.cubes());
        let mut blocks: Vec<_> = self.blocks().zip(&self.starts).filter(fits).collect();
        blocks.sort_by_key(|&(_, start)| start);
        (*blocks[0].1, blocks.into_iter().map(|(block, _)| block).collect())
    }

    #[inline(always)]
    pub fn index(&self, board: Board) -> usize {
        self.index_of_keys(&self.symmetry.keys(board))
    }

    #[inline(always)]
    pub fn index_of_keys(&self, keys: &Keys) -> usize {
        let (codes, [firsts, seconds, thirds]) = (keys.codes(), &self.groups);
        let (first, second, third) = (firsts.places[codes[0]], seconds.places[codes[1]], thirds.places[codes[2]]);
        let append = |number: usize, base: usize, digit: u16| number * base + usize::from(digit);
        let block = append(append(first.kind.into(), seconds.kinds.len(), second.kind), thirds.kinds.len(), third.kind);
        let offset =
            append(append(first.rank.into(), second.among.into(), second.rank), third.among.into(), third.rank);
        self.starts[block] + offset
    }
}

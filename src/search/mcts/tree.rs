//! The tree that the threads share.
//!
//! A position's moves become branches one at a time, in the order of their rank, and each links to its older
//! sibling. So the tree holds no move that was never tried, and a sample adds one branch of 32 bytes.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::Fate;
use crate::search::Table;

/// The fields of a branch, two to a word, the even one in the lower half. The first three never change once it is
/// linked in.
const CODE: usize = 0;
const LABEL: usize = 1;
const OLDER: usize = 2;
const YOUNGEST: usize = 3;
const VISITS: usize = 4;
const MEAN: usize = 5;
/// The threads that are on their way through it.
const VISITORS: usize = 6;
const FATE: usize = 7;
const WORDS: usize = 4;

fn pair(lower: u32, upper: u32) -> u64 {
    u64::from(upper) << 32 | u64::from(lower)
}

/// The root is nobody's child, so its index can stand for no branch.
const NONE: u32 = 0;

/// What follows a move in its position's order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    Plausible,
    /// A move that is tried only once all before it are decided.
    Remote,
    Nothing,
}

/// A move about to become a branch.
pub(super) struct Bud {
    pub code: u32,
    /// Of the player who makes it.
    pub seat: usize,
    pub sequel: Sequel,
}

pub(super) struct Tree<'a> {
    branches: &'a [[AtomicU64; WORDS]],
    used: AtomicUsize,
}

#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    index: u32,
    words: &'a [AtomicU64; WORDS],
    branches: &'a [[AtomicU64; WORDS]],
}

impl<'a> Tree<'a> {
    pub fn new(table: &'a Table) -> Self {
        let branches = table.words().as_chunks().0;
        branches[0].iter().for_each(|word| word.store(0, Relaxed));
        Self { branches, used: AtomicUsize::new(1) }
    }

    pub fn root(&self) -> Branch<'a> {
        Branch { index: 0, words: &self.branches[0], branches: self.branches }
    }

    /// From the youngest to the oldest.
    #[inline(always)]
    pub fn children(&self, parent: Branch<'_>) -> impl Iterator<Item = Branch<'a>> + use<'a> {
        std::iter::successors(self.root().at(parent.field(YOUNGEST)), |child| child.older())
    }

    pub fn is_full(&self) -> bool {
        self.used.load(Relaxed) >= self.branches.len()
    }

    /// Adds the move after `youngest`. Fails if the memory is full or another thread has just added it.
    pub fn grow(&self, parent: Branch<'a>, youngest: Option<Branch<'a>>, bud: &Bud) -> Option<Branch<'a>> {
        let index = Some(self.used.fetch_add(1, Relaxed)).filter(|&index| index < self.branches.len())? as u32;
        let (older, place) = youngest.map_or((NONE, 0), |sibling| (sibling.index, sibling.place() + 1));
        let label = (place << 6 | bud.seat << 2 | bud.sequel as usize) as u32;
        let child = parent.at(index)?;
        for (word, value) in child.words.iter().zip([pair(bud.code, label), pair(older, NONE), 0, 0]) {
            word.store(value, Relaxed);
        }
        let links = |youngest| pair(parent.field(OLDER), youngest);
        parent.words[YOUNGEST / 2].compare_exchange(links(older), links(index), Release, Relaxed).ok().map(|_| child)
    }
}

impl Branch<'_> {
    #[inline(always)]
    fn at(self, index: u32) -> Option<Self> {
        (index != NONE).then_some(Self { index, words: &self.branches[index as usize], ..self })
    }

    #[inline(always)]
    fn field(self, field: usize) -> u32 {
        (self.words[field / 2].load(Acquire) >> (field % 2 * 32)) as u32
    }

    #[inline(always)]
    pub fn youngest(self) -> Option<Self> {
        self.at(self.field(YOUNGEST))
    }

    #[inline(always)]
    pub fn older(self) -> Option<Self> {
        self.at(self.field(OLDER))
    }

    pub fn code(self) -> u32 {
        self.field(CODE)
    }

    /// How many of its position's moves rank above it.
    pub fn place(self) -> usize {
        self.field(LABEL) as usize >> 6
    }

    pub fn seat(self) -> usize {
        self.field(LABEL) as usize >> 2 & 15
    }

    pub fn sequel(self) -> Sequel {
        [Sequel::Plausible, Sequel::Remote, Sequel::Nothing][(self.field(LABEL) as usize & 3).min(2)]
    }

    pub fn has_plausible_move_left(self) -> bool {
        self.youngest().is_none_or(|child| child.sequel() == Sequel::Plausible)
    }

    /// Once this is above 0, the fate of a finished game has been sealed.
    pub fn visits(self) -> u32 {
        self.field(VISITS)
    }

    pub fn visitors(self) -> u32 {
        self.field(VISITORS)
    }

    /// The mean share of the player who makes the move.
    pub fn mean(self) -> f32 {
        f32::from_bits(self.field(MEAN))
    }

    pub fn enter(self) {
        self.words[VISITORS / 2].fetch_add(1, Relaxed);
    }

    /// Books a sample. Two that race may lose one, which a mean can bear.
    pub fn leave(self, share: f32) {
        let visits = self.visits().saturating_add(1);
        let mean = self.mean() + (share - self.mean()) / visits as f32;
        self.words[VISITS / 2].store(pair(visits, mean.to_bits()), Release);
        self.words[VISITORS / 2].fetch_sub(1, Relaxed);
    }

    #[inline(always)]
    pub fn fate(self) -> Option<Fate> {
        let word = self.field(FATE) as usize;
        match word & 3 {
            0 => None,
            1 => Some(Fate::Drawn),
            2 => Some(Fate::Unfollowed),
            _ => Some(Fate::Won { seat: word >> 2 & 15, plies: word >> 6 }),
        }
    }

    pub fn seal(self, fate: Fate) {
        let word = match fate {
            Fate::Drawn => 1,
            Fate::Unfollowed => 2,
            Fate::Won { seat, plies } => plies << 6 | seat << 2 | 3,
        };
        self.words[FATE / 2].update(Relaxed, Relaxed, |old| pair(old as u32, word as u32));
    }
}

//! The tree that the threads share.
//!
//! A position's moves become nodes one at a time, in the order of their policy, and each links to its previous
//! sibling. So the tree holds no move that was never tried, and a sample adds one node of 32 bytes.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::MctsProof;
use crate::search::TranspositionTable;

/// The fields of a node, two to a word, the even one in the lower half. The first three never change once it is
/// linked in.
const CODE: usize = 0;
const LABEL: usize = 1;
const PREVIOUS_SIBLING: usize = 2;
const LAST_CHILD: usize = 3;
const VISITS: usize = 4;
const MEAN: usize = 5;
/// The threads that are on their way through it, each of which counts as a loss. Its upper half is the next move's
/// prior, which PUCT needs before that move has a node.
const VIRTUAL_LOSS: usize = 6;
const PROOF: usize = 7;
const WORDS: usize = 4;

fn pair(lower: u32, upper: u32) -> u64 {
    u64::from(upper) << 32 | u64::from(lower)
}

/// The root is nobody's child, so its index can stand for no node.
const NONE: u32 = 0;

/// Progressive widening: what kind of move follows this one in its position's order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Widening {
    Plausible,
    /// A move that is tried only once all before it are decided.
    Unlikely,
    Nothing,
}

/// A move about to become a node.
pub(super) struct Edge {
    pub code: u32,
    /// Of the player who makes it.
    pub seat: usize,
    pub widening: Widening,
    /// That of the move after it, from 0 to 1.
    pub next_prior: f32,
}

pub(super) struct Tree<'a> {
    nodes: &'a [[AtomicU64; WORDS]],
    used: AtomicUsize,
}

#[derive(Clone, Copy)]
pub(super) struct TreeNode<'a> {
    index: u32,
    words: &'a [AtomicU64; WORDS],
    nodes: &'a [[AtomicU64; WORDS]],
}

impl<'a> Tree<'a> {
    pub fn new(table: &'a TranspositionTable) -> Self {
        let nodes = table.words().as_chunks().0;
        nodes[0].iter().for_each(|word| word.store(0, Relaxed));
        Self { nodes, used: AtomicUsize::new(1) }
    }

    pub fn root(&self) -> TreeNode<'a> {
        TreeNode { index: 0, words: &self.nodes[0], nodes: self.nodes }
    }

    /// From the last added to the first.
    #[inline(always)]
    pub fn children(&self, parent: TreeNode<'_>) -> impl Iterator<Item = TreeNode<'a>> + use<'a> {
        std::iter::successors(self.root().at(parent.field(LAST_CHILD)), |child| child.previous_sibling())
    }

    pub fn is_full(&self) -> bool {
        self.used.load(Relaxed) >= self.nodes.len()
    }

    /// Adds the move after `last_child`. Fails if the memory is full or another thread has just added it.
    pub fn grow(&self, parent: TreeNode<'a>, last_child: Option<TreeNode<'a>>, edge: &Edge) -> Option<TreeNode<'a>> {
        let index = Some(self.used.fetch_add(1, Relaxed)).filter(|&index| index < self.nodes.len())? as u32;
        let (previous_sibling, place) = last_child.map_or((NONE, 0), |sibling| (sibling.index, sibling.place() + 1));
        let label = (place << 6 | edge.seat << 2 | edge.widening as usize) as u32;
        let child = parent.at(index)?;
        let next_prior = ((edge.next_prior * f32::from(u16::MAX)) as u64) << u16::BITS;
        let values = [pair(edge.code, label), pair(previous_sibling, NONE), 0, next_prior];
        for (word, value) in child.words.iter().zip(values) {
            word.store(value, Relaxed);
        }
        let links = |last_child| pair(parent.field(PREVIOUS_SIBLING), last_child);
        parent.words[LAST_CHILD / 2]
            .compare_exchange(links(previous_sibling), links(index), Release, Relaxed)
            .ok()
            .map(|_| child)
    }
}

impl TreeNode<'_> {
    #[inline(always)]
    fn at(self, index: u32) -> Option<Self> {
        (index != NONE).then_some(Self { index, words: &self.nodes[index as usize], ..self })
    }

    #[inline(always)]
    fn field(self, field: usize) -> u32 {
        (self.words[field / 2].load(Acquire) >> (field % 2 * 32)) as u32
    }

    #[inline(always)]
    pub fn last_child(self) -> Option<Self> {
        self.at(self.field(LAST_CHILD))
    }

    #[inline(always)]
    pub fn previous_sibling(self) -> Option<Self> {
        self.at(self.field(PREVIOUS_SIBLING))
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

    pub fn widening(self) -> Widening {
        [Widening::Plausible, Widening::Unlikely, Widening::Nothing][(self.field(LABEL) as usize & 3).min(2)]
    }

    pub fn has_plausible_move_left(self) -> bool {
        self.last_child().is_none_or(|child| child.widening() == Widening::Plausible)
    }

    /// Once this is above 0, a finished game has its proof.
    pub fn visits(self) -> u32 {
        self.field(VISITS)
    }

    pub fn virtual_loss(self) -> u32 {
        self.field(VIRTUAL_LOSS) & u32::from(u16::MAX)
    }

    /// The move's prior, where the first of its position has 1.
    pub fn prior(self) -> f32 {
        self.previous_sibling().map_or(1.0, Self::next_prior)
    }

    pub fn next_prior(self) -> f32 {
        (self.field(VIRTUAL_LOSS) >> u16::BITS) as f32 / f32::from(u16::MAX)
    }

    /// The mean share of the player who makes the move.
    pub fn mean(self) -> f32 {
        f32::from_bits(self.field(MEAN))
    }

    pub fn enter(self) {
        self.words[VIRTUAL_LOSS / 2].fetch_add(1, Relaxed);
    }

    /// Books a sample. Two that race may lose one, which a mean can bear.
    pub fn leave(self, share: f32) {
        let visits = self.visits().saturating_add(1);
        let mean = self.mean() + (share - self.mean()) / visits as f32;
        self.words[VISITS / 2].store(pair(visits, mean.to_bits()), Release);
        self.words[VIRTUAL_LOSS / 2].fetch_sub(1, Relaxed);
    }

    #[inline(always)]
    pub fn mcts_proof(self) -> Option<MctsProof> {
        let word = self.field(PROOF) as usize;
        match word & 3 {
            0 => None,
            1 => Some(MctsProof::Drawn),
            2 => Some(MctsProof::Unproven),
            _ => Some(MctsProof::Won { seat: word >> 2 & 15, plies: word >> 6 }),
        }
    }

    pub fn set_proof(self, mcts_proof: MctsProof) {
        let word = match mcts_proof {
            MctsProof::Drawn => 1,
            MctsProof::Unproven => 2,
            MctsProof::Won { seat, plies } => plies << 6 | seat << 2 | 3,
        };
        let _ = self.words[PROOF / 2].fetch_update(Relaxed, Relaxed, |old| Some(pair(old as u32, word as u32)));
    }
}

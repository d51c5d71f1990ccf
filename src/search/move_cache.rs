//! The quiet moves of the positions that a thread has listed lately, as its policy scored them.
//!
//! Alpha-beta comes back to a position at each depth and in each repeated search, and MCTS for each new child. Where
//! a network scores the moves, a copy is much quicker.

use super::{Node, Stage, Threat};
use crate::network::{Evaluator, ScoredMove};

/// Once it holds so many moves, it starts afresh. More would not fit the processor's cache, and gain nothing.
const MOST_MOVES: usize = 1 << 16;
const SLOTS: usize = 1 << 12;

/// Where a position's moves lie. An empty slot has none.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    start: u32,
    end: u32,
}

pub(super) struct MoveCache {
    slots: Vec<Slot>,
    moves: Vec<ScoredMove>,
}

impl MoveCache {
    pub fn new<N: Node>() -> Self {
        Self { slots: vec![Slot::default(); if N::CACHES_MOVES { SLOTS } else { 0 }], moves: Vec::new() }
    }

    /// Puts on `stack` what [`Node::generate`] gives.
    #[inline(always)]
    pub fn generate<N: Node>(
        &mut self,
        node: &N,
        (stage, threat): (Stage, Option<Threat>),
        evaluator: &mut Evaluator<'_>,
        stack: &mut Vec<ScoredMove>,
    ) {
        let is_cached = N::CACHES_MOVES && stage == Stage::Quiet;
        let (key, base) = (node.hash() ^ u64::from(threat.is_some()), stack.len());
        if is_cached && let Some(moves) = self.get(key) {
            return stack.extend_from_slice(moves);
        }
        node.generate(stage, threat, &mut evaluator.list(stack));
        if is_cached {
            self.insert(key, &stack[base..]);
        }
    }

    #[inline(always)]
    fn get(&self, key: u64) -> Option<&[ScoredMove]> {
        let Slot { key: found, start, end } = self.slots[key as usize % SLOTS];
        (found == key && start < end).then(|| &self.moves[start as usize..end as usize])
    }

    #[inline(always)]
    fn insert(&mut self, key: u64, moves: &[ScoredMove]) {
        if self.moves.len() + moves.len() > MOST_MOVES {
            self.slots.fill(Slot::default());
            self.moves.clear();
        }
        let start = self.moves.len() as u32;
        self.moves.extend_from_slice(moves);
        self.slots[key as usize % SLOTS] = Slot { key, start, end: self.moves.len() as u32 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_kept_until_another_takes_its_slot_or_the_cache_is_full() {
        let mut cache = MoveCache { slots: vec![Slot::default(); SLOTS], moves: Vec::new() };
        let list = |code: u32, length: usize| vec![ScoredMove::new(code, 7); length];
        assert_eq!(cache.get(0), None);
        cache.insert(1, &list(1, 3));
        cache.insert(2, &list(2, 4));
        cache.insert(2 + SLOTS as u64, &list(3, 5));
        assert_eq!([cache.get(1), cache.get(2)], [Some(&list(1, 3)[..]), None]);
        cache.insert(4, &list(4, MOST_MOVES - 5));
        assert!(cache.get(1).is_none() && cache.get(4) == Some(&list(4, MOST_MOVES - 5)));
    }
}

//! The transposition table that a search's threads share without locks.
//!
//! A slot is two atomic words: the entry, and the entry XORed with the position's key. A slot torn by
//! two writers matches no key, so it reads as absent. A bucket is one line of the processor's cache: three slots, and
//! two words that each hold a static evaluation under the top of its position's key.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::memory::SharedMemory;
use crate::cpu::prefetch;
use crate::scheduling::{self, Table};

/// Which side of a score the true value may lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

/// What is remembered about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub best: Option<u32>,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
    /// No move was pruned or reduced within `depth`.
    pub full_width: bool,
}

const SLOTS: usize = 3;
const EVALS: usize = 2;
/// Those of a word that lie below its depth.
const LOW_BITS: u64 = (1 << 48) - 1;
const AGE_SHIFT: u32 = 59;
const AGES: u8 = 1 << (64 - AGE_SHIFT);

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.best.map_or(0, |code| code + 1))
            | u64::from(self.score as u16) << 32
            | u64::from(self.depth) << 48
            | (self.bound as u64) << 56
            | u64::from(self.full_width) << 58
    }

    #[inline(always)]
    fn unpack(word: u64) -> Option<Self> {
        let bound = match word >> 56 & 3 {
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        Some(Self {
            best: (word as u32).checked_sub(1),
            score: (word >> 32) as i16,
            depth: (word >> 48) as u8,
            bound,
            full_width: word >> 58 & 1 != 0,
        })
    }
}

#[derive(Clone, Copy)]
struct Slot<'a> {
    check: &'a AtomicU64,
    word: &'a AtomicU64,
}

impl Slot<'_> {
    #[inline(always)]
    fn read(self, key: u64) -> Option<u64> {
        let word = self.word.load(Relaxed);
        (self.check.load(Relaxed) ^ word == key).then_some(word)
    }
}

pub(crate) struct TranspositionTable {
    memory: SharedMemory,
    age: u8,
    salts: AtomicU64,
}

/// A table from the memory pool.
pub(crate) type Loan = scheduling::Loan<TranspositionTable>;

impl Table for TranspositionTable {
    fn rounded(bytes: usize) -> usize {
        1 << bytes.max(Self::SMALLEST).ilog2()
    }

    fn try_new(bytes: usize) -> std::io::Result<Self> {
        Ok(Self { memory: SharedMemory::zeroed(Self::rounded(bytes))?, age: 0, salts: AtomicU64::new(0) })
    }

    fn bytes(&self) -> usize {
        size_of_val(self.words())
    }

    fn clear(&mut self) {
        self.memory.clear();
        (self.age, self.salts) = (0, AtomicU64::new(0));
    }

    fn next_generation(&mut self) {
        self.age = (self.age + 1) % AGES;
    }
}

impl TranspositionTable {
    const SMALLEST: usize = 1 << 12;

    /// For a command that cannot go on without it.
    pub fn new(bytes: usize) -> Self {
        Self::try_new(bytes).expect("no memory for a transposition table")
    }

    /// A number that no other search on this table has had.
    pub fn fresh_salt(&self) -> u64 {
        self.salts.fetch_add(1, Relaxed)
    }

    /// The table's memory, for a search that keeps a tree there instead. No search may probe meanwhile, and
    /// what the tree leaves behind matches no key.
    #[inline(always)]
    pub(super) fn words(&self) -> &[AtomicU64] {
        self.memory.words()
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; 2 * SLOTS + EVALS] {
        let buckets = self.words().as_chunks().0;
        &buckets[key as usize & (buckets.len() - 1)]
    }

    #[inline(always)]
    fn slots(&self, key: u64) -> [Slot<'_>; SLOTS] {
        let words = self.bucket(key);
        [0, 2, 4].map(|first| Slot { check: &words[first], word: &words[first + 1] })
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        Entry::unpack(self.probe_word(key)?)
    }

    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        self.store_word(key, entry.pack());
    }

    /// An entry of another kind, under a key of its own: 51 bits, and what stands for its depth.
    #[inline(always)]
    pub(super) fn probe_bits(&self, key: u64) -> Option<(u64, u8)> {
        self.probe_word(key).map(|word| (word & LOW_BITS | (word >> 56 & 7) << 48, (word >> 48) as u8))
    }

    #[inline(always)]
    pub(super) fn store_bits(&self, key: u64, bits: u64, depth: u8) {
        self.store_word(key, bits & LOW_BITS | u64::from(depth) << 48 | bits >> 48 << 56);
    }

    #[inline(always)]
    fn probe_word(&self, key: u64) -> Option<u64> {
        let [first, second, third] = self.slots(key);
        first.read(key).or_else(|| second.read(key)).or_else(|| third.read(key))
    }

    /// Replaces the key's own entry, or else the shallowest. Those of earlier searches go first.
    #[inline(always)]
    fn store_word(&self, key: u64, word: u64) {
        let (slots, mut least) = (self.slots(key), u32::MAX);
        let mut slot = slots[0];
        for candidate in slots {
            let kept = candidate.word.load(Relaxed);
            let is_current = (kept >> AGE_SHIFT) as u8 == self.age && kept != 0;
            let is_own = candidate.check.load(Relaxed) ^ kept == key;
            let worth = if is_own { 0 } else { 1 + u32::from((kept >> 48) as u8) + 256 * u32::from(is_current) };
            if worth < least {
                (slot, least) = (candidate, worth);
            }
        }
        let word = word | u64::from(self.age) << AGE_SHIFT;
        slot.word.store(word, Relaxed);
        slot.check.store(word ^ key, Relaxed);
    }

    /// A position's static evaluation. Each depth comes back to most positions of the one before.
    #[inline(always)]
    pub fn get_or_evaluate(&self, key: u64, evaluate: impl FnOnce() -> i16) -> i16 {
        // The low bit tells a tag from an empty word, which an empty board's key of 0 would match.
        let tag = key >> i16::BITS | 1;
        let slot = &self.bucket(key)[2 * SLOTS + (key >> 63) as usize];
        let mut word = slot.load(Relaxed);
        if word >> i16::BITS != tag {
            word = tag << i16::BITS | u64::from(evaluate() as u16);
            slot.store(word, Relaxed);
        }
        word as i16
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::mix;

    fn entry_for(key: u64) -> Entry {
        let best = Some(key as u32 >> 1);
        Entry { best, score: (key >> 40) as i16, depth: (key >> 56) as u8, bound: Bound::Lower, full_width: true }
    }

    #[test]
    fn an_empty_table_holds_no_key_not_even_zero() {
        assert_eq!(TranspositionTable::new(0).probe(0), None);
    }

    #[test]
    fn a_shallow_entry_does_not_displace_a_deep_one() {
        let table = TranspositionTable::new(0);
        let keys = [200 << 56, 1 << 56, 9 << 56, 2 << 56];
        keys.iter().for_each(|&key| table.store(key, entry_for(key)));
        assert_eq!(keys.map(|key| table.probe(key) == Some(entry_for(key))), [true, false, true, true]);
    }

    #[test]
    fn a_position_is_evaluated_once_until_another_takes_its_word() {
        let table = TranspositionTable::new(0);
        let lookups = [(0, -7), (0, 8), (1 << 40, 9), (0, 10)];
        assert_eq!(lookups.map(|(key, fresh)| table.get_or_evaluate(key, || fresh)), [-7, -7, 9, 10]);
    }

    #[test]
    fn racing_writers_never_yield_another_key_s_entry() {
        let table = TranspositionTable::new(0);
        std::thread::scope(|scope| {
            for offset in 0..4 {
                let table = &table;
                scope.spawn(move || {
                    for step in 0..200_000 {
                        let key = mix((step * 7 + offset) % 1000);
                        assert!(table.probe(key).is_none_or(|entry| entry == entry_for(key)));
                        table.store(key, entry_for(key));
                    }
                });
            }
        });
    }
}

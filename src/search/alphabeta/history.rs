//! The history heuristic: what a thread learns of which quiet moves cause cutoffs.

use crate::search::Tuning;

/// No history score goes beyond it, either way.
pub(super) const LIMIT: i32 = 8192;
const CONTINUATION_SLOTS: usize = 1 << 16;
/// A deeper cutoff earns no more.
const DEEPEST_BONUS: i32 = 10;

/// The history slots of the last move and of the one before it.
pub(super) type LastMoves = [u32; 2];

pub(super) struct HistoryTable(Vec<i16>);

impl HistoryTable {
    pub fn new(is_used: bool, slots: usize) -> Self {
        Self(vec![0; if is_used { slots } else { 0 }])
    }

    /// A table that is not used has no slots, and reads as 0.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> i32 {
        self.0.get(slot).map_or(0, |&score| score.into())
    }

    /// History gravity: moves a score towards the limit by a share of the distance left, so old results fade.
    #[inline(always)]
    pub fn adjust(&mut self, slot: usize, change: i32) {
        if let Some(score) = self.0.get_mut(slot) {
            *score += (change - i32::from(*score) * change.abs() / LIMIT) as i16;
        }
    }
}

/// Spreads keys over a table of `slots`, a power of two.
#[inline(always)]
pub(super) fn scatter(key: u64, slots: usize) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - slots.ilog2())) as usize
}

/// The history heuristic, for a move by itself and as the continuation of each of the last two.
pub(super) struct History {
    plain: HistoryTable,
    continuations: [HistoryTable; 2],
    /// In sixteenths, in that order.
    weights: [i32; 3],
    bonus_per_ply: i32,
}

impl History {
    pub fn new(slots: usize, tuning: &Tuning) -> Self {
        let weights = [tuning.history, tuning.counter_history, tuning.follow_up_history];
        let continuations = [1, 2].map(|index| HistoryTable::new(weights[index] > 0, CONTINUATION_SLOTS));
        Self { plain: HistoryTable::new(true, slots), continuations, weights, bonus_per_ply: tuning.history_bonus }
    }

    /// All pairs of moves would not fit the cache, so they share slots. Those after one move lie together.
    #[inline(always)]
    fn pair(earlier: u32, slot: usize) -> usize {
        (scatter(earlier.into(), CONTINUATION_SLOTS) + slot) % CONTINUATION_SLOTS
    }

    /// What a move's history scores add to its ordering score.
    #[inline(always)]
    pub fn bonus(&self, last: LastMoves, slot: usize) -> i32 {
        let after = |index: usize| self.continuations[index].get(Self::pair(last[index], slot));
        (self.plain.get(slot) * self.weights[0] + after(0) * self.weights[1] + after(1) * self.weights[2]) >> 4
    }

    #[inline(always)]
    pub fn score(&self, slot: usize) -> i32 {
        self.plain.get(slot)
    }

    /// Rewards the move that caused a cutoff, and penalises those that were tried before it.
    #[inline(always)]
    pub fn credit(&mut self, last: LastMoves, slot: usize, failed_slots: &[u32], depth: i32) {
        let bonus = (depth.min(DEEPEST_BONUS) * self.bonus_per_ply).min(LIMIT);
        let failures = failed_slots.iter().map(|&slot| (slot as usize, -bonus));
        for (slot, change) in [(slot, bonus)].into_iter().chain(failures) {
            self.plain.adjust(slot, change);
            for (table, earlier) in self.continuations.iter_mut().zip(last) {
                table.adjust(Self::pair(earlier, slot), change);
            }
        }
    }
}

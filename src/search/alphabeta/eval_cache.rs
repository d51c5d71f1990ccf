//! One thread's evaluation cache. Each depth comes back to most positions of the one before.

use crate::search::Score;

const SLOTS: usize = 1 << 14;
const VALUE_BITS: u32 = 16;

/// Each slot has the top of a position's hash, and its evaluation below that.
pub(super) struct EvalCache(Box<[u64]>);

impl EvalCache {
    pub fn new() -> Self {
        Self(vec![0; SLOTS].into())
    }

    #[inline(always)]
    pub fn get_or_evaluate(&mut self, hash: u64, evaluate: impl FnOnce() -> Score) -> Score {
        // The low bit tells a tag from an empty slot, which an empty board's hash of 0 would match.
        let (slot, tag) = (&mut self.0[hash as usize % SLOTS], hash >> VALUE_BITS | 1);
        if *slot >> VALUE_BITS != tag {
            *slot = tag << VALUE_BITS | u64::from(evaluate().value() as u16);
        }
        Score::estimate((*slot as i16).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_evaluated_once_until_another_takes_its_slot() {
        let mut eval_cache = EvalCache::new();
        let mut table_cutoff = |hash, fresh| eval_cache.get_or_evaluate(hash, || Score::estimate(fresh)).value();
        assert_eq!(
            [table_cutoff(0, -7), table_cutoff(0, 8), table_cutoff(1 << 40, 9), table_cutoff(0, 10)],
            [-7, -7, 9, 10]
        );
    }
}

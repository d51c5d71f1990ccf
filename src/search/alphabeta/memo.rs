//! One thread's latest evaluations. Each depth comes back to most positions of the one before.

use crate::search::Score;

const SLOTS: usize = 1 << 14;
const VALUE_BITS: u32 = 16;

/// Each slot has the top of a position's hash, and its evaluation below that.
pub(super) struct Memo(Box<[u64]>);

impl Memo {
    pub fn new() -> Self {
        Self(vec![0; SLOTS].into())
    }

    #[inline(always)]
    pub fn recall_or(&mut self, hash: u64, evaluate: impl FnOnce() -> Score) -> Score {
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
        let mut memo = Memo::new();
        let mut recall = |hash, fresh| memo.recall_or(hash, || Score::estimate(fresh)).value();
        assert_eq!([recall(0, -7), recall(0, 8), recall(1 << 40, 9), recall(0, 10)], [-7, -7, 9, 10]);
    }
}

//! How many entries hold each value.

use std::ops::{AddAssign, Index};

use crate::common::ProvenResult;
use crate::tablebase::{Entry, Totals};

/// Counts by value, or changes to them.
pub(super) struct Census(Vec<i64>);

impl Default for Census {
    fn default() -> Self {
        Self(vec![0; Entry::VALUES])
    }
}

impl Census {
    #[inline(always)]
    pub fn count(&mut self, entry: Entry, change: i64) {
        self.0[usize::from(entry.0)] += change;
    }

    /// How many wins and losses have this many plies.
    pub fn lasting(&self, plies: usize) -> u64 {
        (self[Entry::win(plies)] + self[Entry::loss(plies)]) as u64
    }

    pub fn times(self, factor: u64) -> Self {
        Self(self.0.into_iter().map(|count| count * factor as i64).collect())
    }

    /// What is still open counts as drawn.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals { draws: self[Entry::OPEN] as u64, ..Totals::default() };
        for (value, &count) in (0..).zip(&self.0).filter(|&(_, &count)| count != 0) {
            match Entry(value).result() {
                Some(ProvenResult::Win(plies)) => {
                    totals.wins += count as u64;
                    totals.longest_win = totals.longest_win.max(plies as u32);
                }
                Some(ProvenResult::Loss(_)) => totals.losses += count as u64,
                Some(ProvenResult::Draw) => totals.draws += count as u64,
                None => {}
            }
        }
        totals
    }
}

impl Index<Entry> for Census {
    type Output = i64;

    fn index(&self, entry: Entry) -> &i64 {
        &self.0[usize::from(entry.0)]
    }
}

impl AddAssign for Census {
    fn add_assign(&mut self, changes: Self) {
        self.0.iter_mut().zip(changes.0).for_each(|(count, change)| *count += change);
    }
}

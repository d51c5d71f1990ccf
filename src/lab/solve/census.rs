//! How many entries hold each value.

use std::ops::{Add, Index};

use crate::tables::{Entry, Exact, Totals};

/// Counts by value, or changes to them.
pub(super) struct Census([i64; 256]);

impl Default for Census {
    fn default() -> Self {
        Self([0; 256])
    }
}

impl Census {
    #[inline(always)]
    pub fn count(&mut self, entry: Entry, change: i64) {
        self.0[usize::from(entry.0)] += change;
    }

    /// The most plies of any win or loss.
    pub fn longest(&self) -> usize {
        let occurs = |&plies: &usize| self[Entry::win(plies)] != 0 || self[Entry::loss(plies)] != 0;
        (0..=Entry::MOST_PLIES).rfind(occurs).unwrap_or(0)
    }

    pub fn times(self, factor: u64) -> Self {
        Self(self.0.map(|count| count * factor as i64))
    }

    /// What is still open counts as drawn.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals { draws: self[Entry::OPEN] as u64, ..Totals::default() };
        for entry in (0..=u8::MAX).map(Entry).filter(|&entry| self[entry] != 0) {
            let count = self[entry] as u64;
            match entry.exact() {
                Some(Exact::Win(plies)) => {
                    totals.wins += count;
                    totals.longest_win = totals.longest_win.max(plies as u32);
                }
                Some(Exact::Loss(_)) => totals.losses += count,
                Some(Exact::Draw) => totals.draws += count,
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

impl Add for Census {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|value| self.0[value] + other.0[value]))
    }
}

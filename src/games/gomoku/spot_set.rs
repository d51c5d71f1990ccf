//! A set of cells, as a bitboard with two rows to a word.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::{SPOTS, Spot};
use crate::common::{MoveCode, set_bits};

const WORDS: usize = SPOTS / 64;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct SpotSet([u64; WORDS]);

impl SpotSet {
    pub const ALL: Self = Self([!0; WORDS]);

    #[inline(always)]
    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        self.0[spot.index() / 64] |= 1 << (spot.index() % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        self.0[spot.index() / 64] &= !(1 << (spot.index() % 64));
    }

    #[inline(always)]
    pub fn toggle_if(&mut self, spot: Spot, holds: bool) {
        self.0[spot.index() / 64] ^= u64::from(holds) << (spot.index() % 64);
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let mut words = 0;
        for (word, &cells) in self.0.iter().enumerate() {
            words |= u64::from(cells != 0) << word;
        }
        let (mut word, mut bits) = (0, 0_u64);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if bits == 0 {
                    word = set_bits(words).next()?;
                    (bits, words) = (self.0[word % WORDS], words & (words - 1));
                }
                let bit = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                Some(Spot::from_code((64 * word + bit) as u32))
            },
        )
    }

    #[inline(always)]
    fn combined(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = combine(*word, other);
        }
        self
    }
}

impl BitOr for SpotSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |word, other| word | other)
    }
}

impl BitAnd for SpotSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |word, other| word & other)
    }
}

impl Sub for SpotSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |word, other| word & !other)
    }
}

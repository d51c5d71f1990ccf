//! The colours of a stack, in one integer.

use crate::common::{Player, mix};

/// Bit 0 is the top piece, set for player 2. One more set bit lies under the bottom piece and marks the
/// height. The tallest stack, 120 stones and a capstone, fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stack(u128);

impl Stack {
    pub const EMPTY: Self = Self(1);

    #[inline(always)]
    pub fn height(self) -> usize {
        127 - self.0.leading_zeros() as usize
    }

    /// The owner of the piece `depth` below the top.
    #[inline(always)]
    pub fn owner(self, depth: usize) -> Player {
        Player::from_index((self.0 >> (depth % 128)) as usize & 1)
    }

    /// The colours of the top `count` pieces, at most 31.
    #[inline(always)]
    pub fn top(self, count: usize) -> u32 {
        self.0 as u32 & ((1 << count) - 1)
    }

    #[inline(always)]
    pub fn lift(&mut self, count: usize) -> u32 {
        let colours = self.top(count);
        self.0 >>= count % 32;
        colours
    }

    #[inline(always)]
    pub fn put(&mut self, colours: u32, count: usize) {
        self.0 = self.0 << (count % 32) | u128::from(colours);
    }

    /// The hash key of this stack on a cell.
    #[inline(always)]
    pub fn key(self, cell: usize) -> u64 {
        let salt = ((self.0 >> 64) as u64 * 64 + cell as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mix(self.0 as u64 ^ salt)
    }
}

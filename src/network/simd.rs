//! The vector operations that the networks need. Each instruction set gives equal results.

use bytemuck::{Pod, Zeroable, cast, cast_slice, cast_slice_mut};
use wide::{i16x8, i32x4};

use crate::cpu::{Cpu, Portable};

/// A network's width is a multiple of this.
pub(crate) const CHANNELS: usize = 32;

/// One number for each of so many channels. It fills one line of the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Channels(pub [i16; CHANNELS]);

impl Channels {
    pub const ZERO: Self = Self([0; CHANNELS]);

    pub fn all_in(numbers: &[i16]) -> impl Iterator<Item = Self> {
        numbers.as_chunks().0.iter().copied().map(Self)
    }

    #[inline(always)]
    pub fn vectors<S: Simd>(&self) -> &[S::Vector] {
        cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    pub fn vectors_mut<S: Simd>(&mut self) -> &mut [S::Vector] {
        cast_slice_mut(std::slice::from_mut(self))
    }
}

pub(crate) trait Simd: Cpu {
    /// A register of 16-bit numbers.
    type Vector: Pod;
    /// How many of them hold all the channels.
    const VECTORS: usize = size_of::<Channels>() / size_of::<Self::Vector>();

    /// It saturates.
    fn add(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;

    fn max(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;

    fn min(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;

    /// Adds `terms`, `count` times over. It wraps.
    fn add_multiple(self, sums: Self::Vector, terms: Self::Vector, count: i16) -> Self::Vector;

    /// The rounded product, where 2 to the 15 stands for 1. `left` is never negative: processors differ on -1 squared.
    fn scale(self, left: Self::Vector, right: Self::Vector) -> Self::Vector;

    /// It wraps.
    fn dot(self, left: &Channels, right: &Channels) -> i32;

    /// Adds to each 32-bit sum the product of a pair of 16-bit numbers and the pair of weights in its place. It wraps.
    fn add_products(self, sums: Self::Vector, pair: i32, weights: Self::Vector) -> Self::Vector;

    #[inline(always)]
    fn relu(self, vector: Self::Vector) -> Self::Vector {
        self.max(vector, Zeroable::zeroed())
    }
}

/// SSE2, NEON or WebAssembly.
impl Simd for Portable {
    type Vector = i16x8;

    #[inline(always)]
    fn add(self, left: i16x8, right: i16x8) -> i16x8 {
        left.saturating_add(right)
    }

    #[inline(always)]
    fn max(self, left: i16x8, right: i16x8) -> i16x8 {
        left.max(right)
    }

    #[inline(always)]
    fn min(self, left: i16x8, right: i16x8) -> i16x8 {
        left.min(right)
    }

    #[inline(always)]
    fn add_multiple(self, sums: i16x8, terms: i16x8, count: i16) -> i16x8 {
        sums + terms * i16x8::splat(count)
    }

    #[inline(always)]
    fn scale(self, left: i16x8, right: i16x8) -> i16x8 {
        left.mul_scale_round(right)
    }

    #[inline(always)]
    fn add_products(self, sums: i16x8, pair: i32, weights: i16x8) -> i16x8 {
        cast(cast::<_, i32x4>(sums) + weights.dot(cast(i32x4::splat(pair))))
    }

    #[inline(always)]
    fn dot(self, left: &Channels, right: &Channels) -> i32 {
        let (left, right) = (left.vectors::<Self>(), right.vectors::<Self>());
        left.iter().zip(right).fold(i32x4::splat(0), |sums, (&left, &right)| sums + left.dot(right)).reduce_add()
    }
}

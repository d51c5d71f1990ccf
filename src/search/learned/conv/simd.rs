//! The vector operations that the network needs. [`avx2`](crate::search::learned::avx2) has them with equal results.

use bytemuck::{Pod, Zeroable, cast, cast_slice};
use wide::{i16x8, i16x16, i32x4};

use crate::search::cpu::{Cpu, Portable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub [i16; Lanes::COUNT]);

impl Lanes {
    pub const COUNT: usize = 16;
    pub const ZERO: Self = Self([0; Self::COUNT]);
}

pub(crate) trait Simd: Cpu {
    /// It saturates.
    fn add(self, left: Lanes, right: Lanes) -> Lanes;

    fn max(self, left: Lanes, right: Lanes) -> Lanes;

    /// The rounded product, where 2 to the 15 stands for 1. `left` is never negative: processors differ on -1 squared.
    fn scale(self, left: Lanes, right: Lanes) -> Lanes;

    /// It wraps.
    fn dot(self, left: &[Lanes], right: &[Lanes]) -> i32;
}

/// Two registers of SSE2, NEON or WebAssembly for each [`Lanes`].
impl Simd for Portable {
    #[inline(always)]
    fn add(self, left: Lanes, right: Lanes) -> Lanes {
        cast(i16x16::from_array(left.0).saturating_add(cast(right)))
    }

    #[inline(always)]
    fn max(self, left: Lanes, right: Lanes) -> Lanes {
        cast(i16x16::from_array(left.0).max(cast(right)))
    }

    #[inline(always)]
    fn scale(self, left: Lanes, right: Lanes) -> Lanes {
        cast(i16x16::from_array(left.0).mul_scale_round(cast(right)))
    }

    #[inline(always)]
    fn dot(self, left: &[Lanes], right: &[Lanes]) -> i32 {
        let (left, right): (&[i16x8], &[i16x8]) = (cast_slice(left), cast_slice(right));
        left.iter().zip(right).fold(i32x4::splat(0), |sums, (&left, &right)| sums + left.dot(right)).reduce_add()
    }
}

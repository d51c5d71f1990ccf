//! The vector operations that the network needs. [`avx2`](crate::search::learned::avx2) has them with equal results.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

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

    /// The rounded product, where 2 to the 15 stands for 1.
    fn scale(self, left: Lanes, right: Lanes) -> Lanes;

    /// It wraps.
    fn dot(self, left: &[Lanes], right: &[Lanes]) -> i32;
}

impl Simd for Portable {
    #[inline(always)]
    fn add(self, left: Lanes, right: Lanes) -> Lanes {
        Lanes(from_fn(|lane| left.0[lane].saturating_add(right.0[lane])))
    }

    #[inline(always)]
    fn max(self, left: Lanes, right: Lanes) -> Lanes {
        Lanes(from_fn(|lane| left.0[lane].max(right.0[lane])))
    }

    #[inline(always)]
    fn scale(self, left: Lanes, right: Lanes) -> Lanes {
        Lanes(from_fn(|lane| ((i32::from(left.0[lane]) * i32::from(right.0[lane]) + (1 << 14)) >> 15) as i16))
    }

    #[inline(always)]
    fn dot(self, left: &[Lanes], right: &[Lanes]) -> i32 {
        let (left, right): (&[i16], &[i16]) = (bytemuck::cast_slice(left), bytemuck::cast_slice(right));
        left.iter().zip(right).fold(0, |sum, (&left, &right)| sum.wrapping_add(i32::from(left) * i32::from(right)))
    }
}

//! The [vector operations](Simd) in AVX-512, where one register holds all the channels.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::simd::{Channels, Simd};
use crate::cpu::Avx512;

impl Simd for Avx512 {
    type Vector = __m512i;

    #[inline(always)]
    fn add(self, left: __m512i, right: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_adds_epi16(left, right) }
    }

    #[inline(always)]
    fn max(self, left: __m512i, right: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_max_epi16(left, right) }
    }

    #[inline(always)]
    fn min(self, left: __m512i, right: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_min_epi16(left, right) }
    }

    #[inline(always)]
    fn add_multiple(self, sums: __m512i, terms: __m512i, count: i16) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_add_epi16(sums, _mm512_mullo_epi16(terms, _mm512_set1_epi16(count))) }
    }

    #[inline(always)]
    fn scale(self, left: __m512i, right: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_mulhrs_epi16(left, right) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m512i, pair: i32, weights: __m512i) -> __m512i {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_set1_epi32(pair), weights)) }
    }

    #[inline(always)]
    fn dot(self, left: &Channels, right: &Channels) -> i32 {
        // SAFETY: an `Avx512` exists only on a processor that has it.
        unsafe { _mm512_reduce_add_epi32(_mm512_madd_epi16(cast(*left), cast(*right))) }
    }
}

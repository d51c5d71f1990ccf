//! The [vector operations](Simd) in AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::simd::{Channels, Simd};
use crate::cpu::Avx2;

impl Simd for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn add(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_adds_epi16(left, right) }
    }

    #[inline(always)]
    fn max(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_max_epi16(left, right) }
    }

    #[inline(always)]
    fn min(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_min_epi16(left, right) }
    }

    #[inline(always)]
    fn add_multiple(self, sums: __m256i, terms: __m256i, count: i16) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_add_epi16(sums, _mm256_mullo_epi16(terms, _mm256_set1_epi16(count))) }
    }

    #[inline(always)]
    fn scale(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_mulhrs_epi16(left, right) }
    }

    #[inline(always)]
    fn add_products(self, sums: __m256i, pair: i32, weights: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights)) }
    }

    #[inline(always)]
    fn dot(self, left: &Channels, right: &Channels) -> i32 {
        let (left, right) = (left.vectors::<Self>(), right.vectors::<Self>());
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for (&left, &right) in left.iter().zip(right) {
                sums = _mm256_add_epi32(sums, _mm256_madd_epi16(left, right));
            }
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}

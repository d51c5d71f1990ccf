//! The [vector operations](Simd) of flood fills in AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::flood::Simd;
use crate::cpu::Avx2;

impl Simd for Avx2 {
    type Rows = __m256i;

    #[inline(always)]
    fn and(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_and_si256(left, right) }
    }

    #[inline(always)]
    fn or(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_or_si256(left, right) }
    }

    #[inline(always)]
    fn without(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_andnot_si256(right, left) }
    }

    #[inline(always)]
    fn add(self, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_add_epi32(left, right) }
    }

    #[inline(always)]
    fn shift_left(self, rows: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_slli_epi32::<1>(rows) }
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self, rows: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_srli_epi32::<BITS>(rows) }
    }

    #[inline(always)]
    fn lanes_below(self, rows: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe {
            let moved = _mm256_permutevar8x32_epi32(rows, _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6));
            _mm256_blend_epi32::<1>(moved, _mm256_setzero_si256())
        }
    }

    #[inline(always)]
    fn lanes_above(self, rows: __m256i) -> __m256i {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe {
            let moved = _mm256_permutevar8x32_epi32(rows, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7));
            _mm256_blend_epi32::<128>(moved, _mm256_setzero_si256())
        }
    }

    #[inline(always)]
    fn is_zero(self, rows: __m256i) -> bool {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { _mm256_testz_si256(rows, rows) == 1 }
    }

    #[inline(always)]
    fn first_cell(self, cells: [__m256i; 3]) -> [__m256i; 3] {
        // SAFETY: an `Avx2` exists only on a processor that has it.
        unsafe { first_cell(cells) }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn first_cell(cells: [__m256i; 3]) -> [__m256i; 3] {
    let zero = _mm256_setzero_si256();
    let any = _mm256_or_si256(_mm256_or_si256(cells[0], cells[1]), cells[2]);
    let lane = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(any, zero))).trailing_ones();
    let mut wanted = _mm256_cmpeq_epi32(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(lane as i32));
    let mut first = cells;
    for rows in &mut first {
        let lowest = _mm256_and_si256(*rows, _mm256_sub_epi32(zero, *rows));
        (*rows, wanted) = (_mm256_and_si256(lowest, wanted), _mm256_and_si256(wanted, _mm256_cmpeq_epi32(*rows, zero)));
    }
    first
}

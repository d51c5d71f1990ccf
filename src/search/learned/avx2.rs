//! The [`kernel`](super::kernel) and the [vector operations](Simd) in AVX2.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::conv::{Channels, Simd};
use super::model::{ONE_BITS, Row};
use super::{HIDDEN, Input, Nnue, ONE};
use crate::search::cpu::Avx2;

type Vectors = [__m256i; HIDDEN / 16];

#[inline(always)]
pub(super) fn infer(_proof: Avx2, network: &Nnue, sums: &mut Row, changes: &[Input]) -> i32 {
    // SAFETY: an `Avx2` exists only on a processor that has it.
    unsafe { finish(network, update(network, sums, changes)) }
}

#[target_feature(enable = "avx2")]
#[inline]
fn update(network: &Nnue, sums: &mut Row, changes: &[Input]) -> Vectors {
    let mut vectors: Vectors = cast(sums.0);
    for change in changes {
        let row: Vectors = cast(network.rows[usize::from(change.feature())].0);
        let count = _mm256_set1_epi16(change.count());
        for index in 0..vectors.len() {
            vectors[index] = _mm256_add_epi16(vectors[index], _mm256_mullo_epi16(row[index], count));
        }
    }
    sums.0 = cast(vectors);
    vectors
}

#[target_feature(enable = "avx2")]
#[inline]
fn finish(network: &Nnue, mut sums: Vectors) -> i32 {
    let zero = _mm256_setzero_si256();
    for sum in &mut sums {
        *sum = _mm256_min_epi16(_mm256_max_epi16(*sum, zero), _mm256_set1_epi16(ONE));
    }
    let (pairs, mut second): ([i32; HIDDEN / 2], _) = (cast(sums), [zero; 2]);
    for (&pair, &weights) in pairs.iter().zip(network.pairs.iter()) {
        let (pair, weights): (_, [__m256i; 2]) = (_mm256_set1_epi32(pair), cast(weights));
        second[0] = _mm256_add_epi32(second[0], _mm256_madd_epi16(pair, weights[0]));
        second[1] = _mm256_add_epi32(second[1], _mm256_madd_epi16(pair, weights[1]));
    }
    let (biases, outputs): ([__m128i; 2], [__m128i; 2]) = (cast(network.biases), cast(network.outputs));
    let mut total = zero;
    for half in 0..2 {
        let unit = _mm256_add_epi32(_mm256_srai_epi32::<ONE_BITS>(second[half]), _mm256_cvtepi16_epi32(biases[half]));
        let clipped = _mm256_min_epi32(_mm256_max_epi32(unit, zero), _mm256_set1_epi32(ONE.into()));
        total = _mm256_add_epi32(total, _mm256_mullo_epi32(clipped, _mm256_cvtepi16_epi32(outputs[half])));
    }
    cast::<_, [i32; 8]>(total).iter().sum()
}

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

//! The Voronoi waves of a [`Small`] board in AVX2 registers. Compilers do not find this form by themselves.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_andnot_si256, _mm256_blend_epi32, _mm256_or_si256, _mm256_permutevar8x32_epi32,
    _mm256_setr_epi32, _mm256_setzero_si256, _mm256_slli_epi32, _mm256_srli_epi32, _mm256_testz_si256,
};

use super::cells::Small;
use crate::search::cpu::Avx2;

type Registers = [__m256i; 3];

/// Does what [`Cells::spread`](super::cells::Cells::spread) says.
#[inline(always)]
pub(super) fn spread<const N: usize>(_: Avx2, free: Small, territories: [Small; N], takes_turns: bool) -> [Small; N] {
    // SAFETY: an `Avx2` proves that the processor has the feature.
    unsafe { spread_in_registers(free, territories, takes_turns) }
}

#[target_feature(enable = "avx2")]
fn spread_in_registers<const N: usize>(free: Small, territories: [Small; N], takes_turns: bool) -> [Small; N] {
    let load = |cells: Small| bytemuck::cast::<_, Registers>(cells.0);
    let (mut unclaimed, mut territories) = (load(free), territories.map(load));
    loop {
        let before = unclaimed;
        for territory in &mut territories {
            let open = if takes_turns { unclaimed } else { before };
            let neighbours = around(*territory);
            for index in 0..3 {
                territory[index] = _mm256_or_si256(territory[index], _mm256_and_si256(neighbours[index], open[index]));
                unclaimed[index] = _mm256_andnot_si256(neighbours[index], unclaimed[index]);
            }
        }
        let mut claimed = _mm256_setzero_si256();
        for index in 0..3 {
            claimed = _mm256_or_si256(claimed, _mm256_andnot_si256(unclaimed[index], before[index]));
        }
        if _mm256_testz_si256(claimed, claimed) == 1 {
            return territories.map(|territory| Small(bytemuck::cast(territory)));
        }
    }
}

#[target_feature(enable = "avx2")]
fn around([low, middle, high]: Registers) -> Registers {
    let zero = _mm256_setzero_si256();
    let below =
        _mm256_blend_epi32::<1>(_mm256_permutevar8x32_epi32(high, _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6)), zero);
    let above =
        _mm256_blend_epi32::<128>(_mm256_permutevar8x32_epi32(low, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7)), zero);
    let join = |under, rows, over| {
        let sideways = _mm256_or_si256(_mm256_slli_epi32::<1>(rows), _mm256_srli_epi32::<1>(rows));
        _mm256_or_si256(_mm256_or_si256(under, over), sideways)
    };
    [join(below, low, middle), join(low, middle, high), join(middle, high, above)]
}

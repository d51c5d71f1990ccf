//! The flood fills of a [`Small`] board in AVX2 registers. Compilers do not find this form by themselves.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_and_si256, _mm256_andnot_si256, _mm256_blend_epi32, _mm256_castsi256_ps,
    _mm256_cmpeq_epi32, _mm256_movemask_ps, _mm256_or_si256, _mm256_permutevar8x32_epi32, _mm256_set1_epi32,
    _mm256_setr_epi32, _mm256_setzero_si256, _mm256_slli_epi32, _mm256_srli_epi32, _mm256_sub_epi32,
    _mm256_testz_si256,
};

use super::cells::Small;
use crate::search::cpu::Avx2;

type Registers = [__m256i; 3];

/// Does what [`Cells::grown`](super::cells::Cells::grown) says.
#[inline(always)]
pub(super) fn grown(_: Avx2, cells: Small, open: Small, steps: i32) -> Small {
    // SAFETY: an `Avx2` proves that the processor has the feature.
    Small(bytemuck::cast(unsafe { grown_in_registers(bytemuck::cast(cells.0), bytemuck::cast(open.0), steps) }))
}

#[target_feature(enable = "avx2")]
fn grown_in_registers(mut cells: Registers, open: Registers, steps: i32) -> Registers {
    for _ in 0..steps {
        let neighbours = around(cells);
        for index in 0..3 {
            cells[index] = _mm256_or_si256(cells[index], _mm256_and_si256(neighbours[index], open[index]));
        }
    }
    cells
}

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

/// Does what [`Cells::first_part`](super::cells::Cells::first_part) says.
#[inline(always)]
pub(super) fn first_part(_: Avx2, cells: Small) -> Small {
    // SAFETY: an `Avx2` proves that the processor has the feature.
    Small(bytemuck::cast(unsafe { first_part_in_registers(bytemuck::cast(cells.0)) }))
}

/// Distances do not matter here, so a pass need not be one step. It goes down three rows, right as far as it can,
/// and left by three.
#[target_feature(enable = "avx2")]
fn first_part_in_registers(cells: Registers) -> Registers {
    let mut part = first_cell(cells);
    let mut pairs = cells;
    for row in &mut pairs {
        *row = _mm256_and_si256(*row, _mm256_srli_epi32::<1>(*row));
    }
    let fill = |index: usize, rows, under, over| {
        let open = cells[index];
        let mut rows = _mm256_or_si256(rows, _mm256_and_si256(_mm256_or_si256(under, over), open));
        // A carry runs through the open cells to the right of each reached one.
        rows = _mm256_or_si256(rows, _mm256_andnot_si256(_mm256_add_epi32(open, rows), open));
        rows = _mm256_or_si256(rows, _mm256_and_si256(_mm256_srli_epi32::<1>(rows), open));
        _mm256_or_si256(rows, _mm256_and_si256(_mm256_srli_epi32::<2>(rows), pairs[index]))
    };
    loop {
        let [low, middle, high] = part;
        part[0] = fill(0, low, lanes_below(high), middle);
        part[1] = fill(1, middle, part[0], high);
        part[2] = fill(2, high, part[1], lanes_above(part[0]));
        let news = _mm256_or_si256(_mm256_andnot_si256(low, part[0]), _mm256_andnot_si256(middle, part[1]));
        let news = _mm256_or_si256(news, _mm256_andnot_si256(high, part[2]));
        if _mm256_testz_si256(news, news) == 1 {
            return part;
        }
    }
}

/// The first cell of the first row that has any.
#[target_feature(enable = "avx2")]
fn first_cell(cells: Registers) -> Registers {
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

#[target_feature(enable = "avx2")]
fn around([low, middle, high]: Registers) -> Registers {
    let join = |under, rows, over| {
        let sideways = _mm256_or_si256(_mm256_slli_epi32::<1>(rows), _mm256_srli_epi32::<1>(rows));
        _mm256_or_si256(_mm256_or_si256(under, over), sideways)
    };
    [join(lanes_below(high), low, middle), join(low, middle, high), join(middle, high, lanes_above(low))]
}

/// In each lane, the lane before it.
#[target_feature(enable = "avx2")]
fn lanes_below(rows: __m256i) -> __m256i {
    let moved = _mm256_permutevar8x32_epi32(rows, _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6));
    _mm256_blend_epi32::<1>(moved, _mm256_setzero_si256())
}

/// In each lane, the lane after it.
#[target_feature(enable = "avx2")]
fn lanes_above(rows: __m256i) -> __m256i {
    let moved = _mm256_permutevar8x32_epi32(rows, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 7));
    _mm256_blend_epi32::<128>(moved, _mm256_setzero_si256())
}

//! Arithmetic on rows of floats. The order of each sum is fixed, so every instruction set gives the same result.

/// So many floats fill the widest register.
const LANES: usize = 16;

/// Keeps the compiler from vectorising a loop across whole registers, which it does with slow gathers.
#[inline(always)]
fn prevent_gathers() {
    std::hint::black_box(());
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    let ((sums, last_sums), (terms, last_terms)) = (sums.as_chunks_mut::<LANES>(), terms.as_chunks::<LANES>());
    for (sums, terms) in sums.iter_mut().zip(terms) {
        let mut lanes = *sums;
        for lane in 0..LANES {
            lanes[lane] += terms[lane] * scale;
        }
        *sums = lanes;
        prevent_gathers();
    }
    for (sum, term) in last_sums.iter_mut().zip(last_terms) {
        *sum += term * scale;
    }
}

/// The rows' length must be a multiple of [`LANES`].
#[inline(always)]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut lanes = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += left[lane] * right[lane];
        }
        prevent_gathers();
    }
    let quarter: [f32; 4] =
        std::array::from_fn(|lane| (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]));
    (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
}

//! The arithmetic of inference, in vectors of SSE2, NEON or WebAssembly.
//! [`avx2`](super::avx2) has the same with equal results.

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::model::{ONE_BITS, Row};
use super::{HIDDEN, Input, Nnue, ONE, SECOND};
#[cfg(target_arch = "x86_64")]
use crate::search::cpu;

/// The instructions that an evaluator uses, chosen when it is made.
#[derive(Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(cpu::Avx2),
}

impl Kernel {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(cpu) = cpu::best() {
            return Self::Avx2(cpu);
        }
        Self::Portable
    }

    /// Applies `changes` to the first layer's sums, and returns what the network adds to the evaluation.
    #[inline(always)]
    pub fn infer(self, network: &Nnue, sums: &mut Row, changes: &[Input]) -> i32 {
        let output = match self {
            Self::Portable => infer(network, sums, changes),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => super::avx2::infer(cpu, network, sums, changes),
        };
        output >> ONE_BITS
    }
}

#[inline(never)]
fn infer(network: &Nnue, sums: &mut Row, changes: &[Input]) -> i32 {
    type Vectors = [i16x8; HIDDEN / 8];
    let mut vectors: Vectors = cast(sums.0);
    for change in changes {
        let (row, count) = (&network.rows[usize::from(change.feature())].0, i16x8::splat(change.count()));
        for (sum, weights) in vectors.iter_mut().zip(cast::<_, Vectors>(*row)) {
            *sum += weights * count;
        }
    }
    sums.0 = cast(vectors);
    for sum in &mut vectors {
        *sum = sum.max(i16x8::splat(0)).min(i16x8::splat(ONE));
    }
    let mut second = [i32x4::splat(0); SECOND / 4];
    for (pair, &weights) in cast::<_, [i32; HIDDEN / 2]>(vectors).into_iter().zip(network.pairs.iter()) {
        let pair: i16x8 = cast(i32x4::splat(pair));
        for (sum, weights) in second.iter_mut().zip(cast::<_, [i16x8; SECOND / 4]>(weights)) {
            *sum += pair.dot(weights);
        }
    }
    let second: [i32; SECOND] = cast(second);
    let unit = |index: usize| ((second[index] >> ONE_BITS) + i32::from(network.biases[index])).clamp(0, ONE.into());
    (0..SECOND).map(|index| unit(index) * i32::from(network.outputs[index])).sum()
}

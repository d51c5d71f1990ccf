//! The arithmetic of inference, in portable code. [`avx2`](super::avx2) has the same with equal results.

use super::model::{ONE_BITS, Row};
use super::{Input, Nnue, ONE, SECOND};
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
    for change in changes {
        for (sum, weight) in sums.0.iter_mut().zip(&network.rows[usize::from(change.feature())].0) {
            *sum = sum.wrapping_add(weight.wrapping_mul(change.count()));
        }
    }
    let mut second = network.biases.map(|bias| i32::from(bias) << ONE_BITS);
    for (pair, weights) in sums.0.as_chunks::<2>().0.iter().zip(network.pairs.iter()) {
        let [first, next] = pair.map(|sum| i32::from(sum.clamp(0, ONE)));
        for unit in 0..SECOND {
            second[unit] += first * i32::from(weights[unit][0]) + next * i32::from(weights[unit][1]);
        }
    }
    (0..SECOND).map(|unit| (second[unit] >> ONE_BITS).clamp(0, ONE.into()) * i32::from(network.outputs[unit])).sum()
}

//! The weights of a dense layer, laid out so that no sum has to be taken across a vector.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};

use super::simd::{CHANNELS, Channels, Simd};

/// The inputs of one [`Channels`] in pairs, and also the 32-bit sums that fit in one.
pub(super) const PAIRS: usize = CHANNELS / 2;

/// A layer of `N` times [`PAIRS`] units, with any number of [`Channels`] as its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dense<const N: usize> {
    /// For each pair of inputs, their two weights into each unit.
    pairs: Vec<[[Channels; N]; PAIRS]>,
}

impl<const N: usize> Dense<N> {
    /// `weights` holds all those of the first unit, then all those of the second, and so on.
    pub fn new(weights: &[i16]) -> Self {
        let inputs = weights.len() / (N * PAIRS);
        let block = |first_input: usize, first_unit: usize| {
            Channels(from_fn(|index| weights[(first_unit + index / 2) * inputs + first_input + index % 2]))
        };
        let group = |first: usize| from_fn(|pair| from_fn(|units| block(first + 2 * pair, units * PAIRS)));
        Self { pairs: (0..inputs).step_by(CHANNELS).map(group).collect() }
    }

    /// The inverse of [`new`](Self::new).
    pub fn weights(&self) -> impl Iterator<Item = i16> {
        (0..N * PAIRS).flat_map(move |unit| {
            let pairs = self.pairs.as_flattened().iter();
            pairs.flat_map(move |pair| cast_ref::<_, [[i16; 2]; PAIRS]>(&pair[unit / PAIRS])[unit % PAIRS])
        })
    }

    /// Each unit's sum of products, which wraps.
    #[inline(always)]
    pub fn sums<S: Simd>(&self, cpu: S, inputs: impl Iterator<Item = Channels>) -> [[i32; PAIRS]; N] {
        let mut sums = [Channels::ZERO; N];
        for (inputs, pairs) in inputs.zip(&self.pairs) {
            for (&pair, weights) in cast_ref::<_, [i32; PAIRS]>(&inputs).iter().zip(pairs) {
                for (sums, weights) in sums.iter_mut().zip(weights) {
                    for (sum, &weights) in sums.vectors_mut::<S>().iter_mut().zip(weights.vectors::<S>()) {
                        *sum = cpu.add_products(*sum, pair, weights);
                    }
                }
            }
        }
        cast(sums)
    }
}

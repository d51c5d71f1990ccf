//! A dense layer, laid out so that no sum has to be taken across a vector.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};

use super::{CHANNELS, Channels, DENSE_BITS, Simd};

const PAIRS: usize = CHANNELS / 2;

/// A layer of [`CHANNELS`] units, each with a weight for `N` sets of channels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dense<const N: usize> {
    /// For each pair of inputs, their two weights into each unit.
    pairs: [[[Channels; 2]; PAIRS]; N],
    biases: Channels,
}

impl<const N: usize> Dense<N> {
    /// Reads each unit's weights, and then the biases.
    pub fn from_rows(next: &mut impl FnMut() -> Channels) -> Self {
        let weights: [[[[i16; 2]; PAIRS]; N]; CHANNELS] = from_fn(|_| from_fn(|_| cast(next())));
        let pairs = from_fn(|set| from_fn(|pair| cast::<[_; CHANNELS], _>(from_fn(|unit| weights[unit][set][pair]))));
        Self { pairs, biases: next() }
    }

    /// The inverse of [`from_rows`](Self::from_rows).
    pub fn rows(&self) -> Vec<Channels> {
        let weights = |set: usize, pair: usize| cast_ref::<_, [[i16; 2]; CHANNELS]>(&self.pairs[set][pair]);
        let row = |index: usize| cast::<[_; PAIRS], _>(from_fn(|pair| weights(index % N, pair)[index / N]));
        (0..CHANNELS * N).map(row).chain([self.biases]).collect()
    }

    #[inline(always)]
    pub fn apply<S: Simd>(&self, cpu: S, inputs: &[Channels; N]) -> Channels {
        let mut sums = [Channels::ZERO; 2];
        for (inputs, pairs) in inputs.iter().zip(&self.pairs) {
            for (&pair, weights) in cast_ref::<_, [i32; PAIRS]>(inputs).iter().zip(pairs) {
                for (sums, weights) in sums.iter_mut().zip(weights) {
                    for (sum, &weights) in sums.vectors_mut::<S>().iter_mut().zip(weights.vectors::<S>()) {
                        *sum = cpu.add_products(*sum, pair, weights);
                    }
                }
            }
        }
        let mut units = self.biases;
        for (unit, sum) in units.0.iter_mut().zip(cast_ref::<_, [i32; CHANNELS]>(&sums)) {
            *unit = unit.saturating_add((sum >> DENSE_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        }
        units
    }
}

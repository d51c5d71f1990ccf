//! A move's policy logit, from its features.

use bytemuck::{cast, cast_ref, cast_slice};
use wide::i16x8;

use super::Feature;
use super::nnue::{ONE, ONE_BITS};
use super::simd::{CHANNELS, Channels, Simd};
use crate::cpu::Portable;

/// A multilayer perceptron (MLP): a move's features to [`CHANNELS`] units with clipped ReLU, to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PolicyMlp {
    outputs: Box<Channels>,
    /// For each feature, what it adds to the units.
    rows: Vec<Channels>,
}

impl PolicyMlp {
    /// How many numbers it has.
    pub fn length(move_features: usize) -> usize {
        (1 + move_features) * CHANNELS
    }

    /// Reads the output's weights, and each feature's row.
    pub fn from_numbers(numbers: &[i16]) -> Self {
        let mut rows = Channels::all_in(numbers);
        Self { outputs: Box::new(rows.next().unwrap_or(Channels::ZERO)), rows: rows.collect() }
    }

    /// The inverse of [`from_numbers`](Self::from_numbers).
    pub fn numbers(&self) -> Vec<i16> {
        [&self.outputs.0[..], cast_slice(&self.rows)].concat()
    }

    /// It is inlined into move generation, which is compiled for the instructions at hand.
    #[inline(always)]
    fn output(&self, features: &[Feature]) -> i32 {
        let mut sums = [i16x8::ZERO; Portable::VECTORS];
        for &feature in features {
            let row: &[i16x8; Portable::VECTORS] = cast_ref(&self.rows[usize::from(feature)]);
            sums = std::array::from_fn(|vector| sums[vector] + row[vector]);
        }
        let units = sums.map(|sums| Portable.relu(sums).min(i16x8::splat(ONE)));
        Portable.dot(&cast(units), &self.outputs) >> ONE_BITS
    }
}

/// The parts of a model that rank moves by their features.
#[derive(Clone, Copy)]
pub(crate) struct Policy<'a> {
    pub weights: &'a [i16],
    /// Its output is added to the sum of the weights.
    pub mlp: Option<&'a PolicyMlp>,
}

impl Policy<'_> {
    #[inline(always)]
    pub fn logit(self, features: &[Feature]) -> i32 {
        let mut logit = 0;
        for &feature in features {
            logit += i32::from(self.weights[usize::from(feature)]);
        }
        match self.mlp {
            Some(mlp) => logit + mlp.output(features),
            None => logit,
        }
    }
}

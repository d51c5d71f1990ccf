//! The layers that all networks are made of, beside the [convolution](super::convolution).
//!
//! `forward` adds a layer's outputs to a buffer. `backward` takes the gradient of those outputs, adds to the gradient of
//! the layer's weights, and adds to that of its inputs.

use super::math::{add_scaled, dot};
use super::parameters::{Parameters, PartConfig};
use crate::common::Rng;
use crate::network::{Factoriser, Feature};

/// A feature, and how often a sample has it.
pub(super) type SparseInput = (Feature, f32);

/// One weight for each feature, summed.
pub(super) struct SparseLinear(pub Parameters);

impl SparseLinear {
    #[inline(always)]
    pub fn forward(&mut self, inputs: impl Iterator<Item = SparseInput>) -> f32 {
        let mut sum = 0.0;
        for (feature, count) in inputs {
            sum += self.0.weight(feature.into()) * count;
        }
        sum
    }

    #[inline(always)]
    pub fn backward(&mut self, inputs: impl Iterator<Item = SparseInput>, gradient: f32) {
        for (feature, count) in inputs {
            self.0.add_gradient(feature.into(), gradient * count);
        }
    }
}

/// A row of weights for each feature, summed.
pub(super) struct Embedding(pub Parameters);

impl Embedding {
    #[inline(always)]
    pub fn forward(&mut self, inputs: impl Iterator<Item = SparseInput>, outputs: &mut [f32]) {
        for (feature, count) in inputs {
            add_scaled(outputs, self.0.row(feature.into()), count);
        }
    }

    #[inline(always)]
    pub fn backward(&mut self, inputs: impl Iterator<Item = SparseInput>, gradient: &[f32]) {
        for (feature, count) in inputs {
            add_scaled(self.0.with_gradient(feature.into()).1, gradient, count);
        }
    }
}

/// A fully connected layer.
pub(super) struct Dense {
    /// A row for each unit.
    pub weights: Parameters,
    pub biases: Option<Parameters>,
}

impl Dense {
    /// A layer without biases. `one` is the integer that stands for 1.
    pub fn new(name: &'static str, [inputs, units]: [usize; 2], one: i32, config: PartConfig, rng: &mut Rng) -> Self {
        Self {
            weights: Parameters::new(name, (&Factoriser::none(units), inputs), &[one], |_| config, rng),
            biases: None,
        }
    }

    pub fn with_biases(self, name: &'static str, units: usize, one: i32, rng: &mut Rng) -> Self {
        // A small bias starts each unit where it has a gradient.
        let config = PartConfig { mean: 0.1, ..PartConfig::ZERO };
        Self { biases: Some(Parameters::new(name, (&Factoriser::none(1), units), &[one], |_| config, rng)), ..self }
    }

    pub fn parameters(&mut self) -> impl DoubleEndedIterator<Item = &mut Parameters> {
        [&mut self.weights].into_iter().chain(&mut self.biases)
    }

    #[inline(always)]
    pub fn forward(&mut self, inputs: &[f32], outputs: &mut [f32]) {
        if let Some(biases) = &mut self.biases {
            add_scaled(outputs, biases.row(0), 1.0);
        }
        for (unit, output) in outputs.iter_mut().enumerate() {
            *output += dot(self.weights.row(unit), inputs);
        }
    }

    #[inline(always)]
    pub fn backward(&mut self, inputs: &[f32], gradient: &[f32], input_gradient: &mut [f32]) {
        if let Some(biases) = &mut self.biases {
            add_scaled(biases.with_gradient(0).1, gradient, 1.0);
        }
        for (unit, &gradient) in gradient.iter().enumerate() {
            let (weights, weight_gradient) = self.weights.with_gradient(unit);
            add_scaled(input_gradient, weights, gradient);
            add_scaled(weight_gradient, inputs, gradient);
        }
    }
}

/// The rectifier, clipped at `ceiling`. It works in place.
#[derive(Clone, Copy)]
pub(super) struct Relu {
    ceiling: f32,
}

impl Relu {
    pub const PLAIN: Self = Self { ceiling: f32::INFINITY };
    pub const CLIPPED: Self = Self { ceiling: 1.0 };

    #[inline(always)]
    pub fn forward(self, units: &mut [f32]) {
        for unit in units {
            let positive = if *unit > 0.0 { *unit } else { 0.0 };
            *unit = if positive < self.ceiling { positive } else { self.ceiling };
        }
    }

    #[inline(always)]
    pub fn backward(self, outputs: &[f32], gradient: &mut [f32]) {
        for (gradient, &output) in gradient.iter_mut().zip(outputs) {
            *gradient = if (output > 0.0) & (output < self.ceiling) { *gradient } else { 0.0 };
        }
    }
}

/// A layer's outputs for one sample, and their gradient.
#[derive(Default)]
pub(super) struct Buffer {
    pub values: Vec<f32>,
    pub gradient: Vec<f32>,
}

impl Buffer {
    /// Makes both so many zeros.
    #[inline(always)]
    pub fn reset(&mut self, length: usize) {
        for numbers in [&mut self.values, &mut self.gradient] {
            numbers.clear();
            numbers.resize(length, 0.0);
        }
    }
}

//! What all networks have in common, and the loop that trains any of them.

use std::ops::Range;

use super::parameters::{Parameters, Step};
use crate::cpu::run_widest;

pub(super) trait Network {
    type Sample;
    const BATCH: usize;

    /// Adds one sample to the gradients, and returns its loss. It should be `#[inline(always)]`.
    fn backpropagate(&mut self, sample: &Self::Sample) -> f32;

    /// Asks for a sample's memory. Shuffled samples lie all over it.
    fn prefetch(sample: &Self::Sample);

    /// In the order of a file of weights.
    fn parameters(&mut self) -> Vec<&mut Parameters>;

    /// Starts from a quantised network's numbers. Any matrices that they do not reach stay as they are.
    fn inherit(&mut self, mut numbers: &[i16]) {
        for parameters in self.parameters() {
            if !numbers.is_empty() {
                parameters.inherit(&mut numbers);
            }
        }
    }

    fn quantise(&mut self) -> anyhow::Result<Vec<i16>> {
        let matrices = self.parameters().into_iter().map(Parameters::quantise);
        Ok(matrices.collect::<anyhow::Result<Vec<_>>>()?.concat())
    }
}

/// The steps for some of a fit's samples.
#[derive(Clone)]
pub(super) struct Schedule {
    /// The step at the end of the warm-up.
    pub peak: Step,
    /// The positions of one epoch.
    pub positions: usize,
    /// The share of the fit that is done before these samples, and after them.
    pub progress: Range<f32>,
}

impl Schedule {
    /// A short warm-up, and then a straight fall to zero.
    fn step(&self, share_of_samples: f32) -> Step {
        let done = self.progress.start + share_of_samples * (self.progress.end - self.progress.start);
        Step { learning_rate: self.peak.learning_rate * (50.0 * done + 0.1).min(1.0) * (1.0 - done), ..self.peak }
    }
}

/// Takes a step after each batch of the samples.
pub(super) fn train<N: Network>(network: &mut N, samples: &[N::Sample], schedule: &Schedule) {
    const SAMPLES_AHEAD: usize = 2;
    // Few positions take smaller batches, or there would be too few steps to get anywhere.
    let batch_size = (schedule.positions / 200).clamp(16, N::BATCH);
    for (index, batch) in samples.chunks(batch_size).enumerate() {
        let step = schedule.step((index * batch_size) as f32 / samples.len() as f32);
        run_widest(
            #[inline(always)]
            || {
                for (place, sample) in batch.iter().enumerate() {
                    batch.get(place + SAMPLES_AHEAD).into_iter().for_each(N::prefetch);
                    network.backpropagate(sample);
                }
                for parameters in network.parameters() {
                    parameters.step(step);
                }
            },
        );
    }
}

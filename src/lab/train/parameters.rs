//! Weights while they learn: a row of `N` for each feature, moved by Adam.
//!
//! Only the rows that a batch has used take a step. That is quick, and it keeps a rare feature near its factors.

use rand::RngExt;

use crate::search::Rng;
use crate::search::learned::{Factoriser, Feature};

const MOMENTUM: f32 = 0.9;
const MEMORY_OF_SCALE: f32 = 0.99;
/// A gradient far smaller than this moves nothing.
const FLOOR: f32 = 0.05;
/// How strongly each step pulls a weight towards zero.
const DECAY: f32 = 0.05;

/// The share of the full rate after this share of the steps: a short warm-up, and a straight fall.
pub(super) fn schedule(done: f32) -> f32 {
    (50.0 * done + 0.1).min(1.0) * (1.0 - done)
}

/// A feature's own part of its weights, or a factor's.
#[derive(Clone)]
struct Part<const N: usize> {
    weights: [f32; N],
    gradient: [f32; N],
    mean: [f32; N],
    square: [f32; N],
    /// Scales its steps, so that a part that a position has many times over moves no faster than others.
    pace: f32,
    decay: f32,
    is_used: bool,
}

pub(super) struct Parameters<'a, const N: usize> {
    factoriser: &'a Factoriser,
    /// The features', and then the factors'.
    parts: Vec<Part<N>>,
    /// For each feature, a part that never learns: what an earlier model knew.
    inherited: Vec<[f32; N]>,
    /// For each feature that the batch has used, the sum of its parts.
    rows: Vec<[f32; N]>,
    used: Vec<usize>,
}

impl<'a, const N: usize> Parameters<'a, N> {
    pub fn new(factoriser: &'a Factoriser) -> Self {
        let (zero, features) = ([0.0; N], factoriser.factors.len());
        let part =
            Part { weights: zero, gradient: zero, mean: zero, square: zero, pace: 1.0, decay: DECAY, is_used: false };
        Self {
            factoriser,
            parts: vec![part; features + factoriser.factor_count],
            inherited: vec![zero; features],
            rows: vec![zero; features],
            used: Vec::new(),
        }
    }

    /// Sets each part's pace and first weights, by its number.
    pub fn prepare(&mut self, mut part: impl FnMut(usize) -> (f32, [f32; N])) {
        for (index, slot) in self.parts.iter_mut().enumerate() {
            (slot.pace, slot.weights) = part(index);
        }
    }

    /// Starts from an earlier model's rows. The parts learn only the difference, so decay pulls towards that model.
    pub fn inherit(&mut self, rows: impl IntoIterator<Item = [f32; N]>) {
        self.parts.iter_mut().for_each(|part| part.weights = [0.0; N]);
        self.inherited.iter_mut().zip(rows).for_each(|(slot, row)| *slot = row);
    }

    /// Keeps features close to their factors. With many weights each, they would learn the games by heart.
    pub fn lean_on_families(&mut self, [family_decay, member_decay]: [f32; 2]) {
        let (features, factors) = self.parts.split_at_mut(self.rows.len());
        let members = features.iter_mut().zip(&self.factoriser.factors).filter(|(_, factors)| !factors.is_empty());
        members.for_each(|(part, _)| part.decay = member_decay);
        factors.iter_mut().for_each(|part| part.decay = family_decay);
    }

    #[inline(always)]
    pub fn sum_of_parts(&self, feature: usize) -> [f32; N] {
        let mut row = self.inherited[feature];
        add_scaled(&mut row, &self.parts[feature].weights, 1.0);
        for factor in &self.factoriser.factors[feature] {
            add_scaled(&mut row, &self.parts[self.rows.len() + factor].weights, 1.0);
        }
        row
    }

    /// A feature's weights, for use in this batch.
    #[inline(always)]
    pub fn row(&mut self, feature: Feature) -> &[f32; N] {
        let index = usize::from(feature);
        if !std::mem::replace(&mut self.parts[index].is_used, true) {
            self.used.push(index);
            self.rows[index] = self.sum_of_parts(index);
        }
        &self.rows[index]
    }

    /// Adds to the gradient of a row that the batch has used.
    #[inline(always)]
    pub fn gradient(&mut self, feature: Feature, gradient: &[f32; N], scale: f32) {
        add_scaled(&mut self.parts[usize::from(feature)].gradient, gradient, scale);
    }

    /// Ends a batch.
    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for place in 0..self.used.len() {
            let (feature, gradient) = (self.used[place], self.parts[self.used[place]].gradient);
            for factor in &self.factoriser.factors[feature] {
                let part = &mut self.parts[self.rows.len() + factor];
                add_scaled(&mut part.gradient, &gradient, 1.0);
                if !std::mem::replace(&mut part.is_used, true) {
                    self.used.push(self.rows.len() + factor);
                }
            }
        }
        for index in self.used.drain(..) {
            let part = &mut self.parts[index];
            for lane in 0..N {
                let gradient = std::mem::take(&mut part.gradient[lane]);
                // The tiny term keeps an idle weight's averages from fading into subnormal numbers, which are slow.
                part.mean[lane] = MOMENTUM * part.mean[lane] + (1.0 - MOMENTUM) * gradient + 1e-20;
                part.square[lane] =
                    MEMORY_OF_SCALE * part.square[lane] + (1.0 - MEMORY_OF_SCALE) * gradient * gradient + 1e-20;
                let descent = part.pace * part.mean[lane] / (part.square[lane].sqrt() + FLOOR);
                part.weights[lane] -= rate * (descent + part.decay * part.weights[lane]);
            }
            part.is_used = false;
        }
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    for lane in 0..N {
        sums[lane] += terms[lane] * scale;
    }
}

/// Sums in eight lanes, which the compiler may vectorise without changing the result.
#[inline(always)]
pub(super) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    lanes.iter().sum()
}

#[inline(always)]
pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

pub(super) fn noise<const N: usize>(size: f32, rng: &mut Rng) -> [f32; N] {
    std::array::from_fn(|_| size * rng.random_range(-1.0..1.0))
}

/// A weight as an integer in which `one` stands for 1.
pub(super) fn quantise(weight: f32, one: i32) -> i16 {
    (weight * one as f32).round() as i16
}

/// The inverse of [`quantise`], for a row.
pub(super) fn dequantise<const N: usize>(row: [i16; N], one: i32) -> [f32; N] {
    row.map(|weight| f32::from(weight) / one as f32)
}

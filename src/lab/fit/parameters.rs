//! A matrix of weights while it learns, with its optimiser: Adam with decoupled weight decay (AdamW).
//!
//! A row is the sum of an inherited part, a part of its own, and one for each of its [factors](Factoriser). Only the
//! parts that a batch has used take a step. That is quick, and it keeps a rare feature near its factors.

use std::ops::Range;

use anyhow::ensure;
use rand::RngExt;

use super::math::add_scaled;
use crate::common::Rng;
use crate::network::Factoriser;

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.99;
/// Gradients are sums over a batch, so it is large.
const EPSILON: f32 = 0.05;
/// It keeps an idle weight's moments from fading into subnormal numbers, which are slow.
const TINY: f32 = 1e-20;

/// How a part starts and learns.
#[derive(Clone, Copy)]
pub(super) struct PartConfig {
    /// The first weights are uniform, up to `spread` either side of `mean`.
    pub mean: f32,
    pub spread: f32,
    /// It multiplies the learning rate.
    pub rate_scale: f32,
    pub weight_decay: f32,
}

impl PartConfig {
    pub const ZERO: Self = Self { mean: 0.0, spread: 0.0, rate_scale: 1.0, weight_decay: 0.05 };
}

/// The size of a step.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub learning_rate: f32,
    /// It multiplies each part's weight decay.
    pub decay_scale: f32,
}

pub(super) struct Parameters {
    name: &'static str,
    width: usize,
    /// The integer that stands for 1 once it is quantised, in each of some equal shares of a row.
    ones: Vec<i32>,
    /// For each row, its factors' parts.
    factors: Vec<Vec<usize>>,
    /// These have an entry for each part: the rows' own, and then the factors'.
    configs: Vec<PartConfig>,
    is_used: Vec<bool>,
    /// These have `width` numbers for each part.
    weights: Vec<f32>,
    gradients: Vec<f32>,
    first_moments: Vec<f32>,
    second_moments: Vec<f32>,
    /// For each row, what an earlier model knew. It never changes.
    inherited: Vec<f32>,
    /// For each row that the batch has used, the sum of its parts.
    rows: Vec<f32>,
    used: Vec<usize>,
}

impl Parameters {
    /// `config` is asked about each part by its number.
    pub fn new(
        name: &'static str,
        (factoriser, width): (&Factoriser, usize),
        ones: &[i32],
        config: impl Fn(usize) -> PartConfig,
        rng: &mut Rng,
    ) -> Self {
        let rows = factoriser.factors.len();
        let configs: Vec<PartConfig> = (0..rows + factoriser.factor_count).map(config).collect();
        let each_weight = configs.iter().flat_map(|config| std::iter::repeat_n(config, width));
        let weights: Vec<f32> = each_weight.map(|part| part.mean + part.spread * rng.random_range(-1.0..1.0)).collect();
        Self {
            name,
            width,
            ones: ones.to_vec(),
            factors: factoriser.factors.iter().map(|own| own.iter().map(|factor| rows + factor).collect()).collect(),
            is_used: vec![false; configs.len()],
            configs,
            gradients: vec![0.0; weights.len()],
            first_moments: vec![0.0; weights.len()],
            second_moments: vec![0.0; weights.len()],
            weights,
            inherited: vec![0.0; rows * width],
            rows: vec![0.0; rows * width],
            used: Vec::new(),
        }
    }

    #[inline(always)]
    fn span(&self, part: usize) -> Range<usize> {
        part * self.width..(part + 1) * self.width
    }

    /// Sums a row's parts, the first time that a batch asks for it.
    #[inline(always)]
    fn prepare(&mut self, row: usize) {
        if !self.is_used[row] {
            self.is_used[row] = true;
            self.used.push(row);
            self.sum_parts(row);
        }
    }

    #[inline(always)]
    fn sum_parts(&mut self, row: usize) {
        let (span, width) = (self.span(row), self.width);
        let sums = &mut self.rows[span.clone()];
        sums.fill(0.0);
        add_scaled(sums, &self.inherited[span.clone()], 1.0);
        add_scaled(sums, &self.weights[span], 1.0);
        for &part in &self.factors[row] {
            add_scaled(sums, &self.weights[part * width..][..width], 1.0);
        }
    }

    #[inline(always)]
    pub fn row(&mut self, row: usize) -> &[f32] {
        self.prepare(row);
        &self.rows[self.span(row)]
    }

    /// A row that the batch has used, and its gradient.
    #[inline(always)]
    pub fn with_gradient(&mut self, row: usize) -> (&[f32], &mut [f32]) {
        let span = self.span(row);
        (&self.rows[span.clone()], &mut self.gradients[span])
    }

    /// [`row`](Self::row) for a width of 1, where slices would cost more than the sum.
    #[inline(always)]
    pub fn weight(&mut self, row: usize) -> f32 {
        self.prepare(row);
        self.rows[row]
    }

    /// Likewise for a width of 1.
    #[inline(always)]
    pub fn add_gradient(&mut self, row: usize, gradient: f32) {
        self.gradients[row] += gradient;
    }

    /// Gives each factor the gradients of its rows.
    #[inline(always)]
    fn backpropagate_to_factors(&mut self) {
        let (width, (of_rows, of_factors)) = (self.width, self.gradients.split_at_mut(self.rows.len()));
        for place in 0..self.used.len() {
            let row = self.used[place];
            for &part in &self.factors[row] {
                let factor = part - self.factors.len();
                add_scaled(&mut of_factors[factor * width..][..width], &of_rows[row * width..][..width], 1.0);
                if !self.is_used[part] {
                    self.is_used[part] = true;
                    self.used.push(part);
                }
            }
        }
    }

    /// Ends a batch.
    #[inline(always)]
    pub fn step(&mut self, Step { learning_rate, decay_scale }: Step) {
        self.backpropagate_to_factors();
        for place in 0..self.used.len() {
            let part = self.used[place];
            let (span, config) = (self.span(part), self.configs[part]);
            let (rate, decay) = (learning_rate * config.rate_scale, learning_rate * config.weight_decay * decay_scale);
            let moments = self.first_moments[span.clone()].iter_mut().zip(&mut self.second_moments[span.clone()]);
            let weights = self.weights[span.clone()].iter_mut().zip(&mut self.gradients[span]);
            for ((weight, gradient), (first, second)) in weights.zip(moments) {
                *first = BETA_1 * *first + (1.0 - BETA_1) * *gradient + TINY;
                *second = BETA_2 * *second + (1.0 - BETA_2) * *gradient * *gradient + TINY;
                *weight -= rate * *first / (second.sqrt() + EPSILON) + decay * *weight;
                *gradient = 0.0;
            }
            self.is_used[part] = false;
        }
        self.used.clear();
    }

    /// The integer that stands for 1 at a place in the matrix.
    fn one_at(&self, index: usize) -> f32 {
        self.ones[index % self.width * self.ones.len() / self.width] as f32
    }

    /// Starts from an earlier model, and takes its numbers off the front of `numbers`. The parts learn only the
    /// difference, so weight decay pulls towards that model.
    pub fn inherit(&mut self, numbers: &mut &[i16]) {
        let own = numbers.split_off(..self.inherited.len()).expect("the earlier model has the same shape");
        self.inherited =
            own.iter().enumerate().map(|(index, &number)| f32::from(number) / self.one_at(index)).collect();
        self.weights.fill(0.0);
    }

    /// The rows as 16-bit integers, or an error if any weight does not fit.
    pub fn quantise(&mut self) -> anyhow::Result<Vec<i16>> {
        (0..self.factors.len()).for_each(|row| self.sum_parts(row));
        let scaled = self.rows.iter().enumerate().map(|(index, weight)| (weight * self.one_at(index)).round());
        let numbers: Vec<i16> =
            scaled.filter(|number| number.abs() <= i16::MAX.into()).map(|number| number as i16).collect();
        let (total, name) = (self.rows.len(), self.name);
        ensure!(
            numbers.len() == total,
            "quantisation saturates: {} of the {total} weights of {name} do not fit in 16 bits; \
            fit more games, or fewer --epochs",
            total - numbers.len()
        );
        Ok(numbers)
    }
}

#[cfg(test)]
impl Parameters {
    /// Ends a batch without a step, and gives the gradient of each part's weights.
    pub fn take_gradients(&mut self) -> Vec<f32> {
        self.backpropagate_to_factors();
        self.used.drain(..).for_each(|part| self.is_used[part] = false);
        std::mem::replace(&mut self.gradients, vec![0.0; self.weights.len()])
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        &mut self.weights
    }

    pub fn name(&self) -> &'static str {
        self.name
    }
}

//! Fits the evaluation: the floating-point twin of the inference kernel, with its gradients.

use indicatif::ProgressBar;
use rand::seq::{IndexedRandom, SliceRandom};

use super::dataset::Sample;
use super::parameters::{Parameters, add_scaled, dequantise, dot, logistic, noise, quantise, schedule};
use crate::search::cpu::{prefetch, run_widest};
use crate::search::learned::{
    BIAS, Factoriser, Feature, HIDDEN, Input, Model, Nnue, ONE, POINTS_PER_LOGIT, SECOND, TrainingSpec, UNITS_PER_POINT,
};
use crate::search::{Evaluator, Rng};

const BATCH: usize = 1024;
const RATE: f32 = 0.003;
/// So many samples show how often a position has each feature, and how large the error is.
const SAMPLE: usize = 20_000;
/// The network ignores a feature with larger counts than this allows, since its weights would be lost in rounding.
const SLOWEST_PACE: f32 = 1.0 / 32.0;
/// How strongly a factor's part of a row of the network, and a feature's own, are pulled towards zero.
const DECAYS: [f32; 2] = [0.3, 10.0];
const UNITS_PER_LOGIT: i32 = POINTS_PER_LOGIT * UNITS_PER_POINT;

/// The features' own weights, and the network if one is wanted.
pub(super) fn fit(
    samples: &[Sample],
    training_spec: &TrainingSpec,
    epochs: usize,
    has_network: bool,
    parent: Option<&Model>,
    rng: &mut Rng,
    progress: &ProgressBar,
) -> (Vec<i16>, Option<Nnue>) {
    let (factoriser, plain) = (&training_spec.positions, Factoriser::none(SECOND));
    let paces = paces(samples, factoriser);
    let mut weights = Parameters::<1>::new(factoriser);
    weights.prepare(|part| (paces[part].unwrap_or(1.0), [0.0]));
    let mut network = has_network.then(|| Layers::new(factoriser, &plain, &paces, rng));
    if let Some(parent) = parent {
        weights.inherit(parent.weights.iter().map(|&weight| dequantise([weight], UNITS_PER_LOGIT)));
        network.iter_mut().zip(&parent.network).for_each(|(network, parent)| network.inherit(parent));
    }

    let (mut order, mut inputs): (Vec<&Sample>, _) = (samples.iter().collect(), Vec::new());
    // Few samples take smaller batches, or there would be too few steps to get anywhere.
    let batch_size = (samples.len() / 200).clamp(16, BATCH);
    let batches = samples.len().div_ceil(batch_size);
    for epoch in 0..epochs {
        order.shuffle(rng);
        for (index, batch) in order.chunks(batch_size).enumerate() {
            let rate = RATE * schedule((epoch * batches + index) as f32 / (epochs * batches) as f32);
            run_widest(
                #[inline(always)]
                || {
                    for (place, sample) in batch.iter().enumerate() {
                        look_ahead(&batch[place..]);
                        let mirror = training_spec.mirrors.choose(rng).expect("the identity is a symmetry");
                        let mirrored = |input: &Input| (mirror[usize::from(input.feature())], f32::from(input.count()));
                        inputs.clear();
                        inputs.extend([(BIAS, 1.0)].into_iter().chain(sample.inputs.iter().map(mirrored)));
                        learn(&mut weights, network.as_mut(), &inputs, sample.target);
                    }
                    weights.step(rate);
                    if let Some(network) = &mut network {
                        network.step(rate);
                    }
                },
            );
        }
        progress.inc(1);
    }
    let features = 0..factoriser.factors.len();
    let own = features.clone().map(|feature| quantise(weights.sum_of_parts(feature)[0], UNITS_PER_LOGIT));
    (own.collect(), network.map(|network| network.quantised(features)))
}

/// The root mean square error of a model's expected scores, through the kernel that the search uses.
pub(super) fn error(model: &Model, samples: &[Sample]) -> f64 {
    let mut evaluator = Evaluator::new(model);
    let squares = samples.iter().step_by(samples.len().div_ceil(5 * SAMPLE)).map(|sample| {
        let mut description = evaluator.describe(0);
        sample.inputs.iter().for_each(|input| description.count(input.feature(), input.count().into()));
        f64::from(logistic(description.value() as f32 / POINTS_PER_LOGIT as f32) - sample.target).powi(2)
    });
    let count = squares.len() as f64;
    (squares.sum::<f64>() / count).sqrt()
}

/// Shuffled samples lie all over the memory.
#[inline(always)]
fn look_ahead(samples: &[&Sample]) {
    if let [_, _, soon, _, later, ..] = samples {
        prefetch(*later);
        soon.inputs.iter().step_by(16).for_each(prefetch);
    }
}

/// For each part that the sample has, one over its typical count.
fn paces(samples: &[Sample], factoriser: &Factoriser) -> Vec<Option<f32>> {
    let features = factoriser.factors.len();
    let mut totals = vec![(0.0_f32, 0.0_f32); features + factoriser.factor_count];
    let (mut counts, mut present) = (vec![0.0_f32; totals.len()], Vec::new());
    for sample in samples.iter().step_by(samples.len().div_ceil(SAMPLE)) {
        for input in &sample.inputs {
            let feature = usize::from(input.feature());
            for part in factoriser.factors[feature].iter().map(|factor| features + factor).chain([feature]) {
                present.extend((counts[part] == 0.0).then_some(part));
                counts[part] += f32::from(input.count().abs());
            }
        }
        for part in present.drain(..) {
            totals[part] = (totals[part].0 + std::mem::take(&mut counts[part]).powi(2), totals[part].1 + 1.0);
        }
    }
    totals.into_iter().map(|(squares, samples)| (samples > 0.0).then(|| (samples / squares).sqrt())).collect()
}

/// Adds one sample to the gradients of its cross-entropy.
#[inline(always)]
fn learn(
    weights: &mut Parameters<'_, 1>,
    mut network: Option<&mut Layers<'_>>,
    inputs: &[(Feature, f32)],
    target: f32,
) {
    let mut logit = 0.0;
    for &(feature, count) in inputs {
        logit += weights.row(feature)[0] * count;
    }
    if let Some(network) = &mut network {
        logit += network.forward(inputs);
    }
    let error = logistic(logit) - target;
    for &(feature, count) in inputs {
        weights.gradient(feature, &[error], count);
    }
    if let Some(network) = network {
        network.backward(inputs, error);
    }
}

struct Layers<'a> {
    rows: Parameters<'a, HIDDEN>,
    /// A row for each unit of the second layer.
    weights: Parameters<'a, HIDDEN>,
    /// The rows [`Self::BIASES`] and [`Self::OUTPUTS`].
    ends: Parameters<'a, SECOND>,
    /// The clipped units of the last forward pass.
    hidden: [f32; HIDDEN],
    second: [f32; SECOND],
}

impl<'a> Layers<'a> {
    const BIASES: Feature = 0;
    const OUTPUTS: Feature = 1;

    fn new(factoriser: &'a Factoriser, plain: &'a Factoriser, paces: &[Option<f32>], rng: &mut Rng) -> Self {
        let (mut rows, mut weights, mut ends) =
            (Parameters::new(factoriser), Parameters::new(plain), Parameters::new(plain));
        // Units start near the bend at zero. Further up, the network would be a plain sum, and slow to become more.
        rows.prepare(|part| match paces[part] {
            _ if part == usize::from(BIAS) => (1.0, [0.05; HIDDEN]),
            Some(pace) if pace < SLOWEST_PACE && part < factoriser.factors.len() => (0.0, [0.0; HIDDEN]),
            Some(pace) => (pace, noise(0.02 * pace, rng)),
            None => (1.0, [0.0; HIDDEN]),
        });
        rows.lean_on_families(DECAYS);
        weights.prepare(|_| (1.0, noise(0.2, rng)));
        ends.prepare(
            |row| if row == usize::from(Self::BIASES) { (1.0, [0.1; SECOND]) } else { (1.0, noise(0.5, rng)) },
        );
        Self { rows, weights, ends, hidden: [0.0; HIDDEN], second: [0.0; SECOND] }
    }

    fn inherit(&mut self, parent: &Nnue) {
        self.rows.inherit(parent.rows().map(|row| dequantise(row, ONE.into())));
        self.weights.inherit(parent.weights().map(|row| dequantise(row, ONE.into())));
        self.ends.inherit([dequantise(parent.biases, ONE.into()), dequantise(parent.outputs, UNITS_PER_LOGIT)]);
    }

    #[inline(always)]
    fn forward(&mut self, inputs: &[(Feature, f32)]) -> f32 {
        let mut sums = [0.0; HIDDEN];
        for &(feature, count) in inputs {
            add_scaled(&mut sums, self.rows.row(feature), count);
        }
        for (unit, sum) in self.hidden.iter_mut().zip(sums) {
            *unit = sum.clamp(0.0, 1.0);
        }
        self.second = *self.ends.row(Self::BIASES);
        for (unit, sum) in self.second.iter_mut().enumerate() {
            *sum = (*sum + dot(self.weights.row(unit as Feature), &self.hidden)).clamp(0.0, 1.0);
        }
        dot(self.ends.row(Self::OUTPUTS), &self.second)
    }

    #[inline(always)]
    fn backward(&mut self, inputs: &[(Feature, f32)], error: f32) {
        let (mut second, mut hidden) = ([0.0; SECOND], [0.0; HIDDEN]);
        add_scaled(&mut second, self.ends.row(Self::OUTPUTS), error);
        stop_where_clipped(&mut second, &self.second);
        self.ends.gradient(Self::OUTPUTS, &self.second, error);
        self.ends.gradient(Self::BIASES, &second, 1.0);
        for (unit, gradient) in (0..).zip(second) {
            add_scaled(&mut hidden, self.weights.row(unit), gradient);
            self.weights.gradient(unit, &self.hidden, gradient);
        }
        stop_where_clipped(&mut hidden, &self.hidden);
        for &(feature, count) in inputs {
            self.rows.gradient(feature, &hidden, count);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        // Many rows add up in each unit, so each takes smaller steps.
        self.rows.step(rate / 2.0);
        self.weights.step(rate);
        self.ends.step(rate);
    }

    fn quantised(&self, features: std::ops::Range<usize>) -> Nnue {
        let inner = |weight: f32| quantise(weight, ONE.into());
        Nnue::new(
            features.map(|feature| self.rows.sum_of_parts(feature).map(inner)),
            &std::array::from_fn(|unit| self.weights.sum_of_parts(unit).map(inner)),
            self.ends.sum_of_parts(Self::BIASES.into()).map(inner),
            self.ends.sum_of_parts(Self::OUTPUTS.into()).map(|weight| quantise(weight, UNITS_PER_LOGIT)),
        )
    }
}

#[inline(always)]
fn stop_where_clipped<const N: usize>(gradients: &mut [f32; N], units: &[f32; N]) {
    for (gradient, &unit) in gradients.iter_mut().zip(units) {
        *gradient = if unit > 0.0 && unit < 1.0 { *gradient } else { 0.0 };
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// The error of a quantised model of two features that may each be present, after it has learned `target`.
    fn error_after_fit(has_network: bool, target: impl Fn([i32; 2]) -> f32) -> f64 {
        let sample = |index: i32| {
            let counts = [index % 2, index / 2 % 2];
            Sample { inputs: [Input::new(1, counts[0]), Input::new(2, counts[1])].into(), target: target(counts) }
        };
        let (samples, mut rng): (Vec<_>, _) = ((0..3_200).map(sample).collect(), Rng::seed_from_u64(1));
        let (weights, network) =
            fit(&samples, &TrainingSpec::new(3, 0, 1), 10, has_network, None, &mut rng, &ProgressBar::hidden());
        error(
            &Model { name: String::new(), made_by: Vec::new(), weights, move_weights: Vec::new(), network, conv: None },
            &samples,
        )
    }

    #[test]
    fn weights_learn_a_sum_and_only_the_network_learns_an_exclusive_or() {
        assert!(error_after_fit(false, |[first, second]| logistic(0.4 * first as f32 - 0.3 * second as f32)) < 0.01);
        let exclusive_or = |[first, second]: [i32; 2]| if first == second { 0.2 } else { 0.8 };
        assert!(error_after_fit(false, exclusive_or) > 0.29);
        assert!(error_after_fit(true, exclusive_or) < 0.03);
    }
}

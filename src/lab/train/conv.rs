//! Fits a [convolutional network](crate::search::learned::conv): the floating-point twin of its inference, with the
//! gradients of both heads.

use indicatif::ProgressBar;
use rand::seq::SliceRandom;

use super::dataset::BoardSample;
use super::parameters::{Parameters, add_scaled, dequantise, dot, logistic, noise, quantise, schedule};
use crate::search::Rng;
use crate::search::cpu::{prefetch, run_widest};
use crate::search::learned::conv::{
    Activations, CHANNELS, CellInput, ConvNet, DENSE_BITS, GRID, KERNEL_BITS, LINE_KINDS, MESSAGE_BITS, POOL_DIVISOR,
    RING_AT, RINGS, STEPS, UNIT_BITS,
};
use crate::search::learned::{Block, Factoriser, Feature, POINTS_PER_LOGIT};

const BATCH: usize = 512;
const RATE: f32 = 0.012;
/// The full rate would shake a fitted network out of what it knows.
const FINE_TUNING_PACE: f32 = 0.4;
/// The weight of the policy's cross-entropy beside the value's.
const POLICY_WEIGHT: f32 = 0.15;
/// How strongly a factor's part of a weight, and a feature's own, are pulled towards zero.
const DECAYS: [f32; 2] = [0.02, 0.5];
/// So many samples show how large an error is.
const SAMPLE: usize = 200_000;

type Units = [f32; CHANNELS];
const ZERO: Units = [0.0; CHANNELS];

/// The first `latest` samples are the newest. The second half of the epochs keeps to those, or to the newer half, since
/// older games are good to learn the features from, but were judged by a weaker model.
pub(super) fn fit(
    samples: &[BoardSample],
    latest: usize,
    features: &Factoriser,
    epochs: usize,
    parent: Option<&ConvNet>,
    rng: &mut Rng,
    progress: &ProgressBar,
) -> Box<ConvNet> {
    let (lines, plain) = (line_kinship(), Factoriser::none(CHANNELS));
    let mut net = Net::new(features, &lines, &plain, rng);
    if let Some(parent) = parent {
        net.inherit(parent, features.factors.len());
    }
    let full_rate = if parent.is_some() { RATE * FINE_TUNING_PACE } else { RATE };
    let length = |epoch: usize| if epoch < epochs / 2 { samples.len() } else { latest.max(samples.len() / 2) };
    // Few samples take smaller batches, or there would be too few steps to get anywhere.
    let batch_size = (samples.len() / 200).clamp(16, BATCH);
    let (total, mut done) = ((0..epochs).map(length).sum::<usize>(), 0);
    for epoch in 0..epochs {
        let mut order: Vec<&BoardSample> = samples[..length(epoch)].iter().collect();
        order.shuffle(rng);
        for batch in order.chunks(batch_size) {
            let rate = full_rate * schedule(done as f32 / total as f32);
            done += batch.len();
            run_widest(
                #[inline(always)]
                || {
                    for (place, sample) in batch.iter().enumerate() {
                        // Shuffled samples lie all over the memory.
                        if let [_, soon, later, ..] = &batch[place..] {
                            prefetch(*later);
                            soon.sample.cells.iter().step_by(5).for_each(prefetch);
                        }
                        net.learn(sample);
                    }
                    net.step(rate);
                },
            );
        }
        progress.inc(1);
    }
    net.quantised(features.factors.len())
}

/// The root mean square error of a network's expected scores, through the inference that the search uses.
pub(super) fn error(net: &ConvNet, samples: &[BoardSample]) -> f64 {
    let mut activations = Activations::new();
    let squares = samples.iter().step_by(samples.len().div_ceil(SAMPLE)).map(|sample| {
        let value = activations.value(net, &&sample.sample.cells[..]);
        f64::from(logistic(value as f32 / POINTS_PER_LOGIT as f32) - sample.target).powi(2)
    });
    let count = squares.len() as f64;
    (squares.sum::<f64>() / count).sqrt()
}

/// The share of the choices in which a network ranks the played move above all others.
pub(super) fn first_choices(net: &ConvNet, samples: &[BoardSample]) -> Option<f64> {
    let (mut activations, mut choices, mut firsts) = (Activations::new(), 0, 0);
    for sample in samples.iter().map(|sample| &sample.sample).filter(|sample| sample.moves > 0) {
        let mut ranks = Vec::new();
        activations.policy(net, &&sample.cells[..], |_| true, |_, rank| ranks.push(rank));
        choices += 1;
        firsts += u32::from(ranks[1..sample.moves].iter().all(|&rank| rank < ranks[0]));
    }
    (choices > 0).then(|| f64::from(firsts) / f64::from(choices))
}

/// Each half of a line's kind is what one side has there.
fn line_kinship() -> Factoriser {
    let (mut factoriser, lines) = (Factoriser::none(LINE_KINDS), Block::from_zero([16, 16]));
    factoriser.share(lines, |_| []);
    factoriser.share(lines, |[own, _]| [own]);
    factoriser.share(lines, |[_, other]| [other]);
    factoriser
}

/// A dense layer from `N` inputs.
struct Dense<'a, const N: usize> {
    /// A row for each unit.
    weights: Parameters<'a, N>,
    /// Only the first row is used.
    biases: Parameters<'a, CHANNELS>,
}

impl<'a, const N: usize> Dense<'a, N> {
    fn new(plain: &'a Factoriser, pace: f32, size: f32, rng: &mut Rng) -> Self {
        let (mut weights, mut biases) = (Parameters::new(plain), Parameters::new(plain));
        weights.prepare(|_| (pace, noise(size, rng)));
        biases.prepare(|_| (pace, [0.1; CHANNELS]));
        Self { weights, biases }
    }

    #[inline(always)]
    fn forward(&mut self, inputs: &[f32; N]) -> Units {
        let mut sums = *self.biases.row(0);
        for (unit, sum) in (0..).zip(&mut sums) {
            *sum += dot(self.weights.row(unit), inputs);
        }
        sums
    }

    /// Takes the gradient of its sums, and adds to that of its inputs.
    #[inline(always)]
    fn backward(&mut self, inputs: &[f32; N], gradient: &Units, onward: &mut [f32; N]) {
        self.biases.gradient(0, gradient, 1.0);
        for (unit, &gradient) in (0..).zip(gradient) {
            add_scaled(onward, self.weights.row(unit), gradient);
            self.weights.gradient(unit, inputs, gradient);
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.weights.step(rate);
        self.biases.step(rate);
    }

    /// The inverse of [`numbers`](Self::numbers).
    fn inherit(&mut self, numbers: &mut impl Iterator<Item = i16>) {
        self.weights.inherit((0..CHANNELS).map(|_| unrounded(numbers, DENSE_BITS)));
        self.biases.inherit([unrounded(numbers, UNIT_BITS)]);
    }

    fn numbers(&self) -> impl Iterator<Item = i16> {
        let weights = (0..CHANNELS).flat_map(|unit| rounded(self.weights.sum_of_parts(unit), DENSE_BITS));
        weights.chain(rounded(self.biases.sum_of_parts(0), UNIT_BITS))
    }
}

/// What the forward pass keeps of a cell for the backward one.
#[derive(Clone, Copy)]
struct Trace {
    units: Units,
    /// Along each axis, the sum of the messages from each ring.
    rings: [[Units; RINGS]; STEPS.len()],
    /// The gradient of its logit, and on the way there the odds of its move.
    gradient: f32,
}

struct Net<'a> {
    /// Each feature's part of a message, and then of the cell's own units.
    embeddings: Parameters<'a, { 2 * CHANNELS }>,
    kernels: Parameters<'a, { RINGS * CHANNELS }>,
    first: Dense<'a, { 2 * CHANNELS }>,
    second: Dense<'a, CHANNELS>,
    /// Only the first row is used.
    output: Parameters<'a, CHANNELS>,
    policy: Dense<'a, CHANNELS>,
    /// A grid that is all zero between samples, and one of its gradients.
    messages: Box<[Units; GRID]>,
    message_gradients: Box<[Units; GRID]>,
    traces: Vec<Trace>,
}

impl<'a> Net<'a> {
    fn new(features: &'a Factoriser, lines: &'a Factoriser, plain: &'a Factoriser, rng: &mut Rng) -> Self {
        /// Only factors start with weights, so that a feature that is never met is like its relatives.
        fn factorised<'a, const N: usize>(
            factoriser: &'a Factoriser,
            pace: f32,
            size: f32,
            rng: &mut Rng,
        ) -> Parameters<'a, N> {
            let mut parameters = Parameters::new(factoriser);
            let has_family = |part: usize| factoriser.factors.get(part).is_some_and(|factors| !factors.is_empty());
            parameters.prepare(|part| (pace, if has_family(part) { [0.0; N] } else { noise(size, rng) }));
            parameters.lean_on_families(DECAYS);
            parameters
        }
        Self {
            // Many parts add up in an embedding, so each takes smaller steps.
            embeddings: factorised(features, 0.3, 0.06, rng),
            kernels: factorised(lines, 1.0, 0.1, rng),
            first: Dense::new(plain, 1.0, 0.25, rng),
            second: Dense::new(plain, 1.0, 0.25, rng),
            output: factorised(plain, 1.0, 0.25, rng),
            policy: Dense::new(plain, 2.0, 0.1, rng),
            messages: Box::new([ZERO; GRID]),
            message_gradients: Box::new([ZERO; GRID]),
            traces: Vec::new(),
        }
    }

    /// Adds one sample to the gradients.
    #[inline(always)]
    fn learn(&mut self, BoardSample { sample, target }: &BoardSample) {
        let pooled = self.convolve(&sample.cells);
        let hidden = relu(self.first.forward(joined(&pooled)));
        let mut second = self.second.forward(&hidden);
        add_scaled(&mut second, &hidden, 1.0);
        let second = relu(second);
        let error = logistic(dot(self.output.row(0), &second)) - target;

        self.output.gradient(0, &second, error);
        let mut second_gradient = ZERO;
        add_scaled(&mut second_gradient, self.output.row(0), error);
        let second_gradient = where_active(second_gradient, &second);
        let mut hidden_gradient = second_gradient;
        self.second.backward(&hidden, &second_gradient, &mut hidden_gradient);
        let logit_weights = self.policy.forward(&hidden);
        let weights_gradient = self.blame_moves(&logit_weights, sample.moves);
        self.policy.backward(&hidden, &weights_gradient, &mut hidden_gradient);
        let mut pooled_gradient = [0.0; 2 * CHANNELS];
        self.first.backward(joined(&pooled), &where_active(hidden_gradient, &hidden), &mut pooled_gradient);
        self.deconvolve(&sample.cells, &pooled[1], bytemuck::cast(pooled_gradient), &logit_weights);
    }

    /// Works out the cells' units, and returns their sum and their maximum.
    #[inline(always)]
    fn convolve(&mut self, cells: &[CellInput]) -> [Units; 2] {
        if self.traces.len() < cells.len() {
            self.traces.resize(cells.len(), Trace { units: ZERO, rings: [[ZERO; RINGS]; _], gradient: 0.0 });
        }
        for (cell, trace) in cells.iter().zip(&mut self.traces) {
            let mut sums = [0.0; 2 * CHANNELS];
            for feature in cell.features {
                add_scaled(&mut sums, self.embeddings.row(feature), 1.0);
            }
            let [message, units]: [Units; 2] = bytemuck::cast(sums);
            (self.messages[cell.place()], trace.units, trace.gradient) = (relu(message), units, 0.0);
            self.message_gradients[cell.place()] = ZERO;
        }
        let [mut sum, mut max] = [ZERO; 2];
        for (cell, trace) in cells.iter().zip(&mut self.traces) {
            for (axis, step) in STEPS.into_iter().enumerate() {
                let kernel = bytemuck::cast_ref(self.kernels.row(cell.lines[axis].into()));
                gather(&self.messages, cell.place(), step, kernel, &mut trace.rings[axis], &mut trace.units);
            }
            trace.units = relu(trace.units);
            add_scaled(&mut sum, &trace.units, 1.0 / POOL_DIVISOR as f32);
            for (max, &unit) in max.iter_mut().zip(&trace.units) {
                *max = if unit > *max { unit } else { *max };
            }
        }
        [sum, max]
    }

    /// A softmax over the first `moves` cells, towards the very first. Returns the gradient of `weights`.
    #[inline(always)]
    fn blame_moves(&mut self, weights: &Units, moves: usize) -> Units {
        /// The odds of many such logits still fit in a float.
        const LARGEST_LOGIT: f32 = 60.0;
        let (mut total, mut gradient) = (0.0, ZERO);
        for trace in &mut self.traces[..moves] {
            trace.gradient = dot(&trace.units, weights).clamp(-LARGEST_LOGIT, LARGEST_LOGIT).exp();
            total += trace.gradient;
        }
        for (index, trace) in self.traces[..moves].iter_mut().enumerate() {
            let error = trace.gradient / total - f32::from(index == 0);
            // A tiny gradient would fade into subnormal numbers, which are slow.
            trace.gradient = if error.abs() < 1e-9 { 0.0 } else { POLICY_WEIGHT * error };
            add_scaled(&mut gradient, &trace.units, trace.gradient);
        }
        gradient
    }

    /// The backward pass of [`convolve`](Self::convolve).
    #[inline(always)]
    fn deconvolve(&mut self, cells: &[CellInput], max: &Units, [of_sum, of_max]: [Units; 2], logit_weights: &Units) {
        for (cell, trace) in cells.iter().zip(&mut self.traces) {
            let (place, mut gradient) = (cell.place(), ZERO);
            for lane in 0..CHANNELS {
                let share_of_max = if trace.units[lane] == max[lane] { of_max[lane] } else { 0.0 };
                gradient[lane] =
                    of_sum[lane] / POOL_DIVISOR as f32 + share_of_max + trace.gradient * logit_weights[lane];
            }
            let gradient = where_active(gradient, &trace.units);
            for (axis, step) in STEPS.into_iter().enumerate() {
                let (line, mut of_kernel) = (Feature::from(cell.lines[axis]), [ZERO; RINGS]);
                let kernel = self.kernels.row(line).as_chunks().0;
                for (distance, ring) in (1..).zip(RING_AT) {
                    let onward = product(&gradient, &kernel[ring]);
                    add_scaled(&mut self.message_gradients[place - distance * step], &onward, 1.0);
                    add_scaled(&mut self.message_gradients[place + distance * step], &onward, 1.0);
                }
                for (of_kernel, ring) in of_kernel.iter_mut().zip(&trace.rings[axis]) {
                    *of_kernel = product(&gradient, ring);
                }
                self.kernels.gradient(line, bytemuck::cast_ref(&of_kernel), 1.0);
            }
            trace.units = gradient;
        }
        for (cell, trace) in cells.iter().zip(&self.traces) {
            let message = std::mem::replace(&mut self.messages[cell.place()], ZERO);
            let gradient = [where_active(self.message_gradients[cell.place()], &message), trace.units];
            for feature in cell.features {
                self.embeddings.gradient(feature, joined(&gradient), 1.0);
            }
        }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        self.embeddings.step(rate);
        self.kernels.step(rate);
        self.first.step(rate);
        self.second.step(rate);
        self.output.step(rate);
        self.policy.step(rate);
    }

    /// The inverse of [`quantised`](Self::quantised).
    fn inherit(&mut self, parent: &ConvNet, features: usize) {
        let numbers = &mut parent.numbers().into_iter();
        let mut embedding = || *joined(&[unrounded(numbers, MESSAGE_BITS), unrounded(numbers, UNIT_BITS)]);
        self.embeddings.inherit((0..features).map(|_| embedding()));
        self.kernels.inherit((0..LINE_KINDS).map(|_| unrounded(numbers, KERNEL_BITS)));
        self.first.inherit(numbers);
        self.second.inherit(numbers);
        self.output.inherit([unrounded(numbers, DENSE_BITS)]);
        self.policy.inherit(numbers);
    }

    fn quantised(&self, features: usize) -> Box<ConvNet> {
        let embeddings = (0..features).flat_map(|feature| {
            let [message, units]: [Units; 2] = bytemuck::cast(self.embeddings.sum_of_parts(feature));
            rounded(message, MESSAGE_BITS).chain(rounded(units, UNIT_BITS))
        });
        let numbers = embeddings
            .chain((0..LINE_KINDS).flat_map(|line| rounded(self.kernels.sum_of_parts(line), KERNEL_BITS)))
            .chain(self.first.numbers())
            .chain(self.second.numbers())
            .chain(rounded(self.output.sum_of_parts(0), DENSE_BITS))
            .chain(self.policy.numbers());
        ConvNet::from_numbers(features, &numbers.collect::<Vec<_>>())
    }
}

/// Adds the neighbours along one axis to a cell's units. With the channels as the outer loop, the compiler vectorises
/// it.
#[inline(always)]
fn gather(
    messages: &[Units; GRID],
    place: usize,
    step: usize,
    kernel: &[Units; RINGS],
    rings: &mut [Units; RINGS],
    units: &mut Units,
) {
    for lane in 0..CHANNELS {
        let mut sums = [0.0; RINGS];
        for distance in 1..RING_AT.len() + 1 {
            sums[RING_AT[distance - 1]] +=
                messages[place - distance * step][lane] + messages[place + distance * step][lane];
        }
        for ring in 0..RINGS {
            rings[ring][lane] = sums[ring];
            units[lane] += sums[ring] * kernel[ring][lane];
        }
    }
}

fn rounded<const N: usize>(weights: [f32; N], bits: i32) -> impl Iterator<Item = i16> {
    weights.into_iter().map(move |weight| quantise(weight, 1 << bits))
}

fn unrounded<const N: usize>(numbers: &mut impl Iterator<Item = i16>, bits: i32) -> [f32; N] {
    dequantise(std::array::from_fn(|_| numbers.next().expect("a network has all its numbers")), 1 << bits)
}

#[inline(always)]
fn joined(halves: &[Units; 2]) -> &[f32; 2 * CHANNELS] {
    bytemuck::cast_ref(halves)
}

#[inline(always)]
fn relu(sums: Units) -> Units {
    where_active(sums, &sums)
}

#[inline(always)]
fn where_active(mut values: Units, units: &Units) -> Units {
    for (value, &unit) in values.iter_mut().zip(units) {
        *value = if unit > 0.0 { *value } else { 0.0 };
    }
    values
}

#[inline(always)]
fn product(left: &Units, right: &Units) -> Units {
    let mut product = *left;
    for (product, right) in product.iter_mut().zip(right) {
        *product *= right;
    }
    product
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::search::learned::BoardFeatures;

    /// Every board has the same four cells, so only where they lie can tell the boards apart.
    #[test]
    fn it_learns_which_cell_is_next_to_a_marked_one_and_what_that_is_worth() {
        let mut rng = Rng::seed_from_u64(1);
        let sample = |_| {
            let cell = |code: u16, feature| CellInput { code, features: [feature, 0, 0], lines: [0; 4] };
            let (marked, is_near) = (32 * 10 + rng.random_range(5..20), rng.random());
            let neighbour = marked + if is_near { 32 } else { 34 };
            let cells = [cell(neighbour, 1), cell(0, 1), cell(25, 1), cell(marked, 2)].into();
            BoardSample {
                sample: BoardFeatures { cells, moves: 3 * usize::from(is_near) },
                target: if is_near { 0.8 } else { 0.3 },
            }
        };
        let samples: Vec<_> = (0..1_600).map(sample).collect();
        let net = fit(&samples, samples.len(), &Factoriser::none(3), 2, None, &mut rng, &ProgressBar::hidden());
        assert!(error(&net, &samples) < 0.03, "{}", error(&net, &samples));
        assert_eq!(first_choices(&net, &samples), Some(1.0));
        let heir = fit(&samples, 0, &Factoriser::none(3), 0, Some(&net), &mut rng, &ProgressBar::hidden());
        assert!(heir == net, "a fit of no epochs changes its parent");
    }
}

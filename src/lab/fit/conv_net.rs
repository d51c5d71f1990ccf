//! The [convolutional network](crate::network::conv) while it learns: its floating-point twin, with both heads.

use super::convolution::{LineConvolution, Pooling};
use super::layers::{Buffer, Dense, Embedding, Relu, SparseInput};
use super::loss::{policy_loss, value_loss};
use super::math::{add_scaled, dot};
use super::network::Network;
use super::parameters::{Parameters, PartConfig};
use super::samples::BoardSample;
use crate::common::Rng;
use crate::cpu::prefetch;
use crate::network::conv::{
    CellInput, ConvNet, DENSE_BITS, HEAD, KERNEL_BITS, LINE_KINDS, MESSAGE_BITS, RINGS, UNIT_BITS,
};
use crate::network::{Block, Factoriser};

/// The weight of the policy loss beside the value loss.
const POLICY_WEIGHT: f32 = 0.15;
/// A feature that has factors stays close to them.
const OWN_DECAY: f32 = 0.5;
const FACTOR_DECAY: f32 = 0.02;

pub(super) struct ConvLayers {
    width: usize,
    /// Each feature's part of a message, and then of the cell's own units.
    embedding: Embedding,
    convolution: LineConvolution,
    first: Dense,
    second: Dense,
    output: Dense,
    policy: Dense,
    /// One cell's embedding.
    row: Vec<f32>,
    messages: Buffer,
    units: Buffer,
    pooled: Buffer,
    first_units: Buffer,
    second_units: Buffer,
    policy_weights: Buffer,
    logits: Vec<f32>,
}

impl ConvLayers {
    pub fn new(features: &Factoriser, width: usize, rng: &mut Rng) -> Self {
        let (lines, [unit, dense]) = (line_factoriser(), [1 << UNIT_BITS, 1 << DENSE_BITS]);
        // Many parts add up in an embedding, so each takes smaller steps.
        let (embeddings, ones) = (factorised(features, 0.3, 0.06), [1 << MESSAGE_BITS, unit]);
        let embeddings = Parameters::new("the embeddings", (features, 2 * width), &ones, embeddings, rng);
        let kernels = factorised(&lines, 1.0, 0.1);
        let kernels = Parameters::new("the kernels", (&lines, RINGS * width), &[1 << KERNEL_BITS], kernels, rng);
        let random = |spread, rate_scale| PartConfig { spread, rate_scale, ..PartConfig::ZERO };
        let first =
            Dense::new("the first layer", [2 * width, HEAD], dense, random((2.0 / width as f32).sqrt(), 1.0), rng);
        let second = Dense::new("the second layer", [HEAD, HEAD], dense, random(0.25, 1.0), rng);
        let policy = Dense::new("the policy head", [HEAD, width], dense, random(0.1, 2.0), rng);
        let (row, messages, units, pooled, first_units, second_units, policy_weights, logits) = Default::default();
        Self {
            width,
            embedding: Embedding(embeddings),
            convolution: LineConvolution::new(kernels, width),
            first: first.with_biases("the first layer's biases", HEAD, unit, rng),
            second: second.with_biases("the second layer's biases", HEAD, unit, rng),
            output: Dense::new("the output", [HEAD, 1], dense, random(0.25, 1.0), rng),
            policy: policy.with_biases("the policy head's biases", width, unit, rng),
            row,
            messages,
            units,
            pooled,
            first_units,
            second_units,
            policy_weights,
            logits,
        }
    }

    /// The board's value logit.
    #[inline(always)]
    pub fn forward(&mut self, cells: &[CellInput]) -> f32 {
        let Self { width, row, messages, units, pooled, first_units, second_units, .. } = self;
        messages.reset(cells.len() * *width);
        units.reset(cells.len() * *width);
        row.resize(2 * *width, 0.0);
        let rows = messages.values.chunks_exact_mut(*width).zip(units.values.chunks_exact_mut(*width));
        for (cell, (message, own)) in cells.iter().zip(rows) {
            row.fill(0.0);
            self.embedding.forward(inputs(cell), row);
            add_scaled(message, &row[..*width], 1.0);
            add_scaled(own, &row[*width..], 1.0);
        }
        Relu::PLAIN.forward(&mut messages.values);
        self.convolution.forward(cells, &messages.values, &mut units.values);
        Relu::PLAIN.forward(&mut units.values);
        pooled.reset(2 * *width);
        Pooling::forward(&units.values, &mut pooled.values);

        first_units.reset(HEAD);
        self.first.forward(&pooled.values, &mut first_units.values);
        Relu::PLAIN.forward(&mut first_units.values);
        second_units.reset(HEAD);
        add_scaled(&mut second_units.values, &first_units.values, 1.0);
        self.second.forward(&first_units.values, &mut second_units.values);
        Relu::PLAIN.forward(&mut second_units.values);
        let mut logit = [0.0];
        self.output.forward(&second_units.values, &mut logit);
        logit[0]
    }

    /// Runs the policy head both ways, for the first `moves` cells and towards the very first. Returns its loss.
    #[inline(always)]
    fn backpropagate_policy(&mut self, moves: usize) -> f32 {
        let Self { width, units, first_units, policy_weights: weights, logits, .. } = self;
        weights.reset(*width);
        self.policy.forward(&first_units.values, &mut weights.values);
        logits.clear();
        for cell in units.values.chunks_exact(*width).take(moves) {
            logits.push(dot(cell, &weights.values));
        }
        let loss = policy_loss(logits, 0);
        let cells = units.values.chunks_exact(*width).zip(units.gradient.chunks_exact_mut(*width));
        for (&gradient, (cell, cell_gradient)) in logits.iter().zip(cells) {
            add_scaled(&mut weights.gradient, cell, POLICY_WEIGHT * gradient);
            add_scaled(cell_gradient, &weights.values, POLICY_WEIGHT * gradient);
        }
        self.policy.backward(&first_units.values, &weights.gradient, &mut first_units.gradient);
        POLICY_WEIGHT * loss
    }

    /// The backward pass of [`forward`](Self::forward).
    #[inline(always)]
    fn backward(&mut self, cells: &[CellInput], gradient: f32) {
        let Self { width, row, messages, units, pooled, first_units, second_units, .. } = self;
        self.output.backward(&second_units.values, &[gradient], &mut second_units.gradient);
        Relu::PLAIN.backward(&second_units.values, &mut second_units.gradient);
        self.second.backward(&first_units.values, &second_units.gradient, &mut first_units.gradient);
        add_scaled(&mut first_units.gradient, &second_units.gradient, 1.0);
        Relu::PLAIN.backward(&first_units.values, &mut first_units.gradient);
        self.first.backward(&pooled.values, &first_units.gradient, &mut pooled.gradient);

        Pooling::backward(&units.values, &pooled.values, &mut pooled.gradient, &mut units.gradient);
        Relu::PLAIN.backward(&units.values, &mut units.gradient);
        self.convolution.backward(cells, &messages.values, &units.gradient, &mut messages.gradient);
        Relu::PLAIN.backward(&messages.values, &mut messages.gradient);
        let rows = messages.gradient.chunks_exact(*width).zip(units.gradient.chunks_exact(*width));
        for (cell, (of_message, of_own)) in cells.iter().zip(rows) {
            row[..*width].copy_from_slice(of_message);
            row[*width..].copy_from_slice(of_own);
            self.embedding.backward(inputs(cell), row);
        }
    }

    pub fn quantised(&mut self, features: usize) -> anyhow::Result<Box<ConvNet>> {
        Ok(ConvNet::from_numbers(features, self.width, &self.quantise()?))
    }
}

impl Network for ConvLayers {
    type Sample = BoardSample;
    const BATCH: usize = 512;

    #[inline(always)]
    fn backpropagate(&mut self, BoardSample { board, target }: &BoardSample) -> f32 {
        let (loss, gradient) = value_loss(self.forward(&board.cells), *target);
        let policy_loss = if board.moves > 0 { self.backpropagate_policy(board.moves) } else { 0.0 };
        self.backward(&board.cells, gradient);
        loss + policy_loss
    }

    #[inline(always)]
    fn prefetch(sample: &BoardSample) {
        sample.board.cells.iter().step_by(5).for_each(prefetch);
    }

    fn parameters(&mut self) -> Vec<&mut Parameters> {
        let heads = [&mut self.first, &mut self.second, &mut self.output, &mut self.policy];
        let over_cells = [&mut self.embedding.0, &mut self.convolution.kernels];
        over_cells.into_iter().chain(heads.into_iter().flat_map(Dense::parameters)).collect()
    }
}

#[inline(always)]
fn inputs(cell: &CellInput) -> impl Iterator<Item = SparseInput> {
    cell.features.iter().map(|&feature| (feature, 1.0))
}

/// Each half of a line's kind is what one side has there.
fn line_factoriser() -> Factoriser {
    let (mut factoriser, lines) = (Factoriser::none(LINE_KINDS), Block::from_zero([16, 16]));
    factoriser.share(lines, |_| []);
    factoriser.share(lines, |[own, _]| [own]);
    factoriser.share(lines, |[_, other]| [other]);
    factoriser
}

/// A feature that has factors starts at zero, so that if it is never met, it is like its relatives.
fn factorised(factoriser: &Factoriser, rate_scale: f32, spread: f32) -> impl Fn(usize) -> PartConfig {
    let random = PartConfig { spread, rate_scale, ..PartConfig::ZERO };
    move |part| match factoriser.factors.get(part) {
        None => PartConfig { weight_decay: FACTOR_DECAY, ..random },
        Some(factors) if factors.is_empty() => random,
        Some(_) => PartConfig { spread: 0.0, weight_decay: OWN_DECAY, ..random },
    }
}

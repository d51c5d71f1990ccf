//! The evaluation while it learns: the floating-point twin of the linear weights and the [NNUE](Nnue) on top of them.

use super::layers::{Buffer, Dense, Embedding, Relu, SparseInput, SparseLinear};
use super::loss::value_loss;
use super::network::Network;
use super::parameters::{Parameters, PartConfig};
use super::samples::ValueSample;
use crate::common::Rng;
use crate::cpu::prefetch;
use crate::network::nnue::{ONE, SECOND};
use crate::network::{BIAS, Factoriser, Input, Nnue, POINTS_PER_LOGIT, UNITS_PER_POINT};

/// So many samples show how often a position has each feature.
const SAMPLES_TO_COUNT: usize = 20_000;
/// The network ignores a feature whose counts are usually larger, since its weights would be lost in rounding.
const LARGEST_COUNT: f32 = 32.0;
/// Many rows add up in each unit, so each takes smaller steps.
const ROW_RATE_SCALE: f32 = 0.5;
/// A feature that has factors stays close to them. With a whole row to itself, it would learn the games by heart.
const OWN_DECAY: f32 = 5.0;
const FACTOR_DECAY: f32 = 0.15;
const UNITS_PER_LOGIT: i32 = POINTS_PER_LOGIT * UNITS_PER_POINT;

pub(super) struct ValueNet {
    linear: SparseLinear,
    nnue: Option<NnueLayers>,
}

struct NnueLayers {
    width: usize,
    first: Embedding,
    second: Dense,
    output: Dense,
    first_units: Buffer,
    second_units: Buffer,
}

impl ValueNet {
    /// A width of 0 gives no NNUE. `samples` show the features' usual counts.
    pub fn new(factoriser: &Factoriser, width: usize, samples: &[ValueSample], rng: &mut Rng) -> Self {
        let counts = usual_counts(samples, factoriser);
        // A part that a position has many times over must move no faster than the others.
        let config = |part: usize| PartConfig { rate_scale: counts[part].map_or(1.0, f32::recip), ..PartConfig::ZERO };
        let linear = Parameters::new("the linear evaluation", (factoriser, 1), &[UNITS_PER_LOGIT], config, rng);
        Self {
            linear: SparseLinear(linear),
            nnue: (width > 0).then(|| NnueLayers::new(factoriser, width, &counts, rng)),
        }
    }

    /// The position's logit.
    #[inline(always)]
    pub fn forward(&mut self, inputs: &[Input]) -> f32 {
        let mut logit = [self.linear.forward(with_bias(inputs))];
        if let Some(NnueLayers { width, first, second, output, first_units, second_units }) = &mut self.nnue {
            first_units.reset(*width);
            first.forward(with_bias(inputs), &mut first_units.values);
            Relu::CLIPPED.forward(&mut first_units.values);
            second_units.reset(SECOND);
            second.forward(&first_units.values, &mut second_units.values);
            Relu::CLIPPED.forward(&mut second_units.values);
            output.forward(&second_units.values, &mut logit);
        }
        logit[0]
    }

    /// The linear weights, and the NNUE if there is one.
    pub fn quantised(&mut self, features: usize) -> anyhow::Result<(Vec<i16>, Option<Nnue>)> {
        let mut values = self.quantise()?;
        let network = values.split_off(features);
        Ok((values, self.nnue.as_ref().map(|nnue| Nnue::from_numbers(nnue.width, &network))))
    }
}

impl NnueLayers {
    fn new(factoriser: &Factoriser, width: usize, counts: &[Option<f32>], rng: &mut Rng) -> Self {
        let config = |part: usize| {
            let weight_decay = match factoriser.factors.get(part) {
                None => FACTOR_DECAY,
                Some(factors) if factors.is_empty() => PartConfig::ZERO.weight_decay * ROW_RATE_SCALE,
                Some(_) => OWN_DECAY,
            };
            let usual = PartConfig { rate_scale: ROW_RATE_SCALE, weight_decay, ..PartConfig::ZERO };
            // Units start near the bend at zero. Further up, the network would be a plain sum, and slow to become more.
            match counts[part] {
                _ if part == usize::from(BIAS) => PartConfig { mean: 0.05, ..usual },
                Some(count) if count > LARGEST_COUNT && part < factoriser.factors.len() => {
                    PartConfig { rate_scale: 0.0, ..usual }
                }
                Some(count) => PartConfig { spread: 0.02 / count, rate_scale: ROW_RATE_SCALE / count, ..usual },
                None => usual,
            }
        };
        let (one, random) = (ONE.into(), |spread| PartConfig { spread, ..PartConfig::ZERO });
        let second = Dense::new("the second layer", [width, SECOND], one, random(1.6 / (width as f32).sqrt()), rng);
        Self {
            width,
            first: Embedding(Parameters::new("the first layer", (factoriser, width), &[one], config, rng)),
            second: second.with_biases("the second layer's biases", SECOND, one, rng),
            output: Dense::new("the output", [SECOND, 1], UNITS_PER_LOGIT, random(0.5), rng),
            first_units: Buffer::default(),
            second_units: Buffer::default(),
        }
    }
}

impl Network for ValueNet {
    type Sample = ValueSample;
    const BATCH: usize = 1024;

    #[inline(always)]
    fn backpropagate(&mut self, ValueSample { inputs, target }: &ValueSample) -> f32 {
        let (loss, gradient) = value_loss(self.forward(inputs), *target);
        self.linear.backward(with_bias(inputs), gradient);
        if let Some(NnueLayers { first, second, output, first_units, second_units, .. }) = &mut self.nnue {
            output.backward(&second_units.values, &[gradient], &mut second_units.gradient);
            Relu::CLIPPED.backward(&second_units.values, &mut second_units.gradient);
            second.backward(&first_units.values, &second_units.gradient, &mut first_units.gradient);
            Relu::CLIPPED.backward(&first_units.values, &mut first_units.gradient);
            first.backward(with_bias(inputs), &first_units.gradient);
        }
        loss
    }

    #[inline(always)]
    fn prefetch(sample: &ValueSample) {
        sample.inputs.iter().step_by(16).for_each(prefetch);
    }

    fn parameters(&mut self) -> Vec<&mut Parameters> {
        let mut parameters = vec![&mut self.linear.0];
        if let Some(NnueLayers { first, second, output, .. }) = &mut self.nnue {
            parameters.extend(&mut second.biases);
            parameters.extend([&mut output.weights, &mut second.weights, &mut first.0]);
        }
        parameters
    }
}

#[inline(always)]
fn with_bias(inputs: &[Input]) -> impl Iterator<Item = SparseInput> {
    inputs.iter().map(|input| (input.feature(), input.count().into())).chain([(BIAS, 1.0)])
}

/// For each part that the samples have, the root mean square of its count where it occurs.
fn usual_counts(samples: &[ValueSample], factoriser: &Factoriser) -> Vec<Option<f32>> {
    let features = factoriser.factors.len();
    let mut totals = vec![(0.0_f32, 0.0_f32); features + factoriser.factor_count];
    let (mut counts, mut present) = (vec![0.0_f32; totals.len()], Vec::new());
    for sample in samples.iter().take(SAMPLES_TO_COUNT) {
        for input in &sample.inputs {
            let feature = usize::from(input.feature());
            for part in factoriser.factors[feature].iter().map(|factor| features + factor).chain([feature]) {
                present.extend((counts[part] == 0.0).then_some(part));
                counts[part] += f32::from(input.count().abs());
            }
        }
        for part in present.drain(..) {
            totals[part] = (totals[part].0 + counts[part].powi(2), totals[part].1 + 1.0);
            counts[part] = 0.0;
        }
    }
    totals.into_iter().map(|(squares, samples)| (squares > 0.0).then(|| (squares / samples).sqrt())).collect()
}

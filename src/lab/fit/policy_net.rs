//! The [policy](crate::network::Policy) while it learns: a softmax over each position's moves, towards the one that the
//! search chose.

use super::layers::{Dense, Embedding, Relu, SparseInput, SparseLinear};
use super::loss::policy_loss;
use super::network::Network;
use super::parameters::{Parameters, PartConfig};
use crate::common::Rng;
use crate::cpu::prefetch;
use crate::games::lab::Choice;
use crate::network::nnue::ONE;
use crate::network::{CHANNELS, Factoriser, MoveFeatures, POLICY_SCALE, PolicyMlp};

pub(super) struct PolicyNet {
    linear: SparseLinear,
    mlp: Option<MlpLayers>,
    logits: Vec<f32>,
}

struct MlpLayers {
    first: Embedding,
    output: Dense,
    /// For each move.
    units: Vec<[f32; CHANNELS]>,
}

impl PolicyNet {
    pub fn new(factoriser: &Factoriser, has_mlp: bool, rng: &mut Rng) -> Self {
        let config = PartConfig { rate_scale: 5.0, weight_decay: 0.25, ..PartConfig::ZERO };
        let weights = Parameters::new("the policy", (factoriser, 1), &[POLICY_SCALE], |_| config, rng);
        Self {
            linear: SparseLinear(weights),
            mlp: has_mlp.then(|| MlpLayers::new(factoriser, rng)),
            logits: Vec::new(),
        }
    }

    /// The linear weights, and the MLP if there is one.
    pub fn quantised(&mut self, features: usize) -> anyhow::Result<(Vec<i16>, Option<PolicyMlp>)> {
        let mut weights = self.quantise()?;
        let mlp = weights.split_off(features);
        Ok((weights, self.mlp.as_ref().map(|_| PolicyMlp::from_numbers(&mlp))))
    }
}

impl MlpLayers {
    fn new(factoriser: &Factoriser, rng: &mut Rng) -> Self {
        // The rows start at zero, so that those of unseen features stay out of the file. The factors break the symmetry.
        let config = |part: usize| match factoriser.factors.get(part) {
            Some(_) => PartConfig { weight_decay: 1.0, ..PartConfig::ZERO },
            None => PartConfig { mean: 0.01, spread: 0.05, weight_decay: 0.15, ..PartConfig::ZERO },
        };
        let first = Parameters::new("the policy's first layer", (factoriser, CHANNELS), &[ONE.into()], config, rng);
        let output = PartConfig { spread: 1.0, ..PartConfig::ZERO };
        Self {
            first: Embedding(first),
            output: Dense::new("the policy's output", [CHANNELS, 1], POLICY_SCALE, output, rng),
            units: Vec::new(),
        }
    }

    /// Adds to each move's logit.
    #[inline(always)]
    fn forward(&mut self, moves: &[MoveFeatures], logits: &mut [f32]) {
        self.units.clear();
        for (features, logit) in moves.iter().zip(logits) {
            let mut units = [0.0; CHANNELS];
            self.first.forward(inputs(features), &mut units);
            Relu::CLIPPED.forward(&mut units);
            self.output.forward(&units, std::slice::from_mut(logit));
            self.units.push(units);
        }
    }

    #[inline(always)]
    fn backward(&mut self, moves: &[MoveFeatures], gradients: &[f32]) {
        for ((features, units), &gradient) in moves.iter().zip(&self.units).zip(gradients) {
            let mut of_units = [0.0; CHANNELS];
            self.output.backward(units, &[gradient], &mut of_units);
            Relu::CLIPPED.backward(units, &mut of_units);
            self.first.backward(inputs(features), &of_units);
        }
    }
}

impl Network for PolicyNet {
    type Sample = Choice;
    const BATCH: usize = 512;

    #[inline(always)]
    fn backpropagate(&mut self, Choice { moves, best }: &Choice) -> f32 {
        self.logits.clear();
        for features in moves {
            self.logits.push(self.linear.forward(inputs(features)));
        }
        if let Some(mlp) = &mut self.mlp {
            mlp.forward(moves, &mut self.logits);
        }
        let loss = policy_loss(&mut self.logits, *best);
        for (features, &gradient) in moves.iter().zip(&self.logits) {
            self.linear.backward(inputs(features), gradient);
        }
        if let Some(mlp) = &mut self.mlp {
            mlp.backward(moves, &self.logits);
        }
        loss
    }

    #[inline(always)]
    fn prefetch(choice: &Choice) {
        choice.moves.iter().step_by(2).for_each(prefetch);
    }

    fn parameters(&mut self) -> Vec<&mut Parameters> {
        let mut parameters = vec![&mut self.linear.0];
        if let Some(MlpLayers { first, output, .. }) = &mut self.mlp {
            parameters.extend([&mut output.weights, &mut first.0]);
        }
        parameters
    }
}

#[inline(always)]
fn inputs(features: &MoveFeatures) -> impl Iterator<Item = SparseInput> {
    features.iter().map(|&feature| (feature, 1.0))
}

//! The linear policy while it learns: a softmax over each position's moves, towards the one that the search chose.

use super::layers::{SparseInput, SparseLinear};
use super::loss::policy_loss;
use super::network::Network;
use super::parameters::{Parameters, PartConfig};
use crate::common::Rng;
use crate::cpu::prefetch;
use crate::games::lab::Choice;
use crate::network::{Factoriser, MoveFeatures, POLICY_SCALE};

pub(super) struct PolicyNet {
    linear: SparseLinear,
    logits: Vec<f32>,
}

impl PolicyNet {
    pub fn new(factoriser: &Factoriser, rng: &mut Rng) -> Self {
        let config = PartConfig { rate_scale: 5.0, weight_decay: 0.25, ..PartConfig::ZERO };
        let weights = Parameters::new("the policy", (factoriser, 1), &[POLICY_SCALE], |_| config, rng);
        Self { linear: SparseLinear(weights), logits: Vec::new() }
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
        let loss = policy_loss(&mut self.logits, *best);
        for (features, &gradient) in moves.iter().zip(&self.logits) {
            self.linear.backward(inputs(features), gradient);
        }
        loss
    }

    #[inline(always)]
    fn prefetch(choice: &Choice) {
        choice.moves.iter().step_by(3).for_each(prefetch);
    }

    fn parameters(&mut self) -> Vec<&mut Parameters> {
        vec![&mut self.linear.0]
    }
}

#[inline(always)]
fn inputs(features: &MoveFeatures) -> impl Iterator<Item = SparseInput> {
    features.iter().map(|&feature| (feature, 1.0))
}

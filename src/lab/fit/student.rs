//! A model while it learns, of whichever kind.

use anyhow::ensure;

use super::conv_net::ConvLayers;
use super::inference::Inference;
use super::loss::sigmoid;
use super::measure::root_mean_square;
use super::network::{Network, Schedule, train};
use super::policy_net::PolicyNet;
use super::samples::Samples;
use super::value_net::ValueNet;
use crate::common::Rng;
use crate::network::{Linear, Model, ModelSpec, Nnue, PolicyMlp, TrainingSpec};

/// So many samples show whether the integers agree with the floats.
const SAMPLES_TO_COMPARE: usize = 500;
/// The rounding of sums moves expected scores far less than this. Sums that overflow move them more.
const LARGEST_ROUNDING_ERROR: f64 = 0.03;

pub(super) enum Student {
    /// For counted features.
    Sparse(Box<ValueNet>, Box<PolicyNet>),
    Conv(Box<ConvLayers>),
}

impl Student {
    /// `samples` show the features' usual counts.
    pub fn new(spec: &ModelSpec, training_spec: &TrainingSpec, width: usize, samples: &Samples, rng: &mut Rng) -> Self {
        if spec.is_convolutional {
            return Self::Conv(Box::new(ConvLayers::new(&training_spec.positions, width, rng)));
        }
        let value = ValueNet::new(&training_spec.positions, width, &samples.values, rng);
        let policy = PolicyNet::new(&training_spec.moves, training_spec.has_policy_mlp && width > 0, rng);
        Self::Sparse(Box::new(value), Box::new(policy))
    }

    /// Starts from a model of the same shape, or from linear weights alone.
    pub fn inherit(&mut self, parent: &Model) {
        match self {
            Self::Sparse(value, policy) => {
                let Linear { values, policy: move_weights } = parent.linear();
                value.inherit(&[&values[..], &parent.nnue().map(Nnue::numbers).unwrap_or_default()].concat());
                let mlp = parent.policy().mlp.map(PolicyMlp::numbers).unwrap_or_default();
                policy.inherit(&[&move_weights[..], &mlp].concat());
            }
            Self::Conv(layers) => layers.inherit(&parent.conv_net().numbers()),
        }
    }

    /// The full rate would shake a fitted convolutional network out of what it knows.
    pub fn learning_rate(&self, is_fine_tuning: bool) -> f32 {
        match self {
            Self::Sparse(..) => 0.003,
            Self::Conv(_) if is_fine_tuning => 0.002,
            Self::Conv(_) => 0.012,
        }
    }

    pub fn learn(&mut self, samples: &Samples, schedule: &Schedule) {
        match self {
            Self::Sparse(value, policy) => {
                let learn_values = || train(value.as_mut(), &samples.values, schedule);
                rayon::join(learn_values, || train(policy.as_mut(), &samples.choices, schedule));
            }
            Self::Conv(layers) => train(layers.as_mut(), &samples.boards, schedule),
        }
    }

    /// The model in integers, or an error if a weight saturates.
    pub fn quantise(&mut self, spec: &ModelSpec) -> anyhow::Result<Model> {
        Ok(match self {
            Self::Sparse(value, policy) => {
                let (values, network) = value.quantised(spec.features)?;
                let (policy, mlp) = policy.quantised(spec.move_features)?;
                let linear = Linear { values, policy };
                match network {
                    Some(network) => Model::Nnue(linear, network, mlp),
                    None => Model::Linear(linear),
                }
            }
            Self::Conv(layers) => Model::Conv(layers.quantised(spec.features)?),
        })
    }

    /// Takes over a quantised model's weights, and fails if that model's sums saturate on these samples.
    pub fn check_sums(mut self, model: &Model, samples: &Samples) -> anyhow::Result<()> {
        self.inherit(model);
        let difference = self.difference_from(model, samples);
        ensure!(
            difference <= LARGEST_ROUNDING_ERROR,
            "quantisation saturates: the network's sums overflow 16 bits, which moves its expected scores by \
            {difference:.3}; fit more games, or fewer --epochs"
        );
        Ok(())
    }

    fn difference_from(&mut self, model: &Model, Samples { values, boards, .. }: &Samples) -> f64 {
        let mut inference = Inference::new(model);
        let errors: Vec<f32> = match self {
            Self::Sparse(value, _) => {
                let inputs = values.iter().take(SAMPLES_TO_COMPARE).map(|sample| &sample.inputs);
                inputs.map(|inputs| sigmoid(value.forward(inputs)) - inference.of_inputs(inputs)).collect()
            }
            Self::Conv(layers) => {
                let boards = boards.iter().take(SAMPLES_TO_COMPARE).map(|sample| &sample.board.cells);
                boards.map(|cells| sigmoid(layers.forward(cells)) - inference.of_board(cells)).collect()
            }
        };
        root_mean_square(&errors)
    }
}

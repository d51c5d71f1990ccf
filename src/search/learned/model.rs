//! The kinds of model, and their fixed-point scales.

use super::conv::ConvNet;
use super::{ModelSpec, Nnue};

/// An evaluation of this many points makes the odds of a win e to 1.
pub(crate) const POINTS_PER_LOGIT: i32 = 200;
/// A move whose policy logit is this much higher is e times as likely to be the best.
pub(crate) const POLICY_SCALE: i32 = 1_000;
/// The weights that add to the evaluation are in these fractions of a point.
pub(crate) const UNITS_PER_POINT: i32 = 16;

/// A learned evaluation and policy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Model {
    Linear(Linear),
    /// The network's output is added to the linear evaluation.
    Nnue(Linear, Nnue),
    Conv(Box<ConvNet>),
}

/// One weight for each feature.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Linear {
    /// What each feature of a position adds to the evaluation.
    pub values: Vec<i16>,
    /// What each feature of a move adds to its policy logit.
    pub policy: Vec<i16>,
}

static NO_WEIGHTS: Linear = Linear { values: Vec::new(), policy: Vec::new() };

impl Model {
    /// Stands in for a model in a game that has none.
    pub fn none() -> &'static Self {
        static NONE: Model = Model::Linear(Linear { values: Vec::new(), policy: Vec::new() });
        &NONE
    }

    /// The model that knows nothing.
    pub fn blank(spec: &ModelSpec) -> Self {
        if spec.is_convolutional {
            Self::Conv(ConvNet::blank(spec.features))
        } else {
            Self::Linear(Linear { values: vec![0; spec.features], policy: vec![0; spec.move_features] })
        }
    }

    /// The model from which training starts.
    pub fn first_guess(spec: &ModelSpec) -> Self {
        let mut model = Self::blank(spec);
        if let Self::Linear(linear) = &mut model {
            for (feature, points) in (spec.training_spec)().first_guess {
                linear.values[usize::from(feature)] = (points * UNITS_PER_POINT as f32).round() as i16;
            }
        }
        model
    }

    /// It is empty for a convolutional network.
    #[inline(always)]
    pub fn linear(&self) -> &Linear {
        match self {
            Self::Linear(linear) | Self::Nnue(linear, _) => linear,
            Self::Conv(_) => &NO_WEIGHTS,
        }
    }

    #[inline(always)]
    pub fn nnue(&self) -> Option<&Nnue> {
        if let Self::Nnue(_, network) = self { Some(network) } else { None }
    }

    #[inline(always)]
    pub fn conv_net(&self) -> &ConvNet {
        let Self::Conv(net) = self else { unreachable!("a model is checked against its spec") };
        net
    }

    /// How many features of a position it reads.
    #[inline(always)]
    pub fn features(&self) -> usize {
        if let Self::Conv(net) = self { net.features() } else { self.linear().values.len() }
    }

    /// The units of an NNUE's first layer, the channels of a convolutional network, or 0 without a network.
    pub fn width(&self) -> usize {
        match self {
            Self::Linear(_) => 0,
            Self::Nnue(_, network) => network.width(),
            Self::Conv(net) => net.width(),
        }
    }
}

/// The share of a win that an evaluation promises, where `scale` points make the odds e to 1. Each game's
/// scale is the one that `bestmove match --calibration` finds best.
pub(crate) fn logistic(value: i32, scale: f64) -> f64 {
    share_of_win(value, scale, 2)
}

/// The same among any number of players, who each have an equal share at 0.
pub(crate) fn share_of_win(value: i32, scale: f64, players: usize) -> f64 {
    1.0 / (1.0 + (players - 1) as f64 * libm::exp(-f64::from(value) / scale))
}

//! The kinds of model.

use super::conv::ConvNet;
use super::{Nnue, Policy, PolicyMlp};

/// A learned evaluation and policy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Model {
    Linear(Linear),
    /// The networks' outputs are added to the linear evaluation and policy.
    Nnue(Linear, Nnue, Option<PolicyMlp>),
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

    /// It is empty for a convolutional network.
    #[inline(always)]
    pub fn linear(&self) -> &Linear {
        match self {
            Self::Linear(linear) | Self::Nnue(linear, ..) => linear,
            Self::Conv(_) => &NO_WEIGHTS,
        }
    }

    #[inline(always)]
    pub fn nnue(&self) -> Option<&Nnue> {
        if let Self::Nnue(_, network, _) = self { Some(network) } else { None }
    }

    #[inline(always)]
    pub fn policy(&self) -> Policy<'_> {
        let mlp = if let Self::Nnue(.., mlp) = self { mlp.as_ref() } else { None };
        Policy { weights: &self.linear().policy, mlp }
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
            Self::Nnue(_, network, _) => network.width(),
            Self::Conv(net) => net.width(),
        }
    }
}

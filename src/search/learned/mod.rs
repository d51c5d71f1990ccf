//! Learned evaluation and move ordering, the same for every game.
//!
//! A game describes a position as counted features, and a move as a few features. A [`Model`] gives each feature
//! a weight, and may add an efficiently updatable network (NNUE) on top. Or a game describes its cells, for a
//! [convolutional network](conv).
//! All arithmetic is in integers, so every machine agrees.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod conv;
mod evaluator;
mod extraction;
mod feature;
mod file;
mod kernel;
mod model;
mod spec;
#[cfg(test)]
mod tests;
mod training_spec;

pub(crate) use evaluator::{Evaluator, FeatureWriter};
pub(crate) use extraction::{BoardFeatures, Choice, GameFeatures, PositionFeatures, extract_features};
pub(crate) use feature::{BIAS, Block, Feature, Input, MoveFeatures};
pub(crate) use model::{
    HIDDEN, Model, Nnue, ONE, POINTS_PER_LOGIT, POLICY_SCALE, SECOND, UNITS_PER_POINT, logistic, share_of_win,
};
pub(crate) use spec::{ModelSpec, model_spec};
pub(crate) use training_spec::{Factoriser, TrainingSpec};

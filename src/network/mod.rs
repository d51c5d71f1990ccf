//! Learned evaluation and move ordering, the same for every game.
//!
//! A game describes a position as counted features, and a move as a few features. A [`Model`] gives each feature
//! a weight, and may add an efficiently updatable network (NNUE) and a [policy network](PolicyMlp) on top. Or a game
//! describes its cells, for a [convolutional network](conv).
//! All arithmetic is in integers, so every machine agrees.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod conv;
mod dense;
mod evaluator;
mod feature;
mod file;
mod model;
mod move_list;
pub(crate) mod nnue;
mod policy;
mod scale;
mod simd;
mod spec;
#[cfg(test)]
mod tests;
mod training_spec;

pub(crate) use evaluator::{Evaluator, FeatureWriter};
pub(crate) use feature::{BIAS, Block, Feature, Input, MoveFeatures};
pub(crate) use file::{LARGEST_WIDTH, Weights, is_valid_width};
pub(crate) use model::{Linear, Model};
pub(crate) use move_list::{MoveList, MoveSink, ScoredMove};
pub(crate) use nnue::Nnue;
pub(crate) use policy::{Policy, PolicyMlp};
pub(crate) use scale::{POINTS_PER_LOGIT, POLICY_SCALE, UNITS_PER_POINT, logistic, share_of_win};
pub(crate) use simd::CHANNELS;
pub(crate) use spec::{ModelSpec, model_spec};
pub(crate) use training_spec::{Factoriser, TrainingSpec};

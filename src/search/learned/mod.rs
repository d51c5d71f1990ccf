//! Learned evaluation and move ordering, the same for every game.
//!
//! A game describes a position as counted features, and a move as a few features. A [`Model`] gives each feature
//! a weight, and may add a small network on top. Or a game describes its cells, for a [convolutional network](conv).
//! All arithmetic is in integers, so every machine agrees.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod conv;
mod evaluator;
mod feature;
mod file;
mod kernel;
mod model;
mod study;
mod subject;
mod syllabus;
#[cfg(test)]
mod tests;

pub(crate) use evaluator::{Description, Evaluator};
pub(crate) use feature::{BIAS, Block, Feature, Input, MoveFeatures};
pub(crate) use model::{HIDDEN, Model, Network, ONE, POINTS_PER_LOGIT, RANKS_PER_LOGIT, SECOND, UNITS_PER_POINT};
pub(crate) use study::{BoardSample, Choice, Sight, Study, study};
pub(crate) use subject::{Subject, subject};
pub(crate) use syllabus::{Kinship, Syllabus};

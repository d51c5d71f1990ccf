//! The tools that measure the engine, and make its tables and weights.

pub(crate) mod accuracy;
pub(crate) mod bench;
pub(crate) mod datagen;
pub(crate) mod dataset;
pub(crate) mod endgames;
pub(crate) mod files;
pub(crate) mod fit;
pub(crate) mod matches;
pub(crate) mod puzzles;
pub(crate) mod ratings;
pub(crate) mod solve;
pub(crate) mod train;
pub(crate) mod tune;

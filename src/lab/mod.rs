//! The tools that measure the engine, and make its tables and weights.

pub(crate) mod accuracy;
pub(crate) mod bench;
pub(crate) mod endgames;
mod files;
mod hooks;
pub(crate) mod matches;
pub(crate) mod solve;
pub(crate) mod train;
pub(crate) mod tune;

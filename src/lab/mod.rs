//! The tools that measure the engine, and make its tables and weights.

pub(crate) mod bench;
mod files;
mod hooks;
pub(crate) mod matches;
pub(crate) mod solve;
pub(crate) mod train;
pub(crate) mod tune;

//! The tools that measure the engine.

pub(crate) mod bench;
pub(crate) mod matches;

//! The tools that measure the engine.

pub(crate) mod bench;

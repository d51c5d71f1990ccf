//! The tools that measure the engine, and make its tables.

pub(crate) mod bench;
pub(crate) mod matches;
pub(crate) mod solve;

//! Tak's game files.

pub(super) mod playtak;
pub(super) mod ptn;
#[cfg(test)]
mod tests;

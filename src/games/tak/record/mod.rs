//! Tak's game files.

mod lz_string;
mod ninja;
mod playtak;
mod ptn;
#[cfg(test)]
mod tests;

use crate::common::record::Format;

pub(super) const FORMATS: &[Format] = &[ninja::LINK, playtak::ROW, ptn::FORMAT, playtak::NOTATION];

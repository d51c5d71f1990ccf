//! What a game tells the search.

use crate::common::ProvenResult;

/// The tables that fit one game's rules.
pub(crate) trait Probe<G>: Sync {
    /// The result of a position, unless its table is missing or damaged.
    fn probe(&self, position: &G) -> Option<ProvenResult>;

    /// No position can come back once play has left its layer.
    fn layer(&self, position: &G) -> usize;
}

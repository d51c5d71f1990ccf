//! What a game tells the search.

use super::Exact;

/// The tables that fit one game's rules.
pub(crate) trait Oracle<G>: Sync {
    /// The result of a position, unless its table is missing or damaged.
    fn look_up(&self, position: &G) -> Option<Exact>;

    /// No position can come back once play has left its layer.
    fn layer(&self, position: &G) -> usize;
}

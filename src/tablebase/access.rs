//! The tablebases as one game may use them.

use super::Tablebases;
use crate::common::{Player, ProvenResult};

/// The tablebases at hand.
#[derive(Clone, Copy)]
pub(crate) struct TablebaseAccess<'a> {
    pub tablebases: &'a Tablebases,
    /// For each side, its shortest win among the positions whose return would draw.
    pub horizons: [usize; 2],
}

impl<'a> TablebaseAccess<'a> {
    pub fn new(tablebases: &'a Tablebases) -> Self {
        Self { tablebases, horizons: [usize::MAX; 2] }
    }

    /// The same tables in a game that would be drawn by the return of a position with this mover and result.
    pub fn with_repetition(mut self, mover: Player, result: Option<ProvenResult>) -> Self {
        let (winner, plies) = match result {
            Some(ProvenResult::Win(plies)) => (mover.side(), plies),
            Some(ProvenResult::Loss(plies)) => (1 - mover.side(), plies),
            Some(ProvenResult::Draw) | None => return self,
        };
        self.horizons[winner] = self.horizons[winner].min(plies);
        self
    }
}

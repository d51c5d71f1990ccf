//! Random positions that tablebases hold, and the results of their moves.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::common::{ProvenResult, Rng};
use crate::engine::{AnyMove, Session};
use crate::tablebase::Tablebases;

const MOST_WALKS: usize = 20_000;

/// A move, and its result for the player who makes it.
pub(super) type ExactMove = (AnyMove, ProvenResult);

pub(crate) struct Endgames(Tablebases);

impl Endgames {
    pub fn open(directory: &Path) -> anyhow::Result<Self> {
        Tablebases::open(directory).map(Self).with_context(|| format!("cannot read {}", directory.display()))
    }

    /// A position from `start` on which a move spoils the result, and whose win, or slowest loss after such a move,
    /// takes at least `min_plies`.
    pub(super) fn draw(
        &self,
        start: &dyn Session,
        min_plies: usize,
        rng: &mut Rng,
    ) -> anyhow::Result<Box<dyn Session>> {
        let (name, game) = (start.spec().name, start.lab());
        ensure!(game.is_solvable(), "{name} has no tables; use one of: quixo, jungle");
        ensure!(game.has_tables(&self.0), "there are no tables for these rules; bestmove solve writes them");
        let found = (0..MOST_WALKS).find_map(|_| game.random_endgame(&self.0, min_plies, rng));
        found.with_context(|| {
            format!("random play met no position of the tables that takes {min_plies} plies; lower --min-plies")
        })
    }

    /// Every legal move, if the tables hold them all.
    pub(super) fn moves(&self, session: &dyn Session) -> Option<Vec<ExactMove>> {
        session.lab().exact_moves(&self.0)
    }
}

/// Orders results from the quickest loss to the quickest win.
pub(super) fn merit(result: ProvenResult) -> (i8, isize) {
    match result {
        ProvenResult::Win(plies) => (1, -plies.cast_signed()),
        ProvenResult::Draw => (0, 0),
        ProvenResult::Loss(plies) => (-1, plies.cast_signed()),
    }
}

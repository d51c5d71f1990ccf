//! What tablebases prove in a game that has a history.
//!
//! A table knows neither repetition nor move limits. Those rules only add draws, so its draws stand. Its wins
//! get shorter with every move, so one stands if it ends before the move limit and is too short to pass through
//! a position whose return would draw.

mod root;
#[cfg(test)]
mod tests;

use super::{Level, Node, Score, Settings};
use crate::common::ProvenResult;
use crate::tablebase::{Probe, TablebaseAccess};

/// What a cursed win, which a draw by rule may spoil, counts for. Its plies are taken off so that play makes progress.
const CURSED_WIN: i32 = 600;

/// A table's result for the side to move.
#[derive(Clone, Copy)]
pub(super) struct ProbeResult {
    pub proven_result: ProvenResult,
    /// Otherwise the game may end in a draw instead.
    pub is_sure: bool,
}

impl ProbeResult {
    /// A score that claims no proof.
    pub fn estimate(self) -> Score {
        let worth = |plies: usize| (CURSED_WIN - plies as i32).max(1);
        Score::estimate(match self.proven_result {
            ProvenResult::Win(plies) => worth(plies),
            ProvenResult::Loss(plies) => -worth(plies),
            ProvenResult::Draw => 0,
        })
    }
}

/// Reads the tables for one search.
pub(super) struct Prober<'a, N> {
    tablebase: Box<dyn Probe<N> + 'a>,
    root_layer: usize,
    horizons: [usize; 2],
}

impl<'a, N: Node> Prober<'a, N> {
    /// `None` if no table fits the game, or the level is to play without them.
    pub fn new(root: &N, settings: Settings<'a>) -> Option<Self> {
        let TablebaseAccess { tablebases, horizons } = settings.tablebases.filter(|_| settings.level == Level::FULL)?;
        let tablebase = root.tablebase(tablebases)?;
        Some(Self { root_layer: tablebase.layer(root), tablebase, horizons })
    }

    #[inline(always)]
    pub fn read(&self, node: &N) -> Option<ProbeResult> {
        let (proven_result, winner, plies) = match self.tablebase.probe(node)? {
            ProvenResult::Win(plies) => (ProvenResult::Win(plies), node.side(), plies),
            ProvenResult::Loss(plies) => (ProvenResult::Loss(plies), 1 - node.side(), plies),
            ProvenResult::Draw => return Some(ProbeResult { proven_result: ProvenResult::Draw, is_sure: true }),
        };
        let may_repeat = plies > self.horizons[winner] && self.tablebase.layer(node) == self.root_layer;
        Some(ProbeResult { proven_result, is_sure: !may_repeat && plies <= node.plies_to_move_limit() })
    }

    /// Plays a won or lost position on, the winner hurrying and the loser delaying, and lists the moves.
    pub fn play_out(&self, node: &mut N, settings: Settings<'_>) -> Vec<N::Move> {
        let mut line = Vec::new();
        // The first look at a block may have to wait for the disk.
        while settings.limits.has_time()
            && !settings.control.is_stopped()
            && let Some(wanted) = match self.tablebase.probe(node) {
                Some(ProvenResult::Win(plies @ 1..)) => Some(ProvenResult::Loss(plies - 1)),
                Some(ProvenResult::Loss(plies @ 1..)) => Some(ProvenResult::Win(plies - 1)),
                _ => None,
            }
            && let Some(mv) =
                node.moves().into_iter().find(|&mv| peek(node, mv, |next| self.tablebase.probe(next) == Some(wanted)))
        {
            node.play(mv);
            line.push(mv);
        }
        line
    }
}

/// Looks at the position after a move.
fn peek<N: Node, R>(node: &mut N, mv: N::Move, look: impl FnOnce(&mut N) -> R) -> R {
    let undo = node.play(mv);
    let seen = look(node);
    node.undo(mv, undo);
    seen
}

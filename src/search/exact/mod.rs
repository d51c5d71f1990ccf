//! What exact tables prove in a game that has a history.
//!
//! A table knows neither repetition nor move limits. Those rules only add draws, so its draws stand. Its wins
//! get shorter with every move, so one stands if it ends before the move limit and is too short to pass through
//! a position whose return would draw.

mod root;
#[cfg(test)]
mod tests;

use super::{Level, Node, Playable, Score, Settings, Verdict};
use crate::tables::{Exact, Oracle, Tables};

/// What a win counts for if a draw by rule may spoil it, less its plies so that play makes progress.
const DOUBTFUL_WIN: i32 = 600;

/// The exact tables at hand.
#[derive(Clone, Copy)]
pub(crate) struct Library<'a> {
    tables: &'a Tables,
    /// For each side, its shortest win among the positions whose return would draw.
    horizons: [usize; 2],
}

impl<'a> Library<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        Self { tables, horizons: [usize::MAX; 2] }
    }

    /// The same tables in a game that would be drawn if one of these positions came back.
    pub fn minding<'g, G: Playable>(mut self, positions: impl IntoIterator<Item = &'g G>) -> Self {
        for position in positions {
            let (winner, plies) = match position.look_up(self.tables) {
                Some(Exact::Win(plies)) => (position.to_move().side(), plies),
                Some(Exact::Loss(plies)) => (1 - position.to_move().side(), plies),
                Some(Exact::Draw) | None => continue,
            };
            self.horizons[winner] = self.horizons[winner].min(plies);
        }
        self
    }
}

/// A table's result for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub verdict: Verdict,
    /// Otherwise the game may end in a draw instead.
    pub is_sure: bool,
}

impl Reading {
    /// A score that claims no proof.
    pub fn estimate(self) -> Score {
        let worth = |plies: usize| (DOUBTFUL_WIN - plies as i32).max(1);
        Score::estimate(match self.verdict {
            Verdict::Win(plies) => worth(plies),
            Verdict::Loss(plies) => -worth(plies),
            Verdict::Draw => 0,
        })
    }
}

/// Reads the tables for one search.
pub(super) struct Prober<'a, N> {
    oracle: Box<dyn Oracle<N> + 'a>,
    root_layer: usize,
    horizons: [usize; 2],
}

impl<'a, N: Node> Prober<'a, N> {
    /// `None` if no table fits the game, or the level is to play without them.
    pub fn new(root: &N, settings: Settings<'a>) -> Option<Self> {
        let Library { tables, horizons } = settings.library.filter(|_| settings.level == Level::FULL)?;
        let oracle = root.oracle(tables)?;
        Some(Self { root_layer: oracle.layer(root), oracle, horizons })
    }

    #[inline(always)]
    pub fn read(&self, node: &N) -> Option<Reading> {
        let (verdict, winner, plies) = match self.oracle.look_up(node)? {
            Exact::Win(plies) => (Verdict::Win(plies), node.side(), plies),
            Exact::Loss(plies) => (Verdict::Loss(plies), 1 - node.side(), plies),
            Exact::Draw => return Some(Reading { verdict: Verdict::Draw, is_sure: true }),
        };
        let may_repeat = plies > self.horizons[winner] && self.oracle.layer(node) == self.root_layer;
        Some(Reading { verdict, is_sure: !may_repeat && plies <= node.plies_to_move_limit() })
    }

    /// Plays a won or lost position on, the winner hurrying and the loser delaying, and lists the moves.
    pub fn play_out(&self, node: &mut N, settings: Settings<'_>) -> Vec<N::Move> {
        let mut line = Vec::new();
        // The first look at a block may have to wait for the disk.
        while settings.limits.has_time()
            && let Some(wanted) = match self.oracle.look_up(node) {
                Some(Exact::Win(plies @ 1..)) => Some(Exact::Loss(plies - 1)),
                Some(Exact::Loss(plies @ 1..)) => Some(Exact::Win(plies - 1)),
                _ => None,
            }
            && let Some(mv) =
                node.moves().into_iter().find(|&mv| peek(node, mv, |next| self.oracle.look_up(next) == Some(wanted)))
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

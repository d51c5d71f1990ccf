//! What is built on searches: rankings, balance, whole proofs, comparisons, threats and explanations.

mod balance;
mod comparison;
mod contrast;
mod explanation;
mod forced_win;
mod levels;
mod lines;
mod mirrors;
mod proof_line;
mod ranking;
mod remarks;
mod short_wins;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use balance::most_balanced;
pub(crate) use comparison::{Comparison, compare};
pub(crate) use contrast::{Contrast, Measure, Reading, Replay, greatest_gain};
pub(crate) use explanation::{FAULTS, Judged, MERITS, explain_better, explain_choice, explain_fault, hints};
pub use forced_win::WinBy;
pub(crate) use forced_win::{WinSought, forced_win, kinds_of_win, policy_move};
pub(crate) use levels::nodes_at_level;
pub(crate) use mirrors::without_mirrors;
pub(crate) use ranking::rank_moves;
pub(crate) use remarks::{Difference, Explanation, Fact, MoveContext, Situation};
pub(crate) use short_wins::ShortWins;
pub(crate) use threats::threats;

use crate::common::{Player, SQUARE_SYMMETRIES};
use crate::search::{Node, Playable};

/// Work that is generic over a game's [`Node`], which a closure cannot be.
pub(crate) trait NodeVisitor {
    type Output;

    fn visit<N: Node>(self, node: N) -> Self::Output;
}

/// What a game adds to its analysis. With only the required method, there are no threats, and only the common explanations.
pub(crate) trait Analysable: Playable {
    /// How many of [a square's symmetries](crate::common::mirrored) its rules have.
    const SYMMETRIES: usize = SQUARE_SYMMETRIES;
    /// Whether its players call a threat to win at once a four, and count slower ones as threats too.
    const HAS_FOURS: bool = false;

    /// Hands over the node that the mover would search, whose moves have the game's codes. `None` before the players
    /// have their sides, when no win is near.
    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output>;

    /// The moves of a simultaneous round that have been made, and that the node has yet to play.
    fn waiting_moves(&self) -> usize {
        0
    }

    /// The same position with another player to move, if that player is in the game and could wait for the turn.
    fn with_turn(&self, _player: Player) -> Option<Self> {
        None
    }

    /// What the game's own players would say of a move that is no fault, in place of the common explanation.
    fn remark(&self, _context: &MoveContext<'_, Self>) -> Option<Explanation> {
        None
    }

    /// The catalogues' word for the threat that a move makes, if it makes one.
    fn threat_of(&self, _mv: Self::Move) -> Option<&'static str> {
        None
    }

    /// The ways in which the `played` line is worse than the `better` one. A [`Contrast`] finds most.
    fn differences(&self, _played: &[Self::Move], _better: &[Self::Move]) -> Vec<Difference> {
        Vec::new()
    }

    /// A hint's second step, where neither an area nor a piece will do.
    fn place_of(&self, _mv: Self::Move) -> Option<Explanation> {
        None
    }
}

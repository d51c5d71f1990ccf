//! What can be said of a position or a move for certain: threats, explanations and mirror images.

mod explanation;
mod mirrors;
mod solver;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use explanation::{Explanation, Judged, MoveContext, Situation, explain};
pub(crate) use mirrors::without_mirrors;
pub(crate) use solver::{Answer, Question, Solver};
pub(crate) use threats::threats;

use crate::common::{Game, Player, SQUARE_SYMMETRIES};

/// What a game may add to its analysis. With none of it, there are no threats, and only the common explanations.
pub(crate) trait Analysable: Game {
    /// How many of [a square's symmetries](crate::common::mirrored) its rules have.
    const SYMMETRIES: usize = SQUARE_SYMMETRIES;

    /// The same position with another player to move, if that player is in the game and could wait for the turn.
    fn with_turn(&self, _player: Player) -> Option<Self> {
        None
    }

    /// Puts a question to the solver. A game whose search node sees wins sooner than its rules do hands that over.
    fn solve(&self, solver: &mut Solver<'_>, question: Question) -> Answer<Self::Move> {
        solver.ask_the_rules(self, question)
    }

    /// What the game's own players would say of a move, in place of the common explanation for its situation.
    fn remark(&self, _context: &MoveContext<'_, Self>) -> Option<Explanation> {
        None
    }
}

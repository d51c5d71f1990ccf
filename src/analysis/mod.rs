//! What is built on searches: rankings, balance, whole proofs, comparisons, threats and explanations.

mod balance;
mod comparison;
mod explanation;
mod levels;
mod lines;
mod mirrors;
mod proof_line;
mod ranking;
mod solver;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use balance::most_balanced;
pub(crate) use comparison::{Comparison, compare};
pub(crate) use explanation::{Explanation, Judged, MoveContext, Situation, explain};
pub(crate) use levels::nodes_at_level;
pub(crate) use mirrors::without_mirrors;
pub(crate) use ranking::rank_moves;
pub(crate) use solver::{Answer, Question, Solver, SolverBudget};
pub(crate) use threats::threats;

use crate::common::{Player, SQUARE_SYMMETRIES};
use crate::search::Playable;

/// What a game may add to its analysis. With none of it, there are no threats, and only the common explanations.
pub(crate) trait Analysable: Playable {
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

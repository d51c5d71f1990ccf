//! Chooses the search for a position, and says what that costs.

use super::analysis::Analysable;
use super::level::DEFAULT_SKILL_TABLE;
use super::{Algorithm, Job, Limits, Report, SkillTable};
use crate::common::ProvenResult;
use crate::tablebase::Tablebases;

/// A game that the engine can choose moves in.
pub(crate) trait Playable: Analysable {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Random];
    const SKILL_TABLE: SkillTable = DEFAULT_SKILL_TABLE;

    /// Searches with any algorithm but `random`, on whichever [`Node`](super::Node) suits the position.
    fn think(&self, job: &Job<'_, Self::Move>) -> Report<Self::Move>;

    /// The search that `auto` runs here.
    fn strongest_algorithm(&self, _limits: Limits) -> Algorithm {
        Algorithm::Alphabeta
    }

    fn algorithm_for(&self, asked: Algorithm, limits: Limits) -> Algorithm {
        if asked == Algorithm::Auto { self.strongest_algorithm(limits) } else { asked }
    }

    /// The position's result, if a table has it.
    fn probe(&self, _tables: &Tablebases) -> Option<ProvenResult> {
        None
    }

    /// Whether a legal move puts its own player out. No algorithm chooses one while there is another.
    fn is_suicidal(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The most memory that a search of this position takes beside a transposition table of this size.
    fn working_bytes(&self, _algorithm: Algorithm, _table_bytes: usize) -> usize {
        0
    }

    /// About how many times longer a node takes than under the default rules. Levels search as many times fewer.
    fn node_cost(&self) -> u64 {
        1
    }
}

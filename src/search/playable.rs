//! Chooses the search for a position, and says what that costs.

use super::{Algorithm, DEFAULT_SKILL_TABLE, Job, Level, Limits, Ratings, Report, RootScore, SkillTable};
use crate::common::{Game, ProvenResult};
use crate::network::ModelSpec;
use crate::tablebase::Tablebases;

pub(crate) const OPENING_TURNS: usize = 3;

/// A game that the engine can choose moves in.
pub(crate) trait Playable: Game {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Random];
    const RATINGS: &'static Ratings = &Ratings::USUAL;

    /// Searches with any algorithm but `random`, on whichever [`Node`](super::Node) suits the position.
    fn think(&self, job: &Job<'_, Self::Move>) -> Report<Self::Move>;

    /// Every model that a search under these rules may use.
    fn models(&self) -> Vec<&'static ModelSpec> {
        Vec::new()
    }

    /// The search that `auto` runs here.
    fn strongest_algorithm(&self, _limits: Limits) -> Algorithm {
        Algorithm::Alphabeta
    }

    fn algorithm_for(&self, asked: Algorithm, limits: Limits) -> Algorithm {
        if asked == Algorithm::Auto { self.strongest_algorithm(limits) } else { asked }
    }

    /// Whether one alpha-beta search does all the work, so that a limit on depth bounds it.
    fn is_bounded_by_depth(&self, asked: Algorithm, limits: Limits) -> bool {
        self.algorithm_for(asked, limits) == Algorithm::Alphabeta
    }

    fn skill_table(&self) -> &'static SkillTable {
        &DEFAULT_SKILL_TABLE
    }

    /// Whether each player has had fewer than about [`OPENING_TURNS`], so that the seed is to vary the play.
    fn has_just_begun(&self) -> bool {
        false
    }

    /// The share of even games from here that end in a draw, as `match --calibration` measures it.
    fn draw_rate(&self) -> f64 {
        0.0
    }

    /// The position's result, if a table has it.
    fn probe(&self, _tables: &Tablebases) -> Option<ProvenResult> {
        None
    }

    /// Whether a legal move puts its own player out. No algorithm chooses one while there is another.
    fn is_suicidal(&self, _mv: Self::Move) -> bool {
        false
    }

    /// What a suicidal move is worth.
    fn score_of_suicide(&self) -> RootScore {
        RootScore::Out
    }

    /// The most memory that a search of this position takes beside a transposition table of this size.
    fn working_bytes(&self, _algorithm: Algorithm, _table_bytes: usize) -> usize {
        0
    }

    /// About how many times longer a node takes than is usual. Levels search as many times fewer.
    fn node_cost(&self) -> u64 {
        1
    }

    /// A level as it plays in this position.
    fn fit_level(&self, level: Level) -> Level {
        if level == Level::FULL { level } else { level.in_game(self.skill_table(), self.node_cost()) }
    }
}

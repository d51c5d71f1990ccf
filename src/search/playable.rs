//! The door from a game to its searches.

use rand::seq::IndexedRandom;

use super::learned::GameFeatures;
use super::level::DEFAULT_SKILL_TABLE;
use super::{Algorithm, Job, Report, Rng, SkillTable};
use crate::common::{Game, ProvenResult};
use crate::tablebase::Tablebases;

/// A game that the engine can choose moves in.
pub(crate) trait Playable: Game {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Random];
    const SKILL_TABLE: SkillTable = DEFAULT_SKILL_TABLE;
    /// The nodes of a search that can be trusted to say whether a random opening is balanced.
    const NODES_TO_BALANCE: u64 = 10_000;

    /// Searches with any algorithm but `random`, on whichever [`Node`](super::Node) suits the position.
    fn think(&self, job: &Job<'_, Self::Move>) -> Report<Self::Move>;

    /// What the search would see in each position of a game from here.
    fn study(&self, moves: &[Self::Move], wants_policy: bool) -> GameFeatures;

    /// The position's result, if a table has it.
    fn probe(&self, _tables: &Tablebases) -> Option<ProvenResult> {
        None
    }

    /// Whether a legal move puts its own player out. No algorithm chooses one while there is another.
    fn is_suicidal(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The most memory that a search of this position takes beside a hash table of this size.
    fn working_bytes(&self, _algorithm: Algorithm, _table_bytes: usize) -> usize {
        0
    }

    /// About how many times longer a node takes than under the default rules. Levels search as many times fewer.
    fn node_cost(&self) -> u64 {
        1
    }

    /// Benchmarks of the game's own parts, a line for each.
    fn measure_parts() -> Vec<String> {
        Vec::new()
    }

    /// Random moves that give a match or self-play a varied opening: `plies` of them, or the game's usual number.
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Self::Move> {
        random_line(self, plies.unwrap_or(6), |game| game.moves().choose(rng).copied())
    }

    /// Another start under the same rules, in a game whose start is a matter of chance.
    fn vary_start(&self, _chance: &mut Rng) -> Self {
        self.clone()
    }

    /// In a game of territory, whether each player has about as much.
    fn has_even_territories(&self) -> Option<bool> {
        None
    }
}

/// The moves that `choose` gives, one after another, until there are `plies` or it has none.
pub(crate) fn random_line<G: Game>(
    start: &G,
    plies: usize,
    mut choose: impl FnMut(&G) -> Option<G::Move>,
) -> Vec<G::Move> {
    let mut game = start.clone();
    let play = |_| choose(&game).inspect(|&mv| _ = game.play(mv));
    (0..plies).map_while(play).collect()
}

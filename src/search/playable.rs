//! The door from a game to its searches.

use super::learned::Study;
use super::level::USUAL_LADDER;
use super::{Algorithm, Chance, Job, Ladder, Report};
use crate::game::Game;
use crate::tables::{Exact, Tables};

/// A game that the engine can choose moves in.
pub(crate) trait Playable: Game {
    const ALGORITHMS: &'static [Algorithm] =
        &[Algorithm::Auto, Algorithm::Alphabeta, Algorithm::Mcts, Algorithm::Random];
    const LADDER: Ladder = USUAL_LADDER;

    /// Searches with any algorithm but `random`, on whichever [`Node`](super::Node) suits the position.
    fn think(&self, job: &Job<'_, Self::Move>) -> Report<Self::Move>;

    /// What the search would see in each position of a game from here.
    fn study(&self, moves: &[Self::Move], wants_choices: bool) -> Study;

    /// The position's result, if a table has it.
    fn look_up(&self, _tables: &Tables) -> Option<Exact> {
        None
    }

    /// Whether a legal move puts its own player out. No algorithm chooses one while there is another.
    fn is_suicidal(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The most memory that a search from here on takes beside a hash table of this size.
    fn working_bytes(&self, _table_bytes: usize) -> usize {
        0
    }

    /// Benchmarks of the game's own parts, a line for each.
    fn measure_parts() -> Vec<String> {
        Vec::new()
    }

    /// How many random moves give a match varied openings.
    fn opening_plies(&self) -> usize {
        6
    }

    /// The moves that such an opening is drawn from.
    fn opening_moves(&self) -> Vec<Self::Move> {
        self.moves()
    }

    /// Another start under the same rules, in a game whose start is a matter of chance.
    fn vary_start(&self, _chance: &mut Chance) -> Self {
        self.clone()
    }
}

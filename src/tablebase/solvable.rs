//! What a game tells the solver.

use std::ops::RangeInclusive;

use super::{Body, Entry};
use crate::common::Game;

/// A game whose positions fall into layers, such that a move stays in its layer or goes to the one below.
///
/// The methods use only the rules of the position that they are called on.
pub(crate) trait Solvable: Game {
    /// What the number of a layer counts, in the plural.
    const LAYERS_COUNT: &'static str;

    type Part: Part;

    /// The layers that a table can hold.
    fn layers(&self) -> RangeInclusive<usize>;

    /// Words that tell these rules from others, fit for a file name.
    fn variant_words(&self) -> Vec<String>;

    /// The parts of a layer, in the order of their entries.
    fn parts(&self, layer: usize) -> Vec<Self::Part>;
}

/// Positions that can be solved on their own, given the layer below: no move leads to another part of their layer.
///
/// Indices count from the start of the part. Implementations are `#[inline(always)]`, so that they are compiled
/// for the instructions that the solver chose at run time.
pub(crate) trait Part: Send + Sync + 'static {
    /// The most boards that share an entry.
    const SYMMETRIES: u64;
    /// Whether [`evident_result`](Self::evident_result) finds every move that wins at once.
    const WINS_IN_ONE_ARE_EVIDENT: bool;

    type Position;

    fn entries(&self) -> usize;

    fn position(&self, index: usize) -> Self::Position;

    /// How many boards the entry of `position` at `index` stands for. With 0 it is unused.
    fn boards(&self, index: usize, position: &Self::Position) -> u64;

    /// The result, if it shows without a look-up. It must, where the game is over although pieces could move.
    fn evident_result(&self, position: &Self::Position) -> Option<Entry>;

    /// The best result of the moves that leave the part, if there are any. It is asked only where none is evident.
    fn best_exit(&self, position: &Self::Position, layer_below: Body) -> Option<Entry>;

    /// Whether `holds` for the index after each move that stays in the part. It stops at the first that fails.
    fn all_successors(&self, position: &Self::Position, holds: impl FnMut(usize) -> bool) -> bool;

    /// Visits the index before each move that leads here from within the part. Finished games may be among them.
    fn for_each_predecessor(&self, position: &Self::Position, visit: impl FnMut(usize));
}

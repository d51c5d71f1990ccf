//! What a game may tell matches and the trainer. Neither trait is needed to play or to be served.

use crate::common::Game;
use crate::search::Rng;
use crate::search::learned::GameFeatures;

/// A game with a learned model.
pub(crate) trait Trainable: Game {
    /// What the search would see in each position of a game from here.
    fn features(&self, moves: &[Self::Move], wants_policy: bool) -> GameFeatures;
}

/// A game in which a few random moves make no good opening.
pub(crate) trait Openings: Game {
    /// The nodes of a search that can be trusted to say whether an opening is balanced.
    const NODES_TO_BALANCE: u64 = USUAL_NODES_TO_BALANCE;

    /// Random moves from here: `plies` of them, or the game's usual number.
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Self::Move>;

    /// Another start under the same rules, in a game whose start is a matter of chance.
    fn vary_start(&self, _rng: &mut Rng) -> Self {
        self.clone()
    }

    /// In a game of territory, whether each player has about as much.
    fn has_even_territories(&self) -> Option<bool> {
        None
    }
}

pub(crate) const USUAL_NODES_TO_BALANCE: u64 = 10_000;

/// The moves that `choose` gives, one after another, until there are `plies` or it has none.
pub(super) fn random_line<G: Game>(
    start: &G,
    plies: usize,
    mut choose: impl FnMut(&G) -> Option<G::Move>,
) -> Vec<G::Move> {
    let mut game = start.clone();
    let play = |_| choose(&game).inspect(|&mv| _ = game.play(mv));
    (0..plies).map_while(play).collect()
}

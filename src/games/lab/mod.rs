//! What a game tells matches and the trainer. None of it is needed to play or to be served.

pub(crate) mod endgames;
mod extraction;

use rand::seq::IndexedRandom;

use crate::analysis::Analysable;
use crate::common::{Game, Rng};
use crate::tablebase::{Probe, Tablebases};

pub(crate) use extraction::{BoardFeatures, Choice, Extractor, NodeExtractor, PositionFeatures};

const USUAL_OPENING_PLIES: usize = 6;

/// With these defaults a game opens with random moves, and cannot be trained.
pub(crate) trait Lab: Analysable {
    /// The nodes of a search that can be trusted to say whether an opening is balanced.
    const NODES_TO_BALANCE: u64 = 10_000;
    const IS_SOLVABLE: bool = false;
    /// The most plies of a puzzle's win.
    const LONGEST_PUZZLE: usize = 9;
    /// Whether a win is settled long before its end. A puzzle's move must then be the only one that wins at all.
    const IS_FIGHT_FOR_ROOM: bool = false;

    /// Follows a game from here, in a game with a learned model.
    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        None
    }

    /// The search parameters that self-play changes, as words of the form `name=value`. Its searches are so short that
    /// they do best with other values than the service's.
    fn self_play_tuning(&self) -> &'static str {
        ""
    }

    /// Random moves from here: `plies` of them, or the game's usual number.
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Self::Move> {
        random_line(self, plies.unwrap_or(USUAL_OPENING_PLIES), |game| game.moves().choose(rng).copied())
    }

    /// Another start under the same rules, in a game whose start is a matter of chance.
    fn vary_start(&self, _rng: &mut Rng) -> Self {
        self.clone()
    }

    /// The same for self-play, which should also meet the boards that callers set up.
    fn self_play_start(&self, rng: &mut Rng) -> Self {
        self.vary_start(rng)
    }

    /// In a game of territory, whether each player has about as much.
    fn has_even_territories(&self) -> Option<bool> {
        None
    }

    /// The tablebases that fit these rules, in a game that [is solvable](Self::IS_SOLVABLE).
    fn solved_by<'a>(&self, _tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        None
    }
}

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

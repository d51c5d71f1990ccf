//! The hooks for matches and training.
//!
//! Openings come from the whole board. Tournaments open near an edge, where the first player's lead is spent, and
//! people open in the middle, so matches and training need both.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Gomoku;
use super::five::Five;
use super::grid::Spot;
use super::swap2::Swap2;
use super::windows::Windows;
use crate::common::{Position, Rng};
use crate::games::lab::{Extractor, Lab, NodeExtractor, random_line};

/// The stones of an opening, beyond one for each player.
const EXTRA_STONES: RangeInclusive<usize> = 1..=5;
/// How many steps a stone may be from an earlier one. Each opening draws one of these, and is that tight or loose.
const SPREADS: [usize; 8] = [1, 2, 2, 2, 3, 3, 4, 6];
/// One stone in so many goes anywhere, as the first does.
const STONES_PER_STRAY: u32 = 12;

impl Lab for Gomoku {
    /// A lead of one move is often a win that takes a long search to see.
    const NODES_TO_BALANCE: u64 = 200_000;

    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        if self.rules.allow_pass {
            None
        } else if Five::suits(&self.rules) {
            NodeExtractor::boxed(Five::new(self))
        } else {
            NodeExtractor::boxed(Windows::new(self))
        }
    }

    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Spot> {
        let plies = plies.unwrap_or_else(|| (self.rules.players + rng.random_range(EXTRA_STONES)).min(self.empty / 8));
        let spread = SPREADS[rng.random_range(..SPREADS.len())];
        random_line(self, plies, |game| {
            let stones: Vec<Spot> = game.rules.spots().filter(|&spot| !game.grid.is_empty(spot)).collect();
            let anchor = stones.choose(rng).filter(|_| !rng.random_ratio(1, STONES_PER_STRAY));
            let moves: Vec<Spot> = game.moves().into_iter().filter(|&spot| spot != Spot::PASS).collect();
            let near: Vec<Spot> = moves
                .iter()
                .copied()
                .filter(|&spot| anchor.is_some_and(|&anchor| anchor.steps_to(spot) <= spread))
                .collect();
            (if near.is_empty() { moves } else { near }).choose(rng).copied()
        })
    }
}

/// The players make their own opening.
impl Lab for Swap2 {
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Self::Move> {
        random_line(self, plies.unwrap_or(0), |game| game.moves().choose(rng).copied())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;
    use serde_json::json;

    use super::*;
    use crate::games::testing::position;

    #[test]
    fn openings_start_on_every_cell_and_vary_in_length_and_spread() {
        let (start, mut rng) = (position::<Gomoku>(json!({}), ""), Rng::seed_from_u64(1));
        let openings: Vec<_> = (0..3_000).map(|_| start.random_opening(None, &mut rng)).collect();
        assert_eq!(openings.iter().map(|moves| moves[0]).collect::<BTreeSet<_>>().len(), 225);
        assert_eq!(openings.iter().map(Vec::len).collect::<BTreeSet<_>>(), (3..=7).collect());
        let radius = |moves: &Vec<Spot>| moves.iter().map(|&spot| moves[0].steps_to(spot)).max().unwrap();
        assert!(openings.iter().filter(|moves| radius(moves) <= 2).count() > 400);
        assert!(openings.iter().filter(|moves| radius(moves) >= 6).count() > 400);
    }
}

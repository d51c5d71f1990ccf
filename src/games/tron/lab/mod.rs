//! The hooks for matches, training and benchmarks.

pub(crate) mod benchmarks;
mod extractor;
mod starts;
mod walls;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::board::Tron;
use super::direction::Direction;
use crate::common::{Position, Rng};
use crate::games::lab::{Extractor, Lab, random_line};
use crate::search::Playable;

impl Lab for Tron {
    const LONGEST_PUZZLE: usize = 30;
    const IS_FIGHT_FOR_ROOM: bool = true;
    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        extractor::extractor(self)
    }

    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Direction> {
        random_line(self, plies.unwrap_or(0), |game| {
            let mut safe = game.moves();
            safe.retain(|&direction| !game.is_suicidal(direction));
            safe.choose(rng).copied()
        })
    }

    fn vary_start(&self, rng: &mut Rng) -> Self {
        starts::random(self, rng)
    }

    fn self_play_start(&self, rng: &mut Rng) -> Self {
        if rng.random() { starts::among_walls(self, rng) } else { starts::random(self, rng) }
    }

    fn has_even_territories(&self) -> Option<bool> {
        Some(starts::has_even_territories(self))
    }
}

//! The hooks for matches and training.

use rand::seq::IndexedRandom;

use super::action::{Action, Kind, Play};
use super::board::Tak;
use super::strategy::TakNode;
use crate::common::Position;
use crate::games::lab::{Openings, Trainable, random_line};
use crate::search::Rng;
use crate::search::learned::{GameFeatures, extract_features};

impl Trainable for Tak {
    fn features(&self, moves: &[Action], wants_policy: bool) -> GameFeatures {
        extract_features(TakNode::new(self), moves, wants_policy)
    }
}

impl Openings for Tak {
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Action> {
        random_line(self, plies.unwrap_or(4), |game| {
            let mut flats = game.moves();
            flats.retain(|action| matches!(action.play(), Play::Place(_, Kind::Flat)));
            flats.choose(rng).copied()
        })
    }
}

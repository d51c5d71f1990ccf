//! The hooks for matches and training.

use rand::seq::IndexedRandom;

use super::action::{Action, Kind, Play};
use super::board::Tak;
use super::node::TakNode;
use crate::common::{Position, Rng};
use crate::games::lab::{Extractor, Lab, NodeExtractor, random_line};

impl Lab for Tak {
    fn extractor(&self) -> Option<Box<dyn Extractor>> {
        NodeExtractor::boxed(TakNode::new(self))
    }

    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Action> {
        random_line(self, plies.unwrap_or(4), |game| {
            let mut flats = game.moves();
            flats.retain(|action| matches!(action.play(), Play::Place(_, Kind::Flat)));
            flats.choose(rng).copied()
        })
    }
}

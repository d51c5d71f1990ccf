//! The features of a game's positions, for the trainer.

use rand::seq::IndexedRandom;

use crate::common::{MoveCode, Position, Rng};
use crate::games::lab::{Extractor, NodeExtractor, PositionFeatures};
use crate::games::tron::board::Tron;
use crate::games::tron::cells::{Large, Small};
use crate::games::tron::direction::Direction;
use crate::games::tron::strategy::state::TronNode;
use crate::network::ModelSpec;

pub(super) fn extractor(tron: &Tron) -> Option<Box<dyn Extractor>> {
    let first = for_mover(tron)?;
    if !first.spec().is_multiplayer && !tron.rules.simultaneous {
        return Some(first);
    }
    Some(Box::new(MoverExtractor { spec: first.spec(), tron: tron.clone(), earlier: Vec::new() }))
}

fn for_mover(tron: &Tron) -> Option<Box<dyn Extractor>> {
    if tron.is_small() {
        NodeExtractor::boxed(TronNode::<Small>::new(tron, tron.mover))
    } else {
        NodeExtractor::boxed(TronNode::<Large>::new(tron, tron.mover))
    }
}

/// A multiplayer or simultaneous game is judged for the searching player alone, so each position needs its own node.
struct MoverExtractor {
    spec: &'static ModelSpec,
    tron: Tron,
    earlier: Vec<Tron>,
}

impl Extractor for MoverExtractor {
    fn spec(&self) -> &'static ModelSpec {
        self.spec
    }

    fn play(&mut self, mv: u32) {
        self.earlier.push(self.tron.clone());
        self.tron.play(Direction::from_code(mv));
    }

    fn undo(&mut self) {
        self.tron = self.earlier.pop().expect("a move was played");
    }

    fn random_move(&self, rng: &mut Rng) -> Option<u32> {
        self.tron.moves().choose(rng).map(|mv| mv.code())
    }

    fn features(&mut self, best: Option<u32>, wants_choice: bool) -> PositionFeatures {
        let node = (self.tron.alive().count() > 1).then(|| for_mover(&self.tron)).flatten();
        // Once a third player is out, the duel is for the other model.
        let node = node.filter(|node| node.spec().name == self.spec.name);
        node.map(|mut node| node.features(best, wants_choice)).unwrap_or_default()
    }
}

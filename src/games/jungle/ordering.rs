//! The features of quiet moves, by which the policy ranks them.

use super::board::{Jungle, Step};
use super::reach::{HORIZON, Reach};
use super::terrain::{CELLS, around, bearing};
use crate::network::{Block, Factoriser, Feature};

const DISTANCES: usize = HORIZON + 1;

/// Rank, cell and direction.
const STEP: Block<3> = Block::first([8, CELLS, 4]);
/// Rank, and whether an enemy stands next to the piece before the move and after it.
const CONTACT: Block<3> = STEP.then([8, 2, 2]);
/// Rank, and the distance of its nearest predator before the move and after it.
const DANGER: Block<3> = CONTACT.then([8, DISTANCES, DISTANCES]);
/// The same for its nearest prey.
const CHASE: Block<3> = DANGER.then([8, DISTANCES, DISTANCES]);

pub(super) const MOVE_FEATURES: usize = CHASE.end();

pub(super) fn factorise(factoriser: &mut Factoriser) {
    factoriser.share(STEP, |[_, cell, direction]| [cell, direction]);
    factoriser.share(DANGER, |[_, before, after]| [before, after]);
    factoriser.share(CHASE, |[_, before, after]| [before, after]);
}

/// What the features of all a position's moves need.
pub(super) struct PolicyContext<'a> {
    jungle: &'a Jungle,
    predators: [Reach; 8],
    prey: [u64; 8],
}

impl<'a> PolicyContext<'a> {
    #[inline(always)]
    pub fn new(jungle: &'a Jungle) -> Self {
        let enemies = jungle.forces(jungle.mover.opponent());
        Self { jungle, predators: enemies.predators(), prey: enemies.prey() }
    }

    #[inline(always)]
    pub fn features_of(&self, step: Step) -> [Feature; 4] {
        let jungle = self.jungle;
        let rank = jungle.rank(jungle.occupant(step.from()).animal());
        let (from, to) = (jungle.turned(step.from()), jungle.turned(step.to()));
        let contact = |cell: usize| (around(jungle.armies[jungle.mover.opponent().side()]) >> cell & 1) as usize;
        let danger = |cell: usize| self.predators[rank].distance_to(1 << cell);
        let chase = |cell: usize| jungle.reach(rank, cell).distance_to(self.prey[rank]);
        [
            STEP.at([rank, from, bearing(from, to)]),
            CONTACT.at([rank, contact(step.from()), contact(step.to())]),
            DANGER.at([rank, danger(step.from()), danger(step.to())]),
            CHASE.at([rank, chase(step.from()), chase(step.to())]),
        ]
    }
}

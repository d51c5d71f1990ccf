//! What the search asks of the whole board. It is small, so a move is taken back by a copy of it.

use super::classes::{CLASSES, Class};
use crate::games::gomoku::grid::Spot;
use crate::games::gomoku::spot_set::SpotSet;

/// Enough to count every cell of the largest board.
const BITS: usize = 11;

/// How many cells one colour has of each class but the dead. One sum keeps all the counts.
#[derive(Clone, Copy, Default)]
pub(super) struct Census(u128);

impl Census {
    const ONE_OF: [u128; CLASSES] = {
        let (mut ones, mut class) = ([0; CLASSES], Class::Dead as usize + 1);
        while class < CLASSES {
            ones[class] = 1 << (BITS * class);
            class += 1;
        }
        ones
    };

    #[inline(always)]
    pub fn count(self, class: Class) -> usize {
        (self.0 >> (BITS * class as usize)) as usize % (1 << BITS)
    }

    #[inline(always)]
    pub fn can_make_five(self) -> bool {
        self.0 != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    pub censuses: [Census; 2],
    /// The cells on which either colour would build something.
    pub useful: SpotSet,
    /// Those of them on which it would make a four or more.
    pub forcing: SpotSet,
}

impl Summary {
    /// Notes that a cell's classes for the two colours have changed.
    #[inline(always)]
    pub fn change(&mut self, spot: Spot, old: [Class; 2], new: [Class; 2]) {
        for (side, Census(counts)) in self.censuses.iter_mut().enumerate() {
            *counts = *counts + Census::ONE_OF[new[side] as usize] - Census::ONE_OF[old[side] as usize];
        }
        let (was, is) = (old[0].max(old[1]), new[0].max(new[1]));
        self.useful.toggle_if(spot, (was >= Class::Useful) != (is >= Class::Useful));
        self.forcing.toggle_if(spot, (was >= Class::BareFour) != (is >= Class::BareFour));
    }
}

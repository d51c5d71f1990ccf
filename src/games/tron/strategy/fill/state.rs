//! A path that fills a region, as a state of the beam search.

use crate::common::mix;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};
use crate::games::tron::strategy::territory::chambers::chamber_bound;
use crate::search::beam::BeamState;

/// A head, and the cells that it can still reach.
#[derive(Clone)]
pub(crate) struct Fill<C> {
    pub region: C,
    pub head: Point,
}

impl<C: Cells> Fill<C> {
    #[inline(always)]
    pub fn new(free: C, head: Point) -> Self {
        Self { region: free.reached_from(head), head }
    }
}

impl<C: Cells> BeamState for Fill<C> {
    type Move = Direction;

    #[inline(always)]
    fn for_each_successor(&self, mut visit: impl FnMut(Direction, Self)) {
        for direction in Direction::ALL {
            let head = self.head.step(direction);
            if self.region.contains(head) {
                visit(direction, Self::new(self.region - C::only(head), head));
            }
        }
    }

    fn bound(&self) -> usize {
        chamber_bound(&self.region, self.head) as usize
    }

    /// A compact region, which hugging the walls leaves, is the likeliest to be filled to its bound.
    #[inline(always)]
    fn promise(&self) -> i32 {
        self.region.links() - 2 * self.region.len()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        (0..C::LARGEST.height as u8).fold(mix(self.head.index() as u64), |key, y| mix(key ^ self.region.row(y)))
    }
}

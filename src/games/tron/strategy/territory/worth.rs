//! What a territory is worth, by the path that it allows.

use super::chambers::{Weights, best_chain};
use super::paths::checkerboard_bound;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

/// For each step that a territory's bound allows, and for each pair of neighbours in it. Open ground has
/// two pairs to a cell and a corridor one, so pairs measure how much of the bound is real.
const STEP: i32 = 4;
const LINK: i32 = 5;
/// The same for a chain of chambers, in which a cell of open ground has four link ends.
const CHAIN: Weights = Weights { step: 2, link_end: 3 };
const MOST_CELLS_FOR_CHAMBERS: i32 = 600;

/// What a cell of open ground adds to [`worth`].
pub(crate) const CELL: i32 = STEP + 2 * LINK;

#[inline(always)]
pub(crate) fn worth<C: Cells>(territory: C, head: Point) -> i32 {
    STEP * checkerboard_bound(territory, head) + LINK * territory.links()
}

/// The worth of a territory's best chain of chambers, or of all of it where finding chambers would take too long.
#[inline(always)]
pub(crate) fn best_worth<C: Cells>(territory: C, head: Point, theirs: C, cells_in_play: i32) -> i32 {
    if cells_in_play <= MOST_CELLS_FOR_CHAMBERS {
        best_chain(&territory, head, &theirs.around(), CHAIN)
    } else {
        worth(territory, head)
    }
}

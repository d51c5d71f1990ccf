//! The evaluation. A model judges a duel in contact; once the players are apart, their bounds say nearly all.

use super::arena::{ME, TronNode};
use super::chambers::{Weights, best_chain};
use super::paths::checkerboard_bound;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
use crate::search::{Evaluator, Node};

/// For each step that a territory's bound allows, and for each pair of neighbours in it. Open ground has
/// two pairs to a cell and a corridor one, so pairs measure how much of the bound is real.
const STEP: i32 = 4;
const LINK: i32 = 5;
/// The same for a chain of chambers, in which a cell of open ground has four link ends.
const CHAIN: Weights = Weights { step: 2, link_end: 3 };
const MOST_CELLS_FOR_CHAMBERS: i32 = 600;

/// The points for each step of a lead that no rival can take away.
const SAFE_STEP: i32 = 18;
/// And its first three steps count this much on top, since they decide the game.
const DECIDING_STEP: i32 = 160;

/// What a cell of open ground adds to [`worth`].
pub(super) const CELL: i32 = STEP + 2 * LINK;

#[inline(always)]
pub(super) fn worth<C: Cells>(territory: C, head: Point) -> i32 {
    STEP * checkerboard_bound(territory, head) + LINK * territory.links()
}

/// The worth of a territory's best chain of chambers, or of all of it where finding chambers would take too long.
#[inline(always)]
pub(super) fn best_worth<C: Cells>(territory: C, head: Point, theirs: C, cells_in_play: i32) -> i32 {
    if cells_in_play <= MOST_CELLS_FOR_CHAMBERS {
        best_chain(&territory, head, &theirs.around(), CHAIN)
    } else {
        worth(territory, head)
    }
}

impl<C: Cells> TronNode<C> {
    /// The position's worth to the searching player.
    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        match self.analysis.race {
            Some([mine, theirs]) => self.value_of_race(mine, theirs),
            None if self.is_multiplayer() => self.multiplayer_value(evaluator),
            None => {
                let is_theirs = self.seat != ME && !self.rules.simultaneous;
                self.judge_duel(is_theirs.into(), evaluator) * if is_theirs { -1 } else { 1 }
            }
        }
    }

    #[inline(always)]
    pub(super) fn value_of_race(&self, mine: i32, theirs: i32) -> i32 {
        let turn = if self.rules.simultaneous {
            0
        } else if self.seat == ME {
            -1
        } else {
            1
        };
        let half_steps = 2 * (mine - theirs) + turn;
        (SAFE_STEP * half_steps + DECIDING_STEP * half_steps.clamp(-6, 6)) / 2
    }
}

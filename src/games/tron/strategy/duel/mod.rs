//! The evaluation with two alive. A model judges them in contact; once they are apart, their bounds say nearly all.

mod features;
mod ordering;
mod ring;
mod view;

pub(super) use features::MODEL;

use super::state::{ME, TronNode};
use crate::games::tron::cells::Cells;

/// The points for each step of a lead that no rival can take away.
const SAFE_STEP: i32 = 18;
/// And its first three steps count this much on top, since they decide the game.
const DECIDING_STEP: i32 = 160;

impl<C: Cells> TronNode<C> {
    /// The worth to the searching player of a separated duel, in which the paths have these bounds.
    #[inline(always)]
    pub(crate) fn value_of_race(&self, mine: i32, theirs: i32) -> i32 {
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

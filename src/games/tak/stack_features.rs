//! A stack as small numbers, which the features of positions and of moves both take as coordinates.

use super::board::{Tak, Tops};
use super::stack::Stack;
use crate::common::Player;

impl Tak {
    /// The kind on top of an occupied cell: 0 to 2 for the mover's, and 3 to 5 for the opponent's.
    #[inline(always)]
    pub(super) fn top(&self, cell: usize) -> usize {
        3 * (self.tops.owned[self.mover.opponent().side()] >> cell & 1) as usize + self.tops.kind(cell) as usize
    }

    /// The pieces that the top of a stack can carry along: its owner's, and the captives.
    #[inline(always)]
    pub(super) fn load(&self, cell: usize) -> [usize; 2] {
        self.stacks[cell % 64].load(self.rules.size)
    }

    /// A bit for each of up to four pieces under the top, set for a captive, below a leading 1.
    #[inline(always)]
    pub(super) fn order(&self, cell: usize) -> usize {
        let (stack, below) = (self.stacks[cell % 64], (self.hand(cell) - 1).min(4));
        let colours = (stack.top(below + 1) >> 1) as usize;
        1 << below | if stack.owner(0) == Player::SECOND { colours ^ ((1 << below) - 1) } else { colours }
    }
}

impl Stack {
    /// [`Tak::load`], where a hand holds `size` pieces.
    #[inline(always)]
    pub(super) fn load(self, size: usize) -> [usize; 2] {
        let below = self.height().min(size) - 1;
        let seconds = (self.top(below + 1) >> 1).count_ones() as usize;
        if self.owner(0) == Player::SECOND { [seconds, below - seconds] } else { [below - seconds, seconds] }
    }
}

impl Tops {
    /// 0 for no piece, and 1 to 3 for a flat, a wall and a capstone.
    #[inline(always)]
    pub(super) fn strongest(&self, pieces: u64) -> usize {
        usize::from(pieces != 0)
            + usize::from(pieces & self.blockers() != 0)
            + usize::from(pieces & self.capstones != 0)
    }
}

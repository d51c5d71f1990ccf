//! A stack as small numbers, which the features of positions and of moves both take as coordinates.

use super::board::Tak;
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
        let (stack, below) = (self.stacks[cell % 64], self.hand(cell) - 1);
        let seconds = (stack.top(below + 1) >> 1).count_ones() as usize;
        if stack.owner(0) == Player::SECOND { [seconds, below - seconds] } else { [below - seconds, seconds] }
    }

    /// 0 for no piece, and 1 to 3 for a flat, a wall and a capstone.
    #[inline(always)]
    pub(super) fn strongest(&self, pieces: u64) -> usize {
        usize::from(pieces != 0)
            + usize::from(pieces & self.tops.blockers() != 0)
            + usize::from(pieces & self.tops.capstones != 0)
    }
}

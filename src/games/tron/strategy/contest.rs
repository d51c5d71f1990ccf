//! The position as the tree search sees it, with a share for each seat.

use super::arena::{Arena, ME};
use crate::games::tron::cells::Cells;
use crate::search::mcts::{Contest, Fate, Shares, shares_of_two};
use crate::search::{Evaluator, Node, Verdict};

impl<C: Cells> Contest for Arena<C> {
    #[inline(always)]
    fn seats(&self) -> usize {
        self.players
    }

    #[inline(always)]
    fn seat(&self) -> usize {
        self.seat
    }

    #[inline(always)]
    fn fate(&self) -> Option<Fate> {
        let rivals = self.alive & !(1 << ME);
        Some(match self.analysis.verdict? {
            Verdict::Win(plies) => Fate::Won { seat: ME, plies },
            Verdict::Loss(plies) if rivals.is_power_of_two() => Fate::Won { seat: rivals.ilog2() as usize, plies },
            Verdict::Loss(_) => Fate::Unfollowed,
            Verdict::Draw => Fate::Drawn,
        })
    }

    #[inline(always)]
    fn shares(&self, evaluator: &mut Evaluator<'_>) -> Shares {
        if !self.is_crowded() {
            return shares_of_two(self, evaluator);
        }
        let chances = self.chances();
        std::array::from_fn(|seat| chances.get(seat).map_or(0.0, |&chance| chance as f32))
    }
}

//! The position as the tree search sees it, with a share for each seat.

use arrayvec::ArrayVec;

use super::arena::{Arena, ME};
use super::evaluation::worth;
use super::voronoi;
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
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

    /// In a crowd, a player's chance grows with the cube of their territory.
    #[inline(always)]
    fn shares(&self, evaluator: &mut Evaluator<'_>) -> Shares {
        if !self.is_crowded() {
            return shares_of_two(self, evaluator);
        }
        let seats: ArrayVec<usize, MOST_PLAYERS> = self.living().collect();
        let heads: ArrayVec<Point, MOST_PLAYERS> = seats.iter().map(|&seat| self.heads[seat]).collect();
        let (mut territories, mut shares) = ([C::default(); MOST_PLAYERS], Shares::default());
        voronoi::of_many(self.free, &heads, &mut territories);
        for (index, &seat) in seats.iter().enumerate() {
            shares[seat] = (1.0 + worth(territories[index], heads[index]) as f32).powi(3);
        }
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }
}

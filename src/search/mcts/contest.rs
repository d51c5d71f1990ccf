//! What the tree search needs of a game. For two players it all follows from [`Node`].

use crate::game::Player;
use crate::search::{Evaluator, Node, Verdict};

/// Each seat's chance of coming first.
pub(crate) type Shares = [f32; Player::MOST];

/// What is certain about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// The player in this seat wins within so many plies, whatever the others do.
    Won {
        seat: usize,
        plies: usize,
    },
    Drawn,
    /// The search goes no further, though it proves nothing: a position has come back, or the searching
    /// player is out of a game that goes on.
    Unfollowed,
}

/// A position whose players are told apart, and not only its two sides.
pub(crate) trait Contest: Node {
    /// How strongly little-tried moves are favoured.
    const EXPLORATION: f32 = 0.25;
    /// The most moves of a position that count as plausible.
    const WIDTH: usize = usize::MAX;

    #[inline(always)]
    fn seats(&self) -> usize {
        2
    }

    /// The seat of the player to move.
    #[inline(always)]
    fn seat(&self) -> usize {
        self.side()
    }

    #[inline(always)]
    fn fate(&self) -> Option<Fate> {
        self.verdict().map(|verdict| match verdict {
            Verdict::Win(plies) => Fate::Won { seat: self.side(), plies },
            Verdict::Loss(plies) => Fate::Won { seat: 1 - self.side(), plies },
            Verdict::Draw => Fate::Drawn,
        })
    }

    /// How many well-ranked moves are played from the edge of the tree, in the hope of a result.
    #[inline(always)]
    fn playout_plies(&self) -> usize {
        0
    }

    /// The worth of a position that is neither won nor drawn.
    #[inline(always)]
    fn shares(&self, evaluator: &mut Evaluator<'_>) -> Shares {
        shares_of_two(self, evaluator)
    }
}

/// The shares of a node's two sides, by its evaluation.
#[inline(always)]
pub(crate) fn shares_of_two(node: &impl Node, evaluator: &mut Evaluator<'_>) -> Shares {
    let own = node.win_chance(node.evaluate(evaluator)) as f32;
    let mut shares = [1.0 - own; Player::MOST];
    shares[node.side()] = own;
    shares
}

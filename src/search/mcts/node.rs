//! What the tree search needs of a game. For two players it all follows from [`Node`].

use crate::common::{Player, ProvenResult};
use crate::network::Evaluator;
use crate::search::Node;

/// Each seat's reward, from 0 to 1. The searching player's is their chance of coming first.
pub(crate) type ValueVector = [f32; Player::MOST];

/// What is certain about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MctsProof {
    /// The player in this seat wins within so many plies, whatever the others do.
    Won {
        seat: usize,
        plies: usize,
    },
    Drawn,
    /// The search goes no further, though it proves nothing: a position has come back, or the searching
    /// player is out of a game that goes on.
    Unproven,
}

/// A position whose players are told apart, and not only its two sides.
pub(crate) trait MctsNode: Node {
    /// How strongly little-tried moves are favoured.
    const EXPLORATION: f32 = 0.25;
    /// The most moves of a position that count as plausible.
    const WIDTH: usize = usize::MAX;

    /// A move's prior, from its place in the order and its policy gap. The first move has 1.
    #[inline(always)]
    fn prior(&self, place: usize, _policy_gap: i32) -> f32 {
        1.0 / (1 + place) as f32
    }

    /// Plays a move that so many more will follow before the position is looked at, if that saves work. Until then only
    /// its seat and its threat need be right.
    #[inline(always)]
    fn play_lazily(&mut self, _mv: Self::Move, _plies_to_follow: usize) -> Option<Self::Undo> {
        None
    }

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
    fn mcts_proof(&self) -> Option<MctsProof> {
        self.proven_result().map(|proven_result| match proven_result {
            ProvenResult::Win(plies) => MctsProof::Won { seat: self.side(), plies },
            ProvenResult::Loss(plies) => MctsProof::Won { seat: 1 - self.side(), plies },
            ProvenResult::Draw => MctsProof::Drawn,
        })
    }

    /// How many well-ranked moves are played from the edge of the tree, in the hope of a result.
    #[inline(always)]
    fn playout_plies(&self) -> usize {
        0
    }

    /// Whether a walk may end here.
    #[inline(always)]
    fn has_values(&self) -> bool {
        !self.is_mid_round()
    }

    /// The worth of a position that is neither won nor drawn.
    #[inline(always)]
    fn values(&self, evaluator: &mut Evaluator<'_>) -> ValueVector {
        values_of_two(self, evaluator)
    }
}

/// The shares of a node's two sides, by its evaluation.
#[inline(always)]
pub(crate) fn values_of_two(node: &impl Node, evaluator: &mut Evaluator<'_>) -> ValueVector {
    let own = node.win_chance(node.evaluate(evaluator)) as f32;
    let mut values = [1.0 - own; Player::MOST];
    values[node.side()] = own;
    values
}

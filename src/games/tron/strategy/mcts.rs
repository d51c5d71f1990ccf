//! The position as the tree search sees it, with a share for each seat.

use super::state::{ME, TronNode};
use crate::common::ProvenResult;
use crate::games::tron::cells::Cells;
use crate::network::Evaluator;
use crate::search::Node;
use crate::search::mcts::{MctsNode, MctsProof, ValueVector, values_of_two};

impl<C: Cells> MctsNode for TronNode<C> {
    /// The order of moves is a guess that only serves to find cutoffs.
    const PRIOR_DECAY: f32 = 0.0;

    #[inline(always)]
    fn seats(&self) -> usize {
        self.players
    }

    #[inline(always)]
    fn seat(&self) -> usize {
        self.seat
    }

    #[inline(always)]
    fn mcts_proof(&self) -> Option<MctsProof> {
        let rivals = self.alive & !(1 << ME);
        Some(match self.analysis.proven_result? {
            ProvenResult::Win(plies) => MctsProof::Won { seat: ME, plies },
            ProvenResult::Loss(plies) if rivals.is_power_of_two() => {
                MctsProof::Won { seat: rivals.ilog2() as usize, plies }
            }
            ProvenResult::Loss(_) => MctsProof::Unproven,
            ProvenResult::Draw => MctsProof::Drawn,
        })
    }

    #[inline(always)]
    fn has_values(&self) -> bool {
        !self.has_moves_pending()
    }

    #[inline(always)]
    fn values(&self, evaluator: &mut Evaluator<'_>) -> ValueVector {
        if !self.is_multiplayer() {
            return values_of_two(self, evaluator);
        }
        let rewards = self.rewards(evaluator);
        std::array::from_fn(|seat| rewards.get(seat).map_or(0.0, |&reward| reward as f32))
    }
}

//! The position as the tree search sees it, with a share for each seat.

use super::state::{ME, TronNode};
use crate::common::ProvenResult;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::network::{Evaluator, POLICY_SCALE};
use crate::search::Node;
use crate::search::mcts::{MctsNode, MctsProof, ValueVector, values_of_two};

/// The policy is sometimes wrong where it is sure.
const LEAST_PRIOR: f32 = 0.015;

impl<C: Cells> MctsNode for TronNode<C> {
    /// Without the policy, the order of moves is a guess that only serves to find cutoffs.
    #[inline(always)]
    fn prior(&self, _: usize, policy_gap: i32) -> f32 {
        if self.has_policy() { libm::expf(-policy_gap as f32 / POLICY_SCALE as f32).max(LEAST_PRIOR) } else { 1.0 }
    }

    /// It leaves out the analysis. A round under way needs that of its start.
    #[inline(always)]
    fn play_lazily(&mut self, direction: Direction, plies_to_follow: usize) -> Option<Self> {
        let round = if self.rules.simultaneous { self.players } else { 1 };
        (plies_to_follow >= round).then(|| self.take_turn(direction))
    }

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

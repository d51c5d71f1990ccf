//! Forward pruning. None is used in a full-width search, and none yields a proof.

use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, Tuning};

/// Margins that grow with the depth stop being trustworthy beyond it.
const DEEPEST_FUTILITY: i32 = 7;
/// The history slot of the first side's null move. The second side's is the next one.
const NULL_MOVE_SLOT: u32 = 0xfffe;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Whether the side to move stands better than at its last turn. With no evaluation to compare, it is taken to.
    #[inline(always)]
    pub fn is_improving(&self, ply: usize) -> bool {
        let earlier = ply.checked_sub(2).and_then(|earlier| self.frames[earlier].eval);
        self.frames[ply].eval.zip(earlier).is_none_or(|(now, earlier)| now > earlier)
    }

    /// Ends a node early if it is so good that the opponent will surely avoid it.
    #[inline(always)]
    pub fn prune_before_moves(&mut self, eval: Score, depth: i32, ply: usize, beta: Score) -> Option<Score> {
        if beta.is_proof() || eval < beta {
            return None;
        }
        // Reverse futility pruning.
        let relief = if self.is_improving(ply) { self.tuning.improving_margin } else { 0 };
        let margin = (self.tuning.reverse_futility * depth - relief).max(0);
        if self.tuning.reverse_futility > 0 && depth <= DEEPEST_FUTILITY && eval - margin >= beta {
            return Some(eval - margin);
        }
        // Null move pruning: if even a pass holds beta, some move will.
        if self.tuning.null_move == 0 || depth < 2 || self.frames[ply - 1].is_null_move || !self.node.null_move() {
            return None;
        }
        // No threat stands, so the opponent has no win in one.
        self.frames[ply].is_null_move = true;
        self.frames[ply + 1].last_moves = [NULL_MOVE_SLOT + self.node.side() as u32, self.frames[ply].last_moves[0]];
        self.frames[ply + 1].is_cut_node = false;
        let by_lead = (eval.value() - beta.value()).checked_div(self.tuning.null_move_margin).unwrap_or(0).min(3);
        let reduced = depth - 1 - self.tuning.null_move - depth / 4 - by_lead;
        let score = self.search_child(true, reduced, ply, Window::above(beta - 1));
        self.frames[ply].is_null_move = false;
        self.node.null_move();
        // A pass is no legal move, so a win after it proves nothing.
        (score >= beta).then(|| if score.is_proof() { beta } else { score })
    }

    /// Policy pruning: how far below the first quiet move another may be, and still deserve a search.
    #[inline(always)]
    pub fn largest_policy_gap(&self, depth: i32, is_pv: bool) -> i32 {
        let Tuning { policy_pruning, policy_pruning_growth, pv_policy_pruning, .. } = self.tuning;
        if policy_pruning == 0 || (is_pv && pv_policy_pruning == 0) {
            return i32::MAX;
        }
        policy_pruning + policy_pruning_growth * (depth - 1) + if is_pv { pv_policy_pruning } else { 0 }
    }

    /// Late move pruning at a PV node: how many quiet moves deserve a search.
    #[inline(always)]
    pub fn pv_late_move_limit(&self, depth: i32) -> i32 {
        let Tuning { late_moves, pv_policy_pruning, .. } = self.tuning;
        if late_moves > 0 && pv_policy_pruning > 0 { late_moves + 2 + depth * depth } else { i32::MAX }
    }

    /// Futility pruning and late move pruning: how many quiet moves deserve a search.
    #[inline(always)]
    pub fn late_move_limit(&self, eval: Score, depth: i32, alpha: Score) -> i32 {
        let Tuning { futility: margin, late_moves, late_moves_growth, .. } = self.tuning;
        if margin > 0 && depth <= DEEPEST_FUTILITY && !alpha.is_proof() && eval + margin * depth <= alpha {
            0
        } else if late_moves > 0 {
            late_moves + (depth * depth - 1) * late_moves_growth / 100
        } else {
            i32::MAX
        }
    }

    /// Futility pruning of a late move, whose reduced search would have `depth` plies.
    #[inline(always)]
    pub fn is_futile(&self, depth: i32, ply: usize, window: Window) -> bool {
        let margin = self.tuning.late_futility;
        (margin > 0 && depth <= DEEPEST_FUTILITY && !window.is_pv && !window.alpha.is_proof())
            && self.frames[ply].eval.is_some_and(|eval| eval + margin * (depth.max(0) + 1) <= window.alpha)
    }
}

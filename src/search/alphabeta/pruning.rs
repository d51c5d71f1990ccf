//! Forward pruning and reductions. None is used in a full-width search, and none yields a proof.

use super::worker::{Window, Worker};
use crate::search::cpu::Cpu;
use crate::search::learned::POLICY_SCALE;
use crate::search::{Node, Score, Tuning};

/// Margins that grow with the depth stop being trustworthy beyond it.
const DEEPEST_FUTILITY: i32 = 7;

/// Late move reductions (LMR): by how many plies a late move's search is shortened.
pub(super) struct Reductions {
    /// 32 ln(n).
    logarithms: [i32; 64],
    strength: i32,
    policy_lmr: i32,
}

impl Reductions {
    pub fn new(tuning: &Tuning) -> Self {
        let logarithms = std::array::from_fn(|n| (32.0 * libm::log(n.max(1) as f64)).round() as i32);
        Self { logarithms, strength: tuning.lmr, policy_lmr: tuning.policy_lmr }
    }

    #[inline(always)]
    pub fn plies(&self, depth: i32, moves_tried: i32, policy_gap: i32) -> i32 {
        const ONE_PLY: i32 = 32 * 32 * 100;
        let log = |n: i32| self.logarithms[n.clamp(0, 63) as usize];
        let by_policy = policy_gap.min(20 * POLICY_SCALE) * self.policy_lmr / POLICY_SCALE * (ONE_PLY / 100);
        (log(depth) * log(moves_tried + 1) * self.strength + by_policy + ONE_PLY * 2 / 3) / ONE_PLY
    }
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Ends a node early if it is so good that the opponent will surely avoid it.
    #[inline(always)]
    pub fn prune_before_moves(&mut self, eval: Score, depth: i32, ply: usize, beta: Score) -> Option<Score> {
        if beta.is_proof() || eval < beta {
            return None;
        }
        // Reverse futility pruning.
        let margin = self.tuning.reverse_futility;
        if margin > 0 && depth <= DEEPEST_FUTILITY && eval - margin * depth >= beta {
            return Some(eval - margin * depth);
        }
        // Null move pruning: if even a pass holds beta, some move will.
        if self.tuning.null_move == 0 || depth < 2 || self.frames[ply - 1].is_null_move || !self.node.null_move() {
            return None;
        }
        // No threat stands, so the opponent has no win in one.
        self.frames[ply].is_null_move = true;
        let reduced = depth - 1 - self.tuning.null_move - depth / 4;
        let score = self.search_child(true, reduced, ply, Window::above(beta - 1));
        self.frames[ply].is_null_move = false;
        self.node.null_move();
        // A pass is no legal move, so a win after it proves nothing.
        (score >= beta).then(|| if score.is_proof() { beta } else { score })
    }

    /// Policy pruning: how far below the first quiet move another may be, and still deserve a search.
    #[inline(always)]
    pub fn largest_policy_gap(&self, depth: i32, is_pv: bool) -> i32 {
        let Tuning { policy_pruning, pv_policy_pruning, .. } = self.tuning;
        if policy_pruning == 0 || (is_pv && pv_policy_pruning == 0) {
            return i32::MAX;
        }
        policy_pruning * (depth + 3) / 4 + if is_pv { pv_policy_pruning } else { 0 }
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
        let (margin, late_moves) = (self.tuning.futility, self.tuning.late_moves);
        if margin > 0 && depth <= DEEPEST_FUTILITY && !alpha.is_proof() && eval + margin * depth <= alpha {
            0
        } else if late_moves > 0 {
            late_moves + depth * depth - 1
        } else {
            i32::MAX
        }
    }
}

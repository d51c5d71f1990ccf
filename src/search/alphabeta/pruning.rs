//! The guesses that save work. None is made in a full-width search, and none yields a proof.

use super::worker::{Window, Worker};
use crate::search::cpu::Cpu;
use crate::search::learned::RANKS_PER_LOGIT;
use crate::search::{Node, Score, Tuning};

/// Margins that grow with the depth stop being trustworthy beyond it.
const DEEPEST_FUTILITY: i32 = 7;

/// By how many plies a late move's search is shortened.
pub(super) struct Reductions {
    /// 32 ln(n).
    logarithms: [i32; 64],
    strength: i32,
    doubt: i32,
}

impl Reductions {
    pub fn new(tuning: &Tuning) -> Self {
        let logarithms = std::array::from_fn(|n| (32.0 * (n.max(1) as f64).ln()).round() as i32);
        Self { logarithms, strength: tuning.reduction, doubt: tuning.doubt }
    }

    #[inline(always)]
    pub fn plies(&self, depth: i32, moves_tried: i32, shortfall: i32) -> i32 {
        const ONE_PLY: i32 = 32 * 32 * 100;
        let log = |n: i32| self.logarithms[n.clamp(0, 63) as usize];
        let by_rank = shortfall.min(20 * RANKS_PER_LOGIT) * self.doubt / RANKS_PER_LOGIT * (ONE_PLY / 100);
        (log(depth) * log(moves_tried + 1) * self.strength + by_rank + ONE_PLY * 2 / 3) / ONE_PLY
    }
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Ends a node early if it is so good that the opponent will surely avoid it.
    #[inline(always)]
    pub fn cut_without_moving(&mut self, eval: Score, depth: i32, ply: usize, beta: Score) -> Option<Score> {
        if beta.is_proof() || eval < beta {
            return None;
        }
        let margin = self.tuning.reverse_futility;
        if margin > 0 && depth <= DEEPEST_FUTILITY && eval - margin * depth >= beta {
            return Some(eval - margin * depth);
        }
        if self.tuning.null_move == 0 || depth < 2 || self.frames[ply - 1].passed || !self.node.pass() {
            return None;
        }
        // If even a pass holds beta, some move will. No threat stands, so the opponent has no win in one.
        self.frames[ply].passed = true;
        let reduced = depth - 1 - self.tuning.null_move - depth / 4;
        let score = self.search_child(true, reduced, ply, Window::above(beta - 1));
        self.frames[ply].passed = false;
        self.node.pass();
        // A pass is no legal move, so a win after it proves nothing.
        (score >= beta).then(|| if score.is_proof() { beta } else { score })
    }

    /// How far below the first quiet move another may be ranked, and still deserve a search.
    #[inline(always)]
    pub fn most_shortfall_worth_trying(&self, depth: i32, is_principal: bool) -> i32 {
        let Tuning { rank_pruning, principal_pruning, .. } = self.tuning;
        if rank_pruning == 0 || (is_principal && principal_pruning == 0) {
            return i32::MAX;
        }
        rank_pruning * (depth + 3) / 4 + if is_principal { principal_pruning } else { 0 }
    }

    /// How many quiet moves deserve a search on the principal line.
    #[inline(always)]
    pub fn principal_moves_worth_trying(&self, depth: i32) -> i32 {
        let Tuning { late_moves, principal_pruning, .. } = self.tuning;
        if late_moves > 0 && principal_pruning > 0 { late_moves + 2 + depth * depth } else { i32::MAX }
    }

    /// How many quiet moves deserve a search.
    #[inline(always)]
    pub fn quiet_moves_worth_trying(&self, eval: Score, depth: i32, alpha: Score) -> i32 {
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

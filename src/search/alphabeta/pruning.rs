//! Forward pruning. None is used in a full-width search, and none makes a proof of a guess.

use super::moves::Plan;
use super::window::Window;
use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::transposition::{Bound, Entry};
use crate::search::{Node, Score, Tuning};

/// Margins that grow with the depth stop being trustworthy beyond it.
const DEEPEST_FUTILITY: i32 = 7;
/// By how many plies ProbCut's search is shorter, and how many quiet moves it tries.
const PROBCUT_REDUCTION: i32 = 3;
const PROBCUT_MOVES: i32 = 2;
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

    /// ProbCut: if one of the first moves beats beta by a margin in a short search, it is taken to hold in a full one.
    #[inline(always)]
    pub fn probcut(&mut self, plan: &Plan<N::Move>, entry: Option<Entry>, window: Window) -> Option<Score> {
        let (margin, depth, ply) = (self.tuning.probcut, plan.depth - PROBCUT_REDUCTION, plan.ply);
        let is_promising = !window.beta.is_proof() && self.frames[ply].eval.is_some_and(|eval| eval >= window.beta);
        if margin == 0 || depth < 1 || window.is_pv || !is_promising {
            return None;
        }
        let bar = Score::estimate(window.beta.value() + margin);
        if entry.is_some_and(|entry| i32::from(entry.depth) + 1 >= depth && Score::unpack(entry.score, ply) <= bar) {
            return None;
        }
        let short = Plan { depth, quiet_moves: PROBCUT_MOVES, reduction: 0, ..*plan };
        let (score, best) = self.try_moves(&short, Window::above(bar));
        if score <= bar || self.counter.stopped {
            return None;
        }
        let (best, depth) = (best.map(MoveCode::code), depth as u8);
        let entry = Entry { best, score: score.pack(ply), depth, bound: Bound::Lower, full_width: false };
        self.table.store(self.node.hash(), entry);
        Some(score.biased(-margin))
    }

    /// Policy pruning: how far below the first quiet move another may be, and still deserve a search.
    #[inline(always)]
    pub fn largest_policy_gap(&self, depth: i32, is_pv: bool) -> i32 {
        let Tuning { policy_pruning, policy_pruning_growth, pv_policy_pruning, policy_pruning_depth, .. } = self.tuning;
        if policy_pruning == 0 || (is_pv && pv_policy_pruning == 0) || (1..depth).contains(&policy_pruning_depth) {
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

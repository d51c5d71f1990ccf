//! Late move reductions (LMR): by how many plies a late move's search is shortened.

use super::history;
use crate::network::POLICY_SCALE;
use crate::search::Tuning;

/// Reductions add up in these fractions of a ply, and are then rounded down.
pub(super) const ONE_PLY: i32 = 100;
const LOG_SCALE: i32 = 32;

pub(super) struct Reductions {
    /// ln(n), times [`LOG_SCALE`].
    logarithms: [i32; 64],
}

impl Reductions {
    pub fn new() -> Self {
        let logarithm = |n: usize| (f64::from(LOG_SCALE) * libm::log(n.max(1) as f64)).round() as i32;
        Self { logarithms: std::array::from_fn(logarithm) }
    }

    /// The part of a reduction that is the move's own.
    #[inline(always)]
    pub fn of_move(&self, tuning: &Tuning, depth: i32, moves_tried: i32, policy_gap: i32, history_score: i32) -> i32 {
        let log = |n: i32| self.logarithms[n.clamp(0, 63) as usize];
        tuning.lmr_base
            + log(depth) * log(moves_tried + 1) * tuning.lmr / (LOG_SCALE * LOG_SCALE)
            + policy_gap.min(20 * POLICY_SCALE) * tuning.policy_lmr / POLICY_SCALE
            - history_score * tuning.lmr_history / history::LIMIT
    }

    /// In whole plies.
    pub fn at_root(&self, tuning: &Tuning, depth: i32, moves_tried: i32, policy_gap: i32) -> i32 {
        (self.of_move(tuning, depth, moves_tried, policy_gap, 0) - tuning.lmr_pv) / ONE_PLY
    }
}

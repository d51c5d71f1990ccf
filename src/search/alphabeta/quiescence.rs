//! Quiescence search: plays on at the leaves until the position is calm enough to evaluate.

use super::MAX_PLY;
use super::picker::Picker;
use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, Stage, Threat};

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Scores a position without a proven result, following forcing moves for at most `plies`.
    pub fn quiesce(&mut self, plies: i32, ply: usize, window: Window) -> Score {
        self.cpu.run(
            #[inline(always)]
            || self.quiesce_node(plies, ply, window),
        )
    }

    #[inline(always)]
    fn quiesce_node(&mut self, plies: i32, ply: usize, mut window: Window) -> Score {
        if plies == 0 || ply == MAX_PLY {
            return self.corrected_eval(ply);
        }
        // Stand pat: a side may decline the forcing moves and keep its evaluation, unless it would lose next move.
        let threat = self.node.threat();
        let must_move = threat == Some(Threat::IMMEDIATE);
        let mut best = if must_move { Score::loss_in(ply + 2) } else { self.corrected_eval(ply) };
        if best >= window.beta {
            return best;
        }
        if !must_move
            && self.tuning.leaf_threat_search > 0
            && let Some(win) = self.glance_at_threats(ply)
        {
            return win;
        }
        let mut picker = Picker::new(self, None, threat);
        while best < window.beta && !self.counter.stopped {
            window.alpha = window.alpha.max(best);
            let last_stage = if best.is_loss() { Stage::Unlikely } else { Stage::Forcing };
            let Some(mv) = picker.next(self, ply, last_stage) else { break };
            let score = self.after(
                mv,
                ply,
                #[inline(always)]
                |worker, flips| match flips {
                    true => -worker.quiesce(plies - 1, ply + 1, window.flipped()),
                    false => worker.quiesce(plies - 1, ply + 1, window),
                },
            );
            if window.is_pv && score > window.alpha {
                self.update_pv(mv, ply);
            }
            best = best.max(score);
        }
        picker.finish(self);
        best
    }
}

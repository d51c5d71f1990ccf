//! Quiescence search: plays on at the leaves until the position is calm enough to evaluate.

use super::MAX_PLY;
use super::picker::Picker;
use super::table::refined;
use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, Stage, Threat};

/// The worth of a position in which no defence to a slower threat holds. It is no proof, since moves that only put the
/// threat off are not tried. If the evaluation stood here, those moves would push a loss over the horizon.
const WITHOUT_A_DEFENCE: i32 = -1_200;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Scores a position without a proven result, following noisy moves for at most `plies`.
    pub fn quiesce(&mut self, plies: i32, ply: usize, window: Window) -> Score {
        self.cpu.run(
            #[inline(always)]
            || self.quiesce_node(plies, ply, window),
        )
    }

    #[inline(always)]
    fn quiesce_node(&mut self, plies: i32, ply: usize, mut window: Window) -> Score {
        let entry = if self.tuning.quiescence_table > 0 { self.table.probe(self.node.hash()) } else { None };
        let cutoff = entry.filter(|_| !window.is_pv).and_then(|entry| self.table_cutoff(entry, 0, ply, window, false));
        if let Some(score) = cutoff {
            return score;
        } else if plies == 0 || ply == MAX_PLY {
            return self.corrected_eval(ply);
        }
        // Stand pat: a side may decline the noisy moves and keep its evaluation, unless it must answer a threat.
        let threat = self.node.threat();
        let mut best = match threat {
            None => refined(self.corrected_eval(ply), entry),
            Some(Threat::IMMEDIATE) => Score::loss_in(ply + 2),
            Some(_) => Score::estimate(WITHOUT_A_DEFENCE),
        };
        if best >= window.beta {
            return best;
        }
        if threat != Some(Threat::IMMEDIATE)
            && self.tuning.leaf_threat_search > 0
            && let Some(win) = self.glance_at_threats(ply)
        {
            return win;
        }
        let mut picker = Picker::for_quiescence(self, threat);
        let mut moves_left = if self.tuning.quiescence_moves > 0 { self.tuning.quiescence_moves } else { i32::MAX };
        while best < window.beta && (moves_left > 0 || best.is_loss()) && !self.counter.stopped {
            moves_left -= 1;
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

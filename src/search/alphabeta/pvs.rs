//! Principal variation search (PVS): the nodes between the root and the leaves.

use super::MAX_PLY;
use super::moves::Plan;
use super::table::{refined, refutes};
use super::window::Window;
use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::transposition::{Bound, Entry};
use crate::search::{Node, Score, Threat};

/// A shallower node is not worth the test of whether its best move is the only good one.
const SHALLOWEST_SINGULAR: i32 = 9;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Searches the position just reached from `ply`, and scores it for the side that moved.
    #[inline(always)]
    pub fn search_child(&mut self, flips: bool, depth: i32, ply: usize, window: Window) -> Score {
        let window = if flips { window.flipped() } else { window };
        let score = if (depth > 0 || self.node.is_mid_round()) && ply + 1 < MAX_PLY {
            self.search(depth.max(1), ply + 1, window)
        } else if let Some(probed) = self.probe_tablebases() {
            probed.estimate()
        } else {
            self.quiesce(self.tuning.quiescence, ply + 1, window)
        };
        if flips { -score } else { score }
    }

    /// Scores a move at a node of `depth`. Unless it is the first, it gets a reduced null-window search, and
    /// is searched again at full depth, and then with the full window, only if it beats alpha.
    #[inline(always)]
    pub fn search_move(&mut self, mv: N::Move, depth: i32, ply: usize, window: Window, late: Option<i32>) -> Score {
        self.after(
            mv,
            ply,
            #[inline(always)]
            |worker, flips| {
                let (mut reduction, mut probe) = match late {
                    Some(reduction) => (reduction.min(depth - 2).max(0), Window::above(window.alpha)),
                    None => (0, window),
                };
                loop {
                    let is_cut_node = !probe.is_pv && (reduction > 0 || !worker.frames[ply].is_cut_node);
                    worker.frames[ply + 1].is_cut_node = is_cut_node;
                    let score = worker.search_child(flips, depth - 1 - reduction, ply, probe);
                    if score <= window.alpha || worker.counter.stopped {
                        return score;
                    } else if reduction > 0 {
                        reduction = 0;
                    } else if window.is_pv && !probe.is_pv {
                        probe = window;
                    } else {
                        return score;
                    }
                }
            },
        )
    }

    fn search(&mut self, depth: i32, ply: usize, window: Window) -> Score {
        self.cpu.run(
            #[inline(always)]
            || self.search_node(depth, ply, window),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, mut depth: i32, ply: usize, window: Window) -> Score {
        // Mate distance pruning: no line from here can beat a proof that is already shorter.
        if Score::win_in(ply + 1) <= window.alpha {
            return Score::win_in(ply + 1);
        } else if Score::loss_in(ply + 1) >= window.beta {
            return Score::loss_in(ply + 1);
        }
        let full_width = self.is_full_width(depth);
        let key = self.node.hash();
        let entry = self.table.probe(key);
        // Transposition table cutoff.
        if let Some(score) = entry.and_then(|entry| self.table_cutoff(entry, depth, ply, window, full_width)) {
            return score;
        }
        let stored_depth = depth as u8;
        let first = entry.and_then(|entry| entry.best).map(N::Move::from_code).filter(|&mv| self.node.is_legal(mv));
        let threat = self.node.threat();
        (self.frames[ply].eval, self.frames[ply + 2].cutoffs) = (None, 0);
        let (mut quiet_moves, mut largest_policy_gap) = (i32::MAX, i32::MAX);
        if !full_width {
            largest_policy_gap = self.largest_policy_gap(depth, window.is_pv);
        }
        if let Some(threat) = threat {
            depth += self.extension(threat, ply, full_width);
        } else if !full_width {
            if self.node.is_settled() {
                return self.evaluate();
            } else if window.is_pv {
                if self.tuning.prunes() {
                    self.frames[ply].eval = Some(self.corrected_eval(ply));
                }
                quiet_moves = self.pv_late_move_limit(depth);
            } else if self.tuning.prunes() && !self.node.is_mid_round() {
                let mut eval = self.corrected_eval(ply);
                self.frames[ply].eval = Some(eval);
                if self.tuning.table_eval > 0 {
                    eval = refined(eval, entry);
                }
                if let Some(score) = self.prune_before_moves(eval, depth, ply, window.beta) {
                    return score;
                }
                quiet_moves = self.late_move_limit(eval, depth, window.alpha);
            }
            // Internal iterative reduction (IIR).
            if first.is_none() && (2..=depth).contains(&self.tuning.iir) {
                depth -= 1;
            }
        }

        let (first_extension, reduction) = (Some(0), self.node_reduction(ply, window, threat));
        let mut plan =
            Plan { depth, ply, full_width, threat, first, first_extension, quiet_moves, largest_policy_gap, reduction };
        if let Some(score) = self.probcut(&plan, entry, window) {
            return score;
        }
        if let Some(bar) = entry.and_then(|entry| self.singular_bar(&plan, entry)) {
            let others = Plan { depth: depth / 2, first_extension: None, ..plan };
            if self.try_moves(&others, Window::above(bar)).0 <= bar {
                plan.first_extension = Some(1);
            } else if self.tuning.multi_cut > 0 && bar >= window.beta && !window.beta.is_proof() {
                // Multi-cut: the table's move and another both seem to fail high.
                return bar;
            }
        }
        let (score, best) = self.try_moves(&plan, window);
        if !self.counter.stopped {
            let bound = window.bound_of(score);
            if let Some(eval) = self.frames[ply].eval.filter(|&eval| !score.is_proof() && refutes(bound, score, eval)) {
                self.corrections.learn(self.correction_slots(ply), score.value() - eval.value(), depth);
            }
            let best = best.or(first).map(MoveCode::code);
            self.table.store(key, Entry { best, score: score.pack(ply), depth: stored_depth, bound, full_width });
        }
        score
    }

    /// What the kind of node adds to each late move's reduction.
    #[inline(always)]
    fn node_reduction(&self, ply: usize, window: Window, threat: Option<Threat>) -> i32 {
        i32::from(self.frames[ply].is_cut_node) * self.tuning.lmr_cut
            + i32::from(!self.is_improving(ply)) * self.tuning.lmr_worsening
            - i32::from(window.is_pv) * self.tuning.lmr_pv
            - i32::from(threat.is_some()) * self.tuning.lmr_threat
    }

    /// Threat extension: the plies added where a threat must be answered. Its few answers cost little.
    #[inline(always)]
    fn extension(&self, threat: Threat, ply: usize, full_width: bool) -> i32 {
        let plies = if threat == Threat::IMMEDIATE {
            self.tuning.threat_extension
        } else if (ply / 2).is_multiple_of(2) && !full_width {
            self.tuning.slow_threat_extension
        } else {
            0
        };
        if (ply as i32) < 2 * self.root_depth { plies.min(1) } else { 0 }
    }

    /// Singular extension: the score that no other move may beat if the table's is to count as forced.
    #[inline(always)]
    fn singular_bar(&self, plan: &Plan<N::Move>, entry: Entry) -> Option<Score> {
        let Plan { depth, ply, .. } = *plan;
        let score = Score::unpack(entry.score, ply);
        let is_candidate = self.tuning.singular > 0
            && depth >= SHALLOWEST_SINGULAR
            && plan.first.is_some()
            && !plan.full_width
            && plan.threat != Some(Threat::IMMEDIATE)
            && (ply as i32) < 2 * self.root_depth
            && entry.bound != Bound::Upper
            && i32::from(entry.depth) + 3 >= depth
            && !score.is_proof();
        is_candidate.then(|| Score::estimate(score.value() - self.tuning.singular))
    }

    /// A search that reaches the end of the game guesses nothing, so that its draws are proofs too.
    #[inline(always)]
    pub fn is_full_width(&self, depth: i32) -> bool {
        self.is_shortening_proof || self.node.plies_left().is_some_and(|plies| plies <= depth as usize)
    }
}

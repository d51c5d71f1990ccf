//! Threat search: looks for a win in which every move threatens to win at once, such as a tinuë in Tak or
//! continuous fours (VCF) in Gomoku.
//!
//! The attacker has few moves and the defender tries all, so it sees far, and its wins are proofs. They
//! go into the transposition table, where the main search finds them.

use super::picker::Picker;
use super::root_move::RootMove;
use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::transposition::{Bound, Entry};
use crate::search::{Node, Score, Stage, Threat};

/// Failed attacks are stored under keys of their own, since they say nothing about a position's worth.
const FAILURE_SALT: u64 = 0x6a09_e667_f3bc_c908;
const MOST_THREATS: i32 = 30;
/// With so good a chance, a forced win is likely, and is worth more than another ply of estimates.
const FAR_AHEAD: f64 = 0.98;
const SHARES_WHEN_FAR_AHEAD: u64 = 8;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Spends a share of the nodes so far on an attack from the root, and as many on one against the best move yet.
    pub fn threat_search_near_root(&mut self, moves: &mut [RootMove<N::Move>]) {
        let nodes = self.shared.budget.nodes() * self.tuning.root_threat_search as u64 / 100;
        let is_far_ahead = self.node.win_chance(moves[0].score.value()) > FAR_AHEAD;
        if self.attack_ever_longer(0, if is_far_ahead { SHARES_WHEN_FAR_AHEAD * nodes } else { nodes })
            && let Some(entry) = self.table.probe(self.node.hash())
            && let Some(root) = moves.iter_mut().find(|root| Some(root.mv.code()) == entry.best)
        {
            // A sacrifice may look too poor for the root to try.
            (root.stage, root.policy_gap) = (Stage::Forcing, 0);
        }
        self.after(moves[0].mv, 0, |worker, _| {
            worker.attack_ever_longer(1, nodes);
            Score::DRAW
        });
    }

    /// Whether it finds a win.
    fn attack_ever_longer(&mut self, ply: usize, nodes: u64) -> bool {
        self.attacks_left = nodes;
        for threats in 1..=MOST_THREATS {
            let is_won = self.attack(threats, ply).is_win();
            if is_won || self.attacks_left == 0 || self.stopped {
                return is_won;
            }
        }
        false
    }

    /// A win for the side to move within so many threats, or else a score that means nothing.
    pub fn attack(&mut self, threats: i32, ply: usize) -> Score {
        self.cpu.run(
            #[inline(always)]
            || self.attack_node(threats, ply),
        )
    }

    #[inline(always)]
    fn attack_node(&mut self, threats: i32, ply: usize) -> Score {
        let (key, base) = (self.node.hash(), self.move_stack.len());
        self.node.generate_threats(&mut self.evaluator.list(&mut self.move_stack));
        if self.move_stack.len() == base {
            return Score::DRAW;
        }
        let known = self.table.probe(key).and_then(|entry| self.proof_in(entry, ply)).filter(|score| score.is_win());
        let has_failed = self.table.probe(key ^ FAILURE_SALT).is_some_and(|entry| i32::from(entry.depth) >= threats);
        let mut result = known.or(has_failed.then_some(Score::DRAW));
        self.move_stack[base..].sort_unstable();
        while result.is_none() && self.move_stack.len() > base {
            if self.attacks_left == 0 || self.stopped {
                result = Some(Score::DRAW);
            } else if let Some(scored) = self.move_stack.pop() {
                self.attacks_left -= 1;
                result = self.try_threat(N::Move::from_code(scored.code()), threats, ply);
            }
        }
        self.move_stack.truncate(base);
        if result.is_none() && self.attacks_left > 0 && !self.stopped {
            let failure = Entry { best: None, score: 0, depth: threats as u8, bound: Bound::Upper, full_width: false };
            self.table.store(key ^ FAILURE_SALT, failure);
        }
        result.unwrap_or(Score::DRAW)
    }

    #[inline(always)]
    fn try_threat(&mut self, mv: N::Move, threats: i32, ply: usize) -> Option<Score> {
        let score = self.after(
            mv,
            ply,
            #[inline(always)]
            |worker, flips| {
                let is_threat = flips && worker.node.threat() == Some(Threat::IMMEDIATE);
                if is_threat { -worker.defend(threats - 1, ply + 1) } else { Score::DRAW }
            },
        );
        score.is_win().then(|| self.store_proof(Some(mv), score, ply))
    }

    /// A loss for the threatened side to move, or else a score that means nothing.
    #[inline(always)]
    fn defend(&mut self, threats: i32, ply: usize) -> Score {
        let (mut longest, mut best) = (Score::loss_in(ply + 2), None);
        let last_refutation = self.frames[ply].killer.filter(|&mv| self.node.is_legal(mv));
        let mut picker = Picker::new(self, last_refutation, Some(Threat::IMMEDIATE));
        while longest.is_loss()
            && let Some(mv) = picker.next(self, ply, Stage::Unlikely)
        {
            let score = self.after(
                mv,
                ply,
                #[inline(always)]
                |worker, flips| if flips && threats > 0 { -worker.attack(threats, ply + 1) } else { Score::DRAW },
            );
            if self.stopped {
                longest = Score::DRAW;
            } else if score > longest {
                (longest, best) = (score, Some(mv));
            }
        }
        picker.finish(self);
        if longest.is_loss() {
            self.store_proof(best, longest, ply)
        } else {
            self.frames[ply].killer = best;
            Score::DRAW
        }
    }

    fn store_proof(&self, best: Option<N::Move>, score: Score, ply: usize) -> Score {
        let bound = if score.is_win() { Bound::Lower } else { Bound::Upper };
        let depth = (score.plies() - ply).min(super::MAX_DEPTH as usize) as u8;
        let entry = Entry { best: best.map(MoveCode::code), score: score.pack(ply), depth, bound, full_width: false };
        self.table.store(self.node.hash(), entry);
        score
    }
}

//! Principal variation search: the nodes between the root and the leaves.

use arrayvec::ArrayVec;

use super::MAX_PLY;
use super::picker::Picker;
use super::worker::{Window, Worker};
use crate::game::MoveCode;
use crate::search::cpu::Cpu;
use crate::search::table::{Bound, Entry};
use crate::search::{Node, Score, Stage, Threat};

/// What is decided about a node before its moves are tried.
struct Plan<M> {
    depth: i32,
    ply: usize,
    full_width: bool,
    threat: Option<Threat>,
    first: Option<M>,
    quiet_moves: i32,
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Searches the position just reached from `ply`, and scores it for the side that moved.
    #[inline(always)]
    pub fn search_child(&mut self, flips: bool, depth: i32, ply: usize, window: Window) -> Score {
        let window = if flips { window.flipped() } else { window };
        let score = if (depth > 0 || self.node.is_mid_round()) && ply + 1 < MAX_PLY {
            self.search(depth.max(1), ply + 1, window)
        } else if let Some(reading) = self.read_tables() {
            reading.estimate()
        } else {
            self.quiesce(self.tuning.quiescence, ply + 1, window)
        };
        if flips { -score } else { score }
    }

    /// Scores a move at a node of `depth`. Unless it is the first, a cheap search tries to show that it is
    /// no better than alpha, and only a surprise earns it the full depth and window.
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
                    let score = worker.search_child(flips, depth - 1 - reduction, ply, probe);
                    if score <= window.alpha || worker.stopped {
                        return score;
                    } else if reduction > 0 {
                        reduction = 0;
                    } else if probe.beta < window.beta && score < window.beta {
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
        // No line from here can beat a proof that is already shorter.
        if Score::win_in(ply + 1) <= window.alpha {
            return Score::win_in(ply + 1);
        } else if Score::loss_in(ply + 1) >= window.beta {
            return Score::loss_in(ply + 1);
        }
        let full_width = self.is_full_width(depth);
        let key = self.node.hash();
        let entry = self.table.probe(key);
        if let Some(score) = entry.and_then(|entry| self.recall(entry, depth, ply, window, full_width)) {
            return score;
        }
        let stored_depth = depth as u8;
        let first = entry.and_then(|entry| entry.best).map(N::Move::from_code).filter(|&mv| self.node.is_legal(mv));
        let threat = self.node.threat();
        let mut quiet_moves = i32::MAX;
        if threat == Some(Threat::IMMEDIATE) && (ply as i32) < 2 * self.root_depth {
            depth += self.tuning.threat_extension.min(1);
        } else if threat.is_none() && !full_width {
            let eval = Score::estimate(self.node.evaluate());
            if self.node.is_settled() {
                return eval;
            } else if !window.is_wide() {
                if let Some(score) = self.cut_without_moving(eval, depth, ply, window.beta) {
                    return score;
                }
                quiet_moves = self.quiet_moves_worth_trying(eval, depth, window.alpha);
            }
            if first.is_none() && (2..=depth).contains(&self.tuning.unexplored_reduction) {
                depth -= 1;
            }
        }

        let (score, best) = self.try_moves(&Plan { depth, ply, full_width, threat, first, quiet_moves }, window);
        if !self.stopped {
            let bound = if score >= window.beta {
                Bound::AtLeast
            } else if score > window.alpha {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            let best = best.or(first).map(MoveCode::code);
            self.table.store(key, Entry { best, score: score.pack(ply), depth: stored_depth, bound, full_width });
        }
        score
    }

    /// Returns the node's score, and the move that raised alpha last.
    #[inline(always)]
    fn try_moves(&mut self, plan: &Plan<N::Move>, mut window: Window) -> (Score, Option<N::Move>) {
        let Plan { depth, ply, full_width, threat, .. } = *plan;
        // Moves that a threat leaves unlisted lose at its distance.
        let mut best_score = Score::loss_in(ply + threat.map_or(0, |threat| threat.plies));
        let mut best_move = None;
        let mut failed_slots = ArrayVec::<u32, 32>::new();
        let (mut tried, mut quiet_tried) = (0, 0);
        let mut picker = Picker::new(self, plan.first, threat);
        loop {
            let last_stage = if full_width || best_score.is_loss() {
                Stage::Remote
            } else if quiet_tried < plan.quiet_moves {
                Stage::Quiet
            } else {
                Stage::Forcing
            };
            let Some(mv) = picker.next(self, ply, last_stage) else { break };
            let is_quiet = picker.stage() > Some(Stage::Forcing);
            let slot = self.node.history_slot(mv);
            let reduction = if is_quiet && !full_width {
                self.reductions.plies(depth, tried) - i32::from(window.is_wide())
            } else {
                0
            };
            let score = self.search_move(mv, depth, ply, window, (tried > 0).then_some(reduction));
            if self.stopped {
                break;
            }
            // A move that loses on the spot does not make the next ones late.
            if score > Score::loss_in(ply + 2) {
                tried += 1;
                quiet_tried += i32::from(is_quiet);
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(mv);
                if window.is_wide() || score < window.beta {
                    self.adopt_line(mv, ply);
                }
                if score >= window.beta {
                    if picker.stage() != Some(Stage::Forcing) {
                        self.credit_cutoff(mv, is_quiet, &failed_slots, plan);
                    }
                    break;
                }
                window.alpha = score;
            }
            if is_quiet {
                let _ = failed_slots.try_push(slot as u32);
            }
        }
        picker.finish(self);
        (best_score, best_move)
    }

    #[inline(always)]
    fn credit_cutoff(&mut self, mv: N::Move, is_quiet: bool, failed_slots: &[u32], plan: &Plan<N::Move>) {
        self.history.reward(self.node.history_slot(mv), plan.depth);
        for &slot in failed_slots {
            self.history.penalise(slot as usize, plan.depth);
        }
        if is_quiet {
            self.frames[plan.ply].killer = Some(mv);
        }
    }

    /// A search that reaches the end of the game guesses nothing, so that its draws are proofs too.
    #[inline(always)]
    pub fn is_full_width(&self, depth: i32) -> bool {
        self.full_width || self.node.plies_left().is_some_and(|plies| plies <= depth as usize)
    }

    /// The score of a hash table entry, if it settles the node.
    #[inline(always)]
    fn recall(&self, entry: Entry, depth: i32, ply: usize, window: Window, full_width: bool) -> Option<Score> {
        let score = Score::unpack(entry.score, ply);
        let proof = self.proof_in(entry, ply);
        if window.is_wide() {
            // A node on the principal line is searched for its moves, unless that would lose a longer proof.
            return proof.filter(|proof| !full_width && proof.plies() - ply > depth as usize);
        }
        let fails_high = entry.bound != Bound::AtMost && score >= window.beta;
        let fails_low = entry.bound != Bound::AtLeast && score <= window.alpha;
        let is_proof_enough = proof.is_some() && (if score.is_win() { fails_high } else { fails_low });
        let is_deep_enough = i32::from(entry.depth) >= depth
            && (entry.full_width || !full_width)
            && !self.is_past_move_limit(score, ply);
        (is_proof_enough || (is_deep_enough && (fails_high || fails_low))).then_some(score)
    }

    /// The win or loss that an entry proves, at any depth.
    #[inline(always)]
    pub fn proof_in(&self, entry: Entry, ply: usize) -> Option<Score> {
        let score = Score::unpack(entry.score, ply);
        let is_proof =
            (score.is_win() && entry.bound != Bound::AtMost) || (score.is_loss() && entry.bound != Bound::AtLeast);
        (is_proof && !self.is_past_move_limit(score, ply)).then_some(score)
    }

    /// A stored proof may have been found with more time left before the move limit.
    #[inline(always)]
    fn is_past_move_limit(&self, score: Score, ply: usize) -> bool {
        score.is_proof() && score.plies() - ply > self.node.plies_to_move_limit()
    }
}

//! One depth at the root, for one line or for many (MultiPV).
//!
//! The first few moves get exact scores, each in an aspiration window of its own. Any other move only has to beat the
//! worst of the best so far, which is the bar.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::abdada::Claim;
use super::proof_line::extend_proof;
use super::root_move::RootMove;
use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::transposition::Bound;
use crate::search::{Node, Score, Stage};

/// Shallower scores swing too much to aim a window at.
pub(super) const FIRST_ASPIRATION_DEPTH: i32 = 4;
/// A larger change of one move's score says nothing of the others.
const LARGEST_SWING: i32 = 100;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Searches for the `wanted` best moves. Those that beat the bar come to the front, best first, and their number is
    /// returned. It is less than `wanted` only if the search is stopped.
    pub fn search_root(&mut self, moves: &mut Vec<RootMove<N::Move>>, depth: i32, wanted: usize) -> usize {
        self.root_depth = depth;
        // If a lone favourite fails low, another move may hold its old score, so all are tried before the bar falls.
        let mut window =
            if wanted == 1 { self.aspiration_window(&moves[0], depth, moves[0].bias) } else { Window::ALL };
        let mut margin = self.aspiration_margin();
        loop {
            let ranked = self.rank_moves(moves, depth, wanted, window);
            if ranked > 0 || self.counter.stopped {
                return ranked;
            }
            let searched = moves.iter().filter(|root| root.depth == depth).map(RootMove::biased_score);
            margin *= 3;
            window = window.widened(searched.fold(Score::MINUS_INFINITE, Score::max).min(window.alpha), margin);
        }
    }

    /// One pass over the moves, in which the bar starts at the window's alpha.
    fn rank_moves(&mut self, moves: &mut Vec<RootMove<N::Move>>, depth: i32, wanted: usize, window: Window) -> usize {
        let full_width = self.is_full_width(depth);
        let last_gap = self.shared.moves[..wanted].iter().map(|root| root.policy_gap).max().unwrap_or(0);
        let largest_policy_gap = self.largest_policy_gap(depth, true).saturating_add(last_gap);
        let (mut ranking, mut swings, mut are_all_lost) = (Vec::<usize>::new(), 0, true);
        let mut queue: VecDeque<(usize, bool)> = (0..moves.len()).map(|index| (index, false)).collect();
        while let Some((index, is_deferred)) = queue.pop_front().filter(|_| !self.counter.stopped) {
            let bar = ranking.get(wanted - 1).map_or(window.alpha, |&worst| moves[worst].biased_score());
            let (root, is_late) = (&mut moves[index], index >= wanted);
            let is_implausible = root.stage == Stage::Unlikely || root.policy_gap > largest_policy_gap;
            if is_late && is_implausible && !full_width && !bar.is_loss() {
                continue;
            }
            let claim = if is_late && !is_deferred { self.claim(root.mv, depth) } else { Claim::Unneeded };
            if claim.is_refused() {
                queue.push_back((index, true));
                continue;
            } else if is_late && are_all_lost && !full_width {
                self.give_a_line(root, depth);
            }
            let (bar, before) = (bar.biased(-root.bias), root.score);
            let is_ranked = if root.is_decided() {
                // An alternative's proof need not be the shortest.
                if index == 0 || wanted == 1 || full_width {
                    self.search_for_shorter_proof(root, depth, bar);
                }
                root.depth = root.depth.max(depth);
                root.score > bar
            } else if is_late {
                self.search_late_move(root, depth, bar, index)
            } else {
                let window = match wanted {
                    1 => Window::between(bar, window.beta.biased(-root.bias)),
                    // All scores tend to swing together from one depth to the next.
                    _ => self.aspiration_window(root, depth, swings / index.max(1) as i32),
                };
                let is_ranked = self.search_until_exact(root, depth, bar, window, None);
                if !root.score.is_proof() {
                    swings += (root.score.value() - before.value()).clamp(-LARGEST_SWING, LARGEST_SWING);
                }
                is_ranked
            };
            let is_refuted = is_ranked && !full_width && !root.is_decided() && self.uses_solver() && self.refute(root);
            let is_ranked = if is_refuted { root.score > bar } else { is_ranked };
            are_all_lost &= root.is_lost();
            if is_ranked {
                // The table still holds the rest of a proof, which the next moves' searches may overwrite.
                extend_proof(self.shared, root);
                // A move that has been among the best is never pruned again.
                (root.stage, root.policy_gap) = (root.stage.min(Stage::Quiet), 0);
                let score = root.biased_score();
                ranking.insert(ranking.partition_point(|&other| moves[other].biased_score() >= score), index);
            }
        }
        bring_to_front(moves, &ranking);
        ranking.len()
    }

    /// The window around a move's last score, moved by `shift`.
    fn aspiration_window(&self, root: &RootMove<N::Move>, depth: i32, shift: i32) -> Window {
        let (margin, guess) = (self.aspiration_margin(), root.score.biased(shift));
        let has_guess = margin > 0 && depth >= FIRST_ASPIRATION_DEPTH && root.bound.is_some() && !guess.is_proof();
        if has_guess { Window::between(guess - margin, guess + margin) } else { Window::ALL }
    }

    /// The move after refuted ones is played if the limits end now, so a shallow search gives it a line.
    fn give_a_line(&mut self, root: &mut RootMove<N::Move>, depth: i32) {
        if root.pv.is_empty() && !root.is_decided() && root.stage != Stage::Unlikely && depth >= FIRST_ASPIRATION_DEPTH
        {
            self.search_until_exact(root, depth / 2, Score::MINUS_INFINITE, Window::ALL, None);
        }
    }

    /// Searches the move at `index`, which need only be shown not to beat `bar`.
    fn search_late_move(&mut self, root: &mut RootMove<N::Move>, depth: i32, bar: Score, index: usize) -> bool {
        let margin = self.aspiration_margin();
        let window = Window::between(bar, if bar.is_proof() || margin == 0 { Score::INFINITE } else { bar + margin });
        let is_reduced = root.stage != Stage::Forcing && !self.is_full_width(depth);
        let reduction =
            if is_reduced { self.reductions.at_root(&self.tuning, depth, index as i32, root.policy_gap) } else { 0 };
        self.search_until_exact(root, depth, bar, window, Some(reduction))
    }

    /// Widens the window until the score falls inside it or is no more than `bar`. Returns whether the move is shown to
    /// beat the bar, which a search that fails high does even if it is then stopped.
    fn search_until_exact(
        &mut self,
        root: &mut RootMove<N::Move>,
        depth: i32,
        bar: Score,
        mut window: Window,
        mut reduction: Option<i32>,
    ) -> bool {
        let (mut margin, mut beats_bar) = (self.aspiration_margin(), false);
        loop {
            let score = self.search_move(root.mv, depth, 0, window, reduction.take());
            if self.counter.stopped {
                return beats_bar;
            }
            let bound = window.bound_of(score);
            // The search for a shorter proof is shallow, so its bounds are worth less than what is known.
            if !self.is_shortening_proof || bound != Bound::Upper {
                root.record(score, bound, depth, &self.frames[1].pv);
            }
            if score <= bar || bound == Bound::Exact {
                return score > bar;
            } else if root.is_decided() {
                // A refuted favourite needs no exact distance, since another move is likely to replace it.
                if root.is_won() || self.shared.wanted > 1 {
                    self.search_for_shorter_proof(root, depth, bar);
                }
                return true;
            }
            beats_bar = bound == Bound::Lower;
            margin *= 3;
            window = window.widened(score, margin);
        }
    }

    /// Looks for a quicker win or loss. For a proof that is only a bound, an exact one as quick will do.
    fn search_for_shorter_proof(&mut self, root: &mut RootMove<N::Move>, depth: i32, bar: Score) {
        let slack = i32::from(root.bound != Some(Bound::Exact));
        let window = match root.is_won() {
            true => Window::between(bar.max(root.score - slack), Score::INFINITE),
            false if root.score > bar => Window::between(Score::MINUS_INFINITE, root.score + slack),
            false => return,
        };
        let score = self.search_move(root.mv, depth, 0, window, None);
        if !self.counter.stopped && window.bound_of(score) == Bound::Exact {
            root.record(score, Bound::Exact, depth.max(root.depth), &self.frames[1].pv);
        }
    }

    /// An alternative's score swings more than the best one does.
    fn aspiration_margin(&self) -> i32 {
        self.tuning.aspiration * if self.shared.wanted > 1 { 2 } else { 1 }
    }
}

/// Puts the moves at the indices in `ranking` first. The others keep their order.
fn bring_to_front<M: Copy>(moves: &mut Vec<RootMove<M>>, ranking: &[usize]) {
    let mut rest: Vec<Option<RootMove<M>>> = moves.drain(..).map(Some).collect();
    moves.extend(ranking.iter().filter_map(|&index| rest[index].take()));
    moves.extend(rest.into_iter().flatten());
    // A lost position lasts as long as its best defence, which a stopped search may not have come to.
    if moves.iter().all(RootMove::is_lost) {
        moves.sort_by_key(|root| Reverse(root.score));
    }
}

//! Iterative deepening: searches ever deeper until a limit is reached or the result is settled.

use web_time::Instant;

use super::MAX_DEPTH;
use super::root::RootResult;
use super::worker::{Window, Worker};
use crate::cpu::Cpu;
use crate::search::ordering::RootMove;
use crate::search::{Node, Score, StoppedBy};

/// Shallower scores swing too much to aim a window at.
pub(super) const FIRST_ASPIRATION_DEPTH: i32 = 4;
/// Nodes that a proof is given to get shorter, on top of a share of those that found it.
const NODES_TO_SHORTEN: u64 = 30_000;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Runs this thread's search. `between_depths` is called before the first depth and after each.
    pub fn deepen(
        mut self,
        first_depth: i32,
        mut between_depths: impl FnMut(&RootResult<N::Move>),
    ) -> RootResult<N::Move> {
        let (budget, last_depth) = (self.shared.budget, self.last_depth());
        let mut moves = self.shared.moves.clone();
        let mut best = RootResult::of_move(moves[0].mv, self.evaluate(), 0);
        let mut shortening_ends = None;
        between_depths(&best);
        for depth in first_depth.min(last_depth)..=last_depth {
            // Only the main thread runs the threat search, since its budget is a share of all threads' nodes.
            if self.is_main() && self.tuning.root_threat_search > 0 && !best.score.is_proof() {
                self.threat_search_near_root(&mut moves, &best);
            }
            self.search_depth(&mut moves, depth, &mut best);
            self.book_nodes();
            if self.stopped {
                self.fall_back(&moves, &mut best);
                break;
            }
            best.depth = depth;
            best.is_proven_draw = best.score == Score::DRAW && self.is_full_width(depth);
            if best.score.is_proof() {
                budget.note_proof();
            }
            // Pruned searches shorten a long proof fastest, so they go on for a while.
            let is_proof_ripe = best.score.is_proof() && {
                let nodes = budget.nodes();
                best.score.plies() <= depth as usize
                    || depth == MAX_DEPTH
                    || nodes > *shortening_ends.get_or_insert(2 * nodes + NODES_TO_SHORTEN)
            };
            // Self-play, which alone has a soft limit on nodes, has no use for a shorter proof.
            let is_any_proof_enough = self.shared.job.settings.limits.soft_nodes.is_some();
            if self.is_full_width(depth) || (is_any_proof_enough && best.score.is_proof()) {
                budget.stop(StoppedBy::Proof);
            } else if is_proof_ripe {
                self.shorten_proof(&mut moves, last_depth, &mut best);
            } else {
                self.stop_at_limits(depth);
            }
            between_depths(&best);
            if self.stopped || budget.stopped_by().is_some() {
                break;
            }
        }
        best
    }

    pub fn last_depth(&self) -> i32 {
        self.shared.job.settings.limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32)
    }

    /// Stops the search if no depth may follow this one.
    pub fn stop_at_limits(&self, depth: i32) {
        let (budget, limits) = (self.shared.budget, self.shared.job.settings.limits);
        if depth == self.last_depth() {
            budget.stop(if limits.depth == Some(depth as u32) { StoppedBy::Depth } else { StoppedBy::Done });
        } else if limits.soft_deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            budget.stop(StoppedBy::Time);
        } else if limits.soft_nodes.is_some_and(|nodes| budget.nodes() >= nodes) {
            budget.stop(StoppedBy::Nodes);
        }
    }

    /// Searches one depth in an aspiration window around the last score, widened until the score falls inside.
    fn search_depth(&mut self, moves: &mut [RootMove<N::Move>], depth: i32, best: &mut RootResult<N::Move>) {
        let mut margin = self.tuning.aspiration;
        let mut window = Window::ALL;
        if best.score.is_win() {
            window.alpha = best.score;
        } else if margin > 0 && depth >= FIRST_ASPIRATION_DEPTH && !best.score.is_proof() {
            let centre = best.score + self.shared.bias(best.line[0]);
            window = Window { alpha: centre - margin, beta: centre + margin };
        }
        loop {
            let score = self.search_root(moves, depth, window);
            // A loss is only known once every move has been tried, and once known it stays known.
            let is_unfinished_loss = self.stopped && score.is_loss() && score > Score::MINUS_INFINITE;
            let forgets_loss = best.score.is_loss() && (self.stopped || score > best.score);
            if score > window.alpha && !is_unfinished_loss && !forgets_loss {
                self.conclude(score, best);
            }
            let is_inside = window.alpha < score && score < window.beta;
            if self.stopped || is_inside || (best.score.is_win() && score <= window.alpha) {
                return;
            }
            margin *= 3;
            window = window.widened(score, margin);
        }
    }

    /// Looks for a shorter proof without pruning. A client that sends bare positions then sees the distance
    /// fall with every move, and cannot be led in circles.
    pub fn shorten_proof(&mut self, moves: &mut [RootMove<N::Move>], last_depth: i32, best: &mut RootResult<N::Move>) {
        let budget = self.shared.budget;
        // Where no position can return, any win will do, and the shortest is not worth the whole clock.
        if !N::REPEATS {
            self.proof_settles_at = 2 * budget.nodes() + NODES_TO_SHORTEN;
        }
        self.full_width = true;
        let mut depth = 1;
        while depth < best.score.plies() as i32 && depth <= last_depth && !self.stopped {
            let window = if best.score.is_win() {
                Window { alpha: best.score, beta: Score::INFINITE }
            } else {
                Window { alpha: Score::MINUS_INFINITE, beta: best.score }
            };
            let score = self.search_root(moves, depth, window);
            if window.alpha < score && score < window.beta && (score.is_win() || !self.stopped) {
                self.conclude(score, best);
            }
            depth += 1;
        }
        self.book_nodes();
        if !self.stopped {
            budget.stop(StoppedBy::Proof);
        }
    }

    pub fn conclude(&self, score: Score, best: &mut RootResult<N::Move>) {
        best.line.clear();
        best.line.extend(&self.frames[0].pv);
        best.score = score.biased(-self.shared.bias(best.line[0]));
    }
}

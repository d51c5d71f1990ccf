//! Iterative deepening: searches ever deeper until a limit is reached or the result is settled.

use web_time::Instant;

use super::root::FIRST_ASPIRATION_DEPTH;
use super::root_move::RootMove;
use super::shortening::Shortening;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, StoppedBy};

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Runs this thread's search, and returns its best moves, best first. `after_depth` hears of them at each depth.
    pub fn deepen(
        mut self,
        first_depth: i32,
        mut after_depth: impl FnMut(&[RootMove<N::Move>]),
    ) -> Vec<RootMove<N::Move>> {
        let (budget, wanted, last_depth) = (self.shared.budget, self.shared.wanted, self.shared.last_depth());
        let (mut moves, mut best, mut shortening) = (self.shared.moves.clone(), Vec::new(), Shortening::new());
        // For many lines to a given depth, every other depth on the way orders the moves well enough.
        let skips = wanted > 1 && self.shared.job.settings.limits.depth.is_some();
        let is_skipped = |depth: &i32| skips && *depth > FIRST_ASPIRATION_DEPTH && (last_depth - depth) % 2 == 1;
        for depth in (first_depth.min(last_depth)..=last_depth).filter(|depth| !is_skipped(depth)) {
            if self.is_main() && self.uses_solver() && !moves[0].is_decided() {
                self.look_for_win(&mut moves);
            }
            let ranked = self.search_root(&mut moves, depth, wanted);
            self.counter.book();
            if self.counter.stopped {
                return self.cut_short(&moves, ranked, best);
            }
            self.finish_depth(&mut moves, depth, &mut shortening);
            best = moves[..wanted].iter().map(|root| RootMove { depth, ..root.clone() }).collect();
            after_depth(&best);
            if self.counter.stopped || budget.stopped_by().is_some() {
                break;
            }
        }
        best
    }

    /// Shortens a proof, and stops the search if no depth is to follow this one.
    fn finish_depth(&mut self, moves: &mut Vec<RootMove<N::Move>>, depth: i32, shortening: &mut Shortening) {
        let (budget, limits, wanted) = (self.shared.budget, self.shared.job.settings.limits, self.shared.wanted);
        if moves[..wanted].iter().any(RootMove::is_decided) {
            budget.note_proof();
        }
        let is_solved = moves[..wanted].iter().all(RootMove::is_decided);
        if self.is_full_width(depth) {
            moves[..wanted].iter_mut().for_each(|root| root.is_proven_draw = root.score == Score::DRAW);
            return budget.stop(StoppedBy::Proof);
        } else if is_solved && limits.soft_nodes.is_some() {
            // Self-play, which alone has a soft limit on nodes, has no use for a shorter proof.
            return budget.stop(StoppedBy::Proof);
        } else if is_solved && wanted == 1 && self.has_shortened_win(moves) {
            return budget.stop(StoppedBy::Proof);
        } else if is_solved && (wanted > 1 || shortening.is_due(moves[0].score, depth, budget.nodes())) {
            return self.shorten_proof(moves, shortening);
        } else if N::REPEATS && wanted > 1 && moves[0].is_won() {
            self.shorten_win_meanwhile(moves, shortening);
        }
        if depth == self.shared.last_depth() {
            budget.stop(if limits.depth == Some(depth as u32) { StoppedBy::Depth } else { StoppedBy::Done });
        } else if limits.soft_deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            budget.stop(StoppedBy::Time);
        } else if limits.soft_nodes.is_some_and(|nodes| budget.nodes() >= nodes) {
            budget.stop(StoppedBy::Nodes);
        }
    }
}

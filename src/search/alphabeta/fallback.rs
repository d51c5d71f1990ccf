//! The answer of a search that a limit has cut short: a move that was searched, with its own score. Where the limit
//! allowed no move a search, that is the evaluation after it.

use std::cmp::Reverse;

use super::root::RootResult;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::ordering::RootMove;
use crate::search::{Node, Score};

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Replaces `best` if its move has been refuted since, or was never searched.
    pub fn fall_back(&mut self, moves: &[RootMove<N::Move>], best: &mut RootResult<N::Move>) {
        let searched = || moves.iter().filter_map(|root| Some((root.mv, root.last_search?)));
        if best.score.is_proof() || searched().any(|(mv, last)| mv == best.line[0] && !last.score.is_loss()) {
            return;
        }
        // Most scores are only upper bounds, so the order of the moves tells more. Among losses, the longest is best.
        let second_choice = searched().min_by_key(|(_, last)| {
            Reverse((!last.score.is_loss(), last.depth, last.score.is_loss().then_some(last.score)))
        });
        let result = match second_choice {
            Some((mv, last)) => RootResult::of_move(mv, last.score, last.depth.min(best.depth)),
            None => self.static_result(best.line[0]),
        };
        *best = result.without_claim_of_loss();
    }

    /// Scores a move by the evaluation after it.
    pub fn static_result(&mut self, mv: N::Move) -> RootResult<N::Move> {
        let score = self.after(mv, 0, |worker, flips| if flips { -worker.evaluate() } else { worker.evaluate() });
        RootResult::of_move(mv, score, 0)
    }
}

impl<M> RootResult<M> {
    /// A lost move expects nothing, but does not prove the position lost. The lowest estimate says just that.
    pub fn without_claim_of_loss(self) -> Self {
        if self.score.is_loss() { Self { score: Score::LOWEST_ESTIMATE, ..self } } else { self }
    }
}

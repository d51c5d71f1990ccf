//! The answer of a search that a limit ends in the middle of a depth: moves that were searched, each with its own score
//! and line. Where the limit allowed a move no search, its score is the evaluation after it.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::proof_line::extend_proof;
use super::root_move::RootMove;
use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::transposition::Bound;
use crate::search::{ALWAYS_RANKED, Node};

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// The first so many `moves` are `ranked` at the unfinished depth, and `earlier` are the best of the one before.
    pub fn cut_short(
        &mut self,
        moves: &[RootMove<N::Move>],
        ranked: usize,
        earlier: Vec<RootMove<N::Move>>,
    ) -> Vec<RootMove<N::Move>> {
        let (wanted, depth) = (self.shared.wanted, earlier.first().map_or(0, |root| root.depth));
        // Scores swing from one depth to the next, so those of two depths are never ranked together.
        let mut best = if ranked >= wanted {
            moves[..wanted].to_vec()
        } else if earlier.is_empty() {
            let unsearched = moves.iter().take(wanted.min(ALWAYS_RANKED)).skip(ranked);
            moves[..ranked].iter().cloned().chain(unsearched.map(|root| self.evaluated(root))).collect()
        } else {
            with_new_proofs(earlier, moves)
        };
        best.sort_by_key(|root| Reverse(root.biased_score()));
        if best[0].is_lost() && !moves.iter().all(RootMove::is_lost) {
            self.replace_refuted(&mut best, moves);
        }
        best.iter_mut().for_each(|root| root.depth = root.depth.min(depth));
        best
    }

    /// The best move has been refuted, but the position is not proven lost.
    fn replace_refuted(&self, best: &mut Vec<RootMove<N::Move>>, moves: &[RootMove<N::Move>]) {
        // Most scores are only upper bounds, so the order of the moves tells more.
        if let Some(next) = moves.iter().find(|root| root.bound.is_some() && !root.is_lost()) {
            best.pop();
            best.insert(0, RootMove { depth: next.depth.min(1 + next.pv.len() as i32), ..next.clone() });
        } else {
            extend_proof(self.shared, &mut best[0]);
            best[0].drop_claim_of_loss();
        }
    }

    /// A move with the evaluation after it as its score.
    pub fn evaluated(&mut self, root: &RootMove<N::Move>) -> RootMove<N::Move> {
        let score = self.after(root.mv, 0, |worker, flips| if flips { -worker.evaluate() } else { worker.evaluate() });
        RootMove { score, bound: Some(Bound::Exact), depth: 0, pv: Vec::new(), ..*root }
    }
}

fn with_new_proofs<M: MoveCode>(earlier: Vec<RootMove<M>>, moves: &[RootMove<M>]) -> Vec<RootMove<M>> {
    let proofs: HashMap<u32, &RootMove<M>> =
        moves.iter().filter(|root| root.is_decided()).map(|root| (root.mv.code(), root)).collect();
    earlier.into_iter().map(|root| proofs.get(&root.mv.code()).map_or(root, |&proof| proof.clone())).collect()
}

//! What an entry of the transposition table tells a node.

use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::transposition::{Bound, Entry};
use crate::search::{Node, Score};

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// The score of a transposition table entry, if it settles the node.
    #[inline(always)]
    pub fn table_cutoff(
        &self,
        entry: Entry,
        depth: i32,
        ply: usize,
        window: Window,
        full_width: bool,
    ) -> Option<Score> {
        let score = Score::unpack(entry.score, ply);
        let proof = self.proof_in(entry, ply);
        if window.is_pv {
            // A PV node is searched for its moves, unless that would lose a longer proof.
            return proof.filter(|proof| !full_width && proof.plies() - ply > depth as usize);
        }
        let fails_high = entry.bound != Bound::Upper && score >= window.beta;
        let fails_low = entry.bound != Bound::Lower && score <= window.alpha;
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
            (score.is_win() && entry.bound != Bound::Upper) || (score.is_loss() && entry.bound != Bound::Lower);
        (is_proof && !self.is_past_move_limit(score, ply)).then_some(score)
    }

    /// A stored proof may have been found with more time left before the move limit.
    #[inline(always)]
    fn is_past_move_limit(&self, score: Score, ply: usize) -> bool {
        score.is_proof() && score.plies() - ply > self.node.plies_to_move_limit()
    }
}

/// Whether a search's result shows that the evaluation is wrong.
#[inline(always)]
pub(super) fn refutes(bound: Bound, score: Score, eval: Score) -> bool {
    bound != if score > eval { Bound::Upper } else { Bound::Lower }
}

/// The evaluation, or an earlier search's estimate if that refutes it.
#[inline(always)]
pub(super) fn refined(eval: Score, entry: Option<Entry>) -> Score {
    let Some(entry) = entry else { return eval };
    let score = Score::unpack(entry.score, 0);
    if !score.is_proof() && refutes(entry.bound, score, eval) { score } else { eval }
}

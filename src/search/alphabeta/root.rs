//! The root: the one node whose best move must be known even when the search is cut short.

use std::collections::VecDeque;

use super::worker::{Window, Worker};
use crate::cpu::Cpu;
use crate::search::ordering::{LastSearch, RootMove};
use crate::search::{Node, Score, Stage};

/// The best that a thread has found.
#[derive(Clone, Debug)]
pub(super) struct RootResult<M> {
    pub line: Vec<M>,
    pub score: Score,
    /// The last depth that was searched to its end.
    pub depth: i32,
    pub is_proven_draw: bool,
}

impl<M> RootResult<M> {
    /// A result whose line is one move.
    pub fn of_move(mv: M, score: Score, depth: i32) -> Self {
        Self { line: vec![mv], score, depth, is_proven_draw: false }
    }

    /// Whether this says more than another thread's conclusion: a proof, a shorter proof, or more depth.
    pub fn supersedes(&self, other: &Self) -> bool {
        let weight = |result: &Self| {
            let certainty = if result.score.is_proof() { result.score.value().abs() } else { 0 };
            (result.is_proven_draw, certainty, result.depth)
        };
        weight(self) > weight(other)
    }
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Searches the root's moves in order, and brings each one that raises alpha to the front.
    /// Returns the best score among the moves that were searched to the end, with its bias.
    pub fn search_root(&mut self, moves: &mut [RootMove<N::Move>], depth: i32, mut window: Window) -> Score {
        self.root_depth = depth;
        self.frames[0].pv.clear();
        let full_width = self.is_full_width(depth);
        let largest_policy_gap = self.largest_policy_gap(depth, true);
        let mut best = Score::MINUS_INFINITE;
        let mut queue: VecDeque<_> = (0..).zip(moves.iter()).map(|(index, &root)| (index, root, false)).collect();
        while let Some((index, root @ RootMove { mv, stage, policy_gap, bias, .. }, is_deferred)) = queue.pop_front() {
            if (stage == Stage::Unlikely || policy_gap > largest_policy_gap)
                && index > 0
                && !full_width
                && !best.is_loss()
            {
                continue;
            }
            let claim = if index > 0 && !is_deferred { self.claim(mv, depth) } else { None };
            if let Some(None) = claim {
                queue.push_back((index, root, true));
                continue;
            }
            let is_reduced = stage != Stage::Forcing && !full_width;
            let reduction = if is_reduced { self.reductions.at_root(&self.tuning, depth, index) } else { 0 };
            let unbiased = Window { alpha: window.alpha.biased(-bias), beta: window.beta.biased(-bias) };
            let score = self.search_move(mv, depth, 0, unbiased, (index > 0).then_some(reduction)).biased(bias);
            if self.stopped {
                break;
            }
            best = best.max(score);
            // Moves that were brought to the front may have pushed this one back.
            let place = (index as usize..moves.len()).find(|&place| moves[place].mv == mv).expect("no move is dropped");
            moves[place].last_search = Some(LastSearch { score: score.biased(-bias), depth });
            if score > window.alpha {
                self.update_pv(mv, 0);
                moves[..=place].rotate_right(1);
                moves[0] = RootMove { stage: stage.min(Stage::Quiet), policy_gap: 0, ..moves[0] };
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        best
    }
}

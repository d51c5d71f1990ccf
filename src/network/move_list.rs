//! Where a game puts the moves that it generates.

use super::conv::{Activations, Board};
use super::{Feature, Model, Policy};
use crate::common::MoveCode;

/// Takes generated moves, each with what orders it in its stage.
pub(crate) trait MoveSink<M> {
    /// Adds a move with a hand-written prior. The history heuristic adds up to about 8,000 either way.
    fn push(&mut self, mv: M, prior: i32);

    /// Adds a move whose policy logit follows from its features.
    fn push_with_features<const N: usize>(&mut self, mv: M, features: [Feature; N]);

    /// Adds the cells of a board that `is_wanted`, with the convolutional network's policy logits.
    fn push_cells(&mut self, board: &impl Board, is_wanted: impl Fn(M) -> bool);
}

/// A move and its ordering score in one integer, so that the greatest is the one to try first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoredMove(i64);

impl ScoredMove {
    #[inline(always)]
    pub fn new(code: u32, score: i32) -> Self {
        Self(i64::from(score) << 32 | i64::from(code))
    }

    #[inline(always)]
    pub fn code(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub fn score(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline(always)]
    pub fn promote(&mut self, bonus: i32) {
        self.0 += i64::from(bonus) << 32;
    }
}

/// The search's sink: scores moves by the policy, and puts them on top of its move stack.
pub(crate) struct MoveList<'a> {
    stack: &'a mut Vec<ScoredMove>,
    policy: Policy<'a>,
    model: &'a Model,
    activations: &'a mut Activations,
}

impl<'a> MoveList<'a> {
    #[inline(always)]
    pub(super) fn on(stack: &'a mut Vec<ScoredMove>, model: &'a Model, activations: &'a mut Activations) -> Self {
        Self { stack, policy: model.policy(), model, activations }
    }
}

impl<M: MoveCode> MoveSink<M> for MoveList<'_> {
    #[inline(always)]
    fn push(&mut self, mv: M, prior: i32) {
        self.stack.push(ScoredMove::new(mv.code(), prior));
    }

    #[inline(always)]
    fn push_with_features<const N: usize>(&mut self, mv: M, features: [Feature; N]) {
        self.push(mv, self.policy.logit(&features));
    }

    #[inline(always)]
    fn push_cells(&mut self, board: &impl Board, is_wanted: impl Fn(M) -> bool) {
        self.activations.policy(
            self.model.conv_net(),
            board,
            #[inline(always)]
            |code| is_wanted(M::from_code(code)),
            #[inline(always)]
            |code, logit| self.stack.push(ScoredMove::new(code, logit)),
        );
    }
}

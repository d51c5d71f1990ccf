//! A move at the root, with all that the search knows of it.

use crate::search::ordering::Candidate;
use crate::search::transposition::Bound;
use crate::search::{Score, Stage};

#[derive(Clone, Debug)]
pub(super) struct RootMove<M> {
    pub mv: M,
    pub stage: Stage,
    /// How far a quiet move's policy logit is below the first quiet one.
    pub policy_gap: i32,
    /// Added to its score for the choice, but not for the report.
    pub bias: i32,
    /// From its latest search, as are `bound` and `depth`.
    pub score: Score,
    /// `None` until it has been searched.
    pub bound: Option<Bound>,
    pub depth: i32,
    /// The play expected after it. A null window gives none, and leaves an earlier one unless it proves a loss.
    pub pv: Vec<M>,
    pub is_proven_draw: bool,
}

impl<M: Copy> RootMove<M> {
    pub fn new(Candidate { mv, stage, policy_gap }: Candidate<M>) -> Self {
        let (score, pv) = (Score::DRAW, Vec::new());
        Self { mv, stage, policy_gap, bias: 0, score, bound: None, depth: 0, pv, is_proven_draw: false }
    }

    pub fn record(&mut self, score: Score, bound: Bound, depth: i32, pv: &[M]) {
        (self.score, self.bound, self.depth) = (score, Some(bound), depth);
        if !pv.is_empty() || bound != Bound::Upper || score.is_loss() {
            pv.clone_into(&mut self.pv);
        }
    }

    pub fn is_won(&self) -> bool {
        self.score.is_win() && self.bound != Some(Bound::Upper)
    }

    pub fn is_lost(&self) -> bool {
        self.score.is_loss() && self.bound != Some(Bound::Lower)
    }

    /// Whether it is proven to win or to lose. A proof stands until a shorter one is found.
    pub fn is_decided(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    /// A lost move expects nothing, but as the best one it would claim that the position is lost. The lowest estimate
    /// says only the first.
    pub fn drop_claim_of_loss(&mut self) {
        if self.is_lost() {
            self.score = Score::LOWEST_ESTIMATE;
        }
    }

    /// The score by which it is ranked.
    pub fn biased_score(&self) -> Score {
        self.score.biased(self.bias)
    }

    /// The move and the play expected after it.
    pub fn line(&self) -> Vec<M> {
        [self.mv].into_iter().chain(self.pv.iter().copied()).collect()
    }
}

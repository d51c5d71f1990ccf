//! What a review knows of one move, and how much more it should search it.
//!
//! A search's score swings with its size and its seed by about as much as verdicts lie apart. So a score is the mean of
//! the rounds' searches, in which a larger one counts for more.

use crate::analysis::Comparison;
use crate::engine::grade::{self, FAULTS};
use crate::engine::{AnyMove, Grade};
use crate::search::{Report, RootScore, StoppedBy};

/// Once each move has some verdict, the rounds before this one are not worth their overhead.
pub(super) const FIRST_USEFUL_ROUND: u32 = 6;
/// What is left of earlier searches' weight after each round.
const DECAY: f64 = 0.75;
/// A score that moves so far has seen something new, and the earlier ones are dropped.
const REVELATION: f64 = 0.2;
/// How far a loss may yet move, at least and as a share of itself.
const LEAST_DOUBT: f64 = 0.006;
const DOUBT: f64 = 0.14;
const MOST_ROUNDS_BEHIND: u32 = 4;

#[derive(Clone, Default)]
pub(super) struct Finding {
    /// That of the latest round.
    pub comparison: Option<Comparison<AnyMove>>,
    /// The move's result, if the next position is solved.
    pub proof: Option<Report<AnyMove>>,
    /// The round that gave the comparison.
    pub round: u32,
    /// In all its searches.
    pub nodes: u64,
    pub is_too_costly: bool,
    /// The latest comparison in which another move was better.
    last_beaten: Option<Comparison<AnyMove>>,
    mean: Mean,
}

/// Of `expected`, over the searches so far.
#[derive(Clone, Copy, Default)]
struct Mean {
    best: f64,
    played: f64,
    weight: f64,
}

impl Finding {
    pub fn record(&mut self, found: Comparison<AnyMove>, round: u32) {
        let (best, played) = (found.best.score.expected(), found.played.score.expected());
        let is_like_the_last = self.comparison.as_ref().is_some_and(|last| proofs(last) == proofs(&found))
            && self.round >= FIRST_USEFUL_ROUND
            && (best - self.mean.best).abs().max((played - self.mean.played).abs()) < REVELATION;
        if !is_like_the_last {
            (self.mean, self.last_beaten) = Default::default();
        }
        let weight = 1.0 + self.mean.weight * DECAY.powi(round.saturating_sub(self.round) as i32);
        let towards = |mean: f64, score: f64| mean + (score - mean) / weight;
        self.mean = Mean { best: towards(self.mean.best, best), played: towards(self.mean.played, played), weight };
        if found.best.line[0] != found.played.line[0] {
            self.last_beaten = Some(found.clone());
        }
        (self.comparison, self.round) = (Some(found), round);
    }

    /// The latest comparison, with the mean for each score that is an estimate.
    pub fn steadied(&self) -> Option<Comparison<AnyMove>> {
        let latest = self.comparison.as_ref()?;
        let with_means = |found: &Comparison<AnyMove>| {
            let with = |report: &Report<AnyMove>, expected: f64| match report.score {
                RootScore::Estimate { value, draw, .. } => {
                    let draw = draw.min(2.0 * expected.min(1.0 - expected));
                    Report { score: RootScore::Estimate { value, expected, draw }, ..report.clone() }
                }
                _ => report.clone(),
            };
            let (best, played) = (with(&found.best, self.mean.best), with(&found.played, self.mean.played));
            Comparison { best, played, ..*found }
        };
        let (steady, is_best) = (with_means(latest), latest.best.line[0] == latest.played.line[0]);
        // The latest search's choice does not clear a move that the others have faulted.
        let earlier = self.last_beaten.as_ref().filter(|earlier| is_best && proofs(earlier) == proofs(latest));
        Some(match earlier.map(with_means).filter(|earlier| verdict(earlier).is_fault()) {
            Some(earlier) => earlier,
            None if is_best => Comparison { best: steady.played.clone(), ..steady },
            None if steady.best.score.is_better_than(steady.played.score) => steady,
            None => latest.clone(),
        })
    }

    pub fn is_settled(&self) -> bool {
        let is_final = |found: &Comparison<AnyMove>| {
            let is_finished = matches!(found.best.stopped_by, StoppedBy::Proof | StoppedBy::Table);
            (found.is_solved && found.played.score.is_proof() && is_finished)
                || (found.is_forced && self.round >= FIRST_USEFUL_ROUND)
        };
        self.is_too_costly || self.comparison.as_ref().is_some_and(is_final)
    }

    /// The round whose nodes it should have had by the end of `round`, if it has not.
    pub fn due(&self, round: u32) -> Option<u32> {
        let due = match self.steadied() {
            _ if self.is_settled() => return None,
            None => return Some(round),
            Some(_) if round <= FIRST_USEFUL_ROUND + 1 => round,
            Some(found) => round.saturating_sub(self.rounds_behind(&found)),
        };
        (due > self.round).then_some(due)
    }

    /// The further a move's loss is from where its verdict would change, the less it is searched.
    fn rounds_behind(&self, found: &Comparison<AnyMove>) -> u32 {
        let (best, played) = (found.best.score, found.played.score);
        let loss = if best.is_proof() || played.is_proof() {
            grade::loss(best, played)
        } else {
            self.mean.best - self.mean.played
        };
        // A fault that is only tactical goes if the best move proves to lose as well.
        if verdict(found).least_loss() > grade::loss(best, played) {
            return 1;
        }
        let margins = FAULTS.iter().map(|fault| (loss - fault.0).abs() / (LEAST_DOUBT + DOUBT * fault.0));
        (margins.fold(f64::MAX, f64::min) as u32).min(MOST_ROUNDS_BEHIND)
    }
}

fn proofs(found: &Comparison<AnyMove>) -> [bool; 2] {
    [found.best.score.is_proof(), found.played.score.is_proof()]
}

pub(super) fn verdict(Comparison { best, played, is_forced, .. }: &Comparison<AnyMove>) -> Grade {
    if *is_forced {
        Grade::Forced
    } else if best.line[0] == played.line[0] {
        Grade::Best
    } else {
        Grade::of(best.score, played.score)
    }
}

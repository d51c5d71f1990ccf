//! How a move's comparison with the best one becomes a verdict, and verdicts an accuracy.

use super::reply::{PlayerSummary, ReviewedMove};
use crate::analysis::Comparison;
use crate::common::Player;
use crate::engine::{AnyMove, Grade, Score};
use crate::search::RootScore;

/// The least loss that earns each fault, the gravest first.
const FAULTS: [(f64, Grade); 3] = [(0.2, Grade::Blunder), (0.1, Grade::Mistake), (0.05, Grade::Inaccuracy)];
/// The loss that halves a move's accuracy.
const HALF_ACCURACY: f64 = 0.15;
/// A game is decided where `expected` is so near to 0 or 1.
const DECIDED: f64 = 0.05;

/// The drop in `expected`, as the reply's own figures give it.
pub(super) fn loss(comparison: &Comparison<AnyMove>) -> f64 {
    let [best, played] = [&comparison.best, &comparison.played].map(|report| Score::of(report.score).expected);
    thousandths((best - played).max(0.0))
}

pub(super) fn grade(comparison: &Comparison<AnyMove>) -> Grade {
    let Comparison { best, played, is_forced, .. } = comparison;
    let loss = loss(comparison).max(tactical_fault(best.score, played.score).map_or(0.0, least_loss));
    match FAULTS.iter().find(|fault| loss >= fault.0) {
        _ if *is_forced => Grade::Forced,
        _ if best.line[0] == played.line[0] => Grade::Best,
        fault => fault.map_or(Grade::Good, |fault| fault.1),
    }
}

/// A short win that is missed or allowed is a fault even where it hardly changes the score.
fn tactical_fault(best: RootScore, played: RootScore) -> Option<Grade> {
    let allowed = match played {
        RootScore::Loss(..=2) | RootScore::Out => Some(Grade::Blunder),
        RootScore::Loss(..=4) => Some(Grade::Mistake),
        RootScore::Loss(..=6) => Some(Grade::Inaccuracy),
        _ => None,
    };
    let missed = match best {
        RootScore::Win(1) => Some(Grade::Mistake),
        RootScore::Win(..=5) => Some(Grade::Inaccuracy),
        _ => None,
    };
    allowed.filter(|_| played.allows_loss_unlike(best)).or(missed.filter(|_| played.misses_win_of(best)))
}

/// 0 for a verdict that is no fault.
fn least_loss(grade: Grade) -> f64 {
    FAULTS.iter().find(|fault| fault.1 == grade).map_or(0.0, |fault| fault.0)
}

/// Whether a deeper search may well change the verdict.
pub(super) fn is_in_doubt(comparison: &Comparison<AnyMove>) -> bool {
    (0.025..0.3).contains(&loss(comparison)) || least_loss(grade(comparison)) > loss(comparison)
}

/// The mean over one player's moves, if any was reviewed. In a decided game only faults count, or easy moves would pad it.
fn accuracy<'a>(moves: impl Iterator<Item = &'a ReviewedMove> + Clone) -> Option<f64> {
    moves.clone().find(|mv| mv.verdict != Grade::Unreviewed)?;
    let counts = |mv: &&ReviewedMove| match mv.verdict {
        Grade::Forced | Grade::Unreviewed => false,
        Grade::Best | Grade::Good => mv.best.score.expected > DECIDED && mv.score.expected < 1.0 - DECIDED,
        _ => true,
    };
    let worths: Vec<f64> =
        moves.filter(counts).map(|mv| 0.5_f64.powf(mv.loss.max(least_loss(mv.verdict)) / HALF_ACCURACY)).collect();
    Some(if worths.is_empty() { 1.0 } else { thousandths(worths.iter().sum::<f64>() / worths.len() as f64) })
}

fn thousandths(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

impl PlayerSummary {
    pub(super) fn of(player: Player, moves: &[ReviewedMove]) -> Self {
        let own = || moves.iter().filter(|mv| mv.player == player.number());
        let count = |grade| own().filter(|mv| mv.verdict == grade).count() as u32;
        Self {
            player: player.number(),
            accuracy: accuracy(own()),
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}

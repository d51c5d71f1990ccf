//! What a review's verdicts add up to: each player's accuracy and rating, and the moves that decided the game.

use super::reply::{PlayerSummary, ReviewedMove};
use crate::common::Player;
use crate::engine::Grade;
use crate::engine::grade::thousandths;
use crate::search::Ratings;

/// The loss that halves a move's accuracy.
const HALF_ACCURACY: f64 = 0.15;
/// A game is decided where `expected` is so near to 0 or 1.
const DECIDED: f64 = 0.05;
/// Sound moves in a decided game are easy. Each counts for so much of a move, and all together for at most so many.
const WEIGHT_OF_AN_EASY_MOVE: f64 = 0.25;
const MOST_WEIGHT_OF_EASY_MOVES: f64 = 4.0;
const FEWEST_MOVES_TO_RATE: usize = 5;
/// Beyond this, the odds in a reply's figures are too coarse to compare.
const HOPELESS: f64 = 0.01;
/// One move's error counts for no more, in the logarithm of the odds.
const LARGEST_ERROR: f64 = 3.0;
const FEWEST_KEY_MOMENTS: usize = 3;
const MOST_KEY_MOMENTS: usize = 5;

impl PlayerSummary {
    pub(super) fn of(player: Player, moves: &[ReviewedMove], ratings: &Ratings) -> Self {
        let own = || moves.iter().filter(|mv| mv.player == player.number());
        let count = |grade| own().filter(|mv| mv.verdict == grade).count() as u32;
        Self {
            player: player.number(),
            accuracy: own().any(|mv| mv.verdict != Grade::Unreviewed).then(|| accuracy(own())),
            rating: mean_error(own()).map(|error| ratings.of_error(error)),
            inaccuracies: count(Grade::Inaccuracy),
            mistakes: count(Grade::Mistake),
            blunders: count(Grade::Blunder),
        }
    }
}

fn was_a_choice(mv: &&ReviewedMove) -> bool {
    !matches!(mv.verdict, Grade::Forced | Grade::Unreviewed)
}

/// What a move loses, and for a fault at least its verdict's figure.
fn harm(mv: &ReviewedMove) -> f64 {
    mv.loss.max(mv.verdict.least_loss())
}

fn accuracy<'a>(moves: impl Iterator<Item = &'a ReviewedMove>) -> f64 {
    let is_easy = |mv: &&ReviewedMove| {
        !mv.verdict.is_fault() && (mv.best.score.expected <= DECIDED || mv.score.expected >= 1.0 - DECIDED)
    };
    let (easy, others): (Vec<&ReviewedMove>, Vec<_>) = moves.filter(was_a_choice).partition(is_easy);
    if others.is_empty() {
        return 1.0;
    }
    let weight_of_easy = (WEIGHT_OF_AN_EASY_MOVE * easy.len() as f64).min(MOST_WEIGHT_OF_EASY_MOVES);
    let total: f64 = others.iter().map(|mv| 0.5_f64.powf(harm(mv) / HALF_ACCURACY)).sum();
    thousandths((total + weight_of_easy) / (others.len() as f64 + weight_of_easy))
}

/// How far one player's moves fall short, from which their rating follows. An error is a drop in the logarithm of the
/// odds, which unlike `loss` does not shrink in a lopsided game. The roots are averaged, so no one blunder decides,
/// and the root of that mean falls about evenly with the rating.
pub(crate) fn mean_error<'a>(moves: impl Iterator<Item = &'a ReviewedMove>) -> Option<f64> {
    let log_odds = |share: f64| libm::log(share.clamp(0.001, 0.999) / (1.0 - share.clamp(0.001, 0.999)));
    let counts = |mv: &&ReviewedMove| {
        mv.verdict.is_fault() || (mv.best.score.expected > HOPELESS && mv.score.expected < 1.0 - HOPELESS)
    };
    let error =
        |mv: &ReviewedMove| (log_odds(mv.best.score.expected) - log_odds(mv.score.expected)).max(4.0 * harm(mv));
    let roots: Vec<f64> =
        moves.filter(was_a_choice).filter(counts).map(|mv| error(mv).min(LARGEST_ERROR).sqrt()).collect();
    (roots.len() >= FEWEST_MOVES_TO_RATE).then(|| (roots.iter().sum::<f64>() / roots.len() as f64).sqrt())
}

/// The plies of the worst faults. Where those are few, the moves that took advantage of them follow.
pub(super) fn key_moments(moves: &[ReviewedMove]) -> Vec<u32> {
    let mut faults: Vec<&ReviewedMove> = moves.iter().filter(|mv| mv.verdict.is_fault()).collect();
    faults.sort_by(|left, right| right.loss.total_cmp(&left.loss));
    let grave = faults.iter().take_while(|mv| mv.loss >= Grade::Mistake.least_loss()).count();
    let answer = |fault: &&ReviewedMove| {
        moves
            .get(fault.ply as usize)
            .filter(|next| next.player != fault.player && matches!(next.verdict, Grade::Best | Grade::Good))
    };
    let moments = faults.iter().copied().chain(faults.iter().filter_map(answer));
    moments.take(grave.clamp(FEWEST_KEY_MOMENTS, MOST_KEY_MOMENTS)).map(|mv| mv.ply).collect()
}

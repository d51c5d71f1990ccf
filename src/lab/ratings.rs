//! Fits a game's [`Ratings`] to matches between its levels, and to reviews of their games.

use super::matches::statistics::elo;
use crate::search::Ratings;

/// A review's rating is taken to be right if it is so near to the player's.
pub(crate) const NEAR: u32 = 250;
/// Ratings must rise with the level, even where a short match says otherwise.
const LEAST_STEP: f64 = 20.0;

/// One player's part in a reviewed game.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub level: usize,
    pub error: f64,
}

/// `scores` has each level's share of the points against the one below, over so many games.
pub(crate) fn fit(scores: &[f64; 9], games: usize, samples: &[Sample]) -> Ratings {
    // One more drawn game keeps a clean sweep finite.
    let steps = scores.map(|score| elo((score * games as f64 + 0.5) / (games + 1) as f64, 2).max(LEAST_STEP));
    let rating = |level: usize| f64::from(Ratings::OF_LEVEL_1) - steps[0] + steps[..level].iter().sum::<f64>();
    let levels = std::array::from_fn(|level| tens(rating(level)));
    Ratings { levels, by_error: regression(&levels, samples).unwrap_or(Ratings::USUAL.by_error) }
}

/// Least absolute deviations of the rating on the error, by reweighted least squares. A short game may be far off, and
/// would pull plain least squares away from all others.
fn regression(levels: &[u32; 10], samples: &[Sample]) -> Option<[u32; 2]> {
    const ROUNDS: usize = 30;
    const LEAST_DEVIATION: f64 = 30.0;
    let mut line = [0.0; 2];
    for _ in 0..ROUNDS {
        let sum = |of: &dyn Fn(f64, f64) -> f64| -> f64 {
            let points = samples.iter().map(|sample| (sample.error, f64::from(levels[sample.level])));
            let deviation = |error: f64, rating: f64| (line[0] - line[1] * error - rating).abs().max(LEAST_DEVIATION);
            points.map(|(error, rating)| of(error, rating) / deviation(error, rating)).sum()
        };
        let [usual_error, usual_rating] =
            [sum(&|error, _| error), sum(&|_, rating| rating)].map(|it| it / sum(&|_, _| 1.0));
        let slope = sum(&|error, rating| (usual_error - error) * (rating - usual_rating))
            / sum(&|error, _| (error - usual_error).powi(2));
        line = [usual_rating + slope * usual_error, slope];
    }
    (line[1] > 0.0).then(|| line.map(tens))
}

/// The share of the samples that these ratings place near their level's.
pub(crate) fn share_near(ratings: &Ratings, samples: &[Sample]) -> f64 {
    let is_near = |sample: &&Sample| ratings.of_error(sample.error).abs_diff(ratings.levels[sample.level]) <= NEAR;
    samples.iter().filter(is_near).count() as f64 / samples.len().max(1) as f64
}

fn tens(value: f64) -> u32 {
    (value / 10.0).round() as u32 * 10
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_of_76_percent_lie_200_apart_and_errors_find_their_levels() {
        let samples: Vec<Sample> = (0..10).map(|level| Sample { level, error: 1.0 - level as f64 / 10.0 }).collect();
        let ratings = fit(&[0.76; 9], 100_000, &samples);
        assert_eq!(ratings.levels, std::array::from_fn(|level| 600 + 200 * level as u32));
        assert_eq!((ratings.by_error, share_near(&ratings, &samples)), ([2_600, 2_000], 1.0));
    }
}

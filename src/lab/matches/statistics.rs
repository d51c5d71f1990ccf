//! Elo, its interval, and the sequential probability ratio test.
//!
//! The sample is the round, not the game: games from one opening are not independent.

use std::str::FromStr;

/// The chance that a 95% interval misses on each side.
const TAIL: f64 = 0.025;
/// An interval's work grows with the square of its samples, so more rounds than this are pooled.
const MOST_SAMPLES: usize = 1_000;

/// The Elo advantage over each rival that gives this share of the points at a table of `seats`.
pub(crate) fn elo(score: f64, seats: usize) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score * (seats - 1) as f64 / (1.0 - score)).log10()
}

/// The inverse of [`elo`].
fn score(elo: f64, seats: usize) -> f64 {
    1.0 / (1.0 + (seats - 1) as f64 * 10f64.powf(-elo / 400.0))
}

/// An entrant's points and games in one round.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Round {
    pub points: f64,
    pub games: f64,
}

/// A share of the points, with the variance of that estimate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub score: f64,
    variance: f64,
    rounds: usize,
}

impl Estimate {
    /// `None` before the first game.
    pub fn of(rounds: &[Round]) -> Option<Self> {
        let games: f64 = rounds.iter().map(|round| round.games).sum();
        let score = rounds.iter().map(|round| round.points).sum::<f64>() / games;
        let scatter: f64 = rounds.iter().map(|round| (round.points - score * round.games).powi(2)).sum();
        let rounds = rounds.iter().filter(|round| round.games > 0.0).count();
        (games > 0.0).then(|| Self { score, variance: scatter / games.powi(2), rounds })
    }
}

/// The 95% interval of the score, which holds for few rounds too.
///
/// It is Gaffke's bound: each end adds one round of the worst result for it, and is a quantile of the rounds' mean
/// under uniformly random weights. Where each round is won or lost, that is the Clopper-Pearson interval.
pub(crate) fn interval(rounds: &[Round]) -> [f64; 2] {
    let mut pools = vec![Round::default(); MOST_SAMPLES];
    for (index, round) in rounds.iter().filter(|round| round.games > 0.0).enumerate() {
        let pool = &mut pools[index % MOST_SAMPLES];
        *pool = Round { points: pool.points + round.points, games: pool.games + round.games };
    }
    [(0.0, TAIL), (1.0, 1.0 - TAIL)].map(|(worst, quantile)| {
        let scores = pools.iter().filter(|pool| pool.games > 0.0).map(|pool| pool.points / pool.games);
        let (scores, mut range): (Vec<f64>, _) = (scores.chain([worst]).collect(), [0.0, 1.0]);
        for _ in 0..20 {
            let middle = f64::midpoint(range[0], range[1]);
            range[usize::from(chance_of_mean_below(middle, &scores) > quantile)] = middle;
        }
        range[usize::from(worst > 0.0)]
    })
}

/// The chance that a mean of the scores, under uniformly random weights, is below `bound`. This is Varsi's recurrence
/// for the part of a simplex on one side of a plane.
fn chance_of_mean_below(bound: f64, scores: &[f64]) -> f64 {
    let (below, above): (Vec<f64>, Vec<f64>) = scores.iter().map(|score| score - bound).partition(|&lead| lead < 0.0);
    let mut chances = vec![0.0; above.len() + 1];
    chances[0] = 1.0;
    for low in below {
        for (index, high) in above.iter().enumerate() {
            chances[index + 1] = (high * chances[index + 1] - low * chances[index]) / (high - low);
        }
    }
    chances[above.len()]
}

/// A test of "the advantage is `elo1`" against "it is `elo0`", wrong either way 5% of the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05).
    const BOUND: f64 = 2.944_439;
    /// Before this the variance is too rough an estimate to stop on.
    const FEWEST_ROUNDS: usize = 16;

    /// The log-likelihood ratio, in the normal approximation.
    pub fn ratio(self, estimate: Estimate, seats: usize) -> f64 {
        let [low, high] = [self.elo0, self.elo1].map(|elo| score(elo, seats));
        // At least the variance that one differing game would give, so that a clean sweep is finite.
        let variance = estimate.variance.max((0.25 / estimate.rounds as f64).powi(2));
        (high - low) * (2.0 * estimate.score - low - high) / (2.0 * variance)
    }

    /// Whether `elo1` is accepted, once that is decided.
    pub fn decide(self, estimate: Estimate, seats: usize) -> Option<bool> {
        let ratio = self.ratio(estimate, seats);
        (estimate.rounds >= Self::FEWEST_ROUNDS && ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }

    pub fn summary(self, estimate: Estimate, seats: usize) -> String {
        let verdict = match self.decide(estimate, seats) {
            Some(true) => format!("{:+} Elo accepted", self.elo1),
            Some(false) => format!("{:+} Elo accepted", self.elo0),
            None => "undecided".to_owned(),
        };
        format!("SPRT: log-likelihood ratio {:+.2}, bounds ±{:.2}: {verdict}", self.ratio(estimate, seats), Self::BOUND)
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.is_finite());
        match text.split_once(',').and_then(|(elo0, elo1)| number(elo0).zip(number(elo1))) {
            Some((elo0, elo1)) if elo0 < elo1 => Ok(Self { elo0, elo1 }),
            _ => Err("write two Elo differences, the lower first, such as 0,10".to_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::common::Rng;

    /// Rounds of two games, by how many gave 0, 0.5, 1, 1.5 and 2 points.
    fn pair_rounds(counts: [usize; 5]) -> Vec<Round> {
        let round = |halves: usize| vec![Round { points: halves as f64 / 2.0, games: 2.0 }; counts[halves]];
        (0..5).flat_map(round).collect()
    }

    fn pairs(counts: [usize; 5]) -> Estimate {
        Estimate::of(&pair_rounds(counts)).unwrap()
    }

    #[track_caller]
    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 0.005 * expected.abs().max(1.0), "{found} is not {expected}");
    }

    #[test]
    fn elo_matches_the_logistic_table() {
        for (share, difference) in [(0.5, 0.0), (0.64, 99.95), (0.75, 190.85), (10.0 / 11.0, 400.0), (0.25, -190.85)] {
            assert_near(elo(share, 2), difference);
            assert_near(score(difference, 2), share);
        }
        assert_near(elo(1.0 / 3.0, 3), 0.0);
        assert_near(elo(0.5, 3), 120.41);
    }

    #[test]
    fn independent_games_give_the_clopper_pearson_interval() {
        for (wins, losses, percents) in
            [(60, 40, [49.72, 69.67]), (5, 1, [35.88, 99.58]), (30, 0, [88.43, 100.0]), (0, 1, [0.0, 97.5])]
        {
            let games = [(1.0, wins), (0.0, losses)].map(|(points, count)| vec![Round { points, games: 1.0 }; count]);
            interval(&games.concat())
                .into_iter()
                .zip(percents)
                .for_each(|(end, percent)| assert_near(100.0 * end, percent));
        }
    }

    #[test]
    fn each_end_of_the_interval_is_wrong_at_most_once_in_forty_at_any_count() {
        let factorial = |count: usize| (1..=count).map(|factor| factor as f64).product::<f64>();
        for rounds in [1, 2, 3, 5, 10, 25] {
            // Every way for that many pairs to be lost, split and won.
            let outcomes =
                (0..=rounds).flat_map(|lost| (0..=rounds - lost).map(move |won| [lost, rounds - lost - won, won]));
            let intervals: Vec<_> = outcomes
                .map(|[lost, split, won]| ([lost, split, won], interval(&pair_rounds([lost, 0, split, 0, won]))))
                .collect();
            for [lost, won] in (0..=20).flat_map(|lost| {
                (0..=20 - lost).map(move |won| [lost, won].map(|twentieths| f64::from(twentieths) / 20.0))
            }) {
                let chances = [lost, (1.0 - lost - won).max(0.0), won];
                let (truth, mut misses) = (won + chances[1] / 2.0, [0.0; 2]);
                for &(counts, [low, high]) in &intervals {
                    let ways = (0..3).map(|kind| chances[kind].powi(counts[kind] as i32) / factorial(counts[kind]));
                    let chance = factorial(rounds) * ways.product::<f64>();
                    misses[0] += chance * f64::from(truth < low);
                    misses[1] += chance * f64::from(truth > high);
                }
                assert!(misses.iter().all(|&miss| miss <= TAIL + 1e-9), "{rounds} rounds of {chances:?}: {misses:?}");
            }
        }
    }

    #[test]
    fn over_many_rounds_the_interval_is_close_to_the_normal_one() {
        let mut rounds = pair_rounds([5, 19, 40, 27, 9].map(|count| 50 * count));
        rounds.shuffle(&mut Rng::seed_from_u64(1));
        // The mean is 0.54 and a pair's variance 0.06215, so 1.96 standard errors of 5,000 pairs are 0.0069.
        let [low, high] = interval(&rounds);
        assert!([0.54 - low, high - 0.54].iter().all(|margin| (0.0065..0.0085).contains(margin)), "{low} to {high}");
    }

    #[test]
    fn the_ratio_matches_a_calculation_by_hand() {
        // The mean is 0.54 and a pair's variance 0.06215. An advantage of 10 Elo scores 0.514387.
        let sprt: Sprt = "0,10".parse().unwrap();
        assert_near(sprt.ratio(pairs([5, 19, 40, 27, 9]), 2), 0.7594);
        assert_eq!(sprt.decide(pairs([5, 19, 40, 27, 9]), 2), None);
        assert_eq!(sprt.decide(pairs([25, 95, 200, 135, 45]), 2), Some(true));
        assert_eq!(sprt.decide(pairs([45, 135, 200, 95, 25]), 2), Some(false));
        assert_eq!(sprt.decide(pairs([0, 0, 0, 0, 3]), 2), None);
    }
}

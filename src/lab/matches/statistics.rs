//! Elo, its interval, and the sequential probability ratio test.
//!
//! The sample is the round, not the game: games from one opening are not independent.

use std::str::FromStr;

/// The standard deviations that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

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

    /// The 95% interval of the score.
    pub fn interval(self) -> [f64; 2] {
        // When all rounds end alike the scatter says nothing, and the rule of three bounds what was not seen.
        let unseen = (3.0 / self.rounds as f64).min(1.0);
        if self.variance < f64::EPSILON {
            return [self.score * (1.0 - unseen), self.score + (1.0 - self.score) * unseen];
        }
        let margin = Z_95 * self.variance.sqrt();
        [(self.score - margin).max(0.0), (self.score + margin).min(1.0)]
    }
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
    use super::*;

    /// Rounds of two games, by how many gave 0, 0.5, 1, 1.5 and 2 points.
    fn pairs(counts: [usize; 5]) -> Estimate {
        let round = |halves: usize| vec![Round { points: halves as f64 / 2.0, games: 2.0 }; counts[halves]];
        Estimate::of(&(0..5).flat_map(round).collect::<Vec<_>>()).unwrap()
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
    fn independent_games_give_the_binomial_interval() {
        let games =
            [[Round { points: 1.0, games: 1.0 }; 60].as_slice(), &[Round { points: 0.0, games: 1.0 }; 40]].concat();
        let [low, high] = Estimate::of(&games).unwrap().interval();
        assert_near(low * 100.0, 50.398);
        assert_near(high * 100.0, 69.602);
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        assert_eq!(pairs([0, 0, 0, 0, 30]).interval(), [0.9, 1.0]);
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

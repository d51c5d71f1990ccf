//! Whether `expected` and `draw` come true: how positions turned out, by what they were given.

use std::fmt;

use super::{GameResult, PlayedGame};

#[derive(Default)]
pub(crate) struct Calibration {
    forecasts: Vec<Forecast>,
    games: usize,
}

struct Forecast {
    expected: f64,
    /// An equal share of the points.
    even: f64,
    scored: f64,
    draw: f64,
    was_drawn: bool,
    game: usize,
}

impl Calibration {
    pub fn record(&mut self, game: &PlayedGame) {
        if matches!(game.result, GameResult::Forfeit(..)) {
            return;
        }
        let even = 1.0 / game.pairing.seats.len() as f64;
        self.games += 1;
        self.forecasts.extend(game.forecasts.iter().map(|&(player, score)| {
            let scored = game.result.winner().map_or(even, |winner| f64::from(winner == player));
            let (expected, draw, was_drawn) = (score.expected(), score.draw_chance(), game.result.winner().is_none());
            Forecast { expected, even, scored, draw, was_drawn, game: self.games }
        }));
    }

    /// A row for each tenth of a forecast's range, with the mean of what came of it.
    fn write_bands(
        &self,
        out: &mut fmt::Formatter<'_>,
        given: fn(&Forecast) -> f64,
        outcome: fn(&Forecast) -> f64,
    ) -> fmt::Result {
        for tenth in 0..10 {
            let band: Vec<&Forecast> =
                self.forecasts.iter().filter(|forecast| ((given(forecast) * 10.0) as usize).min(9) == tenth).collect();
            let (low, games) = (tenth as f64 / 10.0, band.chunk_by(|left, right| left.game == right.game).count());
            if !band.is_empty() {
                let mean = band.iter().copied().map(outcome).sum::<f64>() / band.len() as f64;
                writeln!(out, "{low:.1} to {:.1} {:10} {games:7} {mean:7.3}", low + 0.1, band.len())?;
            }
        }
        Ok(())
    }

    fn mean(&self, of: fn(&Forecast) -> f64) -> f64 {
        self.forecasts.iter().map(of).sum::<f64>() / self.forecasts.len() as f64
    }

    /// The mean chance of a draw that was given, and the share of those positions whose games were drawn.
    pub fn draws(&self) -> [f64; 2] {
        [self.mean(|forecast| forecast.draw), self.mean(|forecast| forecast.was_drawn.into())]
    }

    /// What to multiply the game's scale by, for the least squared error.
    pub fn best_factor(&self) -> f64 {
        let odds = |share: f64| share / (1.0 - share).max(f64::EPSILON);
        let error = |factor: f64| -> f64 {
            let miss = |forecast: &Forecast| {
                let rescaled = odds(forecast.even) * (odds(forecast.expected) / odds(forecast.even)).powf(1.0 / factor);
                1.0 - 1.0 / (1.0 + rescaled) - forecast.scored
            };
            self.forecasts.iter().map(|forecast| miss(forecast).powi(2)).sum()
        };
        let factors = (-100..=100).map(|step| 1.03_f64.powi(step)).map(|factor| (error(factor), factor));
        factors.min_by(|left, right| left.0.total_cmp(&right.0)).map_or(1.0, |best| best.1)
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.forecasts.is_empty() {
            return write!(out, "no forecasts: only entrants of this build make them");
        }
        writeln!(out, "expected    positions   games  scored")?;
        self.write_bands(out, |forecast| forecast.expected, |forecast| forecast.scored)?;
        writeln!(out, "the scale fits best at {:.2} times its value", self.best_factor())?;
        writeln!(out, "draw        positions   games   drawn")?;
        self.write_bands(out, |forecast| forecast.draw, |forecast| forecast.was_drawn.into())?;
        let [given, drawn] = self.draws();
        write!(out, "draws were given {given:.3} on average, and came at {drawn:.3}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overconfidence_asks_for_a_wider_scale() {
        // Odds of 9 to 1 that come true at 3 to 1 have twice the logarithm that they should.
        let forecast = |scored| Forecast { expected: 0.9, even: 0.5, scored, draw: 0.0, was_drawn: false, game: 1 };
        let calibration = Calibration { forecasts: [1.0, 1.0, 1.0, 0.0].map(forecast).into(), games: 1 };
        assert!((calibration.best_factor() - 2.0).abs() < 0.04);
        assert!(calibration.to_string().contains("0.9 to 1.0          4       1   0.750"));
    }
}

//! Simultaneous perturbation stochastic approximation (SPSA): all parameters are moved at random, one way for one
//! player and the other way for its rival, and then drift towards the winner's values.

use std::collections::BTreeMap;
use std::str::FromStr;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::common::Rng;
use crate::common::text::quote;
use crate::search::{Override, Parameter};

/// Chance alone moves a value by about one step in a whole run, however long that is.
const RATE: f64 = 1.5;

/// A parameter to tune, written `name=start,step`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dimension {
    start: Override,
    step: u16,
}

impl Dimension {
    pub fn name(&self) -> &'static str {
        self.start.parameter.name()
    }
}

impl FromStr for Dimension {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (start, step) = text.split_once(',').ok_or("write NAME=START,STEP, such as lmr=50,10")?;
        let fault = |_| format!("the step is {}; it must be a whole number from 0 to {}", quote(step), u16::MAX);
        Ok(Self { start: start.trim().parse()?, step: step.trim().parse().map_err(fault)? })
    }
}

/// How far a run has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub rounds: usize,
    /// A parameter that is not here is still at its start.
    values: BTreeMap<String, f64>,
}

pub(crate) struct Spsa<'a> {
    pub dimensions: &'a [Dimension],
    /// The rounds of the whole run.
    pub rounds: usize,
    pub progress: Progress,
}

impl Spsa<'_> {
    /// A random sign for each parameter.
    pub fn direction(&self, rng: &mut Rng) -> Vec<f64> {
        self.dimensions.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect()
    }

    /// The parameters so many steps along a direction.
    pub fn perturbed(&self, direction: &[f64], steps: f64) -> Vec<Override> {
        let moved = |(dimension, sign): (&Dimension, &f64)| Override {
            value: self.moved(dimension, sign * steps).round() as i32,
            ..dimension.start
        };
        self.dimensions.iter().zip(direction).map(moved).collect()
    }

    pub fn values(&self) -> Vec<Override> {
        self.perturbed(&vec![0.0; self.dimensions.len()], 0.0)
    }

    /// Learns from a round in which the player along `direction` won so many games more than it lost.
    pub fn learn(&mut self, direction: &[f64], lead: f64) {
        let left = self.rounds.saturating_sub(self.progress.rounds) as f64 / self.rounds as f64;
        let steps = RATE / (self.rounds as f64).sqrt() * left * lead;
        for (dimension, sign) in self.dimensions.iter().zip(direction) {
            let value = self.moved(dimension, sign * steps);
            self.progress.values.insert(dimension.name().to_owned(), value);
        }
        self.progress.rounds += 1;
    }

    /// A value that starts above 0 stays there, since 0 may turn a whole feature off.
    fn moved(&self, dimension: &Dimension, steps: f64) -> f64 {
        let start = f64::from(dimension.start.value);
        let value = self.progress.values.get(dimension.name()).copied().unwrap_or(start);
        (value + steps * f64::from(dimension.step)).clamp(start.min(1.0), Parameter::LARGEST.into())
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn noisy_games_lead_to_the_best_values() {
        let dimensions = ["lmr=20,10", "killer=3000,500", "futility=5,10", "iir=4,0"].map(|text| text.parse().unwrap());
        let (mut spsa, mut rng) =
            (Spsa { dimensions: &dimensions, rounds: 4_000, progress: Progress::default() }, Rng::seed_from_u64(1));
        let strength = |values: Vec<Override>| {
            let miss = |index: usize, best: f64, unit: f64| ((f64::from(values[index].value) - best) / unit).powi(2);
            -0.05 * (miss(0, 60.0, 10.0) + miss(1, 1_000.0, 500.0) + miss(2, -50.0, 10.0))
        };
        for _ in 0..spsa.rounds {
            let direction = spsa.direction(&mut rng);
            let edge = strength(spsa.perturbed(&direction, 1.0)) - strength(spsa.perturbed(&direction, -1.0));
            let mut game = || if rng.random_bool(1.0 / (1.0 + (-edge).exp())) { 1.0 } else { -1.0 };
            spsa.learn(&direction, game() + game());
        }
        let values: Vec<i32> = spsa.values().iter().map(|change| change.value).collect();
        assert!(matches!(values[..], [54..=66, 700..=1_300, 1..=3, 4]), "{values:?}");
    }
}

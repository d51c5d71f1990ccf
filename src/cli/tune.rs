//! `bestmove tune`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};

use super::conditions::ConditionArgs;
use crate::lab::tune::{Dimension, Tuner};

/// Further rounds play these again, since a balanced opening takes longer to find than to play.
const MOST_OPENINGS: usize = 300;

const EXAMPLE: &str = "\
Example:
  bestmove tune --game tak --time-ms 20 --file tak.json -p lmr=40,10 -p reverse_futility=42,10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    /// A parameter, its first value, and how far each player departs from the value. A step of 0 holds it
    #[arg(short, long = "parameter", value_name = "NAME=START,STEP", required = true)]
    parameters: Vec<Dimension>,
    /// Where the values are kept. A tuning that is there already goes on
    #[arg(long, value_name = "FILE")]
    file: PathBuf,
    /// The rounds to have played in all. A round is one opening from each seat
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rounds: u32,
    #[command(flatten)]
    conditions: ConditionArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let mut names = HashSet::new();
        for name in self.parameters.iter().map(Dimension::name) {
            ensure!(names.insert(name), "the parameter {name} is given twice");
        }
        let rounds = self.rounds as usize;
        let (openings, seats) = self.conditions.openings(|_| rounds.min(MOST_OPENINGS))?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} rounds, {eta} left")?;
        let bar = ProgressBar::new(self.rounds.into()).with_style(style);
        let (conditions, concurrency) = (self.conditions.conditions(), self.conditions.concurrency(1));
        let (dimensions, file) = (&self.parameters, &self.file);
        let values = Tuner { dimensions, openings: &openings, seats, conditions, rounds, concurrency, file }.run(&bar);
        bar.finish_and_clear();
        let words: Vec<String> =
            values?.iter().map(|change| format!("tune.{}={}", change.parameter.name(), change.value)).collect();
        Ok(writeln!(io::stdout(), "{}", words.join(" "))?)
    }
}

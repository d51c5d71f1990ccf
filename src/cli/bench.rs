//! `bestmove bench`.

use std::io::{self, Write};
use std::num::NonZeroU8;

use crate::engine::registry;
use crate::lab::bench::{Measurement, SUITES, measure, measure_parts};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Only this game
    #[arg(long)]
    game: Option<String>,
    /// The threads of each search. With more than one, the nodes vary from run to run
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "parts")]
    threads: NonZeroU8,
    /// Search less deep, for the node counts alone
    #[arg(long, conflicts_with = "parts")]
    quick: bool,
    /// Measure the games' own parts instead, such as Tron's territories and fills
    #[arg(long)]
    parts: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let games = match &self.game {
            Some(name) => std::slice::from_ref(registry::find(name)?),
            None => registry::GAMES,
        };
        if self.parts {
            let mut lines =
                games.iter().flat_map(|game| measure_parts(game.spec).into_iter().map(|line| (game.spec.id, line)));
            return Ok(lines.try_for_each(|(name, line)| writeln!(io::stdout(), "{name:<7} {line}"))?);
        }
        let mut total = Measurement::default();
        for suite in SUITES.iter().filter(|suite| games.iter().any(|game| game.spec.id == suite.game)) {
            let depth = if self.quick { suite.quick_depth } else { suite.depth };
            let measurement = measure(suite, depth, self.threads.get().into())?;
            print(suite.name, &measurement)?;
            total.add(&measurement);
        }
        Ok(print("total", &total)?)
    }
}

fn print(name: &str, measurement: &Measurement) -> io::Result<()> {
    let (nodes, seconds, rate) = (measurement.nodes, measurement.time.as_secs_f64(), measurement.nodes_per_second());
    writeln!(io::stdout(), "{name:<17} {nodes:>10} nodes {seconds:>7.3} s {rate:>10} nodes/s")
}

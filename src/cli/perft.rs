//! `bestmove perft`.

use std::io::{self, Write};
use std::time::Instant;

use super::position::PositionArgs;
use crate::engine;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The length of the sequences, in plies
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: u32,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let session = engine::open(&self.position.request())?;
        let began = Instant::now();
        let count = session.perft(self.depth);
        let seconds = began.elapsed().as_secs_f64();
        writeln!(io::stdout(), "{count}")?;
        eprintln!("{seconds:.3} s, {:.0} million a second", count as f64 / seconds / 1e6);
        Ok(())
    }
}

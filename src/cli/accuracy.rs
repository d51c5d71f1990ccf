//! `bestmove accuracy`.

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;
use indicatif::ProgressBar;
use unicode_width::UnicodeWidthStr;

use super::position::PositionArgs;
use crate::engine::{self, registry};
use crate::lab::accuracy::{Problem, examine};
use crate::lab::endgames::Endgames;
use crate::lab::matches::Entrant;
use crate::search::Allowance;

#[derive(clap::Args)]
pub(super) struct Args {
    /// An engine, with the same keys as in a match
    #[arg(short, long = "entrant", value_name = "KEYS", required = true)]
    entrants: Vec<Entrant>,
    #[command(flatten)]
    position: PositionArgs,
    /// The directory of the tablebases that judge the moves
    #[arg(long, value_name = "DIR")]
    tables: PathBuf,
    /// How many positions
    #[arg(long, value_name = "N", default_value = "1000")]
    positions: NonZeroU32,
    /// A position's win, or in a drawn one its slowest loss, takes at least this many plies
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_plies: usize,
    /// Milliseconds for each move
    #[arg(long, value_name = "N", default_value = "100")]
    time_ms: NonZeroU32,
    /// Or nodes for each move
    #[arg(long, value_name = "N", conflicts_with = "time_ms")]
    nodes: Option<NonZeroU64>,
    /// Decides the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        super::log_plainly(tracing::Level::WARN);
        let start = engine::open(&self.position.request())?;
        let game = registry::find(start.spec().id)?;
        for entrant in &self.entrants {
            entrant.check(game).map_err(|fault| anyhow!("{}: {fault}", entrant.name))?;
        }
        let (endgames, count) = (Endgames::open(&self.tables)?, self.positions.get() as usize);
        let problems = Problem::draw(&endgames, start.as_ref(), count, self.min_plies, self.seed)?;

        let per_move = Allowance::PerMove(Duration::from_millis(self.time_ms.get().into()));
        let allowance = self.nodes.map_or(per_move, |nodes| Allowance::Nodes(nodes.get()));
        let progress = ProgressBar::new(problems.len() as u64);
        let all_mistakes = examine(&self.entrants, &problems, allowance, &progress)?;
        progress.finish_and_clear();

        let (mut out, longest) = (io::stdout(), self.entrants.iter().map(|entrant| entrant.name.width()).max());
        for (Entrant { name, .. }, mistakes) in self.entrants.iter().zip(all_mistakes) {
            let padding = " ".repeat(longest.unwrap_or(0) - name.width());
            let (count, total, percent) = (mistakes.count(), problems.len(), 100.0 * mistakes.share());
            let [low, high] = mistakes.interval().map(|share| 100.0 * share);
            writeln!(out, "{name}{padding}  spoils {count} of {total}: {percent:.1}% ({low:.1} to {high:.1})")?;
        }
        Ok(())
    }
}

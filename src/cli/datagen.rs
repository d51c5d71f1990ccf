//! `bestmove datagen`.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use indicatif::{ProgressBar, ProgressStyle};

use super::learning::{PlayArgs, ThreadArgs, file_flag, read_share, read_weights};
use super::signals;
use crate::lab::datagen::Generator;
use crate::lab::dataset::Dataset;

/// Where there is no terminal to draw on, progress is a line so often.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

const EXAMPLE: &str = "\
Example:
  bestmove datagen --game tak --rules '{\"size\":6,\"komi\":2}' --dir games";

#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub(super) struct Args {
    #[command(flatten)]
    play: PlayArgs,
    /// Where the games go. It may hold those of other runs, rules and games
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// Stop once the directory has this many games under these rules [default: play until stopped]
    #[arg(long, value_name = "N")]
    games: Option<usize>,
    /// The model that plays [default: the embedded one]
    #[arg(long, value_name = "FILE", conflicts_with = "tables")]
    weights: Option<PathBuf>,
    /// The nodes after which a search starts no deeper iteration
    #[arg(long, value_name = "N", default_value = "1000")]
    nodes: NonZeroU64,
    /// Beside this share of a game's positions, also search the one after a poor move
    #[arg(long, value_name = "SHARE", default_value = "1", value_parser = read_share)]
    side_positions: f32,
    /// Decides every random choice [default: a new one for each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    threads: ThreadArgs,
}

/// What this run has saved.
struct Tally {
    games: usize,
    positions: usize,
    began: Instant,
    logged: Instant,
}

impl Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = self.positions as f64 / self.began.elapsed().as_secs_f64();
        write!(formatter, "{} games, {} positions, {rate:.0} positions a second", self.games, self.positions)
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let config = self.play.config(self.nodes, self.side_positions)?;
        let (target, weights) = (config.target()?, read_weights(self.weights.as_deref())?);
        if let Some((weights, path)) = weights.as_ref().zip(self.weights.as_ref()) {
            target.spec.check(weights).map_err(|fault| anyhow!("{}: {fault}", path.display()))?;
        }
        self.threads.start()?;
        let cancelled = Arc::new(AtomicBool::new(false));
        let flag = cancelled.clone();
        signals::on_termination(move || flag.store(true, Relaxed))?;
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let generator = Generator::new(&config, target, weights.as_ref(), seed, self.command()?)?;
        let existing = generator.existing_games(Dataset::open(&self.dir, &|_| true)?)?;

        let bar = match self.games {
            Some(games) => ProgressBar::new(games.saturating_sub(existing.games) as u64)
                .with_style(ProgressStyle::with_template("{msg} {wide_bar} {eta} left")?),
            None => ProgressBar::no_length().with_style(ProgressStyle::with_template("{msg}")?),
        };
        let tally = Mutex::new(Tally { games: 0, positions: 0, began: Instant::now(), logged: Instant::now() });
        let (place, games) = ((self.dir.as_path(), target.spec.name), self.games.unwrap_or(usize::MAX));
        let played = generator.generate(place, &existing, games, &cancelled, |game| {
            let mut tally = tally.lock().unwrap_or_else(PoisonError::into_inner);
            (tally.games, tally.positions) = (tally.games + 1, tally.positions + game.positions());
            bar.set_message(tally.to_string());
            bar.inc(1);
            if bar.is_hidden() && tally.logged.elapsed() >= LOG_INTERVAL {
                tally.logged = Instant::now();
                // A log that is closed must not end the run.
                let _ = writeln!(io::stderr(), "{tally}");
            }
        });
        bar.finish_and_clear();
        played?;
        let tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (games, positions) = (existing.games + tally.games, existing.positions + tally.positions);
        let (dir, name) = (self.dir.display(), target.spec.name);
        writeln!(io::stdout(), "Played {tally}")?;
        Ok(writeln!(io::stdout(), "{dir} has {games} games of {name} under these rules, with {positions} positions")?)
    }

    /// The command with all that decides how its games are played.
    fn command(&self) -> anyhow::Result<String> {
        let (play, weights) = (self.play.flags()?, file_flag("--weights", self.weights.as_deref())?);
        Ok(format!("bestmove datagen {play}{weights} --nodes {} --side-positions {}", self.nodes, self.side_positions))
    }
}

//! `bestmove solve`.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use indicatif::{DecimalBytes, HumanCount, ProgressBar, ProgressStyle};
use serde_json::{Map, Value};

use super::position::read_rules;
use super::signals;
use crate::engine::registry;
use crate::lab::solve::{Goal, Layer, Plan, Solved};
use crate::tablebase::{Totals, remove_unfinished};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The directory of the tables, which is created if need be
    #[arg(long, env = "BESTMOVE_TABLES", value_name = "DIR")]
    tables: PathBuf,
    /// quixo or jungle [default: Quixo 3x3, 4x4 and full 5x5 boards, and Jungle to 3 pieces]
    #[arg(long)]
    game: Option<String>,
    /// The game's options, as a JSON object
    #[arg(long, value_name = "JSON", value_parser = read_rules, requires = "game")]
    rules: Option<Map<String, Value>>,
    /// Quixo: the most blank cubes [default: 0 on 5x5, all on smaller boards]
    #[arg(long, value_name = "N", requires = "game")]
    blanks: Option<usize>,
    /// Jungle: the most pieces, from 2 to 4 [default: 3]
    #[arg(long, value_name = "N", requires = "game")]
    pieces: Option<usize>,
    /// The threads to solve with [default: one for each core that the process may use]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        super::log_plainly(tracing::Level::INFO);
        let (goals, directory) = (self.goals()?, &self.tables);
        fs::create_dir_all(directory).with_context(|| format!("cannot create {}", directory.display()))?;
        let _lock = lock(directory);
        let plans: Vec<Plan> = goals.iter().map(|goal| Plan::new(goal, directory)).collect();
        let missing: Vec<&Layer> = plans.iter().flat_map(Plan::missing).collect();
        let progress = if missing.is_empty() { ProgressBar::hidden() } else { self.prepare(&missing)? };

        let names = goals.iter().flat_map(|goal| &goal.layers).map(|layer| layer.name.len());
        let sheet = Sheet { name_width: names.max().unwrap_or(0), progress: &progress };
        sheet.print("Table", ["Wins", "Losses", "Draws", "Longest", "Size", "Seconds"].map(String::from))?;
        for plan in plans {
            let (goal, mut all) = (plan.goal, Vec::new());
            let shows_layers = self.game.is_some() || !goal.is_whole_game;
            plan.carry_out(&progress, |solved| {
                all.push(solved);
                let latest = &all[all.len() - 1..];
                if shows_layers { sheet.print_sum(&latest[0].layer.name, latest) } else { Ok(()) }
            })?;
            if goal.is_whole_game {
                sheet.print_sum(&goal.name, &all)?;
            }
        }
        progress.finish_and_clear();
        Ok(())
    }

    fn goals(&self) -> anyhow::Result<Vec<Goal>> {
        let Some(game) = &self.game else { return Goal::default_set() };
        let (game, rules) = (registry::find(game)?.spec, self.rules.clone().unwrap_or_default());
        match (game.id, self.blanks, self.pieces) {
            ("quixo", blanks, None) => Ok(vec![Goal::quixo(&rules, blanks)?]),
            ("jungle", None, pieces) => Ok(vec![Goal::jungle(&rules, pieces)?]),
            ("quixo" | "jungle", ..) => bail!("--blanks goes with quixo, and --pieces with jungle"),
            _ => bail!("{} has no tables; use one of: quixo, jungle", game.name),
        }
    }

    /// States what the work needs, refuses if the disk is too small, and gets ready to do it.
    fn prepare(&self, missing: &[&Layer]) -> anyhow::Result<ProgressBar> {
        let directory = self.tables.clone();
        remove_unfinished(&directory).with_context(|| format!("cannot tidy {}", directory.display()))?;
        let disk = DecimalBytes(missing.iter().map(|layer| layer.disk_bytes()).sum());
        let memory = DecimalBytes(missing.iter().map(|layer| layer.memory_bytes()).max().unwrap_or(0));
        eprintln!("layers to solve: {}, needing {disk} of disk and {memory} of working memory", missing.len());
        if let Some(free) = free_bytes(&directory) {
            ensure!(disk.0 <= free, "{} has only {} free", directory.display(), DecimalBytes(free));
        }
        rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, NonZeroUsize::get)).build_global()?;

        let style = ProgressStyle::with_template("{wide_bar} {percent}% in {elapsed}, {msg}")?;
        let progress = ProgressBar::new(missing.iter().map(|layer| layer.steps()).sum()).with_style(style);
        progress.enable_steady_tick(Duration::from_secs(1));
        let bar = progress.clone();
        signals::on_termination(move || {
            bar.finish_and_clear();
            let _ = remove_unfinished(&directory);
            eprintln!("interrupted; the same command resumes after the last finished layer");
            std::process::exit(1);
        })?;
        Ok(progress)
    }
}

/// Waits until no other solver works in the directory, where the file system can tell.
fn lock(directory: &Path) -> Option<File> {
    let handle = File::open(directory).ok()?;
    if let Err(TryLockError::WouldBlock) = handle.try_lock() {
        eprintln!("waiting for another solver in {}", directory.display());
        handle.lock().ok()?;
    }
    Some(handle)
}

#[cfg(unix)]
fn free_bytes(directory: &Path) -> Option<u64> {
    // A file system that keeps no count reports no blocks at all.
    let disk = rustix::fs::statvfs(directory).ok().filter(|disk| disk.f_blocks != 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}

/// The totals on standard output.
struct Sheet<'a> {
    name_width: usize,
    progress: &'a ProgressBar,
}

impl Sheet<'_> {
    fn print_sum(&self, name: &str, layers: &[Solved]) -> io::Result<()> {
        let totals = layers.iter().fold(Totals::default(), |sum, solved| sum + solved.totals);
        let [wins, losses, draws, longest] = [totals.wins, totals.losses, totals.draws, totals.longest_win.into()]
            .map(|count| HumanCount(count).to_string());
        let size = DecimalBytes(layers.iter().map(|solved| solved.file_bytes).sum()).to_string();
        let time = layers.iter().filter_map(|solved| solved.time).reduce(|sum, time| sum + time);
        let seconds = time.map_or("kept".to_owned(), |time| format!("{:.2}", time.as_secs_f64()));
        self.print(name, [wins, losses, draws, longest, size, seconds])
    }

    fn print(&self, name: &str, [wins, losses, draws, longest, size, seconds]: [String; 6]) -> io::Result<()> {
        let name = format!("{name:0$}", self.name_width);
        let line = format!("{name} {wins:>15} {losses:>15} {draws:>15} {longest:>7} {size:>10} {seconds:>8}");
        self.progress.suspend(|| writeln!(io::stdout(), "{line}"))
    }
}

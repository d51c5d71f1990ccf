//! `bestmove puzzles`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use serde_json::json;

use super::files::{self, Entry, FileArgs};
use super::ordered::map_in_order;
use crate::common::mix;
use crate::engine::puzzles::{self, SETS, Set};
use crate::engine::{self, Engine, PositionRequest, Puzzle, registry};
use crate::lab::puzzles::{Found, Prover};

/// A proof that is checked may go another way than when it was found, and take so many times as long.
const ALLOWANCE_TO_VERIFY: u64 = 10;

const EXAMPLES: &str = "\
Examples:
  bestmove puzzles my-games.ptn
  bestmove puzzles --game gomoku --rules '{\"variant\":\"renju\"}' --games 500
  bestmove puzzles --verify";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Game files to look through [default: games that the engine plays against itself]
    #[arg(value_name = "FILE", required_unless_present_any = ["game", "verify"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: FileArgs,
    /// How many games the engine plays
    #[arg(long, value_name = "N", default_value_t = 100, conflicts_with = "files")]
    games: u64,
    /// Keep at most so many puzzles of each difficulty from them
    #[arg(long, value_name = "N", conflicts_with = "files")]
    per_difficulty: Option<usize>,
    /// Decides those games
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "files")]
    seed: u64,
    /// The most nodes for one proof
    #[arg(long, value_name = "N", default_value = "1000000")]
    nodes: NonZeroU64,
    /// Print each puzzle as the API gives one, on a line of JSON
    #[arg(long)]
    json: bool,
    /// Prove the built-in puzzles again, or those of --game
    #[arg(long, conflicts_with_all = ["files", "rules", "games", "per_difficulty", "seed", "json"])]
    verify: bool,
    /// The threads to use [default: one for each core]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let threads = self.threads.map_or_else(|| Engine::default().threads(), NonZeroUsize::get);
        match &self.reading.game {
            _ if self.verify => self.verify_sets(threads),
            Some(game) if self.files.is_empty() => self.mine_self_play(game, threads),
            _ => self.mine_files(threads),
        }
    }

    fn mine_self_play(&self, game: &str, threads: usize) -> Result<()> {
        let rules = self.reading.rules.clone().unwrap_or_default();
        let origin = engine::open(&PositionRequest { rules, ..PositionRequest::new(game) })?;
        let (counts, mut seen) = (<[AtomicUsize; 5]>::default(), HashSet::new());
        let count_of = |difficulty: u8| &counts[usize::from(difficulty) - 1];
        let is_wanted = |difficulty| self.per_difficulty.is_none_or(|most| count_of(difficulty).load(Relaxed) < most);
        let (bar, games) = (ProgressBar::new(self.games), (0..self.games).take_while(|_| (1..=5).any(is_wanted)));
        let mine =
            |game| Prover::new(self.nodes.get()).mine_self_play(origin.as_ref(), mix(self.seed) ^ game, &is_wanted);
        map_in_order(games, threads, mine, |found| {
            bar.inc(1);
            let is_new = |found: &Found| is_wanted(found.entry().difficulty) && seen.insert(found.entry().id(game));
            found.filter(is_new).map_or(Ok(()), |found| {
                count_of(found.entry().difficulty).fetch_add(1, Relaxed);
                bar.suspend(|| self.print(&found))
            })
        })?;
        bar.finish_and_clear();
        Ok(())
    }

    fn mine_files(&self, threads: usize) -> Result<()> {
        let mine = |Entry { path, number, text }| {
            let request = text.and_then(|text| self.reading.request(path, &text));
            let found = request.and_then(|request| Prover::new(self.nodes.get()).mine_game(&request));
            (format!("{}, game {number}", std::path::Path::display(path)), found)
        };
        let (mut puzzles, mut failures) = (0, 0);
        map_in_order(files::entries(&self.files), threads, mine, |(title, found)| {
            failures += usize::from(found.is_err());
            for found in found.inspect_err(|fault| eprintln!("{title}: {fault:#}")).unwrap_or_default() {
                eprintln!("{title}, after {} plies:", found.ply);
                puzzles += 1;
                self.print(&found)?;
            }
            Ok(())
        })?;
        eprintln!("Puzzles found: {puzzles}");
        ensure!(failures == 0, "{failures} of the games could not be read");
        Ok(())
    }

    fn print(&self, found: &Found) -> Result<()> {
        let line = match self.json {
            true => json!(Puzzle::of(found.entry(), &found.start.game, &found.start)?).to_string(),
            false => found.entry().to_string(),
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    fn verify_sets(&self, threads: usize) -> Result<()> {
        let game = self.reading.game.as_deref().map(registry::find).transpose()?;
        let nodes = self.nodes.get().saturating_mul(ALLOWANCE_TO_VERIFY);
        for set @ Set { name, .. } in SETS.iter().filter(|set| game.is_none_or(|game| game.spec.id == set.game)) {
            let verify =
                |entry: puzzles::Entry<'_>| Prover::new(nodes).verify(entry, &set.start()).context(entry.id(name));
            map_in_order(set.entries(), threads, verify, |verified| verified)?;
            writeln!(io::stdout(), "{name}: {} puzzles are proved", set.entries().count())?;
        }
        Ok(())
    }
}

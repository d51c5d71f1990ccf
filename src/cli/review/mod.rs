//! `bestmove review`.

mod output;
mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::batch::BatchArgs;
use super::files::{self, Entry, FileArgs};
use super::language::LanguageArgs;
use super::ordered::map_in_order;
use crate::api::Problem;
use crate::engine::{Engine, Error, MAX_TIME_MS, PositionRequest, Review, ReviewRequest};
use crate::error_code::ErrorCode;
use crate::terminal::{GameText, format_of};
use output::Output;
use report::Report;

const EXAMPLES: &str = "\
Examples:
  bestmove review game.ptn
  bestmove review league/*.psq --time-ms 1000 --out league.sgf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Game files in any format that opens, each with any number of games
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Milliseconds for each game
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=MAX_TIME_MS))]
    time_ms: u64,
    /// Write the annotated games to this file, in the format that its ending names: ptn, sgf or pgn
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Let --out replace a file. A reviewed one is replaced only by all that it held, and another is kept beside
    #[arg(long, requires = "out")]
    overwrite: bool,
    /// Print the API's reply for each game, as a line of JSON
    #[arg(long)]
    json: bool,
    /// How many of each player's worst moves to print
    #[arg(long, value_name = "N", default_value_t = 3)]
    worst: usize,
    #[command(flatten)]
    reading: FileArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    language: LanguageArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        super::log_plainly(tracing::Level::WARN);
        let engine = self.batch.engine()?;
        let threads = engine.threads();
        let output = self
            .out
            .as_deref()
            .map(|path| Output::create(path, self.overwrite, &self.files, self.reading.rules.is_some()));
        let (mut output, mut report) = (output.transpose()?, Report::new(self.worst, self.language.language()));

        // A pipe can be read only once.
        let count =
            |path: &PathBuf| if path.is_file() { files::entries(std::slice::from_ref(path)).count() } else { 1 };
        let total: usize = self.files.iter().map(count).sum();
        let threads_per_game = if self.files.iter().all(|path| path.is_file()) { threads.div_ceil(total) } else { 1 };
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let (bar, mut failures) = (ProgressBar::new(total as u64).with_style(style), 0);
        bar.tick();
        let review = |Entry { path, number, text }| {
            let title = format!("{}, game {number}", Path::display(path));
            (title, text.and_then(|text| self.review(&engine, path, &text, threads_per_game)))
        };
        let reviewed = map_in_order(files::entries(&self.files), threads, review, |(title, review)| {
            failures += usize::from(review.is_err());
            output.iter_mut().try_for_each(|output| output.add(review.as_ref().ok()))?;
            bar.inc(1);
            bar.suspend(|| self.print(&mut report, &title, review))
        });
        bar.finish_and_clear();
        reviewed?;
        report.write_totals(&mut io::stdout())?;
        output.map_or(Ok(()), Output::finish)?;
        ensure!(failures == 0, "{failures} of {} games could not be reviewed", bar.position());
        Ok(())
    }

    fn review(&self, engine: &Engine, path: &Path, text: &GameText, threads: usize) -> Result<Review> {
        let position = PositionRequest {
            history: Some(true),
            export: self.out.as_deref().map(|path| format_of(path).to_owned()),
            language: self.language.language(),
            ..self.reading.request(path, text)?
        };
        let (time_ms, threads) = (Some(self.time_ms), Some(threads as u32));
        Ok(engine.review(&ReviewRequest { time_ms, threads, ..ReviewRequest::new(position) })?)
    }

    fn print(&self, report: &mut Report, title: &str, review: Result<Review>) -> Result<()> {
        let out = &mut io::stdout().lock();
        match review {
            Ok(review) if self.json => writeln!(out, "{}", json!(review))?,
            Ok(review) => report.write_game(out, title, &review)?,
            Err(fault) => {
                eprintln!("{title}: {fault:#}");
                // So each game has its line.
                let unreadable = |fault| Error::new(ErrorCode::InvalidPosition, format!("record: {fault:#}"));
                let problem = Problem::from(fault.downcast().unwrap_or_else(unreadable));
                self.json.then(|| writeln!(out, "{}", json!(problem))).transpose()?;
            }
        }
        Ok(())
    }
}

//! `bestmove play`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anstream::AutoStream;
use anyhow::Context;
use clap::{ColorChoice, value_parser};

use super::position::PositionArgs;
use super::tables::TablesArgs;
use crate::engine::{DEFAULT_MAX_TIME_MS, Engine, Language, PositionRequest};
use crate::terminal::{Seat, TerminalGame, Thinking};

const SEAT_HELP: &str = "\
A seat is the word human or engine, and any of name=NAME and symbol=CHARACTER. The engine's may also have
level=0..10 or algorithm=NAME, and time_ms=N. Seats that are not given are the engine's.

Examples:
  bestmove play tak --level 3
  bestmove play quixo -s 'engine algorithm=mcts' -s 'human name=Me symbol=@'";

#[derive(clap::Args)]
#[command(after_help = SEAT_HELP)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Go on from the end of this game file
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    file: Option<PathBuf>,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", requires = "file")]
    record_game: Option<u32>,
    /// Write the game to this file when it ends, in the format that its ending names
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// A player; repeat it in the order of play [default: a human, then the engine]
    #[arg(short, long = "seat", value_name = "WORDS")]
    seats: Vec<Seat>,
    /// The level of engine seats that name none [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=10))]
    level: Option<u8>,
    /// Milliseconds for a hint, and for engine seats that name no time [default: 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=DEFAULT_MAX_TIME_MS))]
    time_ms: Option<u64>,
    /// Decides the engine's random choices [default: fresh ones]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// en, es, fr, eo, ja or zh [default: the locale's, or else en]
    #[arg(long, value_name = "LANGUAGE", value_parser = read_language)]
    lang: Option<Language>,
    #[command(flatten)]
    tables: TablesArgs,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        super::log_plainly(tracing::Level::WARN);
        let start = PositionRequest {
            language: self.lang.unwrap_or_else(language_of_locale),
            record: self.file.as_deref().map(read_file).transpose()?,
            record_game: self.record_game,
            ..self.position.request()
        };
        let thinking = Thinking { level: self.level, algorithm: None, time_ms: self.time_ms, seed: self.seed };
        let out = match self.color {
            ColorChoice::Auto => AutoStream::auto(io::stdout()),
            ColorChoice::Always => AutoStream::always(io::stdout()),
            ColorChoice::Never => AutoStream::never(io::stdout()),
        };
        let mut terminal = TerminalGame::new(self.tables.equip(Engine::default())?, &start, self.seats, thinking, out)?;
        terminal.is_interactive = io::stdin().is_terminal();
        let save = |terminal: &TerminalGame<_>| {
            self.save.iter().try_for_each(|path| {
                terminal.save(path, true).with_context(|| format!("cannot write {}", path.display()))
            })
        };
        // Saving first shows a wrong folder or format before a game can be lost to it.
        save(&terminal)?;
        let played = terminal.play(io::stdin().lock());
        save(&terminal).and(played)
    }
}

/// Names in an old encoding are spoilt, but the moves are not.
fn read_file(path: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn read_language(text: &str) -> Result<Language, &'static str> {
    match Language::negotiate(text) {
        Language::English if !text.trim().to_lowercase().starts_with("en") => Err("use en, es, fr, eo, ja or zh"),
        language => Ok(language),
    }
}

fn language_of_locale() -> Language {
    let mut settings = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    settings.find(|locale| !locale.is_empty()).map(|locale| Language::negotiate(&locale)).unwrap_or_default()
}

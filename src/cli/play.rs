//! `bestmove play`.

use std::io;

use anstream::AutoStream;
use clap::{ColorChoice, value_parser};

use super::position::PositionArgs;
use super::tables::TablesArgs;
use crate::engine::MAX_TIME_MS;
use crate::terminal::{Seat, Table, Thinking};
use crate::{Engine, Language, PositionRequest};

const SEAT_HELP: &str = "\
A seat is the word human or engine, and any of name=NAME and symbol=CHARACTER. The engine's may also have
level=1..10 or algorithm=NAME, and time_ms=N. Seats that are not given are the engine's.

Examples:
  bestmove play tak --level 3
  bestmove play quixo -s 'engine algorithm=mcts' -s 'human name=Me symbol=@'";

#[derive(clap::Args)]
#[command(after_help = SEAT_HELP)]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// A player; repeat it in the order of play [default: a human, then the engine]
    #[arg(short, long = "seat", value_name = "WORDS")]
    seats: Vec<Seat>,
    /// The level of engine seats that name none [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// Milliseconds for a hint, and for engine seats that name no time [default: 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_TIME_MS))]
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
        let start =
            PositionRequest { language: self.lang.unwrap_or_else(language_of_locale), ..self.position.request() };
        let thinking = Thinking { level: self.level, algorithm: None, time_ms: self.time_ms, seed: self.seed };
        let out = match self.color {
            ColorChoice::Auto => AutoStream::auto(io::stdout()),
            ColorChoice::Always => AutoStream::always(io::stdout()),
            ColorChoice::Never => AutoStream::never(io::stdout()),
        };
        Table::new(self.tables.equip(Engine::default())?, &start, self.seats, thinking, out)?.play(io::stdin().lock())
    }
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

//! `bestmove play`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use anyhow::{Context, bail, ensure};
use clap::{ColorChoice, value_parser};

use super::language::LanguageArgs;
use super::position::PositionArgs;
use super::tables::TablesArgs;
use crate::engine::{DEFAULT_MAX_TIME_MS, Engine, PositionRequest};
use crate::terminal::{Destination, GameFile, Seat, TerminalGame, Thinking};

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
    #[arg(long, value_name = "N", requires = "file", value_parser = value_parser!(u32).range(1..))]
    record_game: Option<u32>,
    /// Write the game to this file when it ends, in the format that its ending names
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file. The one of --file is replaced only by all that it held, and another is kept beside
    #[arg(long, requires = "save")]
    overwrite: bool,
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
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    tables: TablesArgs,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let is_overruled = !self.position.request().rules.is_empty() || !self.seats.is_empty();
        super::log_plainly(tracing::Level::WARN);
        let opened = self.file.as_deref().map(|path| read_game(path, self.record_game)).transpose()?;
        let (record, has_other_games) = opened.map_or((None, false), |(text, games)| (Some(text), games > 1));
        let start = PositionRequest { language: self.language.language(), record, ..self.position.request() };
        let thinking = Thinking { level: self.level, algorithm: None, time_ms: self.time_ms, seed: self.seed };
        let out = match self.color {
            ColorChoice::Auto => AutoStream::auto(io::stdout()),
            ColorChoice::Always => AutoStream::always(io::stdout()),
            ColorChoice::Never => AutoStream::never(io::stdout()),
        };
        let mut terminal = TerminalGame::new(self.tables.equip(Engine::default())?, &start, self.seats, thinking, out)?;
        terminal.is_interactive = io::stdin().is_terminal();
        let Some(path) = &self.save else { return terminal.play(io::stdin().lock()) };

        // Trying first shows a wrong folder or format before a game can be lost to it.
        let (_, mut lacks) = terminal.export(path).with_context(|| format!("cannot write {}", path.display()))?;
        let mut destination =
            Destination::create(path, self.overwrite, self.file.as_slice())?.keeping_old_if(is_overruled);
        lacks.extend(terminal.voids_a_result().then(|| "its result".to_owned()));
        lacks.extend(has_other_games.then(|| "its other games".to_owned()));
        let (name, lacks) = (path.display(), lacks.join(", "));
        ensure!(!destination.is_source() || lacks.is_empty(), "{name} would lose: {lacks}. Save to another file");
        let played = terminal.play(io::stdin().lock());
        let (text, left_out) = terminal.export(path)?;
        destination.append(&text)?;
        destination.finish(&left_out)?;
        played.and_then(|()| terminal.say_what_is_left_out(path, &left_out))
    }
}

/// One game of a file, and how many it holds.
fn read_game(path: &Path, number: Option<u32>) -> anyhow::Result<(String, u32)> {
    let (name, mut wanted, mut count) = (path.display(), None, 0);
    for game in GameFile::open(path)? {
        count += 1;
        if count == number.unwrap_or(1) {
            wanted = Some(game.with_context(|| format!("cannot read {name}"))?);
        }
    }
    match wanted.filter(|_| number.is_some() || count == 1) {
        Some(game) => Ok((game.in_place(), count)),
        None => bail!("{name} holds {count} games; choose one with --record-game, from 1"),
    }
}

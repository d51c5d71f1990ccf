//! The games of the files that a command is given, as requests.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};

use super::position::read_rules;
use crate::common::text::quote;
use crate::engine::{self, PositionRequest, records};
use crate::terminal::{GameFile, GameText};

/// What files may leave unsaid.
#[derive(clap::Args)]
pub(super) struct FileArgs {
    /// The game's id [default: told from each file]
    #[arg(long)]
    pub game: Option<String>,
    /// Options that count before the files' own, as a JSON object
    #[arg(long, value_name = "JSON", value_parser = read_rules)]
    pub rules: Option<Map<String, Value>>,
}

/// One game of a file.
pub(super) struct Entry<'a> {
    pub path: &'a Path,
    /// From 1.
    pub number: usize,
    pub text: Result<GameText>,
}

/// A file that cannot be opened counts as one faulty game.
pub(super) fn entries(paths: &[PathBuf]) -> impl Iterator<Item = Entry<'_>> + Send {
    paths.iter().flat_map(|path| {
        let (file, fault) =
            GameFile::open(path).map_or_else(|fault| (None, Some(Err(fault))), |file| (Some(file), None));
        file.into_iter().flatten().chain(fault).zip(1..).map(|(text, number)| Entry { path, number, text })
    })
}

impl FileArgs {
    /// The request for a game that opens.
    pub fn request(&self, path: &Path, text: &GameText) -> Result<PositionRequest> {
        let candidates = records::candidates(&text.text);
        let is_named = |id: &str| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(id));
        let games: Vec<&str> = match (&self.game, candidates.iter().find(|(_, format)| is_named(format.id))) {
            (Some(game), _) => vec![game],
            (_, Some((game, _))) => vec![game.id],
            _ => candidates.iter().map(|(game, _)| game.id).collect(),
        };
        let request = |game: &str, record: String| PositionRequest {
            rules: self.rules.clone().unwrap_or_default(),
            record: Some(record),
            legal_moves: Some(false),
            ..PositionRequest::new(game)
        };
        let requests = games.iter().map(|game| request(game, text.text.clone()));
        let mut opened = requests.filter(|request| engine::open(request).is_ok());
        match (opened.next(), opened.next(), &games[..]) {
            (Some(only), None, _) => Ok(only),
            (None, _, [game]) => {
                let mut error = engine::open(&request(game, text.text.clone())).err().context("it does not open")?;
                error.detail = text.locate(&error.detail);
                Err(error.into())
            }
            (_, _, []) => bail!("it is in no known format, and begins {}", quote(text.text.trim())),
            _ => bail!("it may be {}; name the game with --game", games.join(" or ")),
        }
    }
}

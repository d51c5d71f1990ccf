//! A file of games: one line of JSON, and then each game's length, bytes and checksum.
//!
//! A file is only ever appended to, by the one process that made it, and has a random name. So a kill can only cut its
//! last game short, and files from anywhere can share a folder.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::game::{SelfPlayGame, read_number, write_numbers};
use crate::engine::PositionRequest;

const FORMAT: u32 = 1;
pub(super) const EXTENSION: &str = "games";

/// What the games of one file have in common.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    /// Two games with the same id and number are copies of each other.
    pub id: String,
    pub game: String,
    /// The model that the games are for.
    pub model: String,
    pub rules: Vec<Map<String, Value>>,
    /// Whether tablebases gave the scores.
    pub exact: bool,
    /// The command that played the games, and its seed.
    pub made_by: String,
    pub seed: u64,
}

impl Run {
    /// The position before a game's opening, unless the game names rules that this run lacks.
    pub fn start_of(&self, game: &SelfPlayGame) -> Option<PositionRequest> {
        let rules = self.rules.get(game.rules as usize)?.clone();
        Some(PositionRequest { rules, position: game.position.clone(), ..PositionRequest::new(&self.game) })
    }
}

#[derive(Serialize, Deserialize)]
struct Header<R> {
    bestmove_games: u32,
    #[serde(flatten)]
    run: R,
}

pub(crate) struct GameWriter {
    file: File,
    path: PathBuf,
}

impl GameWriter {
    /// Makes a new file, whose name starts with `prefix`.
    pub fn create(directory: &Path, prefix: &str, run: &Run) -> anyhow::Result<Self> {
        let path = directory.join(format!("{prefix}-{:016x}.{EXTENSION}", rand::random::<u64>()));
        let header = serde_json::to_string(&Header { bestmove_games: FORMAT, run })? + "\n";
        let file = fs::create_dir_all(directory).and_then(|()| File::create_new(&path));
        let file = file.and_then(|mut file| file.write_all(header.as_bytes()).map(|()| file));
        Ok(Self { file: file.with_context(|| format!("cannot write to {}", directory.display()))?, path })
    }

    pub fn append(&mut self, game: &SelfPlayGame) -> anyhow::Result<()> {
        let (bytes, mut frame) = (game.to_bytes(), Vec::new());
        write_numbers(&mut frame, [bytes.len() as u32]);
        frame.extend(&bytes);
        frame.extend(crc32fast::hash(&bytes).to_le_bytes());
        self.file.write_all(&frame).with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Reads the first line of a file, with its line break.
pub(super) fn read_header(line: &[u8]) -> anyhow::Result<Run> {
    let Header { bestmove_games: format, run } =
        serde_json::from_slice::<Header<Value>>(line).ok().context("it is not a file of games")?;
    ensure!(format == FORMAT, "it has format {format}, and this build reads {FORMAT}");
    Ok(serde_json::from_value(run)?)
}

/// The games after the first line, up to one that is cut short or damaged.
pub(super) struct Frames<'a> {
    pub rest: &'a [u8],
}

impl Iterator for Frames<'_> {
    type Item = SelfPlayGame;

    fn next(&mut self) -> Option<SelfPlayGame> {
        let mut rest = self.rest;
        let length = read_number(&mut rest)?;
        let (bytes, checksum) = (rest.split_off(..length as usize)?, rest.split_off(..4)?);
        if crc32fast::hash(bytes).to_le_bytes() != checksum {
            return None;
        }
        let game = SelfPlayGame::from_bytes(bytes)?;
        self.rest = rest;
        Some(game)
    }
}

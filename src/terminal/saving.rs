//! Writes the game so far to a file.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::TerminalGame;
use crate::engine::PositionRequest;

impl<W: Write> TerminalGame<W> {
    /// The file's ending gives its format, and one that names none gets `pgn`.
    pub fn save(&self, path: &Path, may_replace: bool) -> Result<()> {
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let is_format = |ending: &String| self.engine.games().games.iter().any(|game| game.exports.contains(ending));
        let request = PositionRequest {
            export: ending.filter(is_format).or(Some("pgn".to_owned())),
            players: Some(self.seats.iter().map(|seat| seat.name.clone()).collect()),
            ..self.game_so_far()
        };
        let text = self.engine.state(&request)?.record.unwrap_or_default();
        let mut file =
            OpenOptions::new().write(true).create(true).truncate(true).create_new(!may_replace).open(path)?;
        Ok(file.write_all(text.as_bytes())?)
    }

    /// Obeys `save`, which replaces no file but one that it wrote itself.
    pub(super) fn save_as(&mut self, file: &str) -> Result<()> {
        if file.is_empty() {
            return self.say("play-name-a-file", &[("formats", &self.game.exports.join(", "))]);
        }
        match self.save(Path::new(file), self.saved.iter().any(|saved| saved == file)) {
            Ok(()) => {
                self.saved.push(file.to_owned());
                self.say("play-saved", &[("file", file)])
            }
            Err(cause) => self.say("play-not-saved", &[("file", file), ("cause", &cause.to_string())]),
        }
    }
}

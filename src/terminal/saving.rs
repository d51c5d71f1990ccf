//! Writes the game so far to a file.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::{TerminalGame, format_of};
use crate::engine::PositionRequest;

impl<W: Write> TerminalGame<W> {
    /// The text of a file with this name, and what it leaves out.
    pub fn export(&self, path: &Path) -> Result<(String, Vec<String>)> {
        let request = PositionRequest {
            export: Some(format_of(path).to_owned()),
            players: Some(self.seats.iter().map(|seat| seat.name.clone()).collect()),
            ..self.game_so_far()
        };
        let state = self.engine.state(&request)?;
        Ok((state.record.unwrap_or_default(), state.left_out.unwrap_or_default()))
    }

    /// Whether the file that was opened gives a result that playing on would void.
    pub fn voids_a_result(&self) -> bool {
        let start = &self.history[0].state;
        start.outcome.is_none() && start.history.as_ref().is_some_and(|history| history.result.is_some())
    }

    pub fn say_what_is_left_out(&mut self, path: &Path, left_out: &[String]) -> Result<()> {
        let facts = [("file", &*path.to_string_lossy()), ("parts", &left_out.join(", "))];
        if left_out.is_empty() { Ok(()) } else { self.say("play-left-out", &facts) }
    }

    /// Obeys `save`, which replaces no file but one that it wrote itself.
    pub(super) fn save_as(&mut self, file: &str) -> Result<()> {
        if file.is_empty() {
            return self.say("play-name-a-file", &[("formats", &self.game.exports.join(", "))]);
        }
        let (path, is_own) = (Path::new(file), self.saved.iter().any(|saved| saved == file));
        let saved = self.export(path).and_then(|(text, left_out)| {
            let mut file = OpenOptions::new().write(true).create(true).truncate(true).create_new(!is_own).open(path)?;
            file.write_all(text.as_bytes())?;
            Ok(left_out)
        });
        match saved {
            Ok(left_out) => {
                self.saved.push(file.to_owned());
                self.say("play-saved", &[("file", file)])?;
                self.say_what_is_left_out(path, &left_out)
            }
            Err(cause) => self.say("play-not-saved", &[("file", file), ("cause", &cause.to_string())]),
        }
    }
}

//! The kept games: a folder of files that `datagen` writes and `fit` reads.
//!
//! They hold moves, scores and results, and no features, so they stay useful whatever becomes of the models.

mod file;
mod game;
mod json_lines;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;

use file::Frames;
pub(crate) use file::{GameWriter, Run};
pub(crate) use game::{SelfPlayGame, Share, SidePosition, Turn, revise};

/// So many games are unpacked at once.
const GAMES_PER_BATCH: usize = 4_096;

/// Some files of games, which may be of different games and models.
pub(crate) struct Dataset {
    files: Vec<GameFile>,
}

pub(crate) struct GameFile {
    pub path: PathBuf,
    pub run: Run,
}

impl Dataset {
    /// The files in a folder and in the folders below it, if their paths from there are wanted. A missing folder has none.
    pub fn open(directory: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> anyhow::Result<Self> {
        let mut files = Vec::new();
        for entry in walkdir::WalkDir::new(directory).follow_links(true).sort_by_file_name() {
            let entry = match entry {
                Err(fault) if fault.io_error().is_some_and(|fault| fault.kind() == ErrorKind::NotFound) => continue,
                entry => entry.with_context(|| format!("cannot read {}", directory.display()))?,
            };
            let (name, path) = (entry.file_name().to_string_lossy(), entry.path());
            // Copies from a Mac bring hidden files with the same endings.
            if entry.file_type().is_file()
                && !name.starts_with('.')
                && path.strip_prefix(directory).is_ok_and(is_wanted)
            {
                let run = read_run(path).with_context(|| path.display().to_string())?;
                files.extend(run.map(|run| GameFile { path: path.to_owned(), run }));
            }
        }
        Ok(Self { files })
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.files.iter().map(|file| &file.run)
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&Run) -> bool) {
        self.files.retain(|file| is_wanted(&file.run));
    }

    /// Hands out every game once, in batches from one file, though several files may have a copy.
    pub fn read(&self, mut visit: impl FnMut(&Run, Vec<SelfPlayGame>) -> anyhow::Result<()>) -> anyhow::Result<()> {
        let mut seen = HashMap::<String, HashSet<u32>>::new();
        for file in &self.files {
            let mut visit = |run: &Run, mut games: Vec<SelfPlayGame>| {
                let seen = seen.entry(run.id.clone()).or_default();
                games.retain(|game| seen.insert(game.number));
                visit(run, games)
            };
            file.read(&mut visit).with_context(|| file.path.display().to_string())?;
        }
        Ok(())
    }
}

impl GameFile {
    fn read(&self, visit: &mut dyn FnMut(&Run, Vec<SelfPlayGame>) -> anyhow::Result<()>) -> anyhow::Result<()> {
        if is_json_lines(&self.path) {
            return json_lines::read(&fs::read_to_string(&self.path)?)?
                .map_or(Ok(()), |(run, games)| visit(&run, games));
        }
        let (mut reader, mut body) = (BufReader::new(File::open(&self.path)?), Vec::new());
        reader.skip_until(b'\n')?;
        reader.read_to_end(&mut body)?;
        let (mut frames, mut games) = (Frames { rest: &body }, 0);
        loop {
            let batch: Vec<SelfPlayGame> = frames.by_ref().take(GAMES_PER_BATCH).collect();
            let is_last = batch.len() < GAMES_PER_BATCH;
            games += batch.len();
            visit(&self.run, batch)?;
            if is_last {
                break;
            }
        }
        if !frames.rest.is_empty() {
            let (path, lost) = (self.path.display(), frames.rest.len());
            tracing::warn!("{path} is cut short or damaged after {games} games, so its last {lost} bytes are left out");
        }
        Ok(())
    }
}

fn is_json_lines(path: &Path) -> bool {
    let is_round = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"round-"));
    is_round && path.extension().is_some_and(|extension| extension == json_lines::EXTENSION)
}

/// `None` for a file of another kind, and for one whose writer was killed within its first line.
fn read_run(path: &Path) -> anyhow::Result<Option<Run>> {
    if !is_json_lines(path) && path.extension().is_none_or(|extension| extension != file::EXTENSION) {
        return Ok(None);
    }
    let mut line = Vec::new();
    BufReader::new(File::open(path)?).read_until(b'\n', &mut line)?;
    if !line.ends_with(b"\n") {
        Ok(None)
    } else if is_json_lines(path) {
        Ok(json_lines::read(str::from_utf8(&line)?)?.map(|(run, _)| run))
    } else {
        file::read_header(&line).map(Some)
    }
}

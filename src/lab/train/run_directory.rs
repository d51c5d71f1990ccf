//! The directory of a training: each round's games, model and summary, and a copy of the best model.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::Summary;
use super::record::Record;
use crate::lab::files::{read, replace};
use crate::search::learned::{Model, ModelSpec};

pub(crate) struct RunDirectory {
    directory: PathBuf,
    /// Keeps a second run out for as long as it is open.
    _lock: File,
}

/// A round's games, open for more.
pub(super) struct GameFile {
    file: File,
    pub games: usize,
}

impl RunDirectory {
    pub fn open(directory: &Path) -> anyhow::Result<Self> {
        let lock = fs::create_dir_all(directory).and_then(|()| File::create(directory.join("lock")));
        let lock = lock.with_context(|| format!("cannot write to {}", directory.display()))?;
        lock.try_lock().map_err(|_| anyhow!("another training is using {}", directory.display()))?;
        Ok(Self { directory: directory.to_owned(), _lock: lock })
    }

    pub fn best(&self) -> PathBuf {
        self.directory.join("best.weights")
    }

    fn path(&self, round: usize, extension: &str) -> PathBuf {
        self.directory.join(format!("round-{round:03}.{extension}"))
    }

    pub(super) fn summary(&self, round: usize) -> anyhow::Result<Option<Summary>> {
        let path = self.path(round, "json");
        let parse = |bytes: Vec<u8>| serde_json::from_slice(&bytes).with_context(|| path.display().to_string());
        read(&path)?.map(parse).transpose()
    }

    pub(super) fn save_summary(&self, round: usize, summary: &Summary) -> anyhow::Result<()> {
        replace(&self.path(round, "json"), &serde_json::to_vec_pretty(summary)?)
    }

    pub(super) fn save_model(&self, round: usize, model: &Model) -> anyhow::Result<()> {
        replace(&self.path(round, "weights"), &model.to_bytes())
    }

    pub(super) fn save_best(&self, model: &Model) -> anyhow::Result<()> {
        replace(&self.best(), &model.to_bytes())
    }

    pub(super) fn has_model(&self, round: usize) -> bool {
        self.path(round, "weights").exists()
    }

    /// `None` if it is for the same game, but for a build with other features.
    pub(super) fn model(&self, round: usize, spec: &ModelSpec) -> anyhow::Result<Option<Model>> {
        let path = self.path(round, "weights");
        let model = Model::read(&path).map_err(anyhow::Error::msg)?;
        match spec.check(&model) {
            Ok(()) => Ok(Some(model)),
            Err(_) if model.name == spec.name => Ok(None),
            Err(fault) => bail!("{}: {fault}", path.display()),
        }
    }

    /// A round's games, a line each. Those of old rounds may be deleted to save space.
    pub(super) fn games(&self, round: usize) -> anyhow::Result<String> {
        let path = self.path(round, "jsonl");
        String::from_utf8(read(&path)?.unwrap_or_default()).with_context(|| path.display().to_string())
    }

    /// Drops a last line that was cut off.
    pub(super) fn resume_games(&self, round: usize) -> anyhow::Result<GameFile> {
        let (path, text) = (self.path(round, "jsonl"), self.games(round)?);
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let file = File::options().create(true).append(true).open(&path);
        let file = file.and_then(|file| file.set_len(whole.len() as u64).map(|()| file));
        Ok(GameFile {
            file: file.with_context(|| format!("cannot write {}", path.display()))?,
            games: whole.lines().count(),
        })
    }
}

impl GameFile {
    pub fn append(&mut self, records: &[Record]) -> anyhow::Result<()> {
        for record in records {
            self.file.write_all((serde_json::to_string(record)? + "\n").as_bytes()).context("cannot save a game")?;
            self.games += 1;
        }
        Ok(())
    }
}

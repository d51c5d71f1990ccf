//! The directory of a training: each round's games, model and summary, and a copy of the best model.

use std::fs::{self, File};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::Summary;
use crate::lab::dataset::Dataset;
use crate::lab::files::{read, replace};
use crate::network::{ModelSpec, Weights};

pub(crate) struct RunDirectory {
    directory: PathBuf,
    /// Keeps a second run out for as long as it is open.
    _lock: File,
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

    pub(super) fn path(&self) -> &Path {
        &self.directory
    }

    /// How the names of a round's files begin.
    pub(super) fn stem(round: usize) -> String {
        format!("round-{round:03}")
    }

    fn file(&self, round: usize, extension: &str) -> PathBuf {
        self.directory.join(Self::stem(round)).with_extension(extension)
    }

    pub(super) fn summary(&self, round: usize) -> anyhow::Result<Option<Summary>> {
        let path = self.file(round, "json");
        let parse = |bytes: Vec<u8>| serde_json::from_slice(&bytes).with_context(|| path.display().to_string());
        read(&path)?.map(parse).transpose()
    }

    pub(super) fn save_summary(&self, round: usize, summary: &Summary) -> anyhow::Result<()> {
        replace(&self.file(round, "json"), &serde_json::to_vec_pretty(summary)?)
    }

    pub(super) fn save_weights(&self, round: usize, weights: &Weights) -> anyhow::Result<()> {
        replace(&self.file(round, "weights"), &weights.to_bytes())
    }

    pub(super) fn save_best(&self, weights: &Weights) -> anyhow::Result<()> {
        replace(&self.best(), &weights.to_bytes())
    }

    pub(super) fn has_weights(&self, round: usize) -> bool {
        self.file(round, "weights").exists()
    }

    /// `None` if it is for the same game, but for a build with other features.
    pub(super) fn weights(&self, round: usize, spec: &ModelSpec) -> anyhow::Result<Option<Weights>> {
        let path = self.file(round, "weights");
        let weights = Weights::read(&path).map_err(anyhow::Error::msg)?;
        match spec.check(&weights) {
            Ok(()) => Ok(Some(weights)),
            Err(_) if weights.name == spec.name => Ok(None),
            Err(fault) => bail!("{}: {fault}", path.display()),
        }
    }

    pub(super) fn games_of(&self, round: usize) -> anyhow::Result<Dataset> {
        self.games(|own| own == Some(round))
    }

    /// The games of some rounds, and any that `datagen` has added.
    pub(super) fn games_to_learn(&self, rounds: RangeInclusive<usize>) -> anyhow::Result<Dataset> {
        self.games(|round| round.is_none_or(|round| rounds.contains(&round)))
    }

    /// Chooses files by their round. A folder below may be another training's, so none is taken from there.
    fn games(&self, is_wanted: impl Fn(Option<usize>) -> bool) -> anyhow::Result<Dataset> {
        Dataset::open(&self.directory, &|path| path.components().count() == 1 && is_wanted(round_of(path)))
    }
}

fn round_of(name: &Path) -> Option<usize> {
    name.to_str()?.strip_prefix("round-")?.split(['-', '.']).next()?.parse().ok()
}

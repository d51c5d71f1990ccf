//! The file of annotated games.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::engine::Review;
use crate::terminal::{Destination, format_of};

pub(super) struct Output {
    path: PathBuf,
    destination: Destination,
    /// What it lacks of the files that were read.
    lacks: BTreeSet<String>,
    is_empty: bool,
}

impl Output {
    pub fn create(path: &Path, may_replace: bool, sources: &[PathBuf], has_rules: bool) -> Result<Self> {
        ensure!(format_of(path) != "psq", "psq cannot hold a review; end the name of --out with .sgf");
        let destination = Destination::create(path, may_replace, sources)?.keeping_old_if(has_rules);
        Ok(Self { path: path.to_owned(), destination, lacks: BTreeSet::new(), is_empty: true })
    }

    /// Takes `None` for a game that could not be reviewed.
    pub fn add(&mut self, review: Option<&Review>) -> Result<()> {
        let Some(Review { record: Some(record), left_out, .. }) = review else {
            self.lacks.insert("the games that were not reviewed".to_owned());
            return Ok(());
        };
        self.lacks.extend(left_out.iter().flatten().cloned());
        let gap = if std::mem::replace(&mut self.is_empty, false) { "" } else { "\n" };
        self.destination.append(&format!("{gap}{record}"))
    }

    pub fn finish(self) -> Result<()> {
        let lacks = Vec::from_iter(self.lacks);
        self.destination.finish(&lacks)?;
        if !lacks.is_empty() {
            eprintln!("{} leaves out: {}", self.path.display(), lacks.join(", "));
        }
        Ok(())
    }
}

//! Makes tablebases, layer by layer. A layer whose table is already there and sound is kept, which is also how
//! an interrupted run resumes.

mod census;
mod goal;
mod layer;
mod retrograde;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod worksheet;

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

pub(crate) use goal::Goal;
pub(crate) use layer::Layer;

use crate::tablebase::{Tablebase, Totals};

/// A layer that is in its file.
pub(crate) struct Solved<'a> {
    pub layer: &'a Layer,
    pub totals: Totals,
    pub file_bytes: u64,
    /// `None` if the table was already there.
    pub time: Option<Duration>,
}

/// A goal, and the tables of it that a directory already has.
pub(crate) struct Plan<'a> {
    pub goal: &'a Goal,
    directory: &'a Path,
    found: Vec<Option<Tablebase>>,
}

impl<'a> Plan<'a> {
    /// Checks every block of the tables that are there.
    pub fn new(goal: &'a Goal, directory: &'a Path) -> Self {
        Self { goal, directory, found: goal.layers.iter().map(|layer| layer.find(directory)).collect() }
    }

    pub fn missing(&self) -> impl Iterator<Item = &'a Layer> {
        self.goal.layers.iter().zip(&self.found).filter(|(_, table)| table.is_none()).map(|(layer, _)| layer)
    }

    /// Makes the missing tables on rayon's threads, and reports each layer as soon as it is in its file.
    pub fn carry_out(
        self,
        progress: &ProgressBar,
        mut report: impl FnMut(Solved<'a>) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let mut below = None;
        for (layer, found) in self.goal.layers.iter().zip(self.found) {
            let began = Instant::now();
            let (table, time) = match found {
                Some(table) => (table, None),
                None => {
                    progress.set_message(layer.name.clone());
                    (layer.make(self.directory, below.as_ref(), progress)?, Some(began.elapsed()))
                }
            };
            report(Solved { layer, totals: table.totals(), file_bytes: table.file_bytes(), time })?;
            below = Some(table);
        }
        Ok(())
    }
}

//! One table to be made, with its game's type erased.

use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::retrograde;
use super::worksheet::Worksheet;
use crate::tablebase::{Body, EXTENSION, Entry, Identity, Part, Shape, Solvable, Tablebase, Totals, Writer};

/// Small parts are solved side by side, up to this many entries at once. A larger part is solved alone.
const BATCH_ENTRIES: usize = 1 << 24;

trait AnyPart: Sync {
    fn entries(&self) -> usize;

    fn solve(&self, layer_below: Body, progress: &ProgressBar) -> anyhow::Result<(Vec<Entry>, Totals)>;
}

impl<P: Part> AnyPart for P {
    fn entries(&self) -> usize {
        Part::entries(self)
    }

    fn solve(&self, layer_below: Body, progress: &ProgressBar) -> anyhow::Result<(Vec<Entry>, Totals)> {
        retrograde::solve(self, layer_below, progress)
    }
}

type Batch = Vec<Box<dyn AnyPart>>;

fn entries_of(batch: &Batch) -> usize {
    batch.iter().map(|part| part.entries()).sum()
}

pub(crate) struct Layer {
    /// The name of its file, without the extension.
    pub name: String,
    identity: Identity,
    batches: Vec<Batch>,
}

impl Layer {
    pub(super) fn new<G: Solvable>(game: &G, variant_name: &str, layer: usize) -> Self {
        let mut batches: Vec<Batch> = Vec::new();
        for part in game.parts(layer) {
            match batches.last_mut() {
                Some(batch) if entries_of(batch) + Part::entries(&part) <= BATCH_ENTRIES => batch.push(Box::new(part)),
                _ => batches.push(vec![Box::new(part)]),
            }
        }
        let identity = Identity { variant: Identity::variant_of(game), layer };
        Self { name: format!("{variant_name}-{}-{layer}", G::LAYERS_COUNT), identity, batches }
    }

    fn entries(&self) -> usize {
        self.batches.iter().map(entries_of).sum()
    }

    /// How far solving it advances a progress bar.
    pub fn steps(&self) -> u64 {
        self.entries() as u64 * retrograde::STEPS_PER_ENTRY
    }

    /// Not counting the records of very long games, which are few.
    pub fn disk_bytes(&self) -> u64 {
        Shape { entries: self.entries(), records: 0 }.file_bytes()
    }

    /// Not counting the layer below, which is mapped and can be paged out.
    pub fn memory_bytes(&self) -> u64 {
        Worksheet::bytes(self.batches.iter().map(entries_of).max().unwrap_or(0))
    }

    fn path(&self, directory: &Path) -> PathBuf {
        directory.join(format!("{}.{EXTENSION}", self.name))
    }

    /// Its table, if that is there and sound in every block.
    pub(super) fn find(&self, directory: &Path) -> Option<Tablebase> {
        let table = Some(self.path(directory)).filter(|path| path.is_file()).and_then(|path| Tablebase::open(&path))?;
        (*table.identity() == self.identity && table.body()?.entries() == self.entries()).then_some(table)
    }

    /// Solves the layer and writes its table, in place of any that is there.
    pub(super) fn make(
        &self,
        directory: &Path,
        below: Option<&Tablebase>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Tablebase> {
        let layer_below = below.map_or(Some(Body::default()), Tablebase::body).context("the layer below is damaged")?;
        let path = self.path(directory);
        let cannot_write = || format!("cannot write {}", path.display());
        let (mut writer, mut totals) = (Writer::create(&path).with_context(cannot_write)?, Totals::default());
        for batch in &self.batches {
            let solved: anyhow::Result<Vec<_>> =
                batch.par_iter().map(|part| part.solve(layer_below, progress)).collect();
            for (entries, part_totals) in solved.with_context(|| format!("cannot solve {}", self.name))? {
                writer.append(&entries).with_context(cannot_write)?;
                totals = totals + part_totals;
            }
        }
        writer.finish(self.identity.clone(), totals).with_context(cannot_write)?;
        self.find(directory).with_context(|| format!("{} does not read back as it was written", path.display()))
    }
}

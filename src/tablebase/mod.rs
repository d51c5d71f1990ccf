//! Tablebases: the result of every position in one layer of a game, in a file.
//!
//! A game numbers the positions of each layer, and a [`Tablebase`] holds one [`Entry`] for each number. Nothing
//! here knows a game. `docs/tables.md` describes the files.

mod access;
mod body;
mod entry;
mod file;
mod header;
mod probe;
mod solvable;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub(crate) use access::TablebaseAccess;
pub(crate) use body::Body;
pub(crate) use entry::Entry;
pub(crate) use file::Tablebase;
pub(crate) use header::{Identity, Shape, Totals};
pub(crate) use probe::Probe;
pub(crate) use solvable::{Part, Solvable};
pub(crate) use writer::{Writer, remove_unfinished};

/// Files with any other extension are not looked at.
pub(crate) const EXTENSION: &str = "table";

/// The usable tables of a directory.
#[derive(Default)]
pub(crate) struct Tablebases(Vec<Tablebase>);

impl Tablebases {
    /// Maps each table, reading only its header. A file that cannot be used is logged and left out.
    pub fn open(directory: &Path) -> io::Result<Self> {
        let mut paths = files_in(directory, EXTENSION)?;
        paths.sort();
        Ok(Self(paths.iter().filter_map(|path| Tablebase::open(path)).collect()))
    }

    /// One name for each game and set of rules, with its number of layers.
    pub fn names(&self) -> Vec<String> {
        let mut variants: Vec<_> = self.0.iter().map(|table| &table.identity().variant).collect();
        variants.sort();
        let name = |same: &[&String]| match same.len() {
            1 => format!("{} (1 layer)", same[0]),
            layers => format!("{} ({layers} layers)", same[0]),
        };
        variants.chunk_by(PartialEq::eq).map(name).collect()
    }

    /// The table of each layer under the rules of `game`, or `None` if there is not one.
    pub fn layers<const N: usize>(&self, game: &impl Solvable) -> Option<[Option<&Tablebase>; N]> {
        let variant = Identity::variant_of(game);
        let fitting = || self.0.iter().filter(|table| table.identity().variant == variant && !table.is_damaged());
        let layers = std::array::from_fn(|layer| fitting().find(|table| table.identity().layer == layer));
        layers.iter().any(Option::is_some).then_some(layers)
    }
}

fn files_in(directory: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(directory)?.map(|item| Ok(item?.path())).collect::<io::Result<Vec<_>>>()?;
    // A broken link stays, so that the log names it.
    paths.retain(|path| path.extension().is_some_and(|found| found == extension) && (path.is_file() || !path.exists()));
    Ok(paths)
}

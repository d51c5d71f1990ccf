//! A file that a command is to write. What stands there is replaced only on request, and is never lost.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::GameFile;
use crate::engine::{records, registry};

pub(crate) struct Destination {
    path: PathBuf,
    file: Target,
    /// The file that is replaced is one that the command has read.
    is_source: bool,
    /// The old file may say something that the new one does not, so it is kept under another name.
    keeps_old: bool,
}

enum Target {
    New(File),
    /// It takes the old file's place once it is whole.
    Draft(NamedTempFile),
}

impl Destination {
    /// `sources` are the files that the command reads.
    pub fn create(path: &Path, may_replace: bool, sources: &[PathBuf]) -> Result<Self> {
        let is_source = sources.iter().any(|source| same_file::is_same_file(source, path).unwrap_or(false));
        let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
        ensure!(may_replace || !holds_something, "{} exists; add --overwrite to replace it", path.display());
        let open = || {
            if !holds_something {
                return io::Result::Ok((path.to_owned(), Target::New(File::create(path)?)));
            }
            let path = path.canonicalize()?;
            let draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
            draft.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
            Ok((path, Target::Draft(draft)))
        };
        let (path, file) = open().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { keeps_old: !is_source || (holds_something && changes_format(&path)), path, file, is_source })
    }

    /// For a command whose flags may overrule what its source says.
    pub fn keeping_old_if(self, is_overruled: bool) -> Self {
        Self { keeps_old: self.keeps_old || is_overruled, ..self }
    }

    pub fn is_source(&self) -> bool {
        self.is_source
    }

    pub fn append(&mut self, text: &str) -> Result<()> {
        let written = match &mut self.file {
            Target::New(file) => file.write_all(text.as_bytes()),
            Target::Draft(draft) => draft.write_all(text.as_bytes()),
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// `lacks` is what the new text lacks of the sources. A source is replaced only if that is nothing.
    pub fn finish(self, lacks: &[String]) -> Result<()> {
        let (Target::Draft(draft), path) = (self.file, &self.path) else { return Ok(()) };
        if self.is_source && !lacks.is_empty() {
            let beside = free_name(path, "new");
            draft.persist_noclobber(&beside)?;
            bail!(
                "{} stays as it was, since it would lose: {}. See {}",
                path.display(),
                lacks.join(", "),
                beside.display()
            );
        } else if self.keeps_old {
            let backup = free_name(path, "old");
            fs::rename(path, &backup).with_context(|| format!("cannot rename {}", path.display()))?;
            eprintln!("the file that was replaced is kept as {}", backup.display());
        }
        draft.persist(path).map(drop).with_context(|| format!("cannot write {}", path.display()))
    }
}

fn changes_format(path: &Path) -> bool {
    let first = GameFile::open(path).ok().and_then(|mut file| file.next()?.ok());
    !first.is_some_and(|game| records::candidates(&game.text).iter().any(|(_, format)| format.id == format_of(path)))
}

/// Such as `game.old-1.ptn`.
fn free_name(path: &Path, word: &str) -> PathBuf {
    let ending = path.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
    let mut names = (1..).map(|number| path.with_extension(format!("{word}-{number}{ending}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("a folder has only so many files")
}

/// The format that a file's ending names, or else `pgn`.
pub(crate) fn format_of(path: &Path) -> &'static str {
    let formats = registry::GAMES.iter().flat_map(|game| records::formats(game.spec));
    let mut ids = formats.filter(|format| format.write.is_some()).map(|format| format.id);
    ids.find(|id| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(id))).unwrap_or("pgn")
}

//! Writes a table under another name, and renames it once it is whole and on the disk.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;

use super::header::{BLOCK, Header};
use super::{Identity, Totals, files_in};

const UNFINISHED: &str = "unfinished-table";

pub(crate) struct Writer {
    path: PathBuf,
    file: File,
    entries: usize,
    checksums: Vec<u32>,
    /// The checksum so far of the block that is being filled.
    block: Hasher,
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = File::create(path.with_extension(UNFINISHED))?;
        // The header holds the totals, so it is written last.
        file.seek(SeekFrom::Start(BLOCK as u64))?;
        Ok(Self { path: path.to_owned(), file, entries: 0, checksums: Vec::new(), block: Hasher::new() })
    }

    pub fn append(&mut self, mut entries: &[u8]) -> io::Result<()> {
        self.file.write_all(entries)?;
        while !entries.is_empty() {
            let (fitting, rest) = entries.split_at(entries.len().min(BLOCK - self.entries % BLOCK));
            self.block.update(fitting);
            self.entries += fitting.len();
            if self.entries.is_multiple_of(BLOCK) {
                self.end_block();
            }
            entries = rest;
        }
        Ok(())
    }

    fn end_block(&mut self) {
        self.checksums.push(std::mem::take(&mut self.block).finalize());
    }

    pub fn finish(mut self, identity: Identity, totals: Totals) -> io::Result<()> {
        if !self.entries.is_multiple_of(BLOCK) {
            self.end_block();
        }
        let (header, header_checksum) = Header { identity, entries: self.entries, totals }.encode();
        let checksums: Vec<_> = self.checksums.iter().map(|block| (block ^ header_checksum).to_le_bytes()).collect();
        self.file.write_all(checksums.as_flattened())?;
        self.file.rewind()?;
        self.file.write_all(&header)?;
        self.file.sync_all()?;
        fs::rename(self.path.with_extension(UNFINISHED), &self.path)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // After `finish` there is nothing to remove.
        let _ = fs::remove_file(self.path.with_extension(UNFINISHED));
    }
}

/// Removes what interrupted writers left in a directory.
pub(crate) fn remove_unfinished(directory: &Path) -> io::Result<()> {
    files_in(directory, UNFINISHED)?.iter().try_for_each(fs::remove_file)
}

//! Writes a table under another name, and renames it once it is whole and on the disk.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::body::{self, RECORD_BYTES};
use super::header::{BLOCK, Header};
use super::{Entry, Identity, Shape, Totals, files_in};

const UNFINISHED: &str = "unfinished-table";

pub(crate) struct Writer {
    path: PathBuf,
    file: BufWriter<File>,
    entries: usize,
    records: Vec<[u8; RECORD_BYTES]>,
    /// The block that is being filled.
    block: Vec<u8>,
    checksums: Vec<u32>,
}

impl Writer {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = BufWriter::with_capacity(64 * BLOCK, File::create(path.with_extension(UNFINISHED))?);
        // The header holds the totals, so it is written last.
        file.seek(SeekFrom::Start(BLOCK as u64))?;
        Ok(Self { path: path.to_owned(), file, entries: 0, records: vec![], block: vec![], checksums: vec![] })
    }

    pub fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        for &entry in entries {
            let (byte, record) = body::encode(self.entries, entry);
            self.records.extend(record);
            self.entries += 1;
            self.put(byte)?;
        }
        Ok(())
    }

    #[inline]
    fn put(&mut self, byte: u8) -> io::Result<()> {
        if self.block.len() == BLOCK {
            self.end_block()?;
        }
        self.block.push(byte);
        Ok(())
    }

    fn end_block(&mut self) -> io::Result<()> {
        if !self.block.is_empty() {
            self.checksums.push(crc32fast::hash(&self.block));
            self.file.write_all(&self.block)?;
            self.block.clear();
        }
        Ok(())
    }

    pub fn finish(mut self, identity: Identity, totals: Totals) -> io::Result<()> {
        let shape = Shape { entries: self.entries, records: self.records.len() };
        let padding = std::iter::repeat_n(0, shape.records_start() - shape.entries);
        padding.chain(std::mem::take(&mut self.records).into_flattened()).try_for_each(|byte| self.put(byte))?;
        self.end_block()?;

        let (header, header_checksum) = Header { identity, shape, totals }.encode();
        for checksum in &self.checksums {
            self.file.write_all(&(checksum ^ header_checksum).to_le_bytes())?;
        }
        self.file.rewind()?;
        self.file.write_all(&header)?;
        self.file.flush()?;
        self.file.get_ref().sync_all()?;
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

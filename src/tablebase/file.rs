//! One mapped file, whose blocks are checked as they are first used.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use memmap2::Mmap;

use super::header::{BLOCK, CHECKSUM_BYTES, Fault, Header};
use super::{Body, Entry, Identity, Totals};
use crate::common::ProvenResult;

pub(crate) struct Tablebase {
    path: PathBuf,
    file: Mmap,
    header: Header,
    /// Mixed into each block's checksum, which ties the blocks to this header.
    header_checksum: u32,
    /// A bit for each block that has passed. The bytes never change, so the bits need no ordering.
    verified: Box<[AtomicU64]>,
    is_damaged: AtomicBool,
}

impl Tablebase {
    /// Maps a file, or logs why it cannot be used.
    pub fn open(path: &Path) -> Option<Self> {
        Self::map(path).inspect_err(|fault| warn(path, fault)).ok()
    }

    fn map(path: &Path) -> Result<Self, Fault> {
        // SAFETY: a mapped file must not change. This program never writes to a finished table: it replaces one
        // by renaming, which leaves the mapped bytes alone. The manual asks the same of users.
        #[allow(unsafe_code)]
        let file = unsafe { Mmap::map(&File::open(path)?) }?;
        let (header, header_checksum) = Header::decode(&file)?;
        let verified = (0..header.shape.blocks().div_ceil(64)).map(|_| AtomicU64::new(0)).collect();
        Ok(Self { path: path.to_owned(), file, header, header_checksum, verified, is_damaged: false.into() })
    }

    pub fn identity(&self) -> &Identity {
        &self.header.identity
    }

    pub fn totals(&self) -> Totals {
        self.header.totals
    }

    pub fn file_bytes(&self) -> u64 {
        self.file.len() as u64
    }

    /// Whether a block has failed its check. From then on the table gives no answers.
    #[inline(always)]
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }

    /// The result of the position with this index.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<ProvenResult> {
        if index >= self.header.shape.entries || !self.is_sound(index / BLOCK) {
            return None;
        }
        self.unchecked_body().short(index).or_else(|| self.long(index))?.result()
    }

    #[cold]
    fn long(&self, index: usize) -> Option<Entry> {
        self.is_sound_from(self.header.shape.records_start() / BLOCK).then(|| self.unchecked_body().long(index))
    }

    /// Every entry, if every block passes its check.
    pub fn body(&self) -> Option<Body<'_>> {
        self.is_sound_from(0).then(|| self.unchecked_body())
    }

    #[inline(always)]
    fn unchecked_body(&self) -> Body<'_> {
        let shape = self.header.shape;
        let (bytes, records) = self.file[BLOCK..][..shape.body_bytes()].split_at(shape.records_start());
        Body { bytes: &bytes[..shape.entries], records: records.as_chunks().0 }
    }

    fn is_sound_from(&self, first_block: usize) -> bool {
        (first_block..self.header.shape.blocks()).all(|block| self.is_sound(block))
    }

    #[inline(always)]
    fn is_sound(&self, block: usize) -> bool {
        !self.is_damaged() && (self.verified[block / 64].load(Relaxed) >> (block % 64) & 1 != 0 || self.verify(block))
    }

    /// Threads that reach a new block together each check it, which is cheaper than waiting.
    #[cold]
    fn verify(&self, block: usize) -> bool {
        let (body, checksums) = self.file[BLOCK..].split_at(self.header.shape.body_bytes());
        let stored = u32::from_le_bytes(checksums.as_chunks::<CHECKSUM_BYTES>().0[block]);
        let bytes = &body[block * BLOCK..body.len().min((block + 1) * BLOCK)];
        let passes = crc32fast::hash(bytes) ^ self.header_checksum == stored;
        if passes {
            self.verified[block / 64].fetch_or(1 << (block % 64), Relaxed);
        } else if !self.is_damaged.swap(true, Relaxed) {
            warn(&self.path, &Fault::CorruptBlock(block));
        }
        passes
    }
}

fn warn(path: &Path, fault: &Fault) {
    tracing::warn!("the table {} is left unused: {fault}", path.display());
}

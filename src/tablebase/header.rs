//! The first block of a table file, and the layout that follows from it.

use std::ops::Add;

use serde_json::{Map, Value};

use super::Solvable;
use super::body::RECORD_BYTES;
use crate::common::RuleSpec;

/// The bytes of the header, and those under one checksum. One page, so a look-up reads no more than it must.
pub(super) const BLOCK: usize = 4096;
pub(super) const CHECKSUM_BYTES: usize = size_of::<u32>();

/// Every version of the format starts with these bytes and its number.
const MAGIC: [u8; 8] = *b"bestmove";
const VERSION: u32 = 1;

/// Why a file is left unused.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] std::io::Error),
    #[error("it is not a table")]
    Foreign,
    #[error("it has format version {0}, and this program reads version {VERSION}")]
    Version(u32),
    #[error("it is too short for a header")]
    NoHeader,
    #[error("its header is corrupt")]
    CorruptHeader,
    #[error("it has {found} bytes, and should have {expected}")]
    Length { found: u64, expected: u64 },
    #[error("block {0} is corrupt")]
    CorruptBlock(usize),
}

/// Which positions a table holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Identity {
    /// The game's id, a space, and its rules as JSON.
    pub variant: String,
    pub layer: usize,
}

impl Identity {
    pub fn variant_of<G: Solvable>(game: &G) -> String {
        let repetition = RuleSpec::repetition_draw(true).name;
        let rules = game.rules().into_iter().filter(|&(name, _)| name != repetition);
        let mut rules: Map<String, Value> = rules.map(|(name, value)| (name.to_owned(), value)).collect();
        rules.sort_keys();
        format!("{} {}", G::SPEC.id, Value::Object(rules))
    }
}

/// How many boards have each result, with no symmetry removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// In plies.
    pub longest_win: u32,
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
            longest_win: self.longest_win.max(other.longest_win),
        }
    }
}

/// How much a table holds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape {
    pub entries: usize,
    /// For the entries that are too long for a byte.
    pub records: usize,
}

impl Shape {
    /// Where in the body the records begin. They are aligned, so that none spans two blocks.
    pub(super) fn records_start(self) -> usize {
        self.entries.next_multiple_of(RECORD_BYTES)
    }

    pub(super) fn body_bytes(self) -> usize {
        self.records_start() + self.records * RECORD_BYTES
    }

    pub(super) fn blocks(self) -> usize {
        self.body_bytes().div_ceil(BLOCK)
    }

    pub fn file_bytes(self) -> u64 {
        (BLOCK + self.body_bytes() + self.blocks() * CHECKSUM_BYTES) as u64
    }
}

pub(super) struct Header {
    pub identity: Identity,
    pub shape: Shape,
    pub totals: Totals,
}

impl Header {
    /// The first block of the file, and its checksum.
    pub fn encode(&self) -> (Vec<u8>, u32) {
        let Self { identity, shape, totals } = self;
        let mut block = MAGIC.to_vec();
        block.extend([VERSION, identity.layer as u32].map(u32::to_le_bytes).as_flattened());
        block.extend([shape.entries as u64, shape.records as u64].map(u64::to_le_bytes).as_flattened());
        block.extend([totals.wins, totals.losses, totals.draws].map(u64::to_le_bytes).as_flattened());
        block.extend([totals.longest_win, identity.variant.len() as u32].map(u32::to_le_bytes).as_flattened());
        block.extend(identity.variant.as_bytes());
        block.resize(BLOCK - CHECKSUM_BYTES, 0);
        let checksum = crc32fast::hash(&block);
        block.extend(checksum.to_le_bytes());
        (block, checksum)
    }

    /// The header of a whole file, and its checksum.
    pub fn decode(file: &[u8]) -> Result<(Self, u32), Fault> {
        let mut fields = Fields(file);
        if fields.take().ok_or(Fault::NoHeader)? != MAGIC {
            return Err(Fault::Foreign);
        }
        // Nothing else can be trusted to mean the same in another version, not even the checksum.
        let version = fields.u32().ok_or(Fault::NoHeader)?;
        if version != VERSION {
            return Err(Fault::Version(version));
        }
        let (covered, stored) = file.get(..BLOCK).and_then(<[u8]>::split_last_chunk).ok_or(Fault::NoHeader)?;
        let checksum = crc32fast::hash(covered);
        let header = fields.header().filter(|_| checksum == u32::from_le_bytes(*stored)).ok_or(Fault::CorruptHeader)?;
        let (found, expected) = (file.len() as u64, header.shape.file_bytes());
        if found == expected { Ok((header, checksum)) } else { Err(Fault::Length { found, expected }) }
    }
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn u32(&mut self) -> Option<u32> {
        self.take().map(u32::from_le_bytes)
    }

    fn u64(&mut self) -> Option<u64> {
        self.take().map(u64::from_le_bytes)
    }

    /// A number small enough that no length worked out from it overflows.
    fn count(&mut self) -> Option<usize> {
        self.u64()?.try_into().ok().filter(|&count| count < usize::MAX / 16)
    }

    /// All that follows the version.
    fn header(&mut self) -> Option<Header> {
        let (layer, shape) = (self.u32()? as usize, Shape { entries: self.count()?, records: self.count()? });
        let totals = Totals { wins: self.u64()?, losses: self.u64()?, draws: self.u64()?, longest_win: self.u32()? };
        let length = self.u32().map(|length| length as usize).filter(|&length| length < BLOCK)?;
        let variant = str::from_utf8(self.0.get(..length)?).ok()?.to_owned();
        Some(Header { identity: Identity { variant, layer }, shape, totals })
    }
}

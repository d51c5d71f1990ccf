//! The entries as a file holds them: a byte for each, and then a record for each of the few that a byte cannot hold.

use super::Entry;

pub(super) const RECORD_BYTES: usize = size_of::<u64>();

const MOST_PLIES_IN_A_BYTE: usize = 125;
const LONG_LOSS: u8 = 126;
const UNUSED: u8 = 127;
const DRAW: u8 = 128;
const LONG_WIN: u8 = 129;

/// A record is the index, and below it this many bits for the plies.
const PLIES_BITS: u32 = 16;

/// What each byte means. The long results are left open.
static MEANINGS: [Entry; 256] = {
    let mut meanings = [Entry::OPEN; 256];
    let mut plies = 0;
    while plies <= MOST_PLIES_IN_A_BYTE {
        meanings[plies] = Entry::loss(plies);
        meanings[255 - plies] = Entry::win(plies);
        plies += 1;
    }
    meanings[UNUSED as usize] = Entry::UNUSED;
    meanings[DRAW as usize] = Entry::DRAW;
    meanings
};

/// The byte of an entry, and its record if it needs one.
pub(super) fn encode(index: usize, entry: Entry) -> (u8, Option<[u8; RECORD_BYTES]>) {
    let (plies, is_loss) = (entry.plies(), entry < Entry::DRAW);
    match entry {
        _ if plies <= MOST_PLIES_IN_A_BYTE => (if is_loss { plies as u8 } else { u8::MAX - plies as u8 }, None),
        Entry::DRAW => (DRAW, None),
        Entry::UNUSED | Entry::OPEN => (UNUSED, None),
        _ => {
            let record = (index as u64) << PLIES_BITS | plies as u64;
            (if is_loss { LONG_LOSS } else { LONG_WIN }, Some(record.to_le_bytes()))
        }
    }
}

/// The entries of a layer. The default has none.
#[derive(Clone, Copy, Default)]
pub(crate) struct Body<'a> {
    pub(super) bytes: &'a [u8],
    /// In the order of their indices.
    pub(super) records: &'a [[u8; RECORD_BYTES]],
}

impl Body<'_> {
    pub fn entries(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Entry {
        self.short(index).unwrap_or_else(|| self.long(index))
    }

    /// The entry, if its byte holds all of it.
    #[inline(always)]
    pub(super) fn short(&self, index: usize) -> Option<Entry> {
        Some(MEANINGS[usize::from(self.bytes[index])]).filter(|&entry| entry != Entry::OPEN)
    }

    #[cold]
    pub(super) fn long(&self, index: usize) -> Entry {
        let found =
            self.records.binary_search_by_key(&(index as u64), |&bytes| u64::from_le_bytes(bytes) >> PLIES_BITS);
        match found.map(|place| usize::from(u64::from_le_bytes(self.records[place]) as u16)) {
            Ok(plies @ ..=Entry::MOST_PLIES) if self.bytes[index] == LONG_LOSS => Entry::loss(plies),
            Ok(plies @ ..=Entry::MOST_PLIES) => Entry::win(plies),
            _ => Entry::UNUSED,
        }
    }
}

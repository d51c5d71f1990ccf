//! Memory that a search's threads share. It is reached only as 64-bit atomics, so no two accesses differ in size.
#![allow(unsafe_code)]

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

pub(super) struct SharedMemory(MmapRaw);

impl SharedMemory {
    pub fn zeroed(bytes: usize) -> io::Result<Self> {
        let mapping = MmapRaw::from(MmapMut::map_anon(bytes)?);
        // Probes land at random, so with small pages most of them miss the TLB. The advice may be declined.
        #[cfg(target_os = "linux")]
        let _ = mapping.advise(memmap2::Advice::HugePage);
        Ok(Self(mapping))
    }

    #[inline(always)]
    pub fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is writable and page-aligned, any bytes are valid words, and no other view is given out.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<AtomicU64>()) }
    }

    pub fn clear(&mut self) {
        // SAFETY: the whole mapping is writable, and `&mut self` shows that no word is borrowed.
        unsafe { self.0.as_mut_ptr().write_bytes(0, self.0.len()) }
    }
}

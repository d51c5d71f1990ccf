//! Memory that a search's threads share. It is reached only as 64-bit atomics, so no two accesses differ in size.
#![allow(unsafe_code)]

use std::io;
use std::sync::atomic::AtomicU64;

#[cfg(not(target_family = "wasm"))]
use memmap2::{MmapMut, MmapRaw};

#[cfg(not(target_family = "wasm"))]
pub(super) struct SharedMemory(MmapRaw);

#[cfg(not(target_family = "wasm"))]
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

/// WebAssembly cannot map memory.
#[cfg(target_family = "wasm")]
pub(super) struct SharedMemory(Vec<AtomicU64>);

#[cfg(target_family = "wasm")]
impl SharedMemory {
    pub fn zeroed(bytes: usize) -> io::Result<Self> {
        let (mut words, count) = (Vec::new(), bytes / size_of::<AtomicU64>());
        words.try_reserve_exact(count)?;
        words.resize_with(count, AtomicU64::default);
        Ok(Self(words))
    }

    #[inline(always)]
    pub fn words(&self) -> &[AtomicU64] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.fill_with(AtomicU64::default);
    }
}

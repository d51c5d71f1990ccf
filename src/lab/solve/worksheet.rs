//! The entries of the part being solved, which all threads read and write at once.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Context;
use indicatif::DecimalBytes;
use rayon::prelude::*;

use super::census::Census;
use crate::common::set_bits;
use crate::cpu::Cpu;
use crate::tablebase::Entry;

/// The entries that a scan compares at once, a bit for each.
const RUN: usize = 64;
/// The runs that a thread takes at a time.
const RUNS_PER_TASK: usize = 1024;

pub(super) struct Worksheet {
    entries: Vec<AtomicU16>,
    /// For each run, the most plies of any result written to it. Late rounds skip nearly all runs by it.
    longest: Vec<AtomicU16>,
}

impl Worksheet {
    pub fn bytes(entries: usize) -> u64 {
        ((entries + entries.div_ceil(RUN)) * size_of::<AtomicU16>()) as u64
    }

    /// Every entry starts open.
    pub fn new(entries: usize) -> anyhow::Result<Self> {
        let filled = |length: usize, value: u16| {
            let mut values = Vec::new();
            let lack = || format!("cannot get {} of memory", DecimalBytes(Self::bytes(entries)));
            values.try_reserve_exact(length).with_context(lack)?;
            values.resize_with(length, || AtomicU16::new(value));
            anyhow::Ok(values)
        };
        Ok(Self { entries: filled(entries, Entry::OPEN.0)?, longest: filled(entries.div_ceil(RUN), 0)? })
    }

    /// What is still open is drawn.
    pub fn close(self) -> Vec<Entry> {
        let entries = self.entries.into_iter().map(|entry| Entry(entry.into_inner()));
        entries.map(|entry| if entry == Entry::OPEN { Entry::DRAW } else { entry }).collect()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Entry {
        Entry(self.entries[index].load(Relaxed))
    }

    #[inline(always)]
    pub fn set(&self, index: usize, new: Entry, changes: &mut Census) {
        // Swapping keeps the census exact when two threads set one entry.
        self.note(index, Entry(self.entries[index].swap(new.0, Relaxed)), new, changes);
    }

    /// Sets an entry only if it holds `old`.
    #[inline(always)]
    pub fn replace(&self, index: usize, old: Entry, new: Entry, changes: &mut Census) {
        if self.get(index) == old && self.entries[index].compare_exchange(old.0, new.0, Relaxed, Relaxed).is_ok() {
            self.note(index, old, new, changes);
        }
    }

    #[inline(always)]
    fn note(&self, index: usize, old: Entry, new: Entry, changes: &mut Census) {
        changes.count(old, -1);
        changes.count(new, 1);
        let (longest, plies) =
            (&self.longest[index / RUN], if new.plies() > Entry::MOST_PLIES { 0 } else { new.plies() });
        if longest.load(Relaxed) < plies as u16 {
            longest.fetch_max(plies as u16, Relaxed);
        }
    }

    /// Visits the indices that hold either of `wanted`, in parallel, and sums the changes that the visits make.
    pub fn scan(&self, cpu: impl Cpu, wanted: [Entry; 2], visit: impl Fn(usize, &mut Census) + Sync) -> Census {
        let [first, second] = wanted.map(|entry| entry.result().map_or(0, |_| entry.plies() as u16));
        let scan_task = |mut changes: Census, (task, longest): (usize, &[AtomicU16])| {
            cpu.run(
                #[inline(always)]
                || {
                    for (run, longest) in (task * RUNS_PER_TASK..).zip(longest) {
                        if longest.load(Relaxed) >= first.min(second) {
                            for offset in set_bits(self.matches(run, wanted)) {
                                visit(run * RUN + offset, &mut changes);
                            }
                        }
                    }
                },
            );
            changes
        };
        let sums = self.longest.par_chunks(RUNS_PER_TASK).enumerate().fold(Census::default, scan_task);
        let add = |mut sum, changes| {
            sum += changes;
            sum
        };
        sums.reduce_with(add).unwrap_or_default()
    }

    /// A bit for each entry of a run that holds either of `wanted`. Gathering them spares a branch for each.
    #[inline(always)]
    fn matches(&self, run: usize, wanted: [Entry; 2]) -> u64 {
        // Atomic loads do not vectorise, but the comparisons do once they are apart from them.
        let mut values = [Entry::UNUSED.0; RUN];
        for (value, entry) in values.iter_mut().zip(&self.entries[run * RUN..]) {
            *value = entry.load(Relaxed);
        }
        let mut flags = [0; RUN];
        for (flag, value) in flags.iter_mut().zip(values) {
            *flag = u8::from(value == wanted[0].0) | u8::from(value == wanted[1].0);
        }
        // The product moves the lowest bit of each byte into the top byte.
        let pack = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rfold(0, |matches, eight| matches << 8 | pack(eight))
    }
}

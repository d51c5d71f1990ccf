//! Retrograde analysis of one part, in a byte for each position and no other memory.
//!
//! Each position starts with the best result of the moves that leave the part. If that is a loss and it has other
//! moves, it is *open*. Round `n` then takes the results of `n` plies, which are final by then, one ply back: a
//! move to a loss wins, and an open position whose moves all lead to wins is lost. What stays open is drawn.
//!
//! A round reads only results of at most `n` plies and writes only longer ones, and two threads that write one
//! entry write the same value. So threads need no order among them, and any number of them gives the same bytes.

use std::sync::Mutex;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, ensure};
use indicatif::{DecimalBytes, ProgressBar};
use rayon::prelude::*;

use super::census::Census;
use crate::game::set_bits;
use crate::search::cpu::{Cpu, with_best_cpu};
use crate::tables::{Entry, Part, Totals};

/// The entries that a thread takes at a time.
const CHUNK: usize = 1 << 15;
/// Going back from one win costs about as much as trying this many open positions.
const COST_OF_GOING_BACK: i64 = 3;

/// The entries of a part, and their totals. `progress` advances by one for each entry.
pub(super) fn solve(part: &impl Part, layer_below: &[u8], progress: &ProgressBar) -> anyhow::Result<(Vec<u8>, Totals)> {
    let (mut entries, count) = (Vec::new(), part.entries());
    entries.try_reserve_exact(count).with_context(|| format!("cannot get {} of memory", DecimalBytes(count as u64)))?;
    entries.resize_with(count, || AtomicU8::new(Entry::OPEN.0));
    let totals = with_best_cpu!(|cpu| Analysis { part, layer_below, entries: &entries, progress, cpu }.run())?;
    let close = |entry: AtomicU8| match Entry(entry.into_inner()) {
        Entry::OPEN => Entry::DRAW.0,
        settled => settled.0,
    };
    Ok((entries.into_iter().map(close).collect(), totals))
}

struct Analysis<'a, P, C> {
    part: &'a P,
    layer_below: &'a [u8],
    entries: &'a [AtomicU8],
    progress: &'a ProgressBar,
    cpu: C,
}

impl<P: Part, C: Cpu> Analysis<'_, P, C> {
    fn run(&self) -> anyhow::Result<Totals> {
        let (mut census, symmetric) = self.start();
        let mut plies = 0;
        while plies <= census.longest() {
            ensure!(plies < Entry::MOST_PLIES, "a game lasts {plies} plies or more, which a table cannot hold");
            if census[Entry::loss(plies)] != 0 {
                census = census + self.find_wins(plies);
            }
            if census[Entry::win(plies)] != 0 {
                let are_few = census[Entry::win(plies)] * COST_OF_GOING_BACK < census[Entry::OPEN];
                census = census + if are_few { self.find_losses_before_wins(plies) } else { self.find_losses(plies) };
            }
            plies += 1;
        }
        self.progress.inc(census[Entry::OPEN] as u64);

        let mut boards = census.times(P::SYMMETRIES);
        for (index, missing) in symmetric {
            boards.count(self.get(index), -(missing as i64));
        }
        Ok(boards.totals())
    }

    /// Gives each entry its first value. Also lists the few that stand for fewer boards than most, and by how many.
    fn start(&self) -> (Census, Vec<(usize, u64)>) {
        let symmetric = Mutex::new(Vec::new());
        let mut census = self.for_each(
            Entry::OPEN,
            #[inline(always)]
            |index, changes| {
                let position = self.part.position(index);
                let boards = self.part.boards(index, &position);
                if (1..P::SYMMETRIES).contains(&boards) {
                    symmetric.lock().expect("no holder panics").push((index, P::SYMMETRIES - boards));
                }
                self.set(index, if boards == 0 { Entry::UNUSED } else { self.first_value(&position) }, changes);
            },
        );
        census.count(Entry::OPEN, self.entries.len() as i64);
        (census, symmetric.into_inner().expect("no holder panics"))
    }

    #[inline(always)]
    fn first_value(&self, position: &P::Position) -> Entry {
        if let Some(ending) = self.part.ending(position) {
            return ending;
        }
        let exit = self.part.best_exit(position, self.layer_below);
        if exit >= Entry::DRAW || self.part.all_successors(position, |_| false) { exit } else { Entry::OPEN }
    }

    /// Whoever can move to a loss in `plies` wins in one more, unless they have a faster win.
    fn find_wins(&self, plies: usize) -> Census {
        let win = Entry::win(plies + 1);
        self.for_each_predecessor(
            Entry::loss(plies),
            #[inline(always)]
            |index, changes| {
                // A loss here is a finished game, from which there is no move.
                if (Entry::OPEN..win).contains(&self.get(index)) {
                    self.set(index, win, changes);
                }
            },
        )
    }

    fn find_losses(&self, plies: usize) -> Census {
        self.for_each(
            Entry::OPEN,
            #[inline(always)]
            |index, changes| self.settle_if_lost(index, plies, changes),
        )
    }

    /// The same as [`find_losses`](Self::find_losses), since a position can be lost only as its last move is refuted.
    fn find_losses_before_wins(&self, plies: usize) -> Census {
        self.for_each_predecessor(
            Entry::win(plies),
            #[inline(always)]
            |index, changes| {
                if self.get(index) == Entry::OPEN {
                    self.settle_if_lost(index, plies, changes);
                }
            },
        )
    }

    #[inline(always)]
    fn settle_if_lost(&self, index: usize, plies: usize, changes: &mut Census) {
        let position = self.part.position(index);
        if self.part.all_successors(&position, |next| self.get(next) >= Entry::win(plies)) {
            // A move that leaves the part may hold out longer.
            self.set(index, Entry::loss(plies + 1).max(self.part.best_exit(&position, self.layer_below)), changes);
        }
    }

    fn for_each_predecessor(&self, of: Entry, visit: impl Fn(usize, &mut Census) + Sync) -> Census {
        self.for_each(
            of,
            #[inline(always)]
            |index, changes| {
                self.part.for_each_predecessor(
                    &self.part.position(index),
                    #[inline(always)]
                    |before| visit(before, changes),
                );
            },
        )
    }

    /// Visits the indices that hold `wanted`, in parallel, and sums the changes that the visits make.
    fn for_each(&self, wanted: Entry, visit: impl Fn(usize, &mut Census) + Sync) -> Census {
        let scan = |(number, chunk): (usize, &[AtomicU8])| {
            let mut changes = Census::default();
            self.cpu.run(
                #[inline(always)]
                || {
                    for (start, run) in (number * CHUNK..).step_by(64).zip(chunk.chunks(64)) {
                        // Gathering the matches first spares a mispredicted branch for each.
                        let is_match = |entry: &AtomicU8| u64::from(entry.load(Relaxed) == wanted.0);
                        for offset in set_bits(run.iter().rfold(0, |matches, entry| matches << 1 | is_match(entry))) {
                            visit(start + offset, &mut changes);
                        }
                    }
                },
            );
            self.progress.inc(changes[Entry::OPEN].unsigned_abs());
            changes
        };
        self.entries.par_chunks(CHUNK).enumerate().map(scan).reduce(Census::default, |sum, changes| sum + changes)
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Entry {
        Entry(self.entries[index].load(Relaxed))
    }

    /// Swapping keeps the census exact when two threads set one entry.
    #[inline(always)]
    fn set(&self, index: usize, entry: Entry, changes: &mut Census) {
        changes.count(Entry(self.entries[index].swap(entry.0, Relaxed)), -1);
        changes.count(entry, 1);
    }
}

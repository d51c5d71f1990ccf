//! Retrograde analysis of one part, with no queue and no counters.
//!
//! Each position starts with the best result of the moves that leave the part. A win or draw there can only
//! improve. A loss in `n` is a *suspicion*, which rests until round `n`. That round confirms it if every other move
//! leads to a shorter win, and then whoever can move there wins in `n + 1`. Otherwise the position is *open*, and
//! is suspected again when further wins are known. What stays open is drawn.
//!
//! Round `n` decides by the wins of fewer than `n` plies alone, which are final. So threads need no order among
//! them, and any number of them gives the same entries.

use std::sync::Mutex;

use anyhow::ensure;
use indicatif::ProgressBar;

use super::census::Census;
use super::worksheet::Worksheet;
use crate::cpu::{Cpu, with_best_cpu};
use crate::tablebase::{Body, Entry, Part, Totals};

/// Progress counts each entry when it gets its first value, and again when it is final.
pub(super) const STEPS_PER_ENTRY: u64 = 2;
/// Going back from one win costs about as much as trying this many open positions.
const COST_OF_GOING_BACK: i64 = 4;

/// The entries of a part, and their totals.
pub(super) fn solve(part: &impl Part, below: Body, progress: &ProgressBar) -> anyhow::Result<(Vec<Entry>, Totals)> {
    let sheet = Worksheet::new(part.entries())?;
    let totals = with_best_cpu!(|cpu| Analysis { part, below, sheet: &sheet, cpu }.run(progress))?;
    Ok((sheet.close(), totals))
}

struct Analysis<'a, P, C> {
    part: &'a P,
    below: Body<'a>,
    sheet: &'a Worksheet,
    cpu: C,
}

impl<P: Part, C: Cpu> Analysis<'_, P, C> {
    fn run(&self, progress: &ProgressBar) -> anyhow::Result<Totals> {
        let (mut census, symmetric) = self.start();
        let (mut plies, mut unsettled) = (0, self.part.entries() as u64);
        progress.inc(unsettled);
        while (plies.max(1) - 1..=Entry::MOST_PLIES).any(|plies| census.lasting(plies) != 0) {
            ensure!(plies < Entry::MOST_PLIES, "a game lasts about {plies} plies or more, which is too long");
            self.round(plies, &mut census);
            progress.inc(census.lasting(plies));
            unsettled -= census.lasting(plies);
            plies += 1;
        }
        progress.inc(unsettled);

        let mut boards = census.times(P::SYMMETRIES);
        for (index, missing) in symmetric {
            boards.count(self.sheet.get(index), -(missing as i64));
        }
        Ok(boards.totals())
    }

    /// Gives each entry its first value. Also lists the few that stand for fewer boards than most, and by how many.
    fn start(&self) -> (Census, Vec<(usize, u64)>) {
        let symmetric = Mutex::new(Vec::new());
        let mut census = self.sheet.scan(
            self.cpu,
            [Entry::OPEN; 2],
            #[inline(always)]
            |index, changes| {
                let position = self.part.position(index);
                let boards = self.part.boards(index, &position);
                if (1..P::SYMMETRIES).contains(&boards) {
                    symmetric.lock().expect("no holder panics").push((index, P::SYMMETRIES - boards));
                }
                let value = if boards == 0 { Entry::UNUSED } else { self.first_value(&position) };
                self.sheet.set(index, value, changes);
            },
        );
        census.count(Entry::OPEN, self.part.entries() as i64);
        (census, symmetric.into_inner().expect("no holder panics"))
    }

    #[inline(always)]
    fn first_value(&self, position: &P::Position) -> Entry {
        if let Some(result) = self.part.evident_result(position) {
            return result;
        }
        match self.part.best_exit(position, self.below) {
            Some(result) => result,
            // The test holds of all moves only if there are none, which loses.
            None if self.part.all_successors(position, |_| false) => Entry::loss(0),
            None => Entry::OPEN,
        }
    }

    /// Settles the losses in `plies`, and the wins that move to them.
    fn round(&self, plies: usize, census: &mut Census) {
        if plies == 0 && P::WINS_IN_ONE_ARE_EVIDENT {
            return;
        }
        // An open position is lost only as its last move is refuted, so either end of that move will find it.
        let (loss, new_wins) = (Entry::loss(plies), if plies == 0 { 0 } else { census[Entry::win(plies - 1)] });
        let tries_all_open = new_wins * COST_OF_GOING_BACK > census[Entry::OPEN];
        if new_wins != 0 && !tries_all_open {
            *census += self.suspect_predecessors(Entry::win(plies - 1), loss);
        }
        if tries_all_open || census[loss] != 0 {
            *census += self.confirm_losses([loss, if tries_all_open { Entry::OPEN } else { loss }], plies);
        }
    }

    fn suspect_predecessors(&self, win: Entry, loss: Entry) -> Census {
        self.sheet.scan(
            self.cpu,
            [win; 2],
            #[inline(always)]
            |index, changes| {
                self.part.for_each_predecessor(
                    &self.part.position(index),
                    #[inline(always)]
                    |before| self.sheet.replace(before, Entry::OPEN, loss, changes),
                );
            },
        )
    }

    fn confirm_losses(&self, suspects: [Entry; 2], plies: usize) -> Census {
        let (sheet, loss, win) = (self.sheet, Entry::loss(plies), Entry::win(plies + 1));
        sheet.scan(
            self.cpu,
            suspects,
            #[inline(always)]
            |index, changes| {
                let position = self.part.position(index);
                if plies != 0 && !self.part.all_successors(&position, |next| sheet.get(next) > Entry::win(plies)) {
                    // If another thread has found it a win meanwhile, that stands.
                    return sheet.replace(index, loss, Entry::OPEN, changes);
                }
                sheet.replace(index, Entry::OPEN, loss, changes);
                self.part.for_each_predecessor(
                    &position,
                    #[inline(always)]
                    |before| {
                        // A loss in 0 is a finished game, from which there is no move.
                        if (Entry::loss(1)..win).contains(&sheet.get(before)) {
                            sheet.set(before, win, changes);
                        }
                    },
                );
            },
        )
    }
}

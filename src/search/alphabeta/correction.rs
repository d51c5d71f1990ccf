//! Correction history: by how much searches have differed from the evaluation in like positions.

use super::history::{HistoryTable, LIMIT, LastMoves, scatter};
use crate::search::{Node, Tuning};

const SLOTS: usize = 1 << 13;
/// A stored correction is in these fractions of a point.
const UNITS_PER_POINT: i32 = 32;

/// A position's slot in each table: by the last move, the last two, and each key of its structure.
#[derive(Clone, Copy)]
pub(super) struct Slots([usize; 4]);

impl Slots {
    #[inline(always)]
    pub fn of(node: &impl Node, [last, before]: LastMoves) -> Self {
        let [first, second] = node.structure();
        let keys = [last.into(), u64::from(last) << 32 | u64::from(before), first, second];
        Self(keys.map(|key| scatter(key, SLOTS) ^ node.side()))
    }
}

pub(super) struct Corrections {
    tables: [HistoryTable; 4],
    /// Each is for the mean of two tables.
    percents: [i32; 4],
}

impl Corrections {
    pub fn new(&Tuning { correction, structure_correction, .. }: &Tuning) -> Self {
        let percents = [correction, correction, structure_correction, structure_correction];
        Self { tables: percents.map(|percent| HistoryTable::new(percent > 0, SLOTS)), percents }
    }

    /// In points.
    #[inline(always)]
    pub fn get(&self, Slots(slots): Slots) -> i32 {
        let mut sum = 0;
        for ((table, slot), percent) in self.tables.iter().zip(slots).zip(self.percents) {
            sum += table.get(slot) * percent;
        }
        sum / (200 * UNITS_PER_POINT)
    }

    #[inline(always)]
    pub fn learn(&mut self, Slots(slots): Slots, error: i32, depth: i32) {
        for (table, slot) in self.tables.iter_mut().zip(slots) {
            table.adjust(slot, (error * depth).clamp(-LIMIT / 8, LIMIT / 8));
        }
    }
}

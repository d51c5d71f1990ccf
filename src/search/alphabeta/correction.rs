//! Correction history: by how much searches have differed from the evaluation in like positions.

use super::history::{HistoryTable, LIMIT, LastMoves, scatter};
use crate::search::Tuning;

const SLOTS: usize = 1 << 13;
/// A stored correction is in these fractions of a point.
const UNITS_PER_POINT: i32 = 32;

/// A position's slot in each table: by the last move, the last two, and each key of its structure.
#[derive(Clone, Copy)]
pub(super) struct Slots([Option<usize>; 4]);

pub(super) struct Corrections {
    tables: [HistoryTable; 4],
    /// Each is for the mean of two tables.
    percents: [i32; 4],
    root_structure: [u64; 2],
}

impl Corrections {
    pub fn new(&Tuning { correction, structure_correction, .. }: &Tuning, root_structure: [u64; 2]) -> Self {
        let percents = [correction, correction, structure_correction, structure_correction];
        Self { tables: percents.map(|percent| HistoryTable::new(percent > 0, SLOTS)), percents, root_structure }
    }

    /// The root's structure has no slot. Most of the tree shares it, so its correction would feed on itself, and move
    /// all scores together.
    #[inline(always)]
    pub fn slots(&self, side: usize, [last, before]: LastMoves, structure: [u64; 2]) -> Slots {
        let slot = |key: u64| scatter(key, SLOTS) ^ side;
        let part = |part: usize| (structure[part] != self.root_structure[part]).then(|| slot(structure[part]));
        Slots([Some(slot(last.into())), Some(slot(u64::from(last) << 32 | u64::from(before))), part(0), part(1)])
    }

    /// In points.
    #[inline(always)]
    pub fn get(&self, Slots(slots): Slots) -> i32 {
        let mut sum = 0;
        for ((table, slot), percent) in self.tables.iter().zip(slots).zip(self.percents) {
            sum += slot.map_or(0, |slot| table.get(slot)) * percent;
        }
        sum / (200 * UNITS_PER_POINT)
    }

    #[inline(always)]
    pub fn learn(&mut self, Slots(slots): Slots, error: i32, depth: i32) {
        for (table, slot) in self.tables.iter_mut().zip(slots) {
            if let Some(slot) = slot {
                table.adjust(slot, (error * depth).clamp(-LIMIT / 8, LIMIT / 8));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_carries_over_to_what_two_positions_have_in_common_but_not_to_the_root_s_structure() {
        let tuning = Tuning { correction: 100, structure_correction: 50, ..Tuning::OFF };
        let mut corrections = Corrections::new(&tuning, [7, 8]);
        corrections.learn(corrections.slots(0, [1, 2], [7, 3]), -80, 8);
        let others =
            [(0, [1, 2], [5, 5]), (0, [1, 4], [5, 5]), (0, [4, 4], [5, 3]), (0, [4, 4], [7, 5]), (1, [1, 2], [7, 3])];
        let found = others.map(|(side, last, structure)| corrections.get(corrections.slots(side, last, structure)));
        assert_eq!(found, [-20, -10, -5, 0, 0]);
    }
}

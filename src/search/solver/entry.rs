//! What the transposition table keeps for the solver, under a key for each attacker and kind of attack.

use super::numbers::Numbers;
use super::{Attack, Solver};
use crate::common::mix;
use crate::search::{Node, TranspositionTable};

/// In an entry's `safe_plies`, there is no win of any length.
const ALWAYS_SAFE: u64 = 255;
/// A number is kept as the exponent and three more bits of its float, from a 64th up.
const DROPPED_BITS: u32 = 20;
const SMALLEST_NUMBER: u32 = (127 - 6) << 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// The code of the winning move or of the longest defence, or else of the move that has looked best.
    pub best: Option<u32>,
    /// A win takes at most so many.
    pub win_plies: Option<u16>,
    /// There is none within so many.
    pub safe_plies: u16,
    /// From the last visit that left it open.
    pub work: Option<[f32; 2]>,
    /// The logarithm of the nodes that it has cost, by which the table keeps it.
    pub worth: u8,
}

impl Entry {
    #[inline(always)]
    pub fn read(table: &TranspositionTable, key: u64) -> Option<Self> {
        let (bits, worth) = table.probe_bits(key)?;
        let number = |byte: u64| f32::from_bits(((byte & 255) as u32 + SMALLEST_NUMBER) << DROPPED_BITS);
        Some(Self {
            best: (bits as u32 & 0xffff).checked_sub(1),
            win_plies: Some((bits >> 16) as u16 & 0x7ff).filter(|&plies| plies > 0),
            safe_plies: if bits >> 43 == ALWAYS_SAFE { Numbers::NEVER } else { (bits >> 43) as u16 },
            work: (bits >> 27 & 255 != 0).then(|| [number(bits >> 27), number(bits >> 35)]),
            worth,
        })
    }

    #[inline(always)]
    pub fn write(self, table: &TranspositionTable, key: u64) {
        // Rounding up keeps a number that has reached its threshold from falling below it again.
        let byte = |number: f32| {
            u64::from(number.to_bits().div_ceil(1 << DROPPED_BITS).saturating_sub(SMALLEST_NUMBER).clamp(1, 255))
        };
        let safe = if self.safe_plies == Numbers::NEVER {
            ALWAYS_SAFE
        } else {
            u64::from(self.safe_plies).min(ALWAYS_SAFE - 1)
        };
        let bits = self.best.map_or(0, |code| u64::from(code + 1) & 0xffff)
            | u64::from(self.win_plies.unwrap_or(0)) << 16
            | self.work.map_or(0, |[proof, disproof]| byte(proof) << 27 | byte(disproof) << 35)
            | safe << 43;
        table.store_bits(key, bits, self.worth);
    }

    /// The answer for so many plies, if the entry has it.
    #[inline(always)]
    pub fn answer(self, plies: usize) -> Option<Numbers> {
        match self.win_plies.map(usize::from).filter(|&win| win <= plies) {
            Some(win) => Some(Numbers::won(win)),
            None => (usize::from(self.safe_plies) >= plies).then_some(Numbers::failed(self.safe_plies.into())),
        }
    }

    /// Adds what a visit has found.
    #[inline(always)]
    pub fn learn(&mut self, found: Numbers, best: Option<u32>, nodes: u64) {
        self.worth = self.worth.max((nodes + 1).ilog2() as u8);
        // A win's move is needed for its line.
        if found.is_won() || self.win_plies.is_none() {
            self.best = best;
        }
        if found.is_won() {
            self.win_plies = Some(found.plies);
        } else if found.has_failed() && found.cycle == Numbers::NO_CYCLE {
            (self.safe_plies, self.work) = (self.safe_plies.max(found.plies), None);
        } else {
            self.work = Some(found.work);
        }
    }
}

impl<N: Node> Solver<'_, '_, N> {
    /// It differs from the position's hash only in its top bits, so all that is known of a position shares a bucket.
    #[inline(always)]
    pub(super) fn key(&self, attack: Attack, plies: usize) -> u64 {
        let to_limit = self.node.plies_to_move_limit();
        let limit = if to_limit <= plies { mix(to_limit as u64) } else { 0 };
        self.node.hash() ^ limit ^ (1 + attack as u64 + 8 * self.attacker as u64) << 58
    }

    #[inline(always)]
    pub(super) fn entry(&self, attack: Attack, plies: usize) -> Option<Entry> {
        Entry::read(self.aids.as_ref()?.table, self.key(attack, plies))
    }
}

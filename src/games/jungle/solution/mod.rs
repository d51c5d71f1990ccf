//! Exact results from tables. A layer is all the positions with the same number of pieces.

mod numbering;
mod part;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::Jungle;
use super::rules::Rules;
use super::terrain::DENS;
use crate::common::{GivenRules, Player, ProvenResult, set_bits};
use crate::tablebase::{Probe, Solvable, Tablebase, Tablebases};
use numbering::{Army, MOST_PIECES, Numbering, turned};
use part::Matchup;

/// The tables of one set of rules.
pub(crate) struct Solution<'a> {
    numbering: &'static Numbering,
    /// By the number of pieces.
    tables: [Option<&'a Tablebase>; MOST_PIECES + 1],
    most_pieces: usize,
}

impl Jungle {
    /// The tables that fit these rules, if any do.
    pub(super) fn solution<'a>(&self, tables: &'a Tablebases) -> Option<Solution<'a>> {
        let tables = tables.layers(self)?;
        Some(Solution { numbering: Numbering::get(), most_pieces: tables.iter().rposition(Option::is_some)?, tables })
    }

    /// A player's pieces, seen from the mover's end of the board.
    #[inline(always)]
    fn army(&self, player: Player) -> Army {
        let mut army = Army::default();
        for cell in set_bits(self.armies[player.side()]) {
            army.put(self.occupant(cell).animal(), if self.mover == Player::FIRST { cell } else { turned(cell) });
        }
        army
    }

    /// The result once a den has been entered or an army wiped out. The tables leave these positions out.
    #[inline(always)]
    fn decided_result(&self) -> ProvenResult {
        let (own, other) = (self.mover.side(), self.mover.opponent().side());
        let has_won = self.armies[own] & DENS[other] != 0 || self.armies[other] == 0;
        if has_won { ProvenResult::Win(0) } else { ProvenResult::Loss(0) }
    }
}

impl Probe<Jungle> for Solution<'_> {
    fn layer(&self, position: &Jungle) -> usize {
        position.occupied().count_ones() as usize
    }

    fn probe(&self, position: &Jungle) -> Option<ProvenResult> {
        let pieces = self.layer(position);
        if pieces > self.most_pieces {
            None
        } else if position.is_decided() {
            Some(position.decided_result())
        } else {
            let (own, other) = (position.army(position.mover), position.army(position.mover.opponent()));
            self.tables[pieces]?.get(self.numbering.index(&own, &other))
        }
    }
}

impl Solvable for Jungle {
    const LAYERS_COUNT: &'static str = "pieces";

    type Part = Matchup;

    fn layers(&self) -> RangeInclusive<usize> {
        2..=MOST_PIECES
    }

    /// The options that differ from the default.
    fn variant_words(&self) -> Vec<String> {
        let mut usual = Rules::new(&GivenRules::default());
        usual.repetition_draw = self.rules.repetition_draw;
        let changed = self.rules.list().into_iter().zip(usual.list()).filter(|(given, usual)| given != usual);
        changed.map(|((name, value), _)| format!("{name}={}", value.to_string().trim_matches('"'))).collect()
    }

    fn parts(&self, pieces: usize) -> Vec<Matchup> {
        numbering::matchups(pieces).map(|animals| Matchup::new(&self.rules, animals)).collect()
    }
}

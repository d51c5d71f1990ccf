//! The relevance zone of a win by fours: the cells on which one more stone of the defender's might spoil it.

use super::classes::Class::{BareFour, Five, Four, FourThree, Suspect, Unstoppable};
use super::shapes::Shape;
use super::state::Five as State;
use crate::common::{Player, Position};
use crate::games::gomoku::grid::{AXES, Spot};
use crate::games::gomoku::renju::Judge;
use crate::games::gomoku::rules::Variant;
use crate::games::gomoku::spot_set::SpotSet;

/// With fewer empty cells, one more stone may leave black without a legal move.
const CROWDED: usize = 60;

impl State {
    /// `line` is how the opponent would win if the mover passed. `None` under rules in which any cell may matter.
    pub(super) fn relevance_zone(&mut self, line: &[Spot]) -> Option<SpotSet> {
        let rules = &self.game.rules;
        if rules.variant.is_caro()
            || rules.allow_pass
            || (rules.variant == Variant::Renju && self.game.empty < CROWDED + line.len())
        {
            return None;
        }
        // A four of one's own must be answered, wherever it is.
        let (defender, mut zone) = (self.game.mover, self.own_cells([BareFour, Four, FourThree, Suspect]));
        self.game.swap_mover();
        self.add_line(line, defender, &mut zone);
        self.game.swap_mover();
        let mut empty = SpotSet::default();
        zone.spots().filter(|&spot| self.game.grid.is_empty(spot)).for_each(|spot| empty.insert(spot));
        Some(empty)
    }

    fn add_line(&mut self, line: &[Spot], defender: Player, zone: &mut SpotSet) {
        let (mover, fives) = (self.game.mover, self.cells_of(defender.opponent(), [Five]));
        *zone = *zone | fives;
        let open_four =
            || self.own_cells([Unstoppable]).spots().next().filter(|_| mover != defender && fives.count() == 0);
        let Some(spot) = line.first().copied().or_else(open_four) else {
            // If the only block is a foul, it must stay one.
            return fives
                .spots()
                .take(1)
                .filter(|_| fives.count() == 1 && mover == defender)
                .for_each(|block| self.add_grounds(block, zone));
        };
        zone.insert(spot);
        if mover == defender {
            // With one more stone on such a line, the block would make a four.
            let shapes = self.sites[spot.index()].shapes.of(defender);
            (0..4)
                .filter(|&axis| shapes.along(axis) >= Shape::Three)
                .for_each(|axis| self.add_neighbours(spot, axis, zone));
        } else if self.rating(spot, mover).class == Suspect {
            self.add_grounds(spot, zone);
        }
        let undo = self.play(spot);
        self.add_line(line.get(1..).unwrap_or_default(), defender, zone);
        self.undo(spot, undo);
    }

    fn add_neighbours(&self, spot: Spot, axis: usize, zone: &mut SpotSet) {
        self.lines.through(spot, axis).empty_cells(5).for_each(|steps| zone.insert(spot.step(steps * AXES[axis])));
    }

    /// The cells that decide whether a black stone is a foul.
    fn add_grounds(&self, spot: Spot, zone: &mut SpotSet) {
        (0..4).for_each(|axis| self.add_neighbours(spot, axis, zone));
        if let Some(meter) = self.game.meter() {
            *zone = *zone | Judge::new(&self.game.grid, meter).grounds(spot);
        }
    }
}

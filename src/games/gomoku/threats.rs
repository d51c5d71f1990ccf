//! The threat that a stone makes, by the name that players give it. Shapes suggest it, and the rules confirm it.

use super::board::Gomoku;
use super::five::{Class, Five};
use super::grid::{AXES, Spot};
use crate::common::{Player, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    OpenThree,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
}

impl Threat {
    pub fn name(self) -> &'static str {
        ["open_three", "four", "double_three", "four_three", "double_four", "open_four"][self as usize]
    }

    /// Whether it is two threats at once.
    pub fn is_fork(self) -> bool {
        !matches!(self, Self::OpenThree | Self::Four)
    }
}

impl Gomoku {
    /// What the mover's stone would threaten, in five in a row.
    pub(super) fn threat_at(&self, spot: Spot) -> Option<Threat> {
        let is_stone = Five::suits(&self.rules) && self.grid.is_empty(spot);
        is_stone.then(|| self.confirmed(spot, Five::new(self).class_of(spot, self.mover)))?
    }

    /// Each cell on which a player's stone would threaten, in five in a row.
    pub(super) fn threats_of(&self, player: Player) -> Option<Vec<(Spot, Threat)>> {
        let (five, game) = (Five::suits(&self.rules).then(|| Five::new(self))?, self.with_mover(player));
        let threat = |spot| Some((spot, game.confirmed(spot, five.class_of(spot, player))?));
        Some(self.empty_spots().filter_map(threat).collect())
    }

    fn confirmed(&self, spot: Spot, class: Class) -> Option<Threat> {
        if class < Class::Three || class == Class::Five || self.foul(spot).is_some() {
            return None;
        }
        let after = self.with_stone(spot);
        let fives = AXES.map(|axis| after.fives_along(spot, axis));
        let threes = AXES.into_iter().zip(fives).filter(|&(axis, fives)| fives == 0 && after.has_three(spot, axis));
        match (fives.iter().sum::<usize>(), threes.count()) {
            (0, 0) => None,
            (0, 1) => Some(Threat::OpenThree),
            (0, _) => Some(Threat::DoubleThree),
            (1, 0) => Some(Threat::Four),
            (1, _) => Some(Threat::FourThree),
            _ if AXES.into_iter().any(|axis| after.has_open_four(spot, axis)) => Some(Threat::OpenFour),
            _ => Some(Threat::DoubleFour),
        }
    }

    /// The mover has played a stone, and is to move again.
    fn with_stone(&self, spot: Spot) -> Self {
        let mut after = self.clone();
        after.play(spot);
        after.with_mover(self.mover)
    }

    /// The empty cells that lie in one line of five with a stone.
    fn gaps_along(&self, spot: Spot, axis: isize) -> impl Iterator<Item = Spot> {
        (-4..=4).map(move |steps| spot.step(steps * axis)).filter(|&cell| self.grid.is_empty(cell))
    }

    /// The cells that would make a five with this stone in it.
    fn fives_along(&self, spot: Spot, axis: isize) -> usize {
        let joins = |&cell: &Spot| {
            let run = self.grid.run(cell, axis, self.mover);
            let has_stone =
                (-(run.arms[0] as isize)..=run.arms[1] as isize).any(|steps| cell.step(steps * axis) == spot);
            has_stone && self.worth(run, self.mover) > 0
        };
        self.gaps_along(spot, axis).filter(joins).count()
    }

    fn has_open_four(&self, spot: Spot, axis: isize) -> bool {
        self.grid.run(spot, axis, self.mover).length() == 4 && self.fives_along(spot, axis) == 2
    }

    fn has_three(&self, spot: Spot, axis: isize) -> bool {
        let extends = |&cell: &Spot| self.grid.run(cell, axis, self.mover).length() == 4;
        let mut cells = self.gaps_along(spot, axis).filter(extends);
        cells.any(|cell| self.with_stone(cell).has_open_four(spot, axis) && self.foul(cell).is_none())
    }
}

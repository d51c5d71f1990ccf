//! The fouls that renju forbids to black, who is player 1.

use super::grid::{AXES, Grid, Spot};
use crate::game::Player;

const BLACK: Player = Player::FIRST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl Foul {
    pub fn name(self) -> &'static str {
        ["overline", "double_four", "double_three"][self as usize]
    }
}

/// The foul that a black stone on an empty cell would be.
pub(super) fn foul(grid: &Grid, spot: Spot) -> Option<Foul> {
    // Every foul needs four more black stones within four steps, which most cells lack.
    let near = AXES.iter().flat_map(|axis| (-4..=4).map(move |steps| spot.step(steps * axis)));
    if near.filter(|&near| grid.owner(near) == Some(BLACK)).count() < 4 {
        return None;
    }
    judge(&mut grid.clone(), spot).err()
}

/// `Ok` tells whether the stone makes a five.
fn judge(grid: &mut Grid, spot: Spot) -> Result<bool, Foul> {
    let lengths = AXES.map(|axis| grid.run(spot, axis, BLACK).length());
    if lengths.contains(&5) {
        return Ok(true);
    } else if lengths.iter().any(|&length| length > 5) {
        return Err(Foul::Overline);
    }
    grid.set(spot, Some(BLACK));
    let fours = |axis| if is_open_four(grid, spot, axis) { 1 } else { fives_in_one(grid, spot, axis) };
    let result = if AXES.map(fours).iter().sum::<usize>() >= 2 {
        Err(Foul::DoubleFour)
    } else if has_two_real_threes(grid, spot) {
        Err(Foul::DoubleThree)
    } else {
        Ok(false)
    };
    grid.set(spot, None);
    result
}

/// The empty cells at the ends of the run through a stone.
fn open_ends(grid: &Grid, spot: Spot, axis: isize) -> impl Iterator<Item = Spot> + use<> {
    grid.run(spot, axis, BLACK).ends.map(|end| grid.is_empty(end).then_some(end)).into_iter().flatten()
}

/// How many cells would make an exact five through a stone.
fn fives_in_one(grid: &Grid, spot: Spot, axis: isize) -> usize {
    open_ends(grid, spot, axis).filter(|&end| grid.run(end, axis, BLACK).length() == 5).count()
}

fn is_open_four(grid: &Grid, spot: Spot, axis: isize) -> bool {
    grid.run(spot, axis, BLACK).length() == 4 && fives_in_one(grid, spot, axis) == 2
}

fn has_two_real_threes(grid: &mut Grid, spot: Spot) -> bool {
    // For each axis, the cells that would make an open four.
    let completions = AXES.map(|axis| {
        let mut cells = arrayvec::ArrayVec::<Spot, 2>::new();
        for end in open_ends(grid, spot, axis) {
            grid.set(end, Some(BLACK));
            cells.extend(is_open_four(grid, spot, axis).then_some(end));
            grid.set(end, None);
        }
        cells
    });
    // The recursion is spared unless there are two threes by shape.
    let threes = || completions.iter().filter(|cells| !cells.is_empty());
    threes().count() >= 2
        && threes().filter(|cells| cells.iter().any(|&cell| judge(grid, cell) == Ok(false))).nth(1).is_some()
}

//! The fouls that renju forbids to black, who is player 1.
//!
//! A three counts only if the stone that makes it an open four is no foul itself, so the test is recursive, and on a
//! composed board it branches without end. Each answer is memoised with the cells that it rests on, and holds again
//! wherever the same ones of those cells are taken.

use std::iter::successors;

use arrayvec::ArrayVec;

use super::grid::{AXES, Grid, SPOTS, Spot};
use super::spot_set::SpotSet;
use crate::common::{Meter, Player, mix};

const BLACK: Player = Player::FIRST;
/// Real games need fewer, and so allocate nothing.
const STONES_BEFORE_MEMOISING: usize = 32;
/// Looking through more of a cell's answers takes longer than it saves.
const LATEST_ANSWERS: usize = 128;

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

/// Every foul needs four more black stones within four steps, which most cells lack.
pub(super) fn may_be_foul(grid: &Grid, spot: Spot) -> bool {
    let near = AXES.iter().flat_map(|axis| (-4..=4).map(move |steps| spot.step(steps * axis)));
    near.filter(|&near| grid.owner(near) == Some(BLACK)).count() >= 4
}

/// Judges the cells of one board. Each stone that it considers on the way is a step on the meter.
pub(super) struct Judge<'a> {
    grid: Grid,
    /// The stones that the test under way has put down.
    added: SpotSet,
    /// A Bloom filter of them, which rules most answers out in one comparison.
    filter: u64,
    /// By cell.
    memo: Vec<Answers>,
    stones_tried: usize,
    meter: &'a Meter,
}

/// The memoised answers for one cell.
#[derive(Default)]
struct Answers {
    filters: Vec<u64>,
    /// Whether the cell extends a three, the cells that this rests on, and those of them that had been added.
    entries: Vec<(bool, SpotSet, SpotSet)>,
}

/// What a stone would be. `Ok` tells whether it makes a five.
type Ruling = Result<bool, Foul>;

impl<'a> Judge<'a> {
    pub fn new(grid: &Grid, meter: &'a Meter) -> Self {
        Self { grid: grid.clone(), added: SpotSet::default(), filter: 0, memo: Vec::new(), stones_tried: 0, meter }
    }

    /// The foul that a black stone on an empty cell would be.
    pub fn foul(&mut self, spot: Spot) -> Option<Foul> {
        self.try_stone(spot).0.err().filter(|&foul| foul != Foul::DoubleThree || !self.meter.is_spent())
    }

    /// The cells that the ruling on a stone rests on.
    pub fn grounds(&mut self, spot: Spot) -> SpotSet {
        self.try_stone(spot).1
    }

    /// The ruling on a stone, and cells that suffice to show whether it is `Ok(false)`.
    fn try_stone(&mut self, spot: Spot) -> (Ruling, SpotSet) {
        let filter = self.filter;
        self.grid.set(spot, Some(BLACK));
        self.added.insert(spot);
        self.filter |= filter_of(spot);
        let (ruling, mut grounds) = self.rule_on(spot);
        self.grid.set(spot, None);
        self.added.remove(spot);
        self.filter = filter;
        grounds.remove(spot);
        (ruling, grounds)
    }

    fn rule_on(&mut self, spot: Spot) -> (Ruling, SpotSet) {
        let lines = AXES.map(|axis| Line::read(&self.grid, spot, axis));
        let cells_of = |counts: fn(&Line) -> bool| {
            lines.iter().filter(|line| counts(line)).fold(SpotSet::default(), |cells, line| line.add_cells(cells))
        };
        if lines.iter().any(|line| line.length >= 5) {
            let ruling = if lines.iter().any(|line| line.length == 5) { Ok(true) } else { Err(Foul::Overline) };
            return (ruling, cells_of(|line| line.length >= 5));
        } else if lines.iter().map(|line| line.fours).sum::<usize>() >= 2 {
            return (Err(Foul::DoubleFour), cells_of(|line| line.fours > 0));
        }
        let threes = || lines.iter().filter(|line| !line.extensions.is_empty());
        let (mut real, mut possible) = (0, threes().count());
        let (mut for_foul, mut against_foul) = (SpotSet::default(), cells_of(|_| true));
        for three in threes() {
            if possible < 2 {
                break;
            }
            match self.is_real(three) {
                (true, grounds) if real == 1 => return (Err(Foul::DoubleThree), for_foul | grounds),
                (true, grounds) => (real, for_foul) = (1, grounds),
                (false, grounds) => (possible, against_foul) = (possible - 1, against_foul | grounds),
            }
        }
        (Ok(false), against_foul)
    }

    fn is_real(&mut self, three: &Line) -> (bool, SpotSet) {
        let mut against = SpotSet::default();
        for &spot in &three.extensions {
            match self.extends(spot) {
                (true, grounds) => return (true, three.add_cells(grounds)),
                (false, grounds) => against = against | grounds,
            }
        }
        (false, against)
    }

    /// Whether black may play a cell without making a five.
    fn extends(&mut self, spot: Spot) -> (bool, SpotSet) {
        if !self.meter.spend(1) {
            return (true, SpotSet::default());
        } else if let Some(answer) = self.recall(spot) {
            return answer;
        }
        let (ruling, grounds) = self.try_stone(spot);
        self.stones_tried += 1;
        if self.stones_tried > STONES_BEFORE_MEMOISING {
            self.memo.resize_with(SPOTS, Answers::default);
            let (answers, added) = (&mut self.memo[spot.index()], grounds & self.added);
            answers.filters.push(added.spots().fold(0, |filter, spot| filter | filter_of(spot)));
            answers.entries.push((ruling == Ok(false), grounds, added));
        }
        (ruling == Ok(false), grounds)
    }

    fn recall(&self, spot: Spot) -> Option<(bool, SpotSet)> {
        let Answers { filters, entries } = self.memo.get(spot.index())?;
        let latest = filters.iter().zip(entries).rev().take(LATEST_ANSWERS);
        let mut plausible = latest.filter(|&(filter, _)| filter & !self.filter == 0).map(|(_, entry)| entry);
        let &(extends, grounds, _) = plausible.find(|(_, grounds, added)| *grounds & self.added == *added)?;
        Some((extends, grounds))
    }
}

fn filter_of(spot: Spot) -> u64 {
    1 << (mix(spot.index() as u64) % 64)
}

/// What a black stone makes along one axis.
struct Line {
    length: usize,
    fours: usize,
    /// The cells that would turn it into an open four.
    extensions: ArrayVec<Spot, 2>,
    axis: isize,
    /// The first and the last of the cells that were looked at.
    span: [Spot; 2],
}

impl Line {
    fn read(grid: &Grid, spot: Spot, axis: isize) -> Self {
        let run = grid.run(spot, axis, BLACK);
        let mut line = Self { length: run.length(), fours: 0, extensions: ArrayVec::new(), axis, span: run.ends };
        // On each side: the stones that a stone on the end adds to the run, and the run's end then.
        let beyond = |side: usize, end: Spot| {
            grid.is_empty(end).then(|| grid.run(end, axis, BLACK)).map(|run| (1 + run.arms[side], run.ends[side]))
        };
        let gains = [0, 1].map(|side| beyond(side, run.ends[side]));
        for side in 0..2 {
            let Some((gain, next_end)) = gains[side] else { continue };
            line.span[side] = next_end;
            line.fours += usize::from(line.length + gain == 5);
            if line.length + gain == 4
                && gains[1 - side].is_some_and(|(gain, _)| gain == 1)
                && let Some((gain, last_end)) = beyond(side, next_end)
            {
                line.span[side] = last_end;
                line.extensions.extend((gain == 1).then_some(run.ends[side]));
            }
        }
        // An open four is one four, though two cells complete it.
        Self { fours: line.fours.min(if line.length == 4 { 1 } else { 2 }), ..line }
    }

    fn add_cells(&self, mut cells: SpotSet) -> SpotSet {
        let [first, last] = self.span;
        successors(Some(first), |&spot| (spot != last).then(|| spot.step(self.axis)))
            .for_each(|spot| cells.insert(spot));
        cells
    }
}

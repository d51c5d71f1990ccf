//! The features of positions and moves. None says where a cell is, so one model serves every size of board.
//!
//! A side is 0 for the player to move. A role is 0 for a free player, 1 for black in renju and 2 for white.

use super::classes::{CLASSES, Class, Rating};
use super::pattern::Pattern;
use super::state::{Colour, Five};
use crate::games::gomoku::grid::Spot;
use crate::games::gomoku::rules::Variant;
use crate::search::learned::{Block, Description, Feature, Subject, Syllabus, subject};

const ROLES: usize = 3;
const STRENGTHS: usize = 3;
/// The counts of a colour's cells that are given to the model, padded to whole blocks.
const TALLIED: usize = ((Pattern::COUNT - Pattern::IDLE) * STRENGTHS).next_multiple_of(64);
const UNTALLIED: usize = Pattern::IDLE * STRENGTHS;

/// The empty cells, by [`tally_place`].
pub(super) type Tally = [u8; UNTALLIED + TALLIED];

/// Role, and the best class that each side has a cell of.
const BEST: Block<3> = Block::first([ROLES, CLASSES, CLASSES]);
/// Role, side, and a place in that side's tally.
const CELLS: Block<3> = BEST.then([ROLES, 2, TALLIED]);

/// Role, side, and that side's pattern on the cell.
const PATTERN: Block<3> = Block::first([ROLES, 2, Pattern::COUNT]);
/// The best class that the opponent has anywhere, and each side's class on the cell.
const CLASS: Block<3> = PATTERN.then([CLASSES, CLASSES, CLASSES]);
/// The same with the mover's best class.
const RIVALRY: Block<3> = CLASS.then([CLASSES, CLASSES, CLASSES]);
/// The last move or the one before, the [`bearing`] from it, and each side's strength on the cell.
const RECENT: Block<4> = RIVALRY.then([2, BEARINGS, STRENGTHS, STRENGTHS]);
/// Side, its promising cells within two steps, and each side's strength on the cell.
const COMPANY: Block<4> = RECENT.then([2, 16, STRENGTHS, STRENGTHS]);
const BEARINGS: usize = 12;

pub(super) static SUBJECT: Subject = subject!("gomoku", CELLS.end(), COMPANY.end(), syllabus);

/// Where a cell is counted, by what a stone of this colour and of the other would make there.
#[inline(always)]
pub(super) fn tally_place(own: Rating, other: Rating) -> usize {
    own.pattern.index() * STRENGTHS + usize::from(other.strength)
}

fn syllabus() -> Syllabus {
    let (mut syllabus, examples) = (Syllabus::new(CELLS.end(), COMPANY.end(), 1), Pattern::examples());
    let pattern = |place: usize| ((UNTALLIED + place) / STRENGTHS).min(Pattern::COUNT - 1);
    let shape = |pattern: usize, rank: usize| examples[pattern][rank] as usize;
    let kin = &mut syllabus.positions;
    kin.share(BEST, |[_, own, other]| [own, other]);
    kin.share(CELLS, |[_, side, place]| [side, place]);
    kin.share(CELLS, |[_, side, place]| [side, pattern(place)]);
    kin.share(CELLS, |[_, side, place]| [side, shape(pattern(place), 0), place % STRENGTHS]);
    kin.share(CELLS, |[_, side, place]| [side, shape(pattern(place), 0), shape(pattern(place), 1)]);
    kin.share(CELLS, |[role, side, place]| [role, side, shape(pattern(place), 0), shape(pattern(place), 1)]);
    kin.share(CELLS, |[_, side, place]| [side, shape(pattern(place), 2), shape(pattern(place), 3)]);
    let kin = &mut syllabus.moves;
    kin.share(PATTERN, |[_, side, pattern]| [side, pattern]);
    kin.share(PATTERN, |[role, side, pattern]| [role, side, shape(pattern, 0), shape(pattern, 1)]);
    kin.share(PATTERN, |[_, side, pattern]| [side, shape(pattern, 2), shape(pattern, 3)]);
    kin.share(CLASS, |[_, own, other]| [own, other]);
    kin.share(COMPANY, |[side, cells, ..]| [side, cells]);
    syllabus
}

impl Five {
    #[inline(always)]
    pub(super) fn describe(&self, description: &mut Description<'_>) {
        let role = self.role();
        description.mark(BEST.at([role, best_class(self.own()), best_class(self.other())]));
        description.tally(CELLS.at([role, 0, 0]), &self.own().tally[UNTALLIED..]);
        description.tally(CELLS.at([role, 1, 0]), &self.other().tally[UNTALLIED..]);
    }

    #[inline(always)]
    fn role(&self) -> usize {
        if self.game.rules.variant == Variant::Renju { 1 + self.game.mover.side() } else { 0 }
    }
}

/// What the features of all moves in a position have in common.
pub(super) struct Outlook<'a> {
    five: &'a Five,
    role: usize,
    best: [usize; 2],
    /// Each side's cells on which a stone would make a three or more, a row to a word, with a margin of two all round.
    promising: [[u32; 36]; 2],
}

impl<'a> Outlook<'a> {
    #[inline(always)]
    pub fn new(five: &'a Five) -> Self {
        use Class::{BareFour, DoubleThree, Four, FourThree, Three, Unstoppable};
        let mut promising = [[0; 36]; 2];
        for (rows, colour) in promising.iter_mut().zip([five.own(), five.other()]) {
            let cells = colour.cells([Three, DoubleThree, BareFour, Four, FourThree, Unstoppable]);
            for (pair, word) in rows[2..].as_chunks_mut().0.iter_mut().zip(cells) {
                *pair = [(word as u32) << 2, ((word >> 32) as u32) << 2];
            }
        }
        Self { five, role: five.role(), best: [best_class(five.own()), best_class(five.other())], promising }
    }

    #[inline(always)]
    pub fn features(&self, spot: Spot) -> [Feature; 8] {
        let (five, cell) = (self.five, spot.cell());
        let (own, other) = (five.rating(spot, five.game.mover), five.rating(spot, five.game.mover.opponent()));
        let strengths = [usize::from(own.strength), usize::from(other.strength)];
        let recent = |age: usize| {
            RECENT.at([age, five.recent[age].map_or(0, |last| bearing(last, spot)), strengths[0], strengths[1]])
        };
        let company = |side: usize| {
            let mut near = 0;
            for row in &self.promising[side][cell.row..cell.row + 5] {
                near = near << 5 | row >> cell.column & 31;
            }
            COMPANY.at([side, near.count_ones() as usize, strengths[0], strengths[1]])
        };
        [
            PATTERN.at([self.role, 0, own.pattern.index()]),
            PATTERN.at([self.role, 1, other.pattern.index()]),
            CLASS.at([self.best[1], own.class as usize, other.class as usize]),
            RIVALRY.at([self.best[0], own.class as usize, other.class as usize]),
            recent(0),
            recent(1),
            company(0),
            company(1),
        ]
    }
}

#[inline(always)]
fn best_class(colour: &Colour) -> usize {
    use Class::{BareFour, DoubleThree, Five, Four, FourThree, Three, Unstoppable, Useful};
    let mut present = 1_u32;
    for class in [Useful, Three, DoubleThree, BareFour, Four, FourThree, Unstoppable, Five] {
        present |= u32::from(colour.count(class) > 0) << class as u32;
    }
    present.ilog2() as usize
}

/// 1 to 5 for the steps between two cells on one line, and 7 to 11 for those between two others. 0 is left for unknown.
#[inline(always)]
fn bearing(from: Spot, to: Spot) -> usize {
    let (across, along) = (from.cell().column.abs_diff(to.cell().column), from.cell().row.abs_diff(to.cell().row));
    let (steps, is_in_line) = (across.max(along), (across == 0) | (along == 0) | (across == along));
    std::hint::select_unpredictable(is_in_line & (steps <= 5), steps, 5 + steps)
}

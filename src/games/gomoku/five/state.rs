//! The shapes of every cell, kept up to date as stones come and go.

use super::classes::{CLASSES, Class, Rating, RatingTable, Shapes};
use super::features::{Tally, tally_place};
use super::lines::Lines;
use super::shapes::{EMPTY_BITS, SIDE_TABLE, Shape, ShapeTable, SideTable, stone_bits};
use crate::game::MoveCode;
use crate::game::{Player, Position, set_bits};
use crate::games::gomoku::board::Gomoku;
use crate::games::gomoku::grid::{AXES, SPOTS, Spot};
use crate::games::gomoku::rules::{Rules, Variant};

/// A set of cells, two rows to a word.
pub(super) type Cells = [u64; 16];

#[inline(always)]
pub(super) fn spots_in(cells: Cells) -> impl Iterator<Item = Spot> {
    let mut words = 0;
    for (word, &cells) in cells.iter().enumerate() {
        words |= u64::from(cells != 0) << word;
    }
    let (mut word, mut bits) = (0, 0_u64);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if bits == 0 {
                word = set_bits(words).next()?;
                (bits, words) = (cells[word % 16], words & (words - 1));
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Spot::from_code((64 * word + bit) as u32))
        },
    )
}

#[inline(always)]
pub(super) fn union(mut left: Cells, right: Cells) -> Cells {
    for (left, right) in left.iter_mut().zip(right) {
        *left |= right;
    }
    left
}

/// All that is known of one colour.
#[derive(Clone)]
pub(super) struct Colour {
    shape_table: &'static ShapeTable,
    pub rating_table: &'static RatingTable,
    cells: [Cells; CLASSES],
    counts: [i16; CLASSES],
    /// Its counts wrap, which only those of idle cells do on any real board.
    pub tally: Tally,
}

impl Colour {
    #[inline(always)]
    pub fn count(&self, class: Class) -> i32 {
        self.counts[class as usize].into()
    }

    /// The cells that are in any of `classes`.
    #[inline(always)]
    pub fn cells<const N: usize>(&self, classes: [Class; N]) -> Cells {
        let mut cells = [0; 16];
        for class in classes {
            cells = union(cells, self.cells[class as usize]);
        }
        cells
    }

    #[inline(always)]
    fn change(&mut self, spot: Spot, [old, old_other]: [Rating; 2], [new, new_other]: [Rating; 2]) {
        for (place, change) in [(tally_place(old, old_other), -1), (tally_place(new, new_other), 1)] {
            self.tally[place] = self.tally[place].wrapping_add_signed(change);
        }
        // Where the class stays, the two steps cancel, which is quicker than a branch that cannot be predicted.
        for (class, change) in [(old.class, -1), (new.class, 1)] {
            self.cells[class as usize][spot.index() / 64] ^= 1 << (spot.index() % 64);
            self.counts[class as usize] += change;
        }
    }
}

#[derive(Clone)]
pub(in crate::games::gomoku) struct Five {
    pub(super) game: Gomoku,
    pub(super) lines: Lines,
    pub(super) colours: [Colour; 2],
    pub(super) shapes: Box<[[Shapes; 2]; SPOTS]>,
    /// The last move and the one before, if they were made in the search.
    pub(super) recent: [Option<Spot>; 2],
    side_table: &'static SideTable,
    /// The cells that the moves so far have changed, with the shapes that they had.
    journal: Vec<(Spot, [Shapes; 2])>,
}

impl Five {
    pub fn suits(rules: &Rules) -> bool {
        (rules.players, rules.win_length, rules.lines_to_win) == (2, 5, 1)
    }

    pub fn new(game: &Gomoku) -> Self {
        let variant = game.rules.variant;
        let mut five = Self {
            game: game.clone(),
            lines: Lines::new(game.rules.spots()),
            colours: Player::BOTH.map(|owner| Colour {
                shape_table: ShapeTable::of(variant, owner),
                rating_table: RatingTable::of(variant == Variant::Renju && owner == Player::FIRST),
                cells: [[0; 16]; CLASSES],
                counts: [0; CLASSES],
                tally: [0; _],
            }),
            shapes: Box::new([Default::default(); SPOTS]),
            recent: [None; 2],
            side_table: &SIDE_TABLE,
            journal: Vec::new(),
        };
        for (spot, owner) in game.rules.spots().filter_map(|spot| Some((spot, game.grid.owner(spot)?))) {
            five.lines.flip(spot, EMPTY_BITS ^ stone_bits(owner));
        }
        for (spot, axis) in game.empty_spots().flat_map(|spot| (0..4).map(move |axis| (spot, axis))) {
            five.refresh(spot, axis, five.lines.through(spot, axis).window(0));
        }
        five.journal.clear();
        five
    }

    #[inline(always)]
    pub(super) fn own(&self) -> &Colour {
        &self.colours[self.game.mover.side()]
    }

    #[inline(always)]
    pub(super) fn other(&self) -> &Colour {
        &self.colours[self.game.mover.opponent().side()]
    }

    #[inline(always)]
    pub(super) fn rating(&self, spot: Spot, owner: Player) -> Rating {
        self.colours[owner.side()].rating_table.get(self.shapes[spot.index()][owner.side()])
    }

    #[inline(always)]
    pub(super) fn shape(&self, window: u64, owner: Player) -> Shape {
        self.colours[owner.side()].shape_table.look_up(self.side_table, window, owner)
    }

    #[inline(always)]
    fn refresh(&mut self, spot: Spot, axis: usize, window: u64) {
        let old = self.shapes[spot.index()];
        let new = [0, 1].map(|side| old[side].with(axis, self.shape(window, Player::from_index(side))));
        if new != old {
            self.journal.push((spot, old));
            self.set(spot, new);
        }
    }

    #[inline(always)]
    fn set(&mut self, spot: Spot, new: [Shapes; 2]) {
        let old = std::mem::replace(&mut self.shapes[spot.index()], new);
        let rate = |shapes: [Shapes; 2]| {
            [self.colours[0].rating_table.get(shapes[0]), self.colours[1].rating_table.get(shapes[1])]
        };
        let (old, new) = (rate(old), rate(new));
        self.colours[0].change(spot, old, new);
        self.colours[1].change(spot, [old[1], old[0]], [new[1], new[0]]);
    }
}

impl Position for Five {
    type Move = Spot;
    /// The lines made, the journal's length, and the move that is recent no more.
    type Undo = (u16, usize, Option<Spot>);

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Spot)) {
        self.game.for_each_move(visit);
    }

    #[inline(always)]
    fn play(&mut self, spot: Spot) -> Self::Undo {
        let (mover, mark) = (self.game.mover, self.journal.len());
        let lines = self.game.play_making(spot, (self.rating(spot, mover).class == Class::Five).into());
        self.lines.flip(spot, EMPTY_BITS ^ stone_bits(mover));
        self.journal.push((spot, self.shapes[spot.index()]));
        self.set(spot, Default::default());
        // Where a five must be exact, the cell just past it matters too.
        let reach = if self.game.rules.variant == Variant::Freestyle { 4 } else { 5 };
        for (axis, step) in AXES.into_iter().enumerate() {
            let line = self.lines.through(spot, axis);
            for steps in line.empty_cells(reach) {
                self.refresh(spot.step(steps * step), axis, line.window(steps));
            }
        }
        let [last, forgotten] = self.recent;
        self.recent = [Some(spot), last];
        (lines, mark, forgotten)
    }

    #[inline(always)]
    fn undo(&mut self, spot: Spot, (lines, mark, forgotten): Self::Undo) {
        self.recent = [self.recent[1], forgotten];
        self.game.undo(spot, lines);
        self.lines.flip(spot, EMPTY_BITS ^ stone_bits(self.game.mover));
        for index in mark..self.journal.len() {
            let (changed, shapes) = self.journal[index];
            self.set(changed, shapes);
        }
        self.journal.truncate(mark);
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.game.hash()
    }
}

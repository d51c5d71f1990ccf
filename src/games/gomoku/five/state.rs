//! The shapes of every cell, kept up to date as stones come and go.

use super::classes::{CLASSES, Class, Rating, RatingTable, Shapes};
use super::features::edge_feature;
use super::lines::Lines;
use super::shapes::{EMPTY_BITS, SIDE_TABLE, Shape, ShapeTable, SideTable, stone_bits};
use crate::common::{Meter, Player, Position};
use crate::games::gomoku::board::{Gomoku, Undo};
use crate::games::gomoku::grid::{AXES, SPOTS, Spot};
use crate::games::gomoku::rules::{Rules, Variant};
use crate::games::gomoku::spot_set::SpotSet;
use crate::network::Feature;

/// A move changes its own cell, and up to five each way along four axes.
const MOST_CHANGES: usize = 1 + 4 * 2 * 5;

/// All that is known of one colour.
#[derive(Clone)]
pub(super) struct Colour {
    shape_table: &'static ShapeTable,
    pub rating_table: &'static RatingTable,
    cells: [SpotSet; CLASSES],
    counts: [i16; CLASSES],
}

impl Colour {
    #[inline(always)]
    pub fn count(&self, class: Class) -> i32 {
        self.counts[class as usize].into()
    }

    /// The cells that are in any of `classes`.
    #[inline(always)]
    pub fn cells<const N: usize>(&self, classes: [Class; N]) -> SpotSet {
        let mut cells = SpotSet::default();
        for class in classes {
            cells = cells | self.cells[class as usize];
        }
        cells
    }

    #[inline(always)]
    fn change(&mut self, spot: Spot, old: Rating, new: Rating) {
        // Where the class stays, the two steps cancel, which is quicker than a branch that cannot be predicted.
        for (class, change) in [(old.class, -1), (new.class, 1)] {
            self.cells[class as usize].toggle(spot);
            self.counts[class as usize] += change;
        }
    }
}

/// What a stone of each colour would make on a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    pub shapes: [Shapes; 2],
    ratings: [Rating; 2],
}

#[derive(Clone)]
pub(in crate::games::gomoku) struct Five {
    pub(super) game: Gomoku,
    pub(super) lines: Lines,
    pub(super) colours: [Colour; 2],
    pub(super) sites: Box<[Site; SPOTS]>,
    /// For each cell, the feature that says how near the edges are.
    pub(super) edges: Box<[Feature; SPOTS]>,
    side_table: &'static SideTable,
    /// The cells that the moves so far have changed, as they were before.
    journal: Vec<(Spot, Site)>,
}

impl Five {
    pub fn suits(rules: &Rules) -> bool {
        (rules.players, rules.win_length, rules.lines_to_win) == (2, 5, 1)
    }

    /// What a player's stone would make on an empty cell.
    pub fn class_of(&self, spot: Spot, player: Player) -> Class {
        self.rating(spot, player).class
    }

    pub fn new(game: &Gomoku) -> Self {
        let variant = game.rules.variant;
        let mut five = Self {
            game: game.clone(),
            lines: Lines::new(game.rules.spots()),
            colours: Player::BOTH.map(|owner| Colour {
                shape_table: ShapeTable::of(variant, owner),
                rating_table: RatingTable::of(variant == Variant::Renju && owner == Player::FIRST),
                cells: [SpotSet::default(); CLASSES],
                counts: [0; CLASSES],
            }),
            sites: Box::new([Default::default(); SPOTS]),
            edges: Box::new([0; SPOTS]),
            side_table: &SIDE_TABLE,
            journal: Vec::new(),
        };
        for spot in game.rules.spots() {
            five.edges[spot.index()] = edge_feature(spot, game.rules.dimensions);
        }
        for (spot, owner) in game.rules.spots().filter_map(|spot| Some((spot, game.grid.owner(spot)?))) {
            five.lines.flip(spot, EMPTY_BITS ^ stone_bits(owner));
        }
        for (spot, axis) in game.empty_spots().flat_map(|spot| (0..4).map(move |axis| (spot, axis))) {
            let shapes = five.shapes_with(spot, axis, five.lines.through(spot, axis).window(0));
            five.set(spot, five.rate(shapes));
        }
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
        self.sites[spot.index()].ratings[owner.side()]
    }

    #[inline(always)]
    pub(super) fn shape(&self, window: u64, owner: Player) -> Shape {
        self.colours[owner.side()].shape_table.look_up(self.side_table, window, owner)
    }

    /// A cell's shapes, with those along one axis read afresh from the window around it.
    #[inline(always)]
    fn shapes_with(&self, spot: Spot, axis: usize, window: u64) -> [Shapes; 2] {
        let [first, second] = self.sites[spot.index()].shapes;
        [first.with(axis, self.shape(window, Player::FIRST)), second.with(axis, self.shape(window, Player::SECOND))]
    }

    #[inline(always)]
    fn rate(&self, shapes: [Shapes; 2]) -> Site {
        let [first, second] = &self.colours;
        Site { shapes, ratings: [first.rating_table.get(shapes[0]), second.rating_table.get(shapes[1])] }
    }

    /// Returns what the cell held before.
    #[inline(always)]
    fn set(&mut self, spot: Spot, site: Site) -> Site {
        let before = std::mem::replace(&mut self.sites[spot.index()], site);
        let (old, new) = (before.ratings, site.ratings);
        self.colours[0].change(spot, old[0], new[0]);
        self.colours[1].change(spot, old[1], new[1]);
        before
    }
}

impl Position for Five {
    type Move = Spot;
    /// The board's own, and the journal's length.
    type Undo = (Undo, usize);

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Spot)) {
        self.game.for_each_move(visit);
    }

    #[inline(always)]
    fn play(&mut self, spot: Spot) -> Self::Undo {
        let (mover, mark) = (self.game.mover, self.journal.len());
        if spot == Spot::PASS {
            return (self.game.pass(), mark);
        }
        let undo = self.game.play_making(spot, (self.rating(spot, mover).class == Class::Five).into());
        self.lines.flip(spot, EMPTY_BITS ^ stone_bits(mover));
        // Where a five must be exact, the cell just past it matters too.
        let reach = if self.game.rules.variant == Variant::Freestyle { 4 } else { 5 };
        // Whether a cell changes is hard to predict, so the changes are gathered without a branch.
        let (mut changes, mut changed) = ([(spot, [Shapes::default(); 2]); MOST_CHANGES], 1);
        for (axis, step) in AXES.into_iter().enumerate() {
            let line = self.lines.through(spot, axis);
            for steps in line.empty_cells(reach) {
                let near = spot.step(steps * step);
                let shapes = self.shapes_with(near, axis, line.window(steps));
                changes[changed] = (near, shapes);
                changed += usize::from(shapes != self.sites[near.index()].shapes);
            }
        }
        for &(near, shapes) in &changes[..changed] {
            let before = self.set(near, self.rate(shapes));
            self.journal.push((near, before));
        }
        (undo, mark)
    }

    #[inline(always)]
    fn undo(&mut self, spot: Spot, (undo, mark): Self::Undo) {
        self.game.undo(spot, undo);
        if spot == Spot::PASS {
            return;
        }
        self.lines.flip(spot, EMPTY_BITS ^ stone_bits(self.game.mover));
        for index in mark..self.journal.len() {
            let (changed, site) = self.journal[index];
            self.set(changed, site);
        }
        self.journal.truncate(mark);
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.game.hash()
    }

    #[inline(always)]
    fn meter(&self) -> Option<&Meter> {
        self.game.meter()
    }
}

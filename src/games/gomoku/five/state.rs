//! The shapes of every cell, kept up to date as stones come and go.

use super::classes::{Class, Rating, RatingTable, ShapePairs};
use super::features::edge_feature;
use super::lines::Lines;
use super::shapes::{EMPTY_BITS, SIDE_TABLE, Shape, ShapeTable, SideTable, stone_bits};
use super::summary::{Census, Summary};
use crate::common::{Meter, Player, Position};
use crate::games::gomoku::board::{Gomoku, Undo};
use crate::games::gomoku::grid::{AXES, SPOTS, Spot};
use crate::games::gomoku::rules::{Rules, Variant};
use crate::games::gomoku::spot_set::SpotSet;
use crate::network::Feature;

/// A move changes its own cell, and up to five each way along four axes.
const MOST_CHANGES: usize = 1 + 4 * 2 * 5;

/// One colour's rules.
#[derive(Clone)]
pub(super) struct Colour {
    shape_table: &'static ShapeTable,
    pub rating_table: &'static RatingTable,
}

/// What a stone of each colour would make on a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Site {
    pub shapes: ShapePairs,
    ratings: [Rating; 2],
}

impl Site {
    #[inline(always)]
    fn classes(self) -> [Class; 2] {
        [self.ratings[0].class, self.ratings[1].class]
    }
}

#[derive(Clone)]
pub(in crate::games::gomoku) struct Five {
    pub(super) game: Gomoku,
    pub(super) lines: Lines,
    pub(super) colours: [Colour; 2],
    pub(super) summary: Summary,
    pub(super) sites: Box<[Site; SPOTS]>,
    /// For each cell, the feature that says how near the edges are.
    pub(super) edges: Box<[Feature; SPOTS]>,
    side_table: &'static SideTable,
    /// The cells that the moves so far have changed, as they were before.
    journal: Vec<(Spot, Site)>,
    /// The summary before each of those moves. In an `Undo`, its size would limit the solver's lines.
    summaries: Vec<Summary>,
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
            }),
            summary: Summary::default(),
            sites: Box::new([Default::default(); SPOTS]),
            edges: Box::new([0; SPOTS]),
            side_table: &SIDE_TABLE,
            journal: Vec::new(),
            summaries: Vec::new(),
        };
        for spot in game.rules.spots() {
            five.edges[spot.index()] = edge_feature(spot, game.rules.dimensions);
        }
        for (spot, owner) in game.rules.spots().filter_map(|spot| Some((spot, game.grid.owner(spot)?))) {
            five.lines.flip(spot, EMPTY_BITS ^ stone_bits(owner));
        }
        for (spot, axis) in game.empty_spots().flat_map(|spot| (0..4).map(move |axis| (spot, axis))) {
            let shapes = five.shapes_with(spot, axis, five.lines.through(spot, axis).window(0));
            five.set(spot, shapes);
        }
        five
    }

    #[inline(always)]
    pub(super) fn own(&self) -> Census {
        self.summary.censuses[self.game.mover.side()]
    }

    #[inline(always)]
    pub(super) fn other(&self) -> Census {
        self.summary.censuses[self.game.mover.opponent().side()]
    }

    /// The cells that for a colour are in any of `classes`, which must be fours or more.
    #[inline(always)]
    pub(super) fn cells_of<const N: usize>(&self, owner: Player, classes: [Class; N]) -> SpotSet {
        let (mut cells, mut wanted) = (SpotSet::default(), 0_u32);
        for class in classes {
            debug_assert!(class >= Class::BareFour);
            wanted |= 1 << class as u32;
        }
        for spot in self.summary.forcing.spots() {
            cells.toggle_if(spot, wanted >> self.rating(spot, owner).class as u32 & 1 != 0);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn own_cells<const N: usize>(&self, classes: [Class; N]) -> SpotSet {
        self.cells_of(self.game.mover, classes)
    }

    #[inline(always)]
    pub(super) fn other_cells<const N: usize>(&self, classes: [Class; N]) -> SpotSet {
        self.cells_of(self.game.mover.opponent(), classes)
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
    fn shapes_with(&self, spot: Spot, axis: usize, window: u64) -> ShapePairs {
        let along = [self.shape(window, Player::FIRST), self.shape(window, Player::SECOND)];
        self.sites[spot.index()].shapes.with(axis, along)
    }

    /// Gives a cell new shapes, and returns what it held before.
    #[inline(always)]
    fn set(&mut self, spot: Spot, shapes: ShapePairs) -> Site {
        let rating = |owner: Player| self.colours[owner.side()].rating_table.get(shapes.of(owner));
        let site = Site { shapes, ratings: [rating(Player::FIRST), rating(Player::SECOND)] };
        let before = std::mem::replace(&mut self.sites[spot.index()], site);
        self.summary.change(spot, before.classes(), site.classes());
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
        self.summaries.push(self.summary);
        let undo = self.game.play_making(spot, (self.rating(spot, mover).class == Class::Five).into());
        self.lines.flip(spot, EMPTY_BITS ^ stone_bits(mover));
        // Where a five must be exact, the cell just past it matters too.
        let reach = if self.game.rules.variant == Variant::Freestyle { 4 } else { 5 };
        // Whether a cell changes is hard to predict, so the changes are gathered without a branch.
        let (mut changes, mut changed) = ([(spot, ShapePairs::default()); MOST_CHANGES], 1);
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
            let before = self.set(near, shapes);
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
        for &(changed, site) in &self.journal[mark..] {
            self.sites[changed.index()] = site;
        }
        self.summary = self.summaries.pop().expect("a stone was played");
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

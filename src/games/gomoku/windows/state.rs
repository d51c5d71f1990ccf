//! The count of stones in every window, kept up to date as stones come and go.

use std::sync::Arc;

use crate::common::{Player, Position, mix};
use crate::games::gomoku::board::{Gomoku, Undo};
use crate::games::gomoku::grid::{AXES, Grid, SPOTS, Spot};

/// Windows that lack more stones than this are counted with those that lack this many.
pub(super) const FARTHEST: usize = 5;
/// What a live window adds to the heat of its cells, by the stones that it lacks. One that lacks more adds 1.
const WORTH: [i32; 5] = [0, 400, 70, 12, 3];

/// Where the windows lie.
struct Layout {
    /// Each window's first cell and axis.
    places: Vec<(Spot, isize)>,
    /// The windows through each cell.
    through: Vec<Vec<u16>>,
}

#[derive(Clone, Copy)]
struct Window {
    /// The player who came first, and their stones.
    owner: Player,
    stones: u8,
    /// Other players' stones.
    intruders: u8,
}

/// What a player's live windows add up to.
#[derive(Clone)]
pub(super) struct Prospects {
    /// How many lack one stone, two, and so on.
    pub lacking: [i32; FARTHEST],
    /// For each cell, the worth of the windows through it.
    pub heat: [i32; SPOTS],
}

#[derive(Clone)]
pub(in crate::games::gomoku) struct Windows {
    pub(super) game: Gomoku,
    /// The player who is searching.
    pub(super) me: Player,
    pub(super) prospects: Vec<Prospects>,
    /// The heat of all players together.
    pub(super) heat: Box<[i32; SPOTS]>,
    /// The windows that some player can still fill.
    pub(super) live: usize,
    layout: Arc<Layout>,
    windows: Vec<Window>,
}

impl Windows {
    pub const NEARLY_FULL: i32 = WORTH[1];

    pub fn new(game: &Gomoku) -> Self {
        let (rules, board) = (&game.rules, Grid::new(game.rules.dimensions));
        let mut layout = Layout { places: Vec::new(), through: vec![Vec::new(); SPOTS] };
        for (first, axis) in rules.spots().flat_map(|spot| AXES.map(|axis| (spot, axis))) {
            let cells = || (0..rules.win_length as isize).map(|steps| first.step(steps * axis));
            if cells().all(|spot| board.is_empty(spot)) {
                cells().for_each(|spot| layout.through[spot.index()].push(layout.places.len() as u16));
                layout.places.push((first, axis));
            }
        }
        let mut windows = Self {
            game: game.clone(),
            me: game.mover,
            prospects: vec![Prospects { lacking: [0; FARTHEST], heat: [0; SPOTS] }; rules.players],
            heat: Box::new([0; SPOTS]),
            live: layout.places.len(),
            windows: vec![Window { owner: Player::FIRST, stones: 0, intruders: 0 }; layout.places.len()],
            layout: Arc::new(layout),
        };
        for (spot, owner) in rules.spots().filter_map(|spot| Some((spot, game.grid.owner(spot)?))) {
            windows.update(spot, owner, 1);
        }
        windows
    }

    /// How many windows pass through a cell.
    #[inline(always)]
    pub(super) fn room(&self, spot: Spot) -> i32 {
        self.layout.through[spot.index()].len() as i32
    }

    /// Adds a stone with a `change` of 1, or takes the last one away with -1.
    #[inline(always)]
    fn update(&mut self, spot: Spot, player: Player, change: i8) {
        let length = self.game.rules.win_length;
        let lacking = |window: Window| {
            (window.intruders == 0 && window.stones > 0).then(|| (length - usize::from(window.stones)).min(FARTHEST))
        };
        let worth = |lacking: Option<usize>| lacking.map_or(0, |lacking| WORTH.get(lacking).copied().unwrap_or(1));
        for &index in &self.layout.through[spot.index()] {
            let window = &mut self.windows[usize::from(index)];
            let before = *window;
            if window.stones == 0 {
                window.owner = player;
            }
            let count = if window.owner == player { &mut window.stones } else { &mut window.intruders };
            *count = count.wrapping_add_signed(change);
            self.live = self.live + usize::from(window.intruders == 0) - usize::from(before.intruders == 0);

            let (old, new) = (lacking(before), lacking(*window));
            if old != new {
                let prospects = &mut self.prospects[window.owner.index()];
                for (lacking, change) in [(old, -1), (new, 1)] {
                    if let Some(lacking @ 1..) = lacking {
                        prospects.lacking[lacking - 1] += change;
                    }
                }
                let (old, new) = (worth(old), worth(new));
                let (first, axis) = self.layout.places[usize::from(index)];
                for cell in (0..length as isize).map(|steps| first.step(steps * axis).index()) {
                    prospects.heat[cell] += new - old;
                    self.heat[cell] += new - old;
                }
            }
        }
    }
}

impl Position for Windows {
    type Move = Spot;
    type Undo = Undo;

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Spot)) {
        self.game.for_each_move(visit);
    }

    #[inline(always)]
    fn play(&mut self, spot: Spot) -> Undo {
        if spot == Spot::PASS {
            return self.game.pass();
        }
        let mover = self.game.mover;
        let may_make_line = self.prospects[mover.index()].heat[spot.index()] >= Self::NEARLY_FULL;
        self.update(spot, mover, 1);
        self.game.play_making(spot, if may_make_line { self.game.lines_made(spot, mover) } else { 0 })
    }

    #[inline(always)]
    fn undo(&mut self, spot: Spot, undo: Undo) {
        self.game.undo(spot, undo);
        if spot != Spot::PASS {
            self.update(spot, self.game.mover, -1);
        }
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        // With three or more players, a score depends on who is searching.
        self.game.hash() ^ if self.game.rules.players > 2 { mix(self.me.index() as u64) } else { 0 }
    }
}

//! Tron light cycles, for 2 to 4 players, in turn or simultaneously.

mod analysis;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod cells;
mod direction;
mod flood;
#[cfg(feature = "cli")]
pub(crate) mod lab;
mod lessons;
mod map;
mod notation;
mod rules;
mod strategy;
#[cfg(test)]
mod tests;

pub(crate) use board::Tron;

use serde::Serialize;
use serde_json::{Value, json};

use crate::common::{Cell, Dimensions, Ending, Game, Legend, Player, Position, Shift, Spec};
use direction::{Direction, Point};

const MOST_PLAYERS: usize = 4;
const HEADS: [char; MOST_PLAYERS] = ['A', 'B', 'C', 'D'];
const TRAILS: [char; MOST_PLAYERS] = ['a', 'b', 'c', 'd'];
const WALL: char = '#';

const SPEC: Spec = Spec {
    id: "tron",
    name: "Tron",
    other_names: &[(&["lightcycles", "tronbattle", "surround"], "{}")],
    rules: rules::OPTIONS,
    refusals: &["crash"],
    endings: &["last_alive", "all_crashed"],
    merits: &["cuts_off", "larger_region", "gains_room", "confines"],
    faults: &["crashes", "smaller_region", "loses_room", "concedes_room"],
    lessons: lessons::LESSONS,
    formats: &[map::FORMAT],
    legend: || {
        let pieces = |index| {
            [(HEADS, "head"), (TRAILS, "trail")]
                .map(|(letters, kind)| Legend::new(letters[index], Some(Player::from_index(index)), kind))
        };
        (0..MOST_PLAYERS).flat_map(pieces).chain([Legend::new(WALL, None, "wall")]).collect()
    },
    example_moves: &["RIGHT", "LEFT"],
};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TronDetails {
    /// The players who went out during `moves`, in order.
    #[cfg_attr(feature = "server", schema(value_type = Vec<u32>))]
    eliminated: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TronMoveFacts {
    /// Whether the move is a crash, by the board as it stands.
    fatal: bool,
}

impl Game for Tron {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        self.rules.list()
    }

    fn players(&self) -> usize {
        self.rules.players
    }

    fn to_move(&self) -> Player {
        self.mover
    }

    fn dimensions(&self) -> Dimensions {
        self.rules.dimensions
    }

    fn piece_at(&self, cell: Cell) -> String {
        self.letter_at(cell).map(String::from).unwrap_or_default()
    }

    fn ending(&self) -> Option<Ending> {
        let mut alive = self.alive();
        match (alive.next(), alive.next()) {
            (None, _) => Some(Ending::draw("all_crashed")),
            (Some(survivor), None) => Some(Ending::win(survivor, "last_alive", Vec::new())),
            _ => None,
        }
    }

    fn is_simultaneous(&self) -> bool {
        self.rules.simultaneous
    }

    fn touched(&self, direction: Direction) -> Vec<Cell> {
        let cells = self.heads[self.mover.index()].into_iter().flat_map(|head| [head, head.step(direction)]);
        cells.map(Point::cell).filter(|&cell| self.rules.dimensions.contains(cell)).collect()
    }

    fn shifts(&self, direction: Direction) -> Vec<Shift> {
        let mut next = self.clone();
        next.play(direction);
        let (mut moved, mut vanished) = (Vec::new(), Vec::new());
        for player in self.alive().map(Player::index).filter(|&player| next.heads[player] != self.heads[player]) {
            let [from, to] = [self, &next].map(|tron| tron.heads[player].map(Point::cell));
            moved.push(Shift { piece: HEADS[player].into(), from, to });
            if to.is_some() || !self.rules.trails_vanish {
                moved.push(Shift { piece: TRAILS[player].into(), from: None, to: from });
            } else {
                let trail = self.trail(player).filter(|&cell| Some(cell) != from);
                vanished.extend(trail.map(|cell| Shift::leaves(TRAILS[player], cell)));
            }
        }
        [moved, vanished].concat()
    }

    fn move_facts(&self, direction: Direction) -> Value {
        json!(TronMoveFacts { fatal: !self.is_safe(self.mover, direction) })
    }

    fn details(&self) -> Value {
        json!(TronDetails { eliminated: self.eliminated.iter().map(|player| player.number()).collect() })
    }
}

//! Tak: place and spread stacks of stones to join two opposite edges with a road.

mod action;
mod analysis;
mod board;
mod coaching;
mod evaluation;
mod geometry;
#[cfg(feature = "cli")]
mod lab;
mod lessons;
mod moves;
mod node;
mod ordering;
mod ptn;
mod record;
mod roads;
mod routes;
mod rules;
mod stack;
mod stack_features;
mod stages;
mod strategy;
#[cfg(test)]
mod tests;
mod tps;

pub(crate) use board::Tak;

use serde::Serialize;
use serde_json::{Value, json};

use crate::common::{
    Cell, Dimensions, Ending, Game, GivenRules, Legend, Notation, Player, Refusal, SetupError, Shift, Spec, Start,
    set_bits,
};
use action::{Action, Kind, Play};
use geometry::{STRIDE, cell_at};
use roads::Links;

const SPEC: Spec = Spec {
    id: "tak",
    name: "Tak",
    other_names: &[],
    rules: rules::OPTIONS,
    refusals: &[
        "opening_flat_only",
        "occupied",
        "no_reserve",
        "no_piece",
        "not_yours",
        "carry_limit",
        "bad_drops",
        "blocked",
    ],
    endings: &["road", "flats", "repetition"],
    merits: &[
        "tak",
        "tinue",
        "flat_race",
        "gains_flats",
        "keeps_flats",
        "keeps_stack",
        "hinders_road",
        "builds_road",
        "gains_control",
        "takes_centre",
        "connects",
        "corner_opening",
        "opens_centrally",
    ],
    faults: &[
        "loses_flats",
        "leaves_road",
        "slow_road",
        "loses_control",
        "neglects_centre",
        "scatters",
        "poor_opening",
        "loses_stack",
        "idle_wall",
        "early_capstone",
    ],
    lessons: lessons::LESSONS,
    formats: record::FORMATS,
    legend: || {
        let pieces = |player| Kind::ALL.map(|kind| Legend::new(kind.write(player), Some(player), kind.name()));
        Player::BOTH.into_iter().flat_map(pieces).collect()
    },
    example_moves: &["a1", "e5", "c3"],
};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TakDetails {
    /// The pieces that each player has yet to place.
    #[cfg_attr(feature = "server", schema(inline))]
    reserves: Vec<Reserve>,
    /// Each player's flats on top, without komi.
    flats: Vec<u32>,
    /// The players who would make a road if it were their move now.
    #[cfg_attr(feature = "server", schema(value_type = Vec<u32>))]
    tak: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
struct Reserve {
    stones: u8,
    capstones: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct TakMoveFacts {
    /// What a placement puts down: `flat`, `wall` or `capstone`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    piece: Option<&'static str>,
    /// How many pieces a spread drops on each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    drops: Option<Vec<usize>>,
}

impl Notation for Tak {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError> {
        tps::read(start, rules)
    }

    fn write_position(&self) -> String {
        tps::write(self)
    }

    fn read_move(&self, text: &str) -> Result<Action, Refusal> {
        ptn::read(self, text)
    }

    fn write_move(&self, action: Action) -> String {
        ptn::write(self, action)
    }
}

impl Game for Tak {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        self.rules.list()
    }

    fn to_move(&self) -> Player {
        self.mover
    }

    fn dimensions(&self) -> Dimensions {
        Dimensions::square(self.rules.size)
    }

    fn piece_at(&self, cell: Cell) -> String {
        tps::write_stack(self, cell.index(STRIDE))
    }

    fn ending(&self) -> Option<Ending> {
        // A move that makes two roads wins for the player who made it.
        let road = [self.mover.opponent(), self.mover].into_iter().find_map(|player| {
            let road = self.rules.board.shortest_road(self.tops.road_pieces(player))?;
            Some(Ending::win(player, "road", road.into_iter().map(cell_at).collect()))
        });
        let by_flats = || match self.flat_lead(Player::FIRST) {
            0 => Ending::draw("flats"),
            lead => Ending::win(if lead > 0 { Player::FIRST } else { Player::SECOND }, "flats", Vec::new()),
        };
        road.or_else(|| self.is_exhausted().then(by_flats))
    }

    fn repetition_draws(&self) -> bool {
        self.rules.repetition_draw
    }

    fn is_irreversible(&self, action: Action) -> bool {
        match action.play() {
            Play::Place(..) => true,
            Play::Spread(spread) => self.tops.walls & spread.entered() != 0,
        }
    }

    fn touched(&self, action: Action) -> Vec<Cell> {
        match action.play() {
            Play::Place(cell, _) => vec![cell_at(cell)],
            Play::Spread(spread) => {
                [spread.origin].into_iter().chain(spread.drops().map(|drop| drop.0)).map(cell_at).collect()
            }
        }
    }

    fn shifts(&self, action: Action) -> Vec<Shift> {
        let spread = match action.play() {
            Play::Place(cell, kind) => {
                return vec![Shift::appears(kind.write(self.placed_colour()), cell_at(cell)); self.stones_placed()];
            }
            Play::Spread(spread) => spread,
        };
        let mut shifts = Vec::new();
        let mut depths = (0..spread.carried()).rev();
        for (cell, count) in spread.drops() {
            for wall in set_bits(self.tops.walls & 1 << cell) {
                let owner = self.stacks[wall].owner(0);
                shifts.push(Shift::leaves(Kind::Wall.write(owner), cell_at(wall)));
                shifts.push(Shift::appears(Kind::Flat.write(owner), cell_at(wall)));
            }
            for depth in depths.by_ref().take(count) {
                let kind = if depth == 0 { self.tops.kind(spread.origin) } else { Kind::Flat };
                let piece = kind.write(self.stacks[spread.origin].owner(depth));
                shifts.push(Shift::travels(piece, cell_at(spread.origin), cell_at(cell)));
            }
        }
        shifts
    }

    fn move_facts(&self, action: Action) -> Value {
        let facts = match action.play() {
            Play::Place(_, kind) => TakMoveFacts { piece: Some(kind.name()), drops: None },
            Play::Spread(spread) => {
                TakMoveFacts { piece: None, drops: Some(spread.drops().map(|drop| drop.1).collect()) }
            }
        };
        json!(facts)
    }

    fn details(&self) -> Value {
        let threatens = |&player: &Player| {
            let links = Links::of(self, player);
            !self.is_over() && !self.is_opening_turn_of(player) && self.road_in_one(player, &links).is_some()
        };
        json!(TakDetails {
            reserves: self
                .reserves
                .map(|reserve| Reserve { stones: reserve.stones, capstones: reserve.capstones })
                .into(),
            flats: Player::BOTH.map(|player| self.tops.flats(player).count_ones()).into(),
            tak: Player::BOTH.into_iter().filter(threatens).map(Player::number).collect(),
        })
    }
}

//! Gomoku and the whole k-in-a-row family, for 2 to 10 players.

mod board;
mod five;
mod grid;
mod notation;
mod openings;
mod record;
mod renju;
mod rules;
mod spot_set;
#[cfg(test)]
mod tests;
mod windows;

pub(crate) use board::Gomoku;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::common::{Benchmark, Cell, Dimensions, Ending, Game, Legend, Nothing, Player, Shift, Spec};
use crate::search::learned::{GameFeatures, study};
use crate::search::{Job, Playable, Report, Rng, search};
use five::Five;
use grid::Spot;
use windows::Windows;

const LETTERS: [char; Player::MOST] = ['x', 'o', 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];

const SPEC: Spec = Spec {
    id: "gomoku",
    name: "Gomoku",
    other_names: &[
        (&["renju"], r#"{"variant":"renju"}"#),
        (&["caro"], r#"{"variant":"caro"}"#),
        (&["tictactoe", "noughtsandcrosses", "morpion"], r#"{"size":3}"#),
        (&["fiveinarow", "gobang", "omok", "wuziqi", "piskvorky"], "{}"),
    ],
    rules: rules::OPTIONS,
    refusals: &["occupied", "forbidden"],
    endings: &["line", "board_full"],
    formats: &[
        record::psq::FORMAT,
        record::sgf::FORMAT,
        record::renjunet::FORMAT,
        record::playok::FORMAT,
        record::playok::MOVE_LIST,
    ],
    legend: || {
        (0..Player::MOST).map(|index| Legend::new(LETTERS[index], Some(Player::from_index(index)), "stone")).collect()
    },
    example_moves: &["h8", "i9", "h9"],
    benchmarks: &[
        Benchmark { rules: "{}", position: "15/15/15/15/15/8o6/6xo7/7x7/6o1x6/15/15/15/15/15/15 x", depth: 16 },
        Benchmark {
            rules: r#"{"variant":"renju"}"#,
            position: "15/15/15/15/15/7o7/6xox6/7xo6/9x5/15/15/15/15/15/15 o",
            depth: 16,
        },
        Benchmark { rules: r#"{"players":3,"win_length":4}"#, position: "9/9/9/3o5/4x4/4a4/9/9/9 x", depth: 9 },
    ],
};

#[derive(Serialize, ToSchema)]
pub(crate) struct GomokuDetails {
    /// In renju with player 1 to move: each foul cell, with `overline`, `double_four` or `double_three`.
    forbidden: BTreeMap<String, &'static str>,
}

impl Game for Gomoku {
    const SPEC: &'static Spec = &SPEC;
    type Details = GomokuDetails;
    type MoveFacts = Nothing;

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
        if let Some(winner) = self.winner {
            let mut cells: Vec<Spot> =
                self.lines_of(winner).take(self.rules.lines_to_win).flat_map(|line| line.1).collect();
            if self.rules.lines_to_win > 1 {
                cells.sort_unstable();
                cells.dedup();
            }
            return Some(Ending::win(winner, "line", cells.into_iter().map(Spot::cell).collect()));
        }
        self.is_stuck().then(|| Ending { winner: self.winner_by_count(), ..Ending::draw("board_full") })
    }

    fn touched(&self, spot: Spot) -> Vec<Cell> {
        vec![spot.cell()]
    }

    fn shifts(&self, spot: Spot) -> Vec<Shift> {
        vec![Shift::appears(LETTERS[self.mover.index()], spot.cell())]
    }

    fn move_facts(&self, _: Spot) -> Nothing {
        Nothing {}
    }

    fn details(&self) -> GomokuDetails {
        let fouls = self.fouls().iter().filter(|_| self.winner.is_none());
        GomokuDetails { forbidden: fouls.map(|(spot, foul)| (spot.cell().to_string(), foul.name())).collect() }
    }
}

impl Playable for Gomoku {
    /// A lead of one move is often a win that takes a long search to see.
    const NODES_TO_BALANCE: u64 = 200_000;

    fn think(&self, job: &Job<'_, Spot>) -> Report<Spot> {
        if Five::suits(&self.rules) { search(&Five::new(self), job) } else { windows::think(&Windows::new(self), job) }
    }

    fn study(&self, moves: &[Spot], wants_policy: bool) -> GameFeatures {
        if Five::suits(&self.rules) {
            study(Five::new(self), moves, wants_policy)
        } else {
            study(Windows::new(self), moves, wants_policy)
        }
    }

    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Spot> {
        openings::random(self, plies, rng)
    }
}

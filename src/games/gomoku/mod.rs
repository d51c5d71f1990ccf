//! Gomoku and the whole k-in-a-row family, for 2 to 10 players.

mod analysis;
mod board;
mod coaching;
mod five;
mod grid;
#[cfg(feature = "cli")]
mod lab;
mod lessons;
mod notation;
mod record;
mod renju;
mod rules;
mod spot_set;
mod strategy;
mod swap2;
#[cfg(test)]
mod tests;
mod threats;
mod windows;

pub(crate) use board::Gomoku;
pub(crate) use swap2::{Swap2, Swap2Details};

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::common::{Cell, Dimensions, Ending, Game, Legend, Player, Shift, Spec};
use grid::Spot;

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
    refusals: &["must_choose", "no_choice", "occupied", "forbidden"],
    endings: &["line", "board_full", "passes"],
    merits: &[
        "open_three",
        "double_three",
        "four_three",
        "forced_foul",
        "prevents_fork",
        "prepares_fork",
        "limits_attack",
        "builds_attack",
        "closes_lines",
        "opens_lines",
        "opens_centrally",
    ],
    faults: &[
        "allows_fork",
        "misses_fork",
        "allows_attack",
        "builds_little",
        "leaves_lines",
        "few_lines",
        "far_from_play",
    ],
    lessons: lessons::LESSONS,
    formats: record::FORMATS,
    legend: || {
        (0..Player::MOST).map(|index| Legend::new(LETTERS[index], Some(Player::from_index(index)), "stone")).collect()
    },
    example_moves: &["h8", "i9", "h9"],
};

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct GomokuDetails {
    /// In renju with black to move: each foul cell, with `overline`, `double_four` or `double_three`.
    forbidden: BTreeMap<String, &'static str>,
    /// The lines that each player has made.
    lines: Vec<u16>,
}

impl Game for Gomoku {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        self.rules.list(false)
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
        if self.have_both_passed() {
            return Some(Ending::draw("passes"));
        }
        self.is_stuck().then(|| Ending { winner: self.winner_by_count(), ..Ending::draw("board_full") })
    }

    fn touched(&self, spot: Spot) -> Vec<Cell> {
        (spot != Spot::PASS).then(|| spot.cell()).into_iter().collect()
    }

    fn shifts(&self, spot: Spot) -> Vec<Shift> {
        self.touched(spot).into_iter().map(|cell| Shift::appears(LETTERS[self.mover.index()], cell)).collect()
    }

    fn details(&self) -> Value {
        let fouls = self.fouls().iter().filter(|_| self.winner.is_none() && !self.have_both_passed());
        let forbidden = fouls.map(|(spot, foul)| (spot.cell().to_string(), foul.name())).collect();
        json!(GomokuDetails { forbidden, lines: self.lines[..self.rules.players].to_vec() })
    }
}

//! Text in and out. Input is parsed first and then checked, so an illegal position is never built.

use serde::Serialize;

use super::{GivenRules, Player, Position, Refusal, SetupError};

/// How a game is written.
pub(crate) trait Notation: Position {
    fn set_up(start: Start<'_>, rules: &GivenRules) -> Result<Self, SetupError>;

    fn write_position(&self) -> String;

    /// Reads trimmed text as a legal move in this unfinished position.
    fn read_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    fn write_move(&self, mv: Self::Move) -> String;

    /// Cuts one word of a move list into moves, for games whose moves may be run together.
    fn split_moves(word: &str) -> Vec<&str> {
        vec![word]
    }
}

/// Where a game starts.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Initial,
    Text(&'a str),
    Grid { rows: &'a [GridRow], to_move: Option<Player> },
}

/// A row of a board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum GridRow {
    /// One entry for each cell, from the left.
    Cells(Vec<Option<GridCell>>),
    /// The row in the game's notation.
    Text(String),
}

/// A cell of a board. `""`, `"."` and 0 are empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum GridCell {
    /// The piece in the game's notation.
    Text(String),
    /// A player's number, in games whose pieces are all alike. -1 is player 2.
    Number(i64),
}

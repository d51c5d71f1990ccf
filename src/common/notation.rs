//! Text in and out. Input is parsed first and then checked, so an illegal position is never built.

use serde::Serialize;

use super::{GivenRules, Player, Position, Refusal, RuleSpec};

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

/// Why a game cannot start as asked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    Rule { name: String, detail: String },
    Position(String),
    ToMove(String),
}

impl SetupError {
    pub fn into_detail(self) -> String {
        let (Self::Rule { detail, .. } | Self::Position(detail) | Self::ToMove(detail)) = self;
        detail
    }

    pub fn rule(rule: &RuleSpec, detail: String) -> Self {
        Self::Rule { name: rule.name.to_owned(), detail }
    }
}

impl From<String> for SetupError {
    fn from(detail: String) -> Self {
        Self::Position(detail)
    }
}

//! What moves bring about: pieces that shift, and the end of the game.

use super::{Cell, Player};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// `None` in a draw.
    pub winner: Option<Player>,
    /// One of the game's [`Spec::endings`](super::Spec::endings).
    pub reason: &'static str,
    /// The winning line, road or den.
    pub cells: Vec<Cell>,
}

impl Ending {
    pub fn win(winner: Player, reason: &'static str, cells: Vec<Cell>) -> Self {
        Self { winner: Some(winner), reason, cells }
    }

    pub fn draw(reason: &'static str) -> Self {
        Self { winner: None, reason, cells: Vec::new() }
    }
}

/// A piece that travels, appears or leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub piece: String,
    pub from: Option<Cell>,
    pub to: Option<Cell>,
}

impl Shift {
    pub fn travels(piece: impl Into<String>, from: Cell, to: Cell) -> Self {
        Self { piece: piece.into(), from: Some(from), to: Some(to) }
    }

    pub fn appears(piece: impl Into<String>, to: Cell) -> Self {
        Self { piece: piece.into(), from: None, to: Some(to) }
    }

    pub fn leaves(piece: impl Into<String>, from: Cell) -> Self {
        Self { piece: piece.into(), from: Some(from), to: None }
    }
}

/// A proven result for the side to move: win, draw or loss (WDL), with the most plies to the end (distance to mate).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProvenResult {
    Win(usize),
    Loss(usize),
    Draw,
}

impl ProvenResult {
    /// The same result for the other side.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies),
            Self::Loss(plies) => Self::Win(plies),
            Self::Draw => Self::Draw,
        }
    }
}

//! Why a move is not legal.

use super::Cell;

/// A reason code, with the facts that its message in the catalogues may name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// One of [`Refusal::COMMON`] or of the game's [`Spec::refusals`](super::Spec::refusals).
    pub code: &'static str,
    pub cell: Option<Cell>,
    /// Chooses among several wordings of one code.
    pub kind: Option<&'static str>,
}

impl Refusal {
    /// The codes that are tried before a game's own.
    pub const COMMON: [&'static str; 3] = ["game_over", "unreadable", "off_board"];

    pub const fn new(code: &'static str) -> Self {
        Self { code, cell: None, kind: None }
    }

    pub const fn unreadable() -> Self {
        Self::new("unreadable")
    }

    pub const fn at(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }

    pub const fn of_kind(self, kind: &'static str) -> Self {
        Self { kind: Some(kind), ..self }
    }
}

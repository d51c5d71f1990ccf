//! What is said about a game without playing it.

use super::record::Format;
use super::{Player, RuleSpec};

/// A game's entry in `/games`.
pub(crate) struct Spec {
    pub id: &'static str,
    pub name: &'static str,
    /// The names, in lower-case letters, under which people ask for it, each with the `rules` that they mean, as JSON.
    pub other_names: &'static [(&'static [&'static str], &'static str)],
    pub rules: &'static [RuleSpec],
    /// The game's own reason codes, in the order in which they are tried.
    pub refusals: &'static [&'static str],
    /// The ways in which it ends.
    pub endings: &'static [&'static str],
    /// The codes of its own explanations: of what a move achieves, and of what is wrong with one.
    pub merits: &'static [&'static str],
    pub faults: &'static [&'static str],
    /// Its rules for a beginner, in the order in which they are read.
    pub lessons: &'static [Lesson],
    /// Its own kinds of file, in the order in which they are tried.
    pub formats: &'static [Format],
    pub legend: fn() -> Vec<Legend>,
    /// A few opening moves under the default rules.
    pub example_moves: &'static [&'static str],
}

/// What a piece's text on the board stands for.
pub(crate) struct Legend {
    pub text: String,
    pub owner: Option<Player>,
    pub kind: &'static str,
}

impl Legend {
    pub fn new(text: impl Into<String>, owner: Option<Player>, kind: &'static str) -> Self {
        Self { text: text.into(), owner, kind }
    }
}

/// One section of a game's rules, with its example. The words are in the catalogues.
pub(crate) struct Lesson {
    pub name: &'static str,
    /// As JSON.
    pub rules: &'static str,
    pub position: &'static str,
    /// The moves that the text tells of, from that position.
    pub moves: &'static [&'static str],
    /// The cells to show.
    pub cells: &'static [&'static str],
}

impl Lesson {
    pub const fn new(name: &'static str, position: &'static str) -> Self {
        Self { name, rules: "{}", position, moves: &[], cells: &[] }
    }

    pub const fn under(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    pub const fn playing(self, moves: &'static [&'static str]) -> Self {
        Self { moves, ..self }
    }

    pub const fn showing(self, cells: &'static [&'static str]) -> Self {
        Self { cells, ..self }
    }
}

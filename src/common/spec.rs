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
    /// The codes of its own explanations.
    pub explanations: &'static [&'static str],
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

//! A game's rules for someone who has never played.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Language;
#[cfg(feature = "server")]
use super::schema::Rules;
use crate::common::{Lesson, Spec};

/// One section of a game's rules. `/state` takes its `rules`, `position` and `moves`, and gives the example's board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct RulesSection {
    /// In the language asked for.
    pub title: String,
    /// A few plain sentences in that language, of which the last tell of the example.
    pub text: String,
    /// The example's options, where they are not the defaults.
    #[cfg_attr(feature = "server", schema(value_type = Rules))]
    pub rules: Map<String, Value>,
    /// The example's position.
    pub position: String,
    /// The moves from there that the text tells of.
    pub moves: Vec<String>,
    /// The cells to show.
    pub cells: Vec<String>,
}

impl RulesSection {
    pub(super) fn of(game: &Spec, lesson: &Lesson, language: Language) -> Self {
        let [title, text] = ["", "-text"].map(|part| language.say_in(game, &format!("how-{}{part}", lesson.name), &[]));
        let [moves, cells] = [lesson.moves, lesson.cells].map(|list| list.iter().map(|&it| it.to_owned()).collect());
        let rules = serde_json::from_str(lesson.rules).expect("a lesson's rules are an object");
        Self { title, text, rules, position: lesson.position.to_owned(), moves, cells }
    }
}

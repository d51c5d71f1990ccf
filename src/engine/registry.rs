//! The list of games. A new game is its folder and one line here.

use serde_json::Value;
use utoipa::PartialSchema;

use super::session::{GameSession, Session};
use super::{Error, ErrorCode};
use crate::common::text::{quote, shorten, trim, unknown_name};
use crate::common::{GivenRules, SetupError, Spec, Start};
use crate::games::{gomoku::Gomoku, jungle::Jungle, quixo::Quixo, tak::Tak, tron::Tron};
use crate::search::{Algorithm, Playable};

pub(crate) static GAMES: &[Entry] =
    &[Entry::of::<Quixo>(), Entry::of::<Jungle>(), Entry::of::<Tak>(), Entry::of::<Gomoku>(), Entry::of::<Tron>()];

type SetUp = fn(Start<'_>, &GivenRules) -> Result<Box<dyn Session>, SetupError>;

/// A game with its type erased.
pub(crate) struct Entry {
    pub spec: &'static Spec,
    pub algorithms: &'static [Algorithm],
    pub set_up: SetUp,
    pub measure_parts: fn() -> Vec<String>,
    /// The JSON schemas of its details, and of the fields that it adds to a move.
    pub details_schema: fn() -> Value,
    pub move_facts_schema: fn() -> Value,
}

impl Entry {
    const fn of<G: Playable>() -> Self {
        Self {
            spec: G::SPEC,
            algorithms: G::ALGORITHMS,
            set_up: |start, rules| Ok(Box::new(GameSession::new(G::set_up(start, rules)?))),
            measure_parts: G::measure_parts,
            details_schema: || serde_json::json!(G::Details::schema()),
            move_facts_schema: || serde_json::json!(G::MoveFacts::schema()),
        }
    }

    pub fn check_algorithm(&self, algorithm: Algorithm) -> Result<(), String> {
        if self.algorithms.contains(&algorithm) {
            return Ok(());
        }
        let names: Vec<&str> = self.algorithms.iter().map(|algorithm| algorithm.name()).collect();
        Err(format!("{} has no algorithm {}; use one of: {}", self.spec.name, algorithm.name(), names.join(", ")))
    }
}

pub(crate) fn ids() -> Vec<&'static str> {
    GAMES.iter().map(|entry| entry.spec.id).collect()
}

pub(crate) fn find(name: &str) -> Result<&'static Entry, Error> {
    let entry = GAMES.iter().find(|entry| entry.spec.id.eq_ignore_ascii_case(trim(name)));
    entry.ok_or_else(|| Error::new(ErrorCode::UnknownGame, unknown_game(name)).at(&["game"]))
}

fn unknown_game(name: &str) -> String {
    let letters = shorten(name).to_ascii_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let mut names = GAMES.iter().flat_map(|game| game.spec.other_names.iter().map(|other| (game.spec.id, other)));
    match names.find(|(_, (names, _))| names.contains(&letters.as_str())) {
        Some((id, (_, "{}"))) => format!(r#"for {}, send "game":"{id}""#, quote(name)),
        Some((id, (_, rules))) => format!(r#"for {}, send "game":"{id}" with "rules":{rules}"#, quote(name)),
        None => unknown_name("game", name, &ids()),
    }
}

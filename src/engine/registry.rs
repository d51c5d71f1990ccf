//! The list of games. A new game is its folder and one line here.

use super::Error;
use super::session::{GameSession, Session};
use crate::common::text::{quote, shorten, trim, unknown_name};
use crate::common::{GivenRules, SetupError, Spec, Start};
use crate::error_code::ErrorCode;
use crate::games::Registered;
#[cfg(feature = "gomoku")]
use crate::games::gomoku::{Gomoku, Swap2};
use crate::search::{Algorithm, Ratings};

pub(crate) static GAMES: &[Entry] = &[
    #[cfg(feature = "quixo")]
    Entry::of::<crate::games::quixo::Quixo>(),
    #[cfg(feature = "jungle")]
    Entry::of::<crate::games::jungle::Jungle>(),
    #[cfg(feature = "tak")]
    Entry::of::<crate::games::tak::Tak>(),
    #[cfg(feature = "gomoku")]
    Entry { set_up: set_up_gomoku, ..Entry::of::<Gomoku>() },
    #[cfg(feature = "tron")]
    Entry::of::<crate::games::tron::Tron>(),
    #[cfg(test)]
    Entry::of::<crate::games::connect_four::ConnectFour>(),
];

type SetUp = fn(Start<'_>, &GivenRules) -> Result<Box<dyn Session>, SetupError>;

/// A game with its type erased.
pub(crate) struct Entry {
    pub spec: &'static Spec,
    pub algorithms: &'static [Algorithm],
    pub ratings: &'static Ratings,
    pub set_up: SetUp,
}

impl Entry {
    const fn of<G: Registered>() -> Self {
        Self { spec: G::SPEC, algorithms: G::ALGORITHMS, ratings: G::RATINGS, set_up: set_up::<G> }
    }

    pub fn check_algorithm(&self, algorithm: Algorithm) -> Result<(), String> {
        if self.algorithms.contains(&algorithm) {
            return Ok(());
        }
        let names: Vec<&str> = self.algorithms.iter().map(|algorithm| algorithm.name()).collect();
        Err(format!("{} has no algorithm {}; use one of: {}", self.spec.name, algorithm.name(), names.join(", ")))
    }
}

fn set_up<G: Registered>(start: Start<'_>, rules: &GivenRules) -> Result<Box<dyn Session>, SetupError> {
    Ok(Box::new(GameSession::new(G::set_up(start, rules)?)))
}

#[cfg(feature = "gomoku")]
fn set_up_gomoku(start: Start<'_>, rules: &GivenRules) -> Result<Box<dyn Session>, SetupError> {
    if Swap2::is_meant(start, rules) { set_up::<Swap2>(start, rules) } else { set_up::<Gomoku>(start, rules) }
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

//! Game files: what one holds, and what a format must do to read and write it.

pub(crate) mod tagged;

use std::cell::Cell;

use serde_json::{Map, Value};

use super::{GivenRules, Player};

/// A kind of game file.
pub(crate) struct Format {
    /// Its name in requests and in `/games`.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Whether trimmed text is meant to be in this format, however faulty.
    pub fits: fn(&str) -> bool,
    /// Reads trimmed text, or names the line and the cause.
    pub read: fn(&Source<'_>) -> Result<Record, String>,
    pub write: Option<Writer>,
}

/// Writes a game, or says which part of its rules or start the format cannot hold.
pub(crate) type Writer = fn(&Transcript) -> Result<String, String>;

/// A file to read.
pub(crate) struct Source<'a> {
    /// Its line ends are `\n`.
    pub text: &'a str,
    /// Which of its games is wanted, from 1.
    pub number: Option<usize>,
    /// These will count before the file's own rules.
    pub overrides: &'a GivenRules,
    /// The number of games, once they turn out to need a choice.
    pub choices: Cell<Option<u32>>,
}

impl Source<'_> {
    /// The wanted one of the file's games.
    pub fn pick<T>(&self, games: Vec<T>) -> Result<T, String> {
        let count = games.len();
        match self.number {
            _ if count == 0 => Err("the file holds no game".to_owned()),
            None if count > 1 => {
                self.choices.set(Some(count as u32));
                Err(format!("the file holds {count} games; choose one with record_game, from 1"))
            }
            number => games.into_iter().nth(number.map_or(0, |number| number - 1)).ok_or_else(|| {
                let games = if count == 1 { "one game".to_owned() } else { format!("{count} games") };
                format!("record_game is {}, but the file holds {games}", number.unwrap_or(1))
            }),
        }
    }
}

/// One game of a file.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub rules: Map<String, Value>,
    pub position: Option<String>,
    pub moves: Vec<Word>,
    pub header: Header,
    /// A referee saved it, so an illegal last move is a forfeit, and the names go with the result, not the colours.
    pub is_refereed: bool,
    /// Why a move may be illegal, if the file leaves out something that it should have said.
    pub hint: Option<&'static str>,
}

/// A move as a file has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Word {
    pub text: String,
    pub line: usize,
}

/// What a file says of a game besides its rules and moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    /// In player order. A name that is not known is empty.
    pub players: Vec<String>,
    pub tags: Tags,
    pub result: Option<Claim>,
}

impl Header {
    pub fn name(&self, player: Player) -> &str {
        self.players.get(player.index()).map_or("", String::as_str)
    }
}

/// Names and values, in order.
pub(crate) type Tags = Vec<(String, String)>;

/// A result that is stated, and that the board need not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub winner: Option<Player>,
    /// One of [`Claim::REASONS`], or of the game's endings.
    pub reason: &'static str,
}

impl Claim {
    pub const UNKNOWN: &'static str = "unknown";
    pub const FORFEIT: &'static str = "forfeit";
    /// The ways to end a game that its rules do not know.
    pub const REASONS: [&'static str; 5] = ["resignation", "time", Self::FORFEIT, "agreement", Self::UNKNOWN];

    pub fn for_no_reason(winner: Option<Player>) -> Self {
        Self { winner, reason: Self::UNKNOWN }
    }
}

/// A game to write.
pub(crate) struct Transcript {
    pub game: &'static str,
    /// Every option, resolved.
    pub rules: Map<String, Value>,
    pub players: usize,
    /// The start, unless it is the usual one under these rules.
    pub position: Option<String>,
    /// The start's rows from the top.
    pub board: Vec<Vec<String>>,
    pub first_player: Player,
    pub moves: Vec<Ply>,
    pub header: Header,
}

pub(crate) struct Ply {
    pub player: Player,
    pub text: String,
    pub annotation: Option<Annotation>,
}

/// What a review found.
pub(crate) struct Annotation {
    pub verdict: &'static str,
    /// `?!`, `?` or `??` for a fault, and otherwise empty.
    pub mark: &'static str,
    /// For the player who moves, from 0 to 1.
    pub expected: f64,
    /// For a fault: what was best, and its `expected`.
    pub better: Option<(Vec<String>, f64)>,
}

pub(crate) fn percent(expected: f64) -> String {
    format!("{:.1}%", 100.0 * expected)
}

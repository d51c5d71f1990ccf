//! Game files: what one holds, and what a format must do to read and write it.

mod annotation;
pub(crate) mod comments;
mod encoding;
pub(crate) mod link;
pub(crate) mod tagged;
mod tree;

use std::collections::BTreeSet;
use std::ops::Range;

pub(crate) use annotation::{Annotation, Judgement, MARK_SIGNS};
pub(crate) use encoding::encoding_label;
use serde_json::{Map, Value};
pub(crate) use tree::{Line, Node, Tree};

use super::{GivenRules, Player};

/// A kind of game file.
pub(crate) struct Format {
    /// Its name in requests and in `/games`.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    /// Whether trimmed text is meant to be in this format, however faulty.
    pub fits: fn(&str) -> bool,
    /// The tags that tell it from other formats with tags.
    pub own_tags: &'static [&'static str],
    /// If another game follows the text's first: that one's place, up to where the next begins. What comes before it
    /// belongs to all games.
    pub first_game: fn(&str) -> Option<Range<usize>>,
    /// Reads one game, or names the line and the cause.
    pub read: Reader,
    pub write: Option<Writer>,
}

type Reader = fn(&Source<'_>) -> Result<Record, String>;

/// Writes a game and notes what it leaves out, or says which part of its rules or moves the format cannot hold.
pub(crate) type Writer = fn(&Transcript, &mut LeftOut) -> Result<String, String>;

impl Format {
    /// One that holds a single game, and is not written.
    pub const fn new(id: &'static str, name: &'static str, fits: fn(&str) -> bool, read: Reader) -> Self {
        Self { id, name, fits, own_tags: &[], first_game: |_| None, read, write: None }
    }
}

/// A game to read. Its line ends are `\n`.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// The file's line on which `text` begins.
    pub first_line: usize,
    pub file: &'a str,
    /// How many games of the file come before it.
    pub index: usize,
    /// These will count before the file's own rules.
    pub overrides: &'a GivenRules,
}

/// One game of a file.
#[derive(Debug, Default)]
pub(crate) struct Record {
    pub rules: Map<String, Value>,
    /// The rules that decide what is legal, and of which the file says nothing.
    pub assumed_rules: Vec<String>,
    pub position: Option<String>,
    pub tree: Tree,
    pub header: Header,
    /// The reasons for which an illegal last move has lost the game, and is no fault of the file's.
    pub forfeits: &'static [&'static str],
    /// Why a move may be illegal, if the file leaves out something that it should have said.
    pub hint: Option<&'static str>,
}

impl Record {
    pub const NO_GAME: &'static str = "the file holds no game";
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
    /// The tag that says how the game ended.
    pub const TERMINATION: &'static str = "Termination";
    /// The tag that keeps a result in words that are not understood.
    pub const OUTCOME: &'static str = "Outcome";

    pub fn name(&self, player: Player) -> &str {
        self.players.get(player.index()).map_or("", String::as_str)
    }

    /// The first of repeated tags counts.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    }

    /// Forgets how the game ended, since it has gone on.
    pub fn reopen(&mut self) {
        self.result = None;
        self.tags.retain(|tag| !tag.0.eq_ignore_ascii_case(Self::TERMINATION));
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

    /// The reason, if it is known and no board could show it.
    pub fn unseen_reason(self) -> Option<&'static str> {
        Some(self.reason).filter(|reason| Self::REASONS.contains(reason) && *reason != Self::UNKNOWN)
    }
}

/// A game to write. All its moves are legal, and in their canonical spelling.
pub(crate) struct Transcript {
    pub game: &'static str,
    /// Every option, resolved.
    pub rules: Map<String, Value>,
    /// Those of them that a file is not to state.
    pub assumed_rules: Vec<String>,
    pub players: usize,
    /// The start, unless it is the usual one under these rules.
    pub position: Option<String>,
    /// The start's rows from the top.
    pub board: Vec<Vec<String>>,
    pub first_player: Player,
    pub tree: Tree,
    pub header: Header,
}

impl Transcript {
    /// A rule's value, unless it was only assumed.
    pub fn known_rule(&self, name: &str) -> Option<&Value> {
        self.rules.get(name).filter(|_| !self.assumed_rules.iter().any(|assumed| assumed == name))
    }
}

/// The codes of what a file lacks of its game.
#[derive(Clone, Debug, Default)]
pub(crate) struct LeftOut(BTreeSet<&'static str>);

impl LeftOut {
    pub const CODES: [&'static str; 12] = [
        "clocks",
        "comments",
        "illegal_moves",
        "marks",
        "punctuation",
        "result",
        "review",
        "rules",
        "sgf_properties",
        "tags",
        "termination",
        "variations",
    ];

    pub fn add_if(&mut self, is_lost: bool, code: &'static str) {
        debug_assert!(Self::CODES.contains(&code));
        self.0.extend(is_lost.then_some(code));
    }

    pub fn codes(&self) -> Vec<String> {
        self.0.iter().map(|&code| code.to_owned()).collect()
    }
}

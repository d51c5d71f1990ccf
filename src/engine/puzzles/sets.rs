//! The puzzles that are built in. Those of a release are never changed or taken out, since their ids are in use.

use std::fmt::{self, Display};

use serde_json::{Map, Value};

use crate::engine::PositionRequest;

macro_rules! set {
    ($name:literal, $game:literal, $rules:literal) => {
        Set { name: $name, game: $game, rules: $rules, file: include_str!(concat!("../../../puzzles/", $name, ".txt")) }
    };
}

/// A game's first is the one that it gets by default.
pub(crate) static SETS: &[Set] = &[
    #[cfg(feature = "tak")]
    set!("tak5", "tak", r#"{"size":5}"#),
    #[cfg(feature = "tak")]
    set!("tak6", "tak", r#"{"size":6,"komi":2}"#),
    #[cfg(feature = "gomoku")]
    set!("freestyle", "gomoku", "{}"),
    #[cfg(feature = "gomoku")]
    set!("renju", "gomoku", r#"{"variant":"renju"}"#),
    #[cfg(feature = "jungle")]
    set!("jungle", "jungle", "{}"),
    #[cfg(feature = "quixo")]
    set!("quixo", "quixo", "{}"),
    #[cfg(feature = "tron")]
    set!("tron", "tron", r#"{"width":8,"height":8}"#),
];

pub(crate) struct Set {
    pub name: &'static str,
    pub game: &'static str,
    /// As JSON.
    pub rules: &'static str,
    file: &'static str,
}

impl Set {
    pub fn start(&self) -> PositionRequest {
        let rules: Map<String, Value> = serde_json::from_str(self.rules).expect("a set's rules are an object");
        PositionRequest { rules, ..PositionRequest::new(self.game) }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'static>> + use<> {
        self.file.lines().map(|line| Entry::read(line).expect("the tests have read each line"))
    }
}

/// A line of a set's file: three fields with tabs between them.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub difficulty: u8,
    pub position: &'a str,
    /// The moves to the end of the game, with spaces between them.
    pub line: &'a str,
}

impl<'a> Entry<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (difficulty, rest) = text.split_once('\t')?;
        let (position, line) = rest.split_once('\t')?;
        Some(Self { difficulty: difficulty.parse().ok()?, position, line })
    }

    /// It follows from the position alone, so it outlasts a change of order or of difficulty.
    pub fn id(self, set_name: &str) -> String {
        format!("{set_name}-{:08x}", crc32fast::hash(self.position.as_bytes()))
    }

    pub fn request(self, start: &PositionRequest) -> PositionRequest {
        PositionRequest { position: Some(self.position.to_owned()), ..start.clone() }
    }
}

impl Display for Entry<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\t{}\t{}", self.difficulty, self.position, self.line)
    }
}

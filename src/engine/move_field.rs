//! The moves of one request field, from text to legal moves.

use serde::Serialize;

use super::{AnyMove, Error, Language, MAX_MOVES, Session};
use crate::common::record::Record;
use crate::common::text::{quote, split_list, split_move_number};
use crate::error_code::ErrorCode;

/// Some moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Moves {
    /// One move in each entry.
    List(Vec<String>),
    /// Moves separated by spaces, commas or semicolons.
    Text(String),
}

pub(super) struct MoveField<'a> {
    name: &'static str,
    pub moves: Vec<&'a str>,
    language: Language,
    /// The file that they come from.
    record: Option<&'a Record>,
}

impl<'a> MoveField<'a> {
    pub fn new(name: &'static str, moves: Vec<&'a str>, language: Language) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(Error::invalid(name, format!("{name} has {} moves; the most is {MAX_MOVES}", moves.len())));
        }
        Ok(Self { name, moves, language, record: None })
    }

    pub fn of_record(record: &'a Record, language: Language) -> Result<Self, Error> {
        let moves = record.tree.main_line().into_iter().map(|id| record.tree[id].text.as_str()).collect();
        Ok(Self { record: Some(record), ..Self::new("record", moves, language)? })
    }

    pub fn split(
        name: &'static str,
        moves: Option<&'a Moves>,
        session: &dyn Session,
        language: Language,
    ) -> Result<Self, Error> {
        Self::new(name, moves.map(|moves| moves.split(session)).unwrap_or_default(), language)
    }

    /// Reads the move at `index` as a legal one in `session`.
    pub fn read(&self, index: usize, session: &dyn Session) -> Result<AnyMove, Error> {
        let (name, text) = (self.name, self.moves[index]);
        session.read(text).map_err(|refusal| {
            let english = Language::English.explain(session.spec(), &refusal, text).message;
            let line = self.record.map(|Record { tree, .. }| format!("line {}: ", tree[tree.main_line()[index]].line));
            let line = line.unwrap_or_default();
            let mut detail = format!("{name}: {line}move {}, {}, is not legal. {english}", index + 1, quote(text));
            detail.extend(self.record.and_then(|record| record.hint).map(|hint| format!(" {hint}")));
            let reason = Some(Box::new(self.language.explain(session.spec(), &refusal, text)));
            let error = Error { reason, ..Error::new(ErrorCode::IllegalMove, detail) };
            if self.record.is_some() { error.at(&[name]) } else { error.at(&[name, &index.to_string()]) }
        })
    }
}

impl Moves {
    /// Each move's text, cut as the game of `session` writes them. In one string, move numbers are passed over.
    pub(crate) fn split(&self, session: &dyn Session) -> Vec<&str> {
        match self {
            Self::List(list) => list.iter().map(String::as_str).collect(),
            Self::Text(text) => split_list(text)
                .map(|word| split_move_number(word).1)
                .filter(|word| !word.is_empty())
                .flat_map(|word| session.split_moves(word))
                .collect(),
        }
    }
}

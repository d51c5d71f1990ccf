//! Text in the style of PGN: tags in brackets, and then numbered moves with comments, variations and a result.

mod branches;
mod lexer;
mod movetext;
mod reader;
mod write;

pub(crate) use branches::is_generated as is_generated_label;
pub(crate) use lexer::leading_tags;
pub(crate) use reader::{first_game, gives_second_the_move, read, read_result};
pub(crate) use write::{other_tags, termination, wrap, write_result};

use super::{Claim, Header, Tags, Tree};

/// What sets one such format apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// A tag's value is a JSON string, a comment may hold `\}`, and commas separate moves.
    Pgn,
    /// Variations may also follow the main line, each under a label, and `--` holds a move's place.
    Ptn,
}

#[derive(Debug, Default)]
pub(crate) struct TaggedGame {
    tags: Tags,
    pub tree: Tree,
    /// The one that ends the moves.
    result: Option<Claim>,
}

/// PGN's words for a value that is not known, or does not apply.
fn says_nothing(value: &str) -> bool {
    matches!(value, "?" | "-")
}

impl TaggedGame {
    /// Takes a tag out. The first of repeated ones counts.
    pub fn take(&mut self, name: &str) -> Option<String> {
        self.take_all(name).into_iter().find(|value| !says_nothing(value))
    }

    /// The same for a player's name, which may be anything.
    pub fn take_name(&mut self, tag: &str) -> String {
        self.take_all(tag).into_iter().next().unwrap_or_default()
    }

    fn take_all(&mut self, name: &str) -> Vec<String> {
        self.tags.extract_if(.., |tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1).collect()
    }

    /// The header with the tags that have not been taken, and the moves. A `Termination` that names one of the game's
    /// `endings`, or another reason that we know, becomes the result's reason.
    pub fn finish(mut self, players: Vec<String>, endings: &[&'static str]) -> (Header, Tree) {
        let stated = self.take("Result").filter(|text| text != "*");
        let result = stated.as_deref().and_then(read_result).flatten().or(self.result);
        self.tags
            .extend(stated.filter(|text| read_result(text).is_none()).map(|text| (Header::OUTCOME.to_owned(), text)));
        self.tags.retain(|tag| !says_nothing(&tag.1));
        let mut header = Header { players, tags: self.tags, result };
        let termination = header.tag(Header::TERMINATION).unwrap_or_default();
        let reason = Claim::REASONS.iter().chain(endings).find(|reason| reason.eq_ignore_ascii_case(termination));
        if let Some((claim, &reason)) = result.zip(reason) {
            header.reopen();
            header.result = Some(Claim { reason, ..claim });
        }
        (header, self.tree)
    }
}

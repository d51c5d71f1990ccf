//! Reads the first game of some tagged text, and finds where the next begins.

use std::collections::HashSet;
use std::ops::Range;

use super::branches::{is_generated, split_old_label};
use super::lexer::{Lexer, Token, starts_with_tag};
use super::movetext::Movetext;
use super::{Dialect, TaggedGame};
use crate::common::Player;
use crate::common::record::{Claim, MARK_SIGNS, Record, Source, Tags};
use crate::common::text::{quote, split_move_number, trim};

/// The marks that PGN writes as `$1` to `$6`.
const NUMBERED_MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

pub(crate) fn read(source: &Source<'_>, dialect: Dialect) -> Result<TaggedGame, String> {
    let mut reader = Reader::new(source.text, dialect, source.first_line);
    reader.read_game().map_err(|fault| format!("line {}: {fault}", reader.lexer.line))?;
    if reader.tags.is_empty() && !reader.moves.has_moves() {
        return Err(Record::NO_GAME.to_owned());
    }
    Ok(TaggedGame { tags: reader.tags, tree: reader.moves.finish(), result: reader.result })
}

/// A faulty game ends where the next header begins.
pub(crate) fn first_game(text: &str, dialect: Dialect) -> Option<Range<usize>> {
    let mut reader = Reader::new(text, dialect, 1);
    let next = reader.read_game().unwrap_or_else(|_| {
        let Lexer { start, follows_blank_line, .. } = reader.lexer;
        // A broken tag after a whole game's moves is the next game's fault.
        let is_next = follows_blank_line && reader.moves.has_moves() && !reader.moves.is_in_parentheses();
        (is_next && text[start..].starts_with('[')).then_some(start).or_else(|| next_header(text, start))
    });
    next.map(|next| 0..next)
}

/// The first line of tags, from `fault` on, that follows a blank line or something other than tags.
fn next_header(text: &str, fault: usize) -> Option<usize> {
    let (mut start, mut follows_tags) = (0, true);
    for line in text.split_inclusive('\n') {
        if start + line.len() > fault && !follows_tags && starts_with_tag(line) {
            return Some(start + line.find('[')?);
        } else if !trim(line).is_empty() {
            follows_tags = trim(line).starts_with('[');
        } else if start > fault {
            follows_tags = false;
        }
        start += line.len();
    }
    None
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    dialect: Dialect,
    tags: Tags,
    names: HashSet<&'a str>,
    /// Where tags begin that follow moves. What comes next shows whether they belong to this game or begin another.
    later_tags: Option<usize>,
    moves: Movetext,
    /// The main line's move numbers.
    numbers: HashSet<&'a str>,
    result: Option<Claim>,
    is_over: bool,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, dialect: Dialect, first_line: usize) -> Self {
        let (tags, names, moves, numbers) = Default::default();
        let lexer = Lexer::new(text, dialect, first_line);
        Self { lexer, dialect, tags, names, later_tags: None, moves, numbers, result: None, is_over: false }
    }

    /// Returns where the next game begins. So do the methods that it calls, once they know.
    fn read_game(&mut self) -> Result<Option<usize>, String> {
        let mut next_game = None;
        while next_game.is_none() {
            match self.lexer.next()? {
                None | Some(Token::Tag(..)) if self.moves.is_in_parentheses() => {
                    return Err("a variation is not closed with )".to_owned());
                }
                None => break,
                Some(Token::Tag(name, value)) => next_game = self.read_tag(name, value),
                Some(Token::Word(word)) => next_game = self.read_word(word)?,
                Some(Token::Comment(text)) if self.is_label(&text) => self.moves.begin_branch(&text),
                Some(Token::Comment(text)) => self.moves.note().add_comment(&text),
                Some(Token::Open) => self.moves.open(),
                Some(Token::Close) => self.moves.close()?,
            }
        }
        Ok(next_game)
    }

    fn may_branch(&self) -> bool {
        self.dialect == Dialect::Ptn && self.moves.has_moves() && !self.moves.is_in_parentheses()
    }

    fn read_tag(&mut self, name: &'a str, value: String) -> Option<usize> {
        let is_later = self.moves.has_moves() || self.is_over;
        if is_later {
            self.later_tags.get_or_insert(self.lexer.start);
        }
        let is_repeated = self.names.contains(name) && (is_later || self.lexer.follows_blank_line);
        if is_repeated || (is_later && name.eq_ignore_ascii_case("TPS")) {
            return self.later_tags.or(Some(self.lexer.start));
        } else if !name.is_empty() && !is_later {
            self.names.insert(name);
        }
        self.tags.extend((!name.is_empty() && !value.is_empty()).then(|| (name.to_owned(), value)));
        None
    }

    fn read_word(&mut self, word: &'a str) -> Result<Option<usize>, String> {
        let (label, word) = split_old_label(word)
            .filter(|_| self.may_branch())
            .map_or((None, word), |(label, rest)| (Some(label), rest));
        label.into_iter().for_each(|label| self.moves.begin_branch(label));
        let (number, rest) = split_move_number(word);
        let is_main = self.moves.is_on_main_line();
        let restarts = is_main && number == Some("1") && self.numbers.contains("1");
        match self.later_tags.take() {
            Some(start) if self.is_over || restarts || !is_main => return Ok(Some(start)),
            None if self.is_over && restarts => return Ok(Some(self.lexer.start)),
            _ => {}
        }
        if let Some(number) = number {
            self.numbers.extend(is_main.then_some(number));
            let is_second = word.len() - rest.len() - number.len() > 1;
            self.moves.slot = number.parse::<u16>().ok().map(|number| 2 * usize::from(number) + usize::from(is_second));
        }
        match read_result(rest) {
            Some(result) if is_main => {
                self.is_over = self.moves.has_moves() || self.dialect == Dialect::Pgn;
                self.result = result;
            }
            // A board shows how a variation ends, unless someone gives up.
            Some(Some(Claim { reason: Claim::UNKNOWN, .. })) => self.moves.note().add_comment(rest),
            Some(_) => {}
            None => self.read_move(rest)?,
        }
        Ok(None)
    }

    /// Reads a move with its mark, or either alone.
    fn read_move(&mut self, word: &str) -> Result<(), String> {
        if let Some(number) = word.strip_prefix('$') {
            match number.parse::<usize>().ok().and_then(|number| NUMBERED_MARKS.get(number.wrapping_sub(1))) {
                Some(mark) => self.moves.note().mark += mark,
                None => self.moves.note().add_comment(word),
            }
            return Ok(());
        }
        let word = word.replace('’', "'").replace('”', "\"");
        // A star says that a capstone has flattened a wall, as the board shows anyway.
        let text = word.trim_end_matches(|sign| MARK_SIGNS.contains(&sign) || sign == '*');
        if text.chars().all(|sign| ".…".contains(sign) || (sign == '-' && self.dialect == Dialect::Ptn)) {
            self.moves.slot = self.moves.slot.map(|slot| slot | usize::from(!text.is_empty()));
        } else if self.is_over && self.moves.is_on_main_line() {
            return Err(format!("{} follows the result", quote(&word)));
        } else {
            let position = || self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case("TPS"));
            let second_begins = || position().is_some_and(|tag| gives_second_the_move(&tag.1));
            self.moves.add_move(text, self.lexer.line, second_begins);
        }
        if self.moves.has_moves() {
            self.moves.note().mark.extend(word[text.len()..].matches(MARK_SIGNS));
        }
        self.moves.tree.check_size()
    }

    /// Whether the comment just read stands before a move that does not go on from the main line.
    fn is_label(&self, text: &str) -> bool {
        let next_number = split_move_number(self.lexer.rest().trim_start()).0;
        let Some(number) = next_number.filter(|_| self.may_branch() && self.later_tags.is_none()) else { return false };
        let is_generated = is_generated(text) && text.contains(['w', 'b', 'W', 'B']);
        let goes_back = self.is_over || self.moves.is_past_a_label() || self.numbers.contains(number);
        if self.lexer.follows_blank_line { is_generated || goes_back } else { is_generated && goes_back }
    }
}

/// Whether a TPS has player 2 to move.
pub(crate) fn gives_second_the_move(tps: &str) -> bool {
    // Spaces may follow the commas of its board.
    tps.replace(", ", ",").split_whitespace().nth(1) == Some("2")
}

/// `None` if the word is no result, and `Some(None)` if it is one that says nothing.
pub(crate) fn read_result(word: &str) -> Option<Option<Claim>> {
    if matches!(word, "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5") {
        return Some(Some(Claim::for_no_reason(None)));
    }
    let scores: Vec<&str> = word.splitn(Player::MOST, '-').collect();
    let reason_of = |score: &str| match score {
        "1" => Some(Claim::UNKNOWN),
        "R" | "r" => Some("road"),
        "F" | "f" => Some("flats"),
        _ => None,
    };
    let mut winners = scores.iter().enumerate().filter(|(_, score)| **score != "0");
    match (scores.len(), winners.next(), winners.next()) {
        (2.., None, _) => Some(None),
        (2.., Some((index, score)), None) => {
            Some(Some(Claim { winner: Some(Player::from_index(index)), reason: reason_of(score)? }))
        }
        _ => None,
    }
}

//! Text in the style of PGN: tags in brackets, and then numbered moves with comments, variations and a result.
//!
//! Only the main line is kept, and nothing in it is dropped.

use std::collections::HashSet;

use serde_json::Deserializer;

use super::{Claim, Tags, Word};
use crate::common::Player;
use crate::common::text::{quote, split_move_number};

const LONGEST_COLUMN: usize = 80;

/// What sets one such format apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// A tag's value may hold `\"` and `\\`, and commas separate moves.
    Pgn,
    /// Variations follow the main line, each under a label.
    Ptn,
}

#[derive(Debug, Default)]
pub(crate) struct TaggedGame {
    pub tags: Tags,
    pub moves: Vec<Word>,
    /// The one that ends the moves.
    result: Option<Claim>,
}

impl TaggedGame {
    /// Takes a tag out. The first of repeated ones counts.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let mut found = self.tags.extract_if(.., |tag| tag.0.eq_ignore_ascii_case(name));
        let first = found.next();
        found.for_each(drop);
        first.map(|tag| tag.1)
    }

    /// Takes out the tags `Result` and `Termination`.
    pub fn take_result(&mut self, endings: &[&'static str]) -> Option<Claim> {
        let claim = self.take("Result").and_then(|text| read_result(&text)?).or(self.result)?;
        let is_named = |reason: &&&str| {
            self.tags.iter().any(|tag| tag.0.eq_ignore_ascii_case("Termination") && tag.1.eq_ignore_ascii_case(reason))
        };
        let Some(&reason) = Claim::REASONS.iter().chain(endings).find(is_named) else { return Some(claim) };
        self.take("Termination");
        Some(Claim { reason, ..claim })
    }
}

pub(crate) fn read(text: &str, dialect: Dialect) -> Result<Vec<TaggedGame>, String> {
    let mut reader =
        Reader { dialect, games: Vec::new(), game: TaggedGame::default(), progress: Progress::default(), line: 1 };
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = reader.read_item(first, rest).map_err(|fault| format!("line {}: {fault}", reader.line))?;
        reader.line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    let names: HashSet<&String> = reader.game.tags.iter().map(|tag| &tag.0).collect();
    if reader.progress.is_over && reader.progress.later_tags.iter().any(|tag| names.contains(&tag.0)) {
        reader.start_game();
    }
    reader.game.tags.append(&mut reader.progress.later_tags);
    reader.games.push(reader.game);
    Ok(reader.games)
}

struct Reader {
    dialect: Dialect,
    games: Vec<TaggedGame>,
    game: TaggedGame,
    progress: Progress,
    line: usize,
}

/// How far one game has been read.
#[derive(Default)]
struct Progress {
    numbers: HashSet<String>,
    /// Tags that follow moves. What comes next shows whether they belong to this game or begin another.
    later_tags: Tags,
    is_over: bool,
    is_in_variation: bool,
}

impl Reader {
    /// Reads the item that `rest` starts with, and returns its length.
    fn read_item(&mut self, first: char, rest: &str) -> Result<usize, String> {
        let dialect = self.dialect;
        let is_space = |letter: char| {
            letter.is_whitespace() || letter == '\u{feff}' || (dialect == Dialect::Pgn && ",;".contains(letter))
        };
        match first {
            _ if is_space(first) => {
                let (space, next) = rest.split_at(rest.find(|letter| !is_space(letter)).unwrap_or(rest.len()));
                self.progress.is_in_variation |= space.matches('\n').count() > 1 && self.is_label(next);
                Ok(space.len())
            }
            '{' => comment_length(rest),
            '(' => variation_length(rest),
            '[' => self.read_tag(rest),
            '}' | ')' | ']' => Err(format!("{first} closes nothing")),
            _ => {
                let word = rest.split(|letter| is_space(letter) || "{}()[]".contains(letter)).next().unwrap_or(rest);
                self.read_word(word).map(|()| word.len())
            }
        }
    }

    fn read_word(&mut self, word: &str) -> Result<(), String> {
        let (number, rest) = split_move_number(word);
        let Progress { numbers, later_tags, is_over, is_in_variation } = &mut self.progress;
        *is_in_variation |= self.dialect == Dialect::Ptn && !self.game.moves.is_empty() && is_old_label(word);
        let restarts = number == Some("1") && numbers.contains("1");
        let starts_game = match later_tags.is_empty() {
            true => *is_over && restarts && !*is_in_variation,
            false => *is_over || restarts || *is_in_variation,
        };
        if starts_game {
            self.start_game();
        }
        self.game.tags.append(&mut self.progress.later_tags);
        if self.progress.is_in_variation {
            return Ok(());
        }
        self.progress.numbers.extend(number.map(str::to_owned));
        if let Some(result) = read_result(rest) {
            self.progress.is_over = !(self.game.moves.is_empty() && self.dialect == Dialect::Ptn);
            self.game.result = result;
        } else if rest.contains(|letter: char| !"*'\"!?’”.…".contains(letter)) && !rest.starts_with('$') {
            if self.progress.is_over {
                return Err(format!("{} follows the result", quote(rest)));
            }
            self.game.moves.push(Word { text: rest.trim_end_matches(['!', '?']).to_owned(), line: self.line });
        }
        Ok(())
    }

    fn start_game(&mut self) {
        let tags = std::mem::take(&mut self.progress).later_tags;
        self.games.push(std::mem::replace(&mut self.game, TaggedGame { tags, ..TaggedGame::default() }));
    }

    fn read_tag(&mut self, rest: &str) -> Result<usize, String> {
        let inside = rest[1..].trim_start_matches(' ');
        let (name, after) = inside
            .split_at(inside.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(inside.len()));
        let exact = || escaped_value(after).filter(|_| self.dialect == Dialect::Pgn);
        let Some((value, length)) = exact().or_else(|| plain_value(after)) else {
            return Err(format!("the tag {} is not closed with ]", quote(rest.lines().next().unwrap_or(rest))));
        };
        let is_later = !self.game.moves.is_empty() || self.progress.is_over;
        let tags = if is_later { &mut self.progress.later_tags } else { &mut self.game.tags };
        tags.extend((!name.is_empty() && !matches!(value.as_str(), "" | "?" | "-")).then(|| (name.to_owned(), value)));
        Ok(rest.len() - after.len() + length)
    }

    /// Whether a `{label}` comes next, and then a move that cannot go on from the main line.
    fn is_label(&self, rest: &str) -> bool {
        let Some((_, after)) = rest.strip_prefix('{').and_then(|label| label.split_once('}')) else { return false };
        let is_taken = |number: &str| self.progress.is_over || self.progress.numbers.contains(number);
        self.dialect == Dialect::Ptn
            && self.progress.later_tags.is_empty()
            && split_move_number(after.trim_start()).0.is_some_and(is_taken)
    }
}

/// Whether a word starts like `48.48.` or `49-1.49.`: the name of a variation, and then a move number.
fn is_old_label(word: &str) -> bool {
    let name_length =
        word.find(|letter: char| !letter.is_ascii_digit() && !"-./".contains(letter)).unwrap_or(word.len());
    let label = word[..name_length].trim_end_matches(|letter| letter != '.');
    label.split(['.', '/']).filter(|part| part.starts_with(|letter: char| letter.is_ascii_digit())).count() > 1
}

/// A value written as a JSON string, and the length up to the end of its tag.
fn escaped_value(text: &str) -> Option<(String, usize)> {
    text.trim_start().starts_with('"').then_some(())?;
    let mut values = Deserializer::from_str(text).into_iter::<String>();
    let value = values.next()?.ok()?;
    Some((value, text.len() - text[values.byte_offset()..].trim_start().strip_prefix(']')?.len()))
}

/// A value in any kind of quotes or none. One in quotes may hold a bracket, so its tag ends at one that follows a
/// quote.
fn plain_value(text: &str) -> Option<(String, usize)> {
    let mut is_quoted = false;
    let (end, mark) = text.match_indices(['"', ']', '\n']).find(|&(index, mark)| {
        is_quoted |= mark == "\"";
        mark == "\n" || (mark == "]" && (!is_quoted || text[..index].trim_end().ends_with('"')))
    })?;
    let quotes: &[char] = if is_quoted { &['"'] } else { &['\'', '“', '”'] };
    (mark == "]").then(|| (text[..end].trim().trim_matches(quotes).trim().to_owned(), end + 1))
}

/// `None` if the word is no result, and `Some(None)` if it is one that says nothing.
fn read_result(word: &str) -> Option<Option<Claim>> {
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

/// As in `1-0`, with `win` for the winner.
pub(crate) fn write_result(winner: Option<Player>, players: usize, win: &str) -> String {
    let scores =
        |winner: Player| (0..players).map(|index| if index == winner.index() { win } else { "0" }).collect::<Vec<_>>();
    winner.map_or_else(|| "1/2-1/2".to_owned(), |winner| scores(winner).join("-"))
}

/// Joins words into lines of a readable length.
pub(crate) fn wrap(words: impl IntoIterator<Item = String>) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        if column > 0 {
            let is_full = column + 1 + word.len() > LONGEST_COLUMN;
            text.push(if is_full { '\n' } else { ' ' });
            column = if is_full { 0 } else { column + 1 };
        }
        column += word.len();
        text += &word;
    }
    text + "\n"
}

fn comment_length(rest: &str) -> Result<usize, String> {
    rest.find('}').map(|end| end + 1).ok_or_else(|| "a comment is not closed with }".to_owned())
}

fn variation_length(rest: &str) -> Result<usize, String> {
    let (mut depth, mut length) = (0, 0);
    while let Some(offset) = rest[length..].find(['(', ')', '{']) {
        length += offset;
        match rest.as_bytes()[length] {
            b'{' => length += comment_length(&rest[length..])? - 1,
            b'(' => depth += 1,
            _ if depth == 1 => return Ok(length + 1),
            _ => depth -= 1,
        }
        length += 1;
    }
    Err("a variation is not closed with )".to_owned())
}

//! Cuts tagged text into tags, comments, parentheses and words.

use serde_json::Deserializer;

use super::Dialect;
use crate::common::record::Tags;
use crate::common::text::quote;

pub(super) enum Token<'a> {
    /// Its name and its value. Either may be empty.
    Tag(&'a str, String),
    Comment(String),
    Open,
    Close,
    Word(&'a str),
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    dialect: Dialect,
    /// Where the last token begins and ends.
    pub start: usize,
    end: usize,
    /// The line on which it begins.
    pub line: usize,
    pub follows_blank_line: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, dialect: Dialect, line: usize) -> Self {
        Self { text, dialect, start: 0, end: 0, line, follows_blank_line: false }
    }

    /// What follows the last token.
    pub fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, String> {
        let dialect = self.dialect;
        let is_space = |letter: char| {
            letter.is_whitespace() || letter == '\u{feff}' || (dialect == Dialect::Pgn && ",;".contains(letter))
        };
        let rest = self.rest().trim_start_matches(is_space);
        let start = self.text.len() - rest.len();
        let line_ends = |from: usize| self.text[from..start].matches('\n').count();
        (self.line, self.follows_blank_line) = (self.line + line_ends(self.start), line_ends(self.end) > 1);
        self.start = start;
        let (token, length) = match rest.chars().next() {
            None => return Ok(None),
            Some('{') => comment(rest, dialect).ok_or("a comment is not closed with }")?,
            Some('[') => tag(rest, dialect)?,
            Some('(') => (Token::Open, 1),
            Some(')') => (Token::Close, 1),
            Some(bracket @ ('}' | ']')) => return Err(format!("{bracket} closes nothing")),
            Some(_) => {
                let word = rest.split(|letter| is_space(letter) || "{}()[]".contains(letter)).next().unwrap_or(rest);
                (Token::Word(word), word.len())
            }
        };
        self.end = start + length;
        Ok(Some(token))
    }
}

/// The tags that come before a text's first move or fault.
pub(crate) fn leading_tags(text: &str) -> Tags {
    let (mut lexer, mut tags) = (Lexer::new(text, Dialect::Pgn, 1), Tags::new());
    loop {
        match lexer.next() {
            Ok(Some(Token::Tag(name, value))) => tags.push((name.to_owned(), value)),
            Ok(Some(Token::Comment(_))) => {}
            _ => return tags,
        }
    }
}

/// Whether a line begins like `[Site "`.
pub(super) fn starts_with_tag(line: &str) -> bool {
    let name = line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('[').unwrap_or_default();
    let rest = name.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    rest.len() < name.len() && rest.trim_start_matches(' ').starts_with('"')
}

/// A comment that runs through a line of tags and on into another comment has swallowed the next game.
fn comment(rest: &str, dialect: Dialect) -> Option<(Token<'_>, usize)> {
    let (mut text, mut has_tags, mut letters) = (String::new(), false, rest.char_indices().skip(1));
    while let Some((index, letter)) = letters.next() {
        let after = &rest[index + letter.len_utf8()..];
        match letter {
            '}' => return Some((Token::Comment(text), index + 1)),
            '{' if has_tags => return None,
            '\\' if dialect == Dialect::Pgn && after.starts_with(['\\', '{', '}']) => text.push(letters.next()?.1),
            _ => text.push(letter),
        }
        has_tags |= letter == '\n' && starts_with_tag(after);
    }
    None
}

fn tag(rest: &str, dialect: Dialect) -> Result<(Token<'_>, usize), String> {
    let inside = rest[1..].trim_start_matches([' ', '\t']);
    let (name, after) =
        inside.split_at(inside.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(inside.len()));
    let exact = || escaped_value(after).filter(|_| dialect == Dialect::Pgn);
    let Some((value, length)) = exact().or_else(|| plain_value(after)) else {
        return Err(format!("the tag {} is not closed with ]", quote(rest.lines().next().unwrap_or(rest))));
    };
    // A list of numbers such as `[1, 2]` is no tag.
    let is_named = name.contains(|letter: char| !letter.is_ascii_digit()) || after.trim_start().starts_with('"');
    Ok((Token::Tag(if is_named { name } else { "" }, value), rest.len() - after.len() + length))
}

/// A value written as a JSON string, and the length up to the end of its tag.
fn escaped_value(text: &str) -> Option<(String, usize)> {
    text.trim_start().starts_with('"').then_some(())?;
    let mut values = Deserializer::from_str(text).into_iter::<String>();
    let value = values.next()?.ok()?;
    Some((value, text.len() - text[values.byte_offset()..].trim_start().strip_prefix(']')?.len()))
}

/// A value in any kind of quotes or none. One in quotes may hold a bracket, so its tag ends at one that follows a
/// second quote.
fn plain_value(text: &str) -> Option<(String, usize)> {
    let mut quotes = 0;
    let (end, mark) = text.match_indices(['"', ']', '\n']).find(|&(index, mark)| {
        quotes += usize::from(mark == "\"");
        mark == "\n" || (mark == "]" && (quotes == 0 || (quotes > 1 && text[..index].trim_end().ends_with('"'))))
    })?;
    let quotes: &[char] = if quotes > 0 { &['"'] } else { &['\'', '“', '”'] };
    (mark == "]").then(|| (text[..end].trim().trim_matches(quotes).trim().to_owned(), end + 1))
}

//! PTN files, as players save them. Only the main line is read, and nothing in it is dropped.

use std::collections::HashSet;

use serde_json::Value;

use super::ptn::MARKS;
use crate::game::Record;
use crate::game::text::{quote, trim};

const RESULTS: [&str; 10] = ["R-0", "0-R", "F-0", "0-F", "1-0", "0-1", "1/2-1/2", "½-½", "1/2", "0-0"];

pub(super) fn read(text: &str) -> Result<Record, String> {
    let text = trim(text).replace("\r\n", "\n").replace('\r', "\n");
    let mut reader = Reader::default();
    let mut rest = text.as_str();
    while let Some(letter) = rest.chars().next() {
        if letter == '\n' && reader.is_at_branch(rest) {
            break;
        }
        let line = || text[..text.len() - rest.len()].matches('\n').count() + 1;
        let length = reader.read_item(letter, rest).map_err(|fault| format!("line {}: {fault}", line()))?;
        rest = &rest[length..];
    }
    if text.is_empty() { Err("the file is empty".to_owned()) } else { Ok(reader.record) }
}

#[derive(Default)]
struct Reader {
    record: Record,
    /// The move numbers seen so far.
    numbers: HashSet<String>,
    has_tag_after_moves: bool,
    /// A result has been given, or new tags and a new move 1.
    is_over: bool,
}

impl Reader {
    /// Reads the item that `rest` starts with, and returns its length.
    fn read_item(&mut self, first: char, rest: &str) -> Result<usize, String> {
        match first {
            _ if first.is_whitespace() => Ok(first.len_utf8()),
            '{' => comment_length(rest),
            '(' => variation_length(rest),
            '[' => self.read_tag(rest),
            '}' | ')' | ']' => Err(format!("{first} closes nothing")),
            _ => {
                let ends_word = |letter: char| letter.is_whitespace() || "{}()[]".contains(letter);
                let word = rest.split(ends_word).next().unwrap_or(rest);
                self.read_word(word).map(|()| word.len())
            }
        }
    }

    fn read_word(&mut self, word: &str) -> Result<(), String> {
        let (number, word) = split_move_number(word);
        let restarts = number.is_some_and(|number| !self.numbers.insert(number.to_owned()) && number == "1");
        self.is_over |= restarts && self.has_tag_after_moves;
        if RESULTS.iter().any(|result| result.eq_ignore_ascii_case(word)) {
            self.is_over = !self.record.moves.is_empty();
            return Ok(());
        } else if word == "--" || word.trim_matches(MARKS).trim_matches(['.', '…']).is_empty() {
            return Ok(());
        } else if self.is_over {
            return Err("a second game starts; send one game at a time".to_owned());
        }
        self.record.moves.push(word.to_owned());
        Ok(())
    }

    fn read_tag(&mut self, rest: &str) -> Result<usize, String> {
        // A quoted value may hold a bracket, so there the tag ends at one that follows a quote.
        let mut is_quoted = false;
        let end = rest.match_indices(['"', ']', '\n']).find(|&(index, mark)| {
            is_quoted |= mark == "\"";
            mark == "\n" || (mark == "]" && (!is_quoted || rest[..index].trim_end().ends_with('"')))
        });
        let Some((end, "]")) = end else {
            return Err(format!("the tag {} is not closed with ]", quote(rest.lines().next().unwrap_or(rest))));
        };
        let inside = rest[1..end].trim();
        let (name, value) =
            inside.split_at(inside.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(inside.len()));
        self.apply_tag(&name.to_ascii_lowercase(), value.trim().trim_matches(['"', '\'', '“', '”']).trim());
        self.has_tag_after_moves = !self.record.moves.is_empty();
        Ok(end + 1)
    }

    /// The first of repeated tags counts.
    fn apply_tag(&mut self, name: &str, value: &str) {
        let number = || value.replace(',', ".").parse::<f64>().map_or_else(|_| value.into(), Value::from);
        let (rule, value) = match name {
            _ if value.is_empty() => return,
            "tps" => {
                self.record.position.get_or_insert_with(|| value.to_owned());
                return;
            }
            "size" | "komi" => (name, number()),
            "flats" => ("stones", number()),
            "caps" => ("capstones", number()),
            "opening" => (name, value.replace([' ', '-'], "_").into()),
            _ => return,
        };
        self.record.rules.entry(rule).or_insert(value);
    }

    /// Whether a blank line, a `{label}` line and a move number already used come next.
    fn is_at_branch(&self, rest: &str) -> bool {
        let mut lines = rest.lines().skip(1).map(str::trim);
        lines.next() == Some("")
            && lines.next().is_some_and(|label| label.starts_with('{') && comment_length(label) == Ok(label.len()))
            && lines
                .find(|line| !line.is_empty())
                .and_then(|line| split_move_number(line).0)
                .is_some_and(|number| self.numbers.contains(number))
    }
}

/// Splits `12.a1` or `12...` into the number and what follows the dots.
fn split_move_number(word: &str) -> (Option<&str>, &str) {
    let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && rest.starts_with('.') {
        (Some(digits), rest.trim_start_matches('.'))
    } else {
        (None, word)
    }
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_the_main_line_is_read() {
        for text in [
            "1. a1 e5 2. c3",
            "1. a1 e5\n[Clock \"5:0\"][]\n2. c3",
            "\u{feff}[Event \"a [b] c\"]\r\n[Event \"d\"]\r\n\r\n1.a1 e5\r\n2. c3 R-0\r\n",
            "a1 {one\n(two} e5 (2. b2 {)} (2. b3)) 7. c3 *",
            "1. -- a1\r2. e5 c3 1/2-1/2",
            "1. a1 e5\n\n{a plain comment}\n2. c3\n\n{2b2}\n2. b2 b3",
            "1. a1 {x} 1... e5 2. c3\n[Result \"0-0\"]",
        ] {
            assert_eq!(read(text).unwrap().moves, ["a1", "e5", "c3"], "{text:?}");
        }
    }

    #[test]
    fn tags_give_the_rules_and_the_start() {
        let record =
            read("[KOMI \"2,5\"][size 3] [Flats \"12\"]\n[Caps \"\"][Opening \"no-swap\"][TPS \"x3/x3/x3 1 1\"]")
                .unwrap();
        assert_eq!(Value::from(record.rules), json!({"komi": 2.5, "size": 3.0, "stones": 12.0, "opening": "no_swap"}));
        assert_eq!(record.position.unwrap(), "x3/x3/x3 1 1");
    }

    #[test]
    fn a_broken_file_is_refused_with_its_line() {
        for (text, fault) in [
            ("[Size \"5\"\n1. a1", "line 1: the tag"),
            ("1. a1\n{oops e5", "line 2: a comment is not closed"),
            ("1. a1 (e5", "line 1: a variation is not closed"),
            ("1. a1 e5 R-0\n1. b1", "line 2: a second game"),
            ("1. a1 e5)", "line 1: ) closes nothing"),
            ("1. a1 e5\n\n[Size \"5\"]\n1. a1", "line 4: a second game"),
        ] {
            assert!(read(text).unwrap_err().starts_with(fault), "{text:?}");
        }
    }
}

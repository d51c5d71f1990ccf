//! From a game's nodes to a record: its rules here, and its header and moves next door.

use super::header;
use super::moves::Moves;
use super::parser::{self, Property};
use crate::common::Dimensions;
use crate::common::record::comments::{self, Style};
use crate::common::record::{Record, Source, Tree, encoding_label};
use crate::common::text::quote;
use crate::games::gomoku::record::rule_names::variant_named;
use crate::games::gomoku::record::{FOUL, played_board, with_rules};
use crate::games::gomoku::rules::VARIANT;

/// Gomoku is 4, but editors for Go write their own number, and some for renju write 5.
const GO: &str = "1";
const RENJU: &str = "5";
const GAMES: [&str; 3] = [GO, "4", RENJU];
/// Referees write Gomocup's number for the rule.
const NUMBERED_RULES: [(&str, &str); 5] =
    [("0", "freestyle"), ("1", "standard"), ("4", "renju"), ("8", "caro_overline"), ("9", "caro")];

pub(super) fn read(source: &Source<'_>) -> Result<Record, String> {
    check_decoding(source)?;
    let (nodes, after_the_end) = parser::parse(source.text, source.first_line)?;
    let main_length = nodes.iter().enumerate().take_while(|&(id, node)| id == 0 || node.parent + 1 == id).count();
    let main_line: Vec<&Property<'_>> = nodes[..main_length].iter().flat_map(|node| &node.properties).collect();
    if main_line.is_empty() {
        return Err(Record::NO_GAME.to_owned());
    }
    let get = |name: &str| {
        main_line.iter().find(|it| it.name == name).map(|it| it.simple_text()).filter(|value| !value.is_empty())
    };
    let game = get("GM");
    if let Some(kind) = game.as_deref().filter(|kind| !GAMES.contains(kind)) {
        return Err(format!("GM is {}, which is another game; Gomoku's is 4", quote(kind)));
    }
    // Files without GM are Go's too by the specification, but Gomoku's in practice.
    let usual_size = if game.as_deref() == Some(GO) { "19" } else { "15" };
    let board = played_board(read_size(get("SZ").as_deref().unwrap_or(usual_size))?, source.overrides);
    if ![board.width, board.height].iter().all(|side| (3..=26).contains(side)) {
        return Err(format!("SZ is {}x{}; each side must be from 3 to 26", board.width, board.height));
    }
    let (position, mut tree) = Moves::read(&nodes, main_length, board)?;
    comments::extract(&mut tree, Style::Sgf);
    // The ORC server ends a game with a line of dashes.
    tree[Tree::ROOT].note.add_comment(if after_the_end.contains(char::is_alphanumeric) { after_the_end } else { "" });

    let (rule, mut header) = (get("RU"), header::read(&main_line));
    let stated =
        rule.as_deref().filter(|_| !source.overrides.mentions(VARIANT.name)).map(read_rule).transpose()?.flatten();
    // An opening rule, or one of Go's, says more than the variant.
    let is_plain = |rule: &str| {
        rule.parse::<i64>().is_ok() || variant_named(rule).is_some_and(|name| name.eq_ignore_ascii_case(rule))
    };
    header.tags.extend(rule.filter(|rule| !is_plain(rule)).map(|rule| ("Rule".to_owned(), rule)));
    let titles = || ["Rule", "Name", "Event"].into_iter().filter_map(|tag| header.tag(tag));
    let is_gomoku = titles().any(|title| title.to_lowercase().contains("gomoku"));
    let by_program = (game.as_deref() == Some(RENJU)).then_some(if is_gomoku { "standard" } else { "renju" });
    let is_ruled_out = |variant: &&str| {
        *variant == "renju" && header.tag("Rule").is_some_and(|rule| rule.eq_ignore_ascii_case("gomoku"))
    };
    let implied = titles().filter_map(variant_named).find(|variant| !is_ruled_out(variant)).or(by_program);
    let hint = "The file states no rule, but points to one. If that is wrong, send rules.variant.";
    let hint = implied.filter(|_| stated.is_none() && !source.overrides.mentions(VARIANT.name)).map(|_| hint);
    let record = Record { position, tree, header, forfeits: FOUL, hint, ..Record::default() };
    Ok(with_rules(record, Some(board), stated.or(implied), source.overrides))
}

/// Read as UTF-8, a letter of Shift JIS may end in a backslash, which would make the next move part of a comment.
fn check_decoding(source: &Source<'_>) -> Result<(), String> {
    let is_suspect = |_: &usize| match encoding_label(source.text.as_bytes()) {
        Some(label) => !label.eq_ignore_ascii_case(b"utf-8"),
        None => source.text.contains("\u{fffd}\\"),
    };
    match source.text.find(char::REPLACEMENT_CHARACTER).filter(is_suspect) {
        None => Ok(()),
        Some(place) => {
            let line = source.first_line + source.text[..place].matches('\n').count();
            Err(format!("line {line} has bytes that were not decoded; decode the file as its CA property says"))
        }
    }
}

fn read_size(text: &str) -> Result<Dimensions, String> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
    sides
        .map(|(width, height)| Dimensions { width, height })
        .ok_or_else(|| format!("SZ is {}; it must be a number", quote(text)))
}

/// Editors for Go name one of its rules, which says nothing here.
fn read_rule(rule: &str) -> Result<Option<&'static str>, String> {
    match NUMBERED_RULES.iter().find(|known| known.0 == rule) {
        None if rule.parse::<i64>().is_ok() => {
            Err(format!("RU is {}, which is no rule that is known; send rules.variant", quote(rule)))
        }
        known => Ok(known.map(|known| known.1).or_else(|| variant_named(rule))),
    }
}

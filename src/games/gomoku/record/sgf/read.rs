//! From a game's main line to a record.

use std::collections::BTreeMap;

use super::tree::{Property, main_lines};
use super::{REASONS, TAGS};
use crate::common::record::{Claim, Header, Record, Source, Word};
use crate::common::text::quote;
use crate::common::{Cell, Dimensions, Player, rows};
use crate::games::gomoku::LETTERS;
use crate::games::gomoku::record::{PASS, record_on, variant_named};
use crate::games::gomoku::rules::VARIANT;

/// Gomoku is 4, but editors for Go write 1, and some for renju write 5.
const GAMES: [&str; 3] = ["1", "4", "5"];
/// Referees write Gomocup's number for the rule.
const NUMBERED_RULES: [(&str, &str); 5] =
    [("0", "freestyle"), ("1", "standard"), ("4", "renju"), ("8", "caro_overline"), ("9", "caro")];

pub(super) fn read(source: &Source<'_>) -> Result<Record, String> {
    let games = main_lines(source.text)?;
    let mut lines = LineFinder { rest: source.text, line: 1 };
    let earlier = games.iter().take(source.number.map_or(0, |number| number - 1)).flatten();
    earlier.filter(|property| matches!(&*property.name, "B" | "W")).for_each(|property| _ = lines.find(property));
    let game = source.pick(games)?;
    let get =
        |name: &str| game.iter().find(|it| it.name == name).map(|it| it.value.trim()).filter(|value| !value.is_empty());

    if let Some(kind) = get("GM").filter(|kind| !GAMES.contains(kind)) {
        return Err(format!("GM is {}, which is another game; Gomoku's is 4", quote(kind)));
    }
    let variant = get("RU").filter(|_| !source.overrides.mentions(VARIANT.name)).map(read_rule).transpose()?.flatten();
    let (mut record, board) = record_on(read_size(get("SZ").unwrap_or("15"))?, variant, source.overrides);
    if ![board.width, board.height].iter().all(|side| (3..=26).contains(side)) {
        return Err(format!("SZ is {}x{}; each side must be from 3 to 26", board.width, board.height));
    }
    let mut play = Play { board, stones: BTreeMap::new(), first: None, moves: Vec::new() };
    for property in game.iter().filter(|property| matches!(&*property.name, "B" | "W" | "AB" | "AW" | "AE" | "PL")) {
        let line = lines.find(property);
        let fault =
            |cause| format!("line {line}: {} {cause}", quote(&format!("{}[{}]", property.name, property.value)));
        play.apply(property, line).map_err(fault)?;
    }
    record.position = play.start();
    let other_rule = get("RU").filter(|rule| read_rule(rule) == Ok(None)).map(|rule| ("Rule", rule));
    let tags = TAGS.iter().filter_map(|&(property, tag)| Some((tag, get(property)?))).chain(other_rule);
    let header = Header {
        players: ["PB", "PW"].map(|name| get(name).unwrap_or_default().to_owned()).into(),
        tags: tags.map(|(tag, value)| (tag.to_owned(), value.to_owned())).collect(),
        result: get("RE").and_then(read_result),
    };
    Ok(Record { moves: play.moves, header, ..record })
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

fn read_result(text: &str) -> Option<Claim> {
    let text = text.to_ascii_uppercase();
    let (winner, how) = match text.split_once('+') {
        Some(("B", how)) => (Player::FIRST, how),
        Some(("W", how)) => (Player::SECOND, how),
        _ => return matches!(text.as_str(), "0" | "DRAW").then_some(Claim::for_no_reason(None)),
    };
    let reason = REASONS.iter().find(|reason| how.starts_with(reason.0)).map_or(Claim::UNKNOWN, |reason| reason.1);
    Some(Claim { winner: Some(winner), reason })
}

/// The set-up stones and the moves, as they are met.
struct Play {
    board: Dimensions,
    stones: BTreeMap<Cell, Player>,
    first: Option<Player>,
    moves: Vec<Word>,
}

impl Play {
    fn apply(&mut self, Property { name, value }: &Property, line: usize) -> Result<(), &'static str> {
        let colour = |text: &str| if text.ends_with(['W', 'w', '2']) { Player::SECOND } else { Player::FIRST };
        match name.as_str() {
            "B" | "W" => self.play(colour(name), value, line),
            "PL" if self.moves.is_empty() => Ok(_ = self.first.insert(colour(value))),
            "PL" => Ok(()),
            _ if !self.moves.is_empty() => Err("changes the board after play has begun"),
            _ => value.split("][").try_for_each(|points| self.set_up(points, (name != "AE").then(|| colour(name)))),
        }
    }

    fn play(&mut self, player: Player, point: &str, line: usize) -> Result<(), &'static str> {
        if self.moves.is_empty() {
            self.first = Some(player);
        } else if self.first.is_some_and(|first| (first.index() + self.moves.len()) % 2 != player.index()) {
            return Err("is a second move in a row by one player, as after a pass, and these rules have none");
        }
        let is_pass = point.is_empty() || (point == "tt" && self.cell(point).is_err());
        self.moves.push(Word { text: if is_pass { PASS.to_owned() } else { self.cell(point)?.to_string() }, line });
        Ok(())
    }

    /// `points` is one point, or two corners of a rectangle.
    fn set_up(&mut self, points: &str, owner: Option<Player>) -> Result<(), &'static str> {
        let (first, last) = points.split_once(':').unwrap_or((points, points));
        let (first, last) = (self.cell(first)?, self.cell(last)?);
        for cell in
            (last.row..=first.row).flat_map(|row| (first.column..=last.column).map(move |column| Cell { column, row }))
        {
            let before = match owner {
                Some(owner) => self.stones.insert(cell, owner),
                None => self.stones.remove(&cell),
            };
            if before.is_some() == owner.is_some() {
                return Err("sets a cell up twice, or clears an empty one");
            }
        }
        Ok(())
    }

    fn cell(&self, point: &str) -> Result<Cell, &'static str> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes() else {
            return Err("is not two small letters");
        };
        let cell = Cell {
            column: usize::from(column - b'a'),
            row: self.board.height.wrapping_sub(usize::from(row - b'a') + 1),
        };
        if self.board.contains(cell) { Ok(cell) } else { Err("is off the board") }
    }

    fn start(&self) -> Option<String> {
        let black = self.stones.values().filter(|&&owner| owner == Player::FIRST).count();
        let first = self.first.unwrap_or(if 2 * black > self.stones.len() { Player::SECOND } else { Player::FIRST });
        let rows = || rows::write(self.board, |cell| self.stones.get(&cell).map(|owner| LETTERS[owner.index()]));
        (!self.stones.is_empty() || first == Player::SECOND).then(|| format!("{} {}", rows(), LETTERS[first.index()]))
    }
}

/// Finds the lines of a main line's properties, which come in the order of the text.
struct LineFinder<'a> {
    rest: &'a str,
    line: usize,
}

impl LineFinder<'_> {
    fn find(&mut self, Property { name, value }: &Property) -> usize {
        // The points of a list come in any order.
        let text = if name.len() == 1 { format!("{name}[{value}]") } else { format!("{name}[") };
        let (before, after) = self.rest.split_once(&text).unwrap_or_default();
        (self.line, self.rest) = (self.line + before.matches('\n').count(), after);
        self.line
    }
}

//! Moves in Portable Tak Notation: `a1`, `Sa1`, `3a1>12`. Text is parsed first, and then checked.

use super::action::{Action, Kind, Play, Spread};
use super::board::Tak;
use super::geometry::{Direction, STRIDE, cell_at};
use crate::common::{Cell, Game, Refusal, set_bits};

/// The signs of [`Direction::ALL`], and the arrows that some programs show instead.
const SIGNS: [[char; 2]; 4] = [['+', '↑'], ['>', '→'], ['-', '↓'], ['<', '←']];
/// Comments on a move, in plain and in typographic form.
const MARKS: [char; 7] = ['*', '\'', '"', '!', '?', '’', '”'];

enum Written {
    Place { cell: Cell, kind: Kind, is_double: bool },
    Spread { origin: Cell, direction: Direction, carried: usize, drops: Vec<usize> },
}

fn parse(text: &str) -> Option<Written> {
    let text = text.trim_end_matches(MARKS).to_ascii_lowercase();
    let (count, text) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    // `c1` is a cell, and `cc1` a capstone on it.
    let (kind, text) = match text.as_bytes() {
        [b'f', b'a'..=b'z', ..] => (Some(Kind::Flat), &text[1..]),
        [b's', b'a'..=b'z', ..] => (Some(Kind::Wall), &text[1..]),
        [b'c', b'a'..=b'z', ..] => (Some(Kind::Capstone), &text[1..]),
        _ => (None, text),
    };
    let (cell, rest) = Cell::read(text)?;
    let mut rest = rest.chars();
    let Some(sign) = rest.next() else {
        let placement = Written::Place { cell, kind: kind.unwrap_or(Kind::Flat), is_double: count == "2" };
        return matches!(count, "" | "2").then_some(placement);
    };
    let direction = Direction::ALL[SIGNS.iter().position(|signs| signs.contains(&sign))?];
    let carried = if count.is_empty() { 1 } else { count.parse().unwrap_or(usize::MAX) };
    let drops: Vec<usize> = rest.map(|digit| Some(digit.to_digit(10)? as usize)).collect::<Option<_>>()?;
    let drops = if drops.is_empty() { vec![carried] } else { drops };
    kind.is_none().then_some(Written::Spread { origin: cell, direction, carried, drops })
}

pub(super) fn looks_like_a_move(text: &str) -> bool {
    parse(text).is_some()
}

/// Whether a move places two stones, as only the first of the opening `double_black_stack` does.
pub(super) fn is_double(text: &str) -> bool {
    matches!(parse(text), Some(Written::Place { is_double: true, .. }))
}

pub(super) fn read(tak: &Tak, text: &str) -> Result<Action, Refusal> {
    match parse(text).ok_or_else(Refusal::unreadable)? {
        Written::Place { is_double: true, .. } if !tak.is_opening() => Err(Refusal::unreadable()),
        Written::Place { cell, kind, is_double } => {
            let index = tak.dimensions().require(cell)?.index(STRIDE);
            if tak.is_opening() && (kind != Kind::Flat || (is_double && tak.stones_placed() == 1)) {
                Err(Refusal::new("opening_flat_only"))
            } else if tak.empty_cells() >> index & 1 == 0 {
                Err(Refusal::new("occupied").at(cell))
            } else if !tak.may_place(kind) {
                Err(Refusal::new("no_reserve"))
            } else {
                Ok(Action::place(index, kind))
            }
        }
        Written::Spread { origin, direction, carried, drops } => check_spread(tak, origin, direction, carried, &drops),
    }
}

fn check_spread(
    tak: &Tak,
    cell: Cell,
    direction: Direction,
    carried: usize,
    drops: &[usize],
) -> Result<Action, Refusal> {
    let origin = tak.dimensions().require(cell)?.index(STRIDE);
    let (Cell { column, row }, distance) = (cell, drops.len());
    tak.dimensions().require(match direction {
        Direction::North => Cell { column, row: row + distance },
        Direction::East => Cell { column: column + distance, row },
        Direction::South => Cell { column, row: row.wrapping_sub(distance) },
        Direction::West => Cell { column: column.wrapping_sub(distance), row },
    })?;
    let refuse = |code| Err(Refusal::new(code).at(cell));
    if tak.is_opening() {
        return refuse("opening_flat_only");
    } else if tak.empty_cells() >> origin & 1 != 0 {
        return refuse("no_piece");
    } else if tak.movable() >> origin & 1 == 0 {
        return refuse("not_yours");
    } else if carried > tak.hand(origin) {
        return refuse("carry_limit");
    } else if drops.contains(&0) || drops.iter().sum::<usize>() != carried {
        return refuse("bad_drops");
    }
    let pattern = drops.iter().rev().fold(0, |pattern: u32, count| (pattern << 1 | 1) << (count - 1)) as u8;
    let action = Action::spread(Spread { origin, direction, pattern });
    match set_bits(direction.run(origin, tak.tops.blockers()).1).next() {
        Some(blocker) if !tak.allows(action) => {
            let kind = if tak.tops.capstones >> blocker & 1 != 0 { "capstone" } else { "wall" };
            Err(Refusal::new("blocked").at(cell_at(blocker)).of_kind(kind))
        }
        _ => Ok(action),
    }
}

pub(super) fn write(tak: &Tak, action: Action) -> String {
    let count = |count: usize| if count == 1 { String::new() } else { count.to_string() };
    match action.play() {
        Play::Place(cell, kind) => format!("{}{}{}", count(tak.stones_placed()), kind.mark(), cell_at(cell)),
        Play::Spread(spread) => {
            let drops = spread.drops().filter(|_| spread.distance() > 1).map(|(_, count)| count.to_string());
            let (carried, sign) = (count(spread.carried()), SIGNS[spread.direction as usize][0]);
            format!("{carried}{}{sign}{}", cell_at(spread.origin), drops.collect::<String>())
        }
    }
}

//! The readers of those fields that are more than a string, a flag or a number.

use serde_json::{Map, Value};

use super::fields::{Fields, Name, mistyped, text};
use super::ranges::SEED;
use super::{Error, Moves, Theme, registry};
use crate::analysis::WinBy;
use crate::common::text::{describe, split_list, trim, unknown_name, whole_number};
use crate::common::{GridCell, GridRow};
use crate::error_code::ErrorCode;
use crate::search::{Algorithm, Goal};

const A_MOVE: &str = r#"a string. Cells are named like "c3": a column from the left, and a row from the bottom"#;

pub(super) fn game(fields: &mut Fields, name: Name) -> Result<String, Error> {
    let no_game = || Error::invalid(name, format!("game is missing; use one of: {}", registry::ids().join(", ")));
    text(fields, name)?.ok_or_else(no_game)
}

pub(super) fn rules(fields: &mut Fields, name: Name) -> Result<Map<String, Value>, Error> {
    match fields.take(name) {
        None => Ok(Map::new()),
        Some(Value::Object(rules)) => Ok(rules),
        Some(other) => Err(mistyped(name, &other, "an object")),
    }
}

/// The field `move`, which Rust cannot call so.
pub(super) fn one_move(fields: &mut Fields, _: Name) -> Result<String, Error> {
    match fields.take("move") {
        Some(Value::String(mv)) => Ok(mv),
        Some(other) => Err(mistyped("move", &other, A_MOVE)),
        None => Err(Error::invalid("move", "move is missing; send the move to judge")),
    }
}

pub(super) fn moves(fields: &mut Fields, name: Name) -> Result<Option<Moves>, Error> {
    let entry = |(index, value): (usize, Value)| match value {
        Value::String(text) => Ok(text),
        other => Err(mistyped(&format!("{name}[{index}]"), &other, A_MOVE).at(&[name, &index.to_string()])),
    };
    match fields.take(name) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(Moves::Text(text))),
        Some(Value::Array(list)) => {
            Ok(Some(Moves::List(list.into_iter().enumerate().map(entry).collect::<Result<_, _>>()?)))
        }
        Some(other) => Err(mistyped(name, &other, "an array of moves, or one string of them")),
    }
}

/// An array of cells or moves, or one string of them.
pub(super) fn words(fields: &mut Fields, name: Name) -> Result<Option<Vec<String>>, Error> {
    Ok(moves(fields, name)?.map(|given| match given {
        Moves::List(list) => list,
        Moves::Text(text) => split_list(&text).map(str::to_owned).collect(),
    }))
}

pub(super) fn theme(fields: &mut Fields, name: Name) -> Result<Option<Theme>, Error> {
    one_of(fields, name, &[("light", Theme::Light), ("dark", Theme::Dark)])
}

pub(super) fn algorithm(fields: &mut Fields, name: Name) -> Result<Option<Algorithm>, Error> {
    text(fields, name)?.map(|text| read_algorithm(&text).map_err(|detail| Error::invalid(name, detail))).transpose()
}

pub(crate) fn read_algorithm(name: &str) -> Result<Algorithm, String> {
    let found = Algorithm::ALL.into_iter().find(|algorithm| algorithm.name().eq_ignore_ascii_case(trim(name)));
    found.ok_or_else(|| unknown_name("algorithm", name, &Algorithm::ALL.map(Algorithm::name)))
}

pub(super) fn goal(fields: &mut Fields, name: Name) -> Result<Option<Goal>, Error> {
    one_of(fields, name, &[("best", Goal::Best), ("balance", Goal::Balance)])
}

pub(super) fn win_by(fields: &mut Fields, name: Name) -> Result<Option<WinBy>, Error> {
    one_of(fields, name, &[("any", WinBy::Any), ("threats", WinBy::Threats), ("fours", WinBy::Fours)])
}

fn one_of<T: Copy>(fields: &mut Fields, name: Name, choices: &[(&str, T)]) -> Result<Option<T>, Error> {
    let read = |text: String| {
        let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(trim(&text))).map(|choice| choice.1);
        let names: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
        found.ok_or_else(|| Error::invalid(name, unknown_name(name, &text, &names)))
    };
    text(fields, name)?.map(read).transpose()
}

/// A seed, or a date such as `2027-01-31` for the number of its digits.
pub(super) fn seed_or_date(fields: &mut Fields, name: Name) -> Result<Option<u32>, Error> {
    let Some(value) = fields.take(name) else { return Ok(None) };
    let date = value.as_str().map(trim).filter(|text| text.split('-').map(str::len).eq([4, 2, 2]));
    let number = date.map_or_else(|| whole_number(&value), |date| date.replace('-', "").parse().ok());
    number.and_then(|number| u32::try_from(number).ok()).map(Some).ok_or_else(|| SEED.fault(&value))
}

pub(super) fn board(fields: &mut Fields, name: Name) -> Result<Option<Vec<GridRow>>, Error> {
    fields.take(name).map(read_rows).transpose()
}

fn read_rows(board: Value) -> Result<Vec<GridRow>, Error> {
    let Value::Array(rows) = board else { return Err(mistyped("board", &board, "an array of rows")) };
    let read_row = |(index, row): (usize, Value)| {
        let fault = |verb: &str, value: &Value, allowed: &str| {
            let detail = format!("board: row {} from the top {verb} {}; {allowed}", index + 1, describe(value));
            Error::new(ErrorCode::InvalidPosition, detail).at(&["board"])
        };
        let read_cell = |cell: Value| match (whole_number(&cell), cell) {
            (_, Value::Null) => Ok(None),
            (_, Value::String(text)) => Ok(Some(GridCell::Text(text))),
            (Some(number), _) => Ok(Some(GridCell::Number(number))),
            (None, other) => Err(fault("holds", &other, "a cell is a string, a whole number or null")),
        };
        match row {
            Value::String(text) => Ok(GridRow::Text(text)),
            Value::Array(cells) => cells.into_iter().map(read_cell).collect::<Result<_, _>>().map(GridRow::Cells),
            other => Err(fault("is", &other, "a row is an array of cells, or a string")),
        }
    };
    rows.into_iter().enumerate().map(read_row).collect()
}

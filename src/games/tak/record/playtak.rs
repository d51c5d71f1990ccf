//! The notation of playtak.com's server, `P A1,P C3 W,M A1 C1 1 2`, alone or in a row of its database as JSON.

use std::ops::Range;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Deserializer, Map, Value};

use crate::common::Cell;
use crate::common::record::{Format, Header, Record, Source, Tags, Tree, tagged};
use crate::common::text::{quote, whole_number};
use crate::games::tak::rules::{CAPSTONES, KOMI, OPENING, SIZE, STONES};

pub(super) const NOTATION: Format = Format::new(
    "playtak",
    "playtak's server notation",
    |text| matches!(text.split_whitespace().next(), Some("P" | "p")),
    |source| read_notation(source.text, source),
);
pub(super) const ROW: Format =
    Format { first_game: first_row, ..Format::new("playtak_row", "a row of playtak's database", is_row, read_row) };

type Row = Map<String, Value>;

fn read_notation(notation: &str, source: &Source<'_>) -> Result<Record, String> {
    let mut tree = Tree::default();
    for (text, line) in notation.lines().zip(source.first_line..) {
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let fault =
                || format!("line {line}: {} is no move; they look like P A1, P A1 W and M A1 C1 1 2", quote(item));
            tree.push(translate(&item.to_ascii_lowercase()).ok_or_else(fault)?, line);
            tree.check_size()?;
        }
    }
    let hint = "This notation gives no size, so it was read as 5x5. If that is wrong, send rules.size.";
    Ok(Record { tree, hint: (!source.overrides.mentions(SIZE.name)).then_some(hint), ..Record::default() })
}

/// The same move in PTN.
fn translate(item: &str) -> Option<String> {
    let cell = |text: &str| Cell::read(text).filter(|(_, rest)| rest.is_empty()).map(|(cell, _)| cell);
    match item.split_whitespace().collect::<Vec<_>>()[..] {
        ["p", at] => Some(cell(at)?.to_string()),
        ["p", at, "w"] => Some(format!("S{}", cell(at)?)),
        ["p", at, "c"] => Some(format!("C{}", cell(at)?)),
        ["m", from, to, ref drops @ ..] if !drops.is_empty() => {
            let (from, to, steps) = (cell(from)?, cell(to)?, drops.len());
            let sign = match (from.column.abs_diff(to.column), from.row.abs_diff(to.row)) {
                (0, rows) if rows == steps => ['-', '+'][usize::from(to.row > from.row)],
                (columns, 0) if columns == steps => ['<', '>'][usize::from(to.column > from.column)],
                _ => return None,
            };
            let carried: Option<u32> = drops.iter().map(|count| count.parse::<char>().ok()?.to_digit(10)).sum();
            Some(format!("{}{from}{sign}{}", carried?, drops.concat()))
        }
        _ => None,
    }
}

/// Rows may stand in an array, or one after another.
fn skip_to_row(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_whitespace() || "[],\u{feff}".contains(letter))
}

/// It tells a row from a comment of PTN's by the colon after its first key.
fn is_row(text: &str) -> bool {
    let key = skip_to_row(text).strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.and_then(|key| key.split_once('"')).is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// A row with its keys in small letters, and what follows it.
fn parse_row(text: &str) -> serde_json::Result<(Row, &str)> {
    let text = skip_to_row(text);
    let mut rows = Deserializer::from_str(text).into_iter::<Row>();
    let row = rows.next().transpose()?.unwrap_or_default();
    Ok((row.into_iter().map(|(key, value)| (key.to_lowercase(), value)).collect(), &text[rows.byte_offset()..]))
}

fn first_row(text: &str) -> Option<Range<usize>> {
    // A row holds no other object, so a faulty one ends at the next brace.
    let rest = parse_row(text).map_or_else(|_| skip_to_row(text).get(1..), |(_, rest)| Some(rest))?;
    Some(0..text.len() - rest.len() + rest.find('{')?)
}

fn read_row(source: &Source<'_>) -> Result<Record, String> {
    let (row, _) = parse_row(source.text).map_err(|fault| format!("the row is not JSON: {fault}"))?;
    let notation = row.get("notation").and_then(Value::as_str).ok_or("the row has no notation, so it is no game")?;
    let mut record = read_notation(notation, source)?;
    // -1 leaves the usual number, and komi counts in halves.
    let number =
        |key| field(&row, key).map(|text| text.parse().map_or_else(|_| text.into(), |number: f64| Value::from(number)));
    let komi = number("komi").map(|halves| halves.as_f64().map_or(halves, |halves| (halves / 2.0).into()));
    let count = |key| number(key).filter(|count| *count != -1.0);
    let opening = field(&row, "opening").map(|name| name.replace([' ', '-'], "_").into());
    let rules = [
        (SIZE, number("size")),
        (KOMI, komi),
        (STONES, count("pieces")),
        (CAPSTONES, count("capstones")),
        (OPENING, opening),
    ];
    record.rules.extend(rules.into_iter().filter_map(|(rule, value)| Some((rule.name.to_owned(), value?))));
    record.hint = record.hint.filter(|_| !record.rules.contains_key(SIZE.name));
    record.header = Header {
        players: ["player_white", "player_black"].map(|key| field(&row, key).unwrap_or_default()).into(),
        tags: tags_of(&row),
        result: field(&row, "result").and_then(|text| tagged::read_result(&text)?),
    };
    Ok(record)
}

/// Exports of the database give numbers with quotes or without.
fn field(row: &Row, key: &str) -> Option<String> {
    let value = row.get(key).filter(|value| !value.is_null())?;
    Some(value.as_str().map_or_else(|| value.to_string(), str::to_owned)).filter(|text| !text.is_empty())
}

/// Those that playtak gives its own PTN.
fn tags_of(row: &Row) -> Tags {
    const LATEST_DATE_MS: i64 = 1 << 45;
    let number = |key| whole_number(&field(row, key)?.parse().ok()?).filter(|&number| number > 0);
    let date = number("date")
        .filter(|&date| date < LATEST_DATE_MS)
        .map(|date| UNIX_EPOCH + Duration::from_millis(date as u64));
    let date = date.map(|date| humantime::format_rfc3339_seconds(date).to_string());
    let increment = number("timerinc").map(|seconds| format!(" +{seconds}")).unwrap_or_default();
    let tags = [
        ("PlayTakID", field(row, "id")),
        ("Date", date.as_ref().map(|date| date[..10].replace('-', "."))),
        ("Time", date.as_ref().map(|date| date[11..19].to_owned())),
        ("Rating1", number("rating_white").map(|rating| rating.to_string())),
        ("Rating2", number("rating_black").map(|rating| rating.to_string())),
        ("Clock", number("timertime").map(|seconds| format!("{}:{}{increment}", seconds / 60, seconds % 60))),
    ];
    tags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
}

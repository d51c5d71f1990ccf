//! The notation of playtak.com's server: `P A1,P C3 W,M A1 C1 1 2`.

use crate::common::Cell;
use crate::common::record::{Format, Record, Source, Word};
use crate::common::text::quote;
use crate::games::tak::rules::SIZE;

pub(in crate::games::tak) const FORMAT: Format = Format {
    id: "playtak",
    name: "playtak's server notation",
    fits: |text| matches!(text.split_whitespace().next(), Some("P" | "p")),
    read,
    write: None,
};

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut record = Record::default();
    for (text, line) in source.text.lines().zip(1..) {
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let fault =
                || format!("line {line}: {} is no move; they look like P A1, P A1 W and M A1 C1 1 2", quote(item));
            record.moves.push(Word { text: translate(&item.to_ascii_lowercase()).ok_or_else(fault)?, line });
        }
    }
    if !source.overrides.mentions(SIZE.name) {
        record.hint = Some("This notation gives no size, so it was read as 5x5. If that is wrong, send rules.size.");
    }
    source.pick(vec![record])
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

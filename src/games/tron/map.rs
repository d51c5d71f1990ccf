//! The maps of the 2010 AI Challenge.

use super::rules::SIMULTANEOUS;
use super::{HEADS, WALL};
use crate::common::record::{Format, Record, Source};
use crate::common::rows;
use crate::common::text::{quote, trim};

pub(super) const FORMAT: Format = Format::new(
    "map",
    "a map of the 2010 AI Challenge",
    |text| text.starts_with(|letter: char| letter.is_ascii_digit() || letter == WALL),
    read,
);

fn read(source: &Source<'_>) -> Result<Record, String> {
    let mut lines = source.text.lines().filter(|line| !line.is_empty()).skip_while(|line| trim(line).is_empty());
    let header = lines.next().map(trim).unwrap_or_default();
    let sizes: Result<Vec<usize>, _> = header.split_whitespace().map(str::parse).collect();
    let Ok(&[width, height]) = sizes.as_deref() else {
        return Err(format!("the first line is {}; a map starts with its width and height", quote(header)));
    };
    let rows = lines
        .by_ref()
        .take(height)
        .zip(1..)
        .map(|(line, number)| read_row(line, width).map_err(|fault| format!("row {number} from the top {fault}")));
    let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
    let found = rows.len() + lines.filter(|line| !trim(line).is_empty()).count();
    if found != height {
        return Err(format!("the map has {found} rows, but its first line says {height}"));
    }
    let rules = [(SIMULTANEOUS.name.to_owned(), true.into())].into_iter().collect();
    Ok(Record { rules, position: Some(rows.join("/")), ..Record::default() })
}

fn read_row(line: &str, width: usize) -> Result<String, String> {
    let length = line.trim_end().chars().count().max(line.chars().count().min(width));
    if length != width {
        return Err(format!("has {length} cells, but the first line says {width}"));
    }
    let letter = |letter: char| match letter {
        '#' => Ok(WALL),
        ' ' => Ok(rows::EMPTY),
        '1' => Ok(HEADS[0]),
        '2' => Ok(HEADS[1]),
        _ => Err(format!("holds {}; a map has #, spaces, 1 and 2", quote(&letter.to_string()))),
    };
    line.chars().take(width).map(letter).collect()
}

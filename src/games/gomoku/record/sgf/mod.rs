//! SGF files, by the specification of FF\[4\]. A point is two letters, for its column and for its row from the top.

mod header;
mod moves;
mod parser;
mod read;
mod write;

use crate::common::record::Format;

pub(super) const FORMAT: Format = Format {
    first_game: parser::first_game,
    write: Some(write::write),
    ..Format::new("sgf", "SGF", |text| parser::after_opening(text).is_some(), read::read)
};

const COLOURS: [&str; 2] = ["B", "W"];
/// Each player's time left.
const CLOCKS: [&str; 2] = ["BL", "WL"];
/// Each mark as a property with its value.
const MARKS: [(&str, &str, &str); 6] =
    [("!", "TE", "1"), ("!!", "TE", "2"), ("?", "BM", "1"), ("??", "BM", "2"), ("!?", "IT", ""), ("?!", "DO", "")];
/// The properties that make the game what it is, or say how its file is written. No note holds one.
const STRUCTURE: [&str; 12] = ["B", "W", "AB", "AW", "AE", "PL", "GM", "FF", "CA", "AP", "SZ", "RU"];

/// A property as it is written. Nothing, if the text is empty.
fn property(name: &str, text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace(']', "\\]");
    if text.is_empty() { String::new() } else { format!("{name}[{escaped}]") }
}

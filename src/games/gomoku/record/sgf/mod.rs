//! SGF files. A point is two letters, for its column and for its row from the top.

mod read;
mod tree;
mod write;

use crate::common::record::Format;

pub(in crate::games::gomoku) const FORMAT: Format = Format {
    id: "sgf",
    name: "SGF",
    fits: |text| text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')),
    read: read::read,
    write: Some(write::write),
};

/// The properties that describe a game, each with its name as a tag.
const TAGS: [(&str, &str); 14] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("GN", "Name"),
    ("BR", "Rating1"),
    ("WR", "Rating2"),
    ("TM", "TimeControl"),
    ("ON", "OpeningName"),
    ("SO", "Source"),
    ("US", "User"),
    ("AN", "Annotator"),
    ("CP", "Copyright"),
    ("GC", "Comment"),
];

/// What follows `B+` or `W+` in a result.
const REASONS: [(&str, &str); 3] = [("R", "resignation"), ("T", "time"), ("F", "forfeit")];

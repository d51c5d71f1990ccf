//! RenjuNet's XML: a `<game>` by itself, or a database in which games refer to players, rules and tournaments by id.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{record_on, variant_named};
use crate::common::record::{Claim, Format, Header, Record, Source, Word};
use crate::common::{Dimensions, Player};

pub(in crate::games::gomoku) const FORMAT: Format =
    Format { id: "renjunet", name: "RenjuNet's XML", fits: |text| text.starts_with('<'), read, write: None };

/// The `category` of the rules that are Gomoku's, in which exactly five wins.
const GOMOKU_CATEGORY: &str = "2";

type Attributes = HashMap<String, String>;

#[derive(Default)]
struct Database {
    games: Vec<(Attributes, Vec<Word>)>,
    /// The other elements, by their name and id.
    entries: HashMap<(String, String), Attributes>,
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let Database { games, entries } = Database::read(source.text)?;
    let (game, moves) = source.pick(games)?;
    let look_up = |kind: &str, role: &str, attribute: &str| {
        entries.get(&(kind.to_owned(), game.get(role)?.clone()))?.get(attribute).map(String::as_str)
    };
    let rule = look_up("rule", "rule", "name").unwrap_or_default();
    let is_gomoku =
        look_up("rule", "rule", "category") == Some(GOMOKU_CATEGORY) || rule.to_lowercase().contains("gomoku");
    let variant = variant_named(rule).unwrap_or(if is_gomoku { "standard" } else { "renju" });
    let name = |colour| {
        ["name", "surname"].iter().filter_map(|part| look_up("player", colour, part)).collect::<Vec<_>>().join(" ")
    };
    let tags = [
        ("Event", look_up("tournament", "tournament", "name")),
        ("Round", game.get("round").map(String::as_str)),
        ("Rule", Some(rule)),
    ];
    let tags = tags
        .into_iter()
        .filter_map(|(name, value)| Some((name.to_owned(), value.filter(|value| !value.is_empty())?.to_owned())));
    let result = match game.get("bresult").and_then(|score| score.parse::<f64>().ok()) {
        Some(1.0) => Some(Some(Player::FIRST)),
        Some(0.0) => Some(Some(Player::SECOND)),
        Some(0.5) => Some(None),
        _ => None,
    };
    let header = Header {
        players: ["black", "white"].map(name).into(),
        tags: tags.collect(),
        result: result.map(Claim::for_no_reason),
    };
    Ok(Record { moves, header, ..record_on(Dimensions::square(15), Some(variant), source.overrides).0 })
}

impl Database {
    fn read(text: &str) -> Result<Self, String> {
        let (mut reader, mut database) = (Reader::from_str(text), Self::default());
        let (mut line, mut offset, mut depth, mut is_in_moves) = (1, 0, 0_usize, false);
        loop {
            let fault =
                |cause: &dyn std::fmt::Display| format!("line {line}: the XML is faulty: {:.100}", cause.to_string());
            match reader.read_event().map_err(|cause| fault(&cause))? {
                Event::Start(element) => {
                    (depth, is_in_moves) = (depth + 1, element.name().0 == "move");
                    database.add(&element).map_err(|cause| fault(&cause))?;
                }
                Event::Empty(element) => database.add(&element).map_err(|cause| fault(&cause))?,
                Event::End(_) => (depth, is_in_moves) = (depth.saturating_sub(1), false),
                Event::Text(words) if is_in_moves => database.add_moves(&words, line),
                Event::CData(words) if is_in_moves => database.add_moves(&words, line),
                Event::Eof if depth > 0 => return Err(fault(&"it ends inside an element")),
                Event::Eof => return Ok(database),
                _ => {}
            }
            let read = reader.buffer_position() as usize;
            line += text.as_bytes()[offset..read].iter().filter(|&&byte| byte == b'\n').count();
            offset = read;
        }
    }

    fn add(&mut self, element: &BytesStart<'_>) -> quick_xml::Result<()> {
        let mut attributes = Attributes::new();
        // The check for repeated attributes takes quadratic time.
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute?;
            attributes
                .insert(attribute.key.0.to_owned(), attribute.normalized_value(XmlVersion::default())?.into_owned());
        }
        match (element.name().0, attributes.get("id").cloned()) {
            ("game", _) => self.games.push((attributes, Vec::new())),
            (name, Some(id)) => drop(self.entries.insert((name.to_owned(), id), attributes)),
            _ => {}
        }
        Ok(())
    }

    fn add_moves(&mut self, text: &str, first_line: usize) {
        let Some((_, moves)) = self.games.last_mut() else { return };
        for (words, line) in text.lines().zip(first_line..) {
            moves.extend(words.split_whitespace().map(|word| Word { text: word.to_owned(), line }));
        }
    }
}

//! RenjuNet's XML: a `<game>` by itself, or a database in which games refer to players, rules and tournaments by id.

use std::collections::HashMap;
use std::ops::Range;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::rule_names::variant_named;
use super::{FOUL, played_board, with_rules};
use crate::common::record::{Claim, Format, Header, Record, Source, Tree};
use crate::common::text::strip_prefix_ignoring_case;
use crate::common::{Dimensions, Player};
use crate::games::gomoku::notation::PASS;

pub(super) const FORMAT: Format =
    Format { first_game, ..Format::new("renjunet", "RenjuNet's XML", |text| text.starts_with('<'), read) };

/// A game's other attributes, each with its name as a tag.
const TAGS: [(&str, &str); 6] = [
    ("id", "RenjuNetID"),
    ("round", "Round"),
    ("swap", "Swap"),
    ("alt", "Alternatives"),
    ("btime", "Time1"),
    ("wtime", "Time2"),
];
/// The `category` of the rules that are Gomoku's, in which exactly five wins.
const GOMOKU_CATEGORY: &str = "2";

type Attributes = HashMap<String, String>;

#[derive(Default)]
struct Database {
    /// The game that is wanted.
    game: Option<Attributes>,
    tree: Tree,
    info: String,
    /// The other elements, by their name and id.
    entries: HashMap<(String, String), Attributes>,
    games: usize,
}

fn first_game(text: &str) -> Option<Range<usize>> {
    let is_game = |&start: &usize| {
        let rest = strip_prefix_ignoring_case(&text[start..], "<game");
        rest.is_some_and(|rest| rest.starts_with(|next: char| next.is_whitespace() || next == '>'))
    };
    let mut comment_end = 0;
    let is_outside_comments = |&start: &usize| {
        if start >= comment_end && text[start..].starts_with("<!--") {
            comment_end = text[start..].find("-->").map_or(text.len(), |length| start + length);
        }
        start >= comment_end
    };
    let mut starts = text.match_indices('<').map(|(start, _)| start).filter(is_outside_comments).filter(is_game);
    Some(starts.next()?..starts.next()?)
}

fn read(source: &Source<'_>) -> Result<Record, String> {
    let Database { game, mut tree, info, entries, .. } = Database::read(source.file, source.index)?;
    let game = game.filter(|game| !game.is_empty() || tree.size() > 1).ok_or(Record::NO_GAME)?;
    tree[Tree::ROOT].note.add_comment(&info);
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
    let own = TAGS.map(|(attribute, tag)| (tag, game.get(attribute).map(String::as_str)));
    let tags = [("Event", look_up("tournament", "tournament", "name")), ("Rule", Some(rule))].into_iter().chain(own);
    let tags =
        tags.filter_map(|(name, value)| Some((name.to_owned(), value.filter(|value| !value.is_empty())?.to_owned())));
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
    let board = played_board(Dimensions::square(15), source.overrides);
    Ok(with_rules(
        Record { tree, header, forfeits: FOUL, ..Record::default() },
        Some(board),
        Some(variant),
        source.overrides,
    ))
}

impl Database {
    /// The elements around the games need not be closed, since a long file is read a game at a time.
    fn read(text: &str, wanted: usize) -> Result<Self, String> {
        let mut database = Self::default();
        // A fault in a later game is not this one's.
        database
            .add_all(text, wanted)
            .or_else(|fault| if database.games > wanted + 1 { Ok(()) } else { Err(fault) })?;
        Ok(database)
    }

    fn add_all(&mut self, text: &str, wanted: usize) -> Result<(), String> {
        let mut reader = Reader::from_str(text);
        let (mut line, mut offset, mut open) = (1, 0, Vec::<String>::new());
        loop {
            let fault =
                |cause: &dyn std::fmt::Display| format!("line {line}: the XML is faulty: {:.100}", cause.to_string());
            let inside = open.last().filter(|_| self.games == wanted + 1).map_or("", String::as_str);
            let is_in_game = || open.iter().rev().take(2).any(|name| name == "game");
            match reader.read_event().map_err(|cause| fault(&cause))? {
                Event::Start(element) => open.push(self.add(&element, wanted).map_err(|cause| fault(&cause))?),
                Event::Empty(element) => drop(self.add(&element, wanted).map_err(|cause| fault(&cause))?),
                Event::End(_) => drop(open.pop()),
                Event::Text(words) if inside == "move" => self.add_moves(&words, line)?,
                Event::CData(words) if inside == "move" => self.add_moves(&words, line)?,
                Event::Text(words) if inside == "info" && is_in_game() => self.info += &words,
                Event::CData(words) if inside == "info" && is_in_game() => self.info += &words,
                Event::GeneralRef(name) if inside == "info" && is_in_game() => {
                    self.info += &unescape(&format!("&{};", &*name)).map_err(|cause| fault(&cause))?;
                }
                Event::Eof if is_in_game() => return Err(fault(&"it ends inside a game")),
                Event::Eof => return Ok(()),
                _ => {}
            }
            let read = reader.buffer_position() as usize;
            line += text.as_bytes()[offset..read].iter().filter(|&&byte| byte == b'\n').count();
            offset = read;
        }
    }

    /// Returns the element's name.
    fn add(&mut self, element: &BytesStart<'_>, wanted: usize) -> quick_xml::Result<String> {
        let (name, mut attributes) = (element.name().0.to_lowercase(), Attributes::new());
        self.games += usize::from(name == "game");
        // The check for repeated attributes takes quadratic time.
        for attribute in element.attributes().with_checks(false) {
            let attribute = attribute?;
            attributes.insert(
                attribute.key.0.to_lowercase(),
                attribute.normalized_value(XmlVersion::default())?.into_owned(),
            );
        }
        if name == "game" {
            self.game = if self.games == wanted + 1 { Some(attributes) } else { self.game.take() };
        } else if let Some(id) = attributes.get("id").cloned() {
            self.entries.insert((name.clone(), id), attributes);
        }
        Ok(name)
    }

    fn add_moves(&mut self, text: &str, first_line: usize) -> Result<(), String> {
        for (words, line) in text.lines().zip(first_line..) {
            for word in words.split_whitespace() {
                self.tree.push(if matches!(word, "-" | "--") { PASS } else { word }, line);
                self.tree.check_size()?;
            }
        }
        Ok(())
    }
}

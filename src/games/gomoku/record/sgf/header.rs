//! The properties that describe a game, to and from its header.

use std::collections::HashSet;

use super::parser::Property;
use super::{COLOURS, property};
use crate::common::Player;
use crate::common::record::{Claim, Header, LeftOut};
use crate::common::text::one_line;

const NAMES: [&str; 2] = ["PB", "PW"];
const RESULT: &str = "RE";
const COMMENT: &str = "GC";
/// Each property with its name as a tag.
const TAGS: [(&str, &str); 17] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("GN", "Name"),
    ("BR", "Rating1"),
    ("WR", "Rating2"),
    ("BT", "Team1"),
    ("WT", "Team2"),
    ("TM", "TimeControl"),
    ("OT", "Overtime"),
    ("ON", "OpeningName"),
    ("SO", "Source"),
    ("US", "User"),
    ("AN", "Annotator"),
    ("CP", "Copyright"),
    (COMMENT, "Comment"),
];
/// What follows `B+` or `W+` in a result.
const REASONS: [(&str, &str); 3] = [("R", "resignation"), ("T", "time"), ("F", "forfeit")];

/// A name with a digit is none in SGF, though the ORC server writes `5A`. It is kept as a tag.
fn tag_of(name: &str) -> Option<&str> {
    let known = TAGS.iter().find(|known| known.0 == name).map(|known| known.1);
    known.or(name.contains(|letter: char| letter.is_ascii_digit()).then_some(name))
}

pub(super) fn holds(property: &Property<'_>) -> bool {
    NAMES.contains(&&*property.name) || property.name == RESULT || tag_of(&property.name).is_some()
}

pub(super) fn read(main_line: &[&Property<'_>]) -> Header {
    let get = |name: &str| main_line.iter().find(|property| property.name == name).map(|found| found.simple_text());
    let tag = |property: &&Property<'_>| {
        let value = if property.name == COMMENT { property.text().trim().to_owned() } else { property.simple_text() };
        Some((tag_of(&property.name)?.to_owned(), value)).filter(|tag| !tag.1.is_empty())
    };
    let stated = get(RESULT).filter(|text| !matches!(text.as_str(), "" | "?"));
    let (result, is_understood) = stated.as_deref().map_or((None, true), read_result);
    let outcome = stated.filter(|_| !is_understood).map(|text| (Header::OUTCOME.to_owned(), text));
    Header {
        players: NAMES.map(|name| get(name).unwrap_or_default()).into(),
        tags: main_line.iter().filter(|property| holds(property)).filter_map(tag).chain(outcome).collect(),
        result,
    }
}

/// The result, and whether it says all that the text does.
fn read_result(text: &str) -> (Option<Claim>, bool) {
    let text = text.to_ascii_lowercase();
    let (winner, how) = match text.split_once('+') {
        Some(("b", how)) => (Player::FIRST, how.trim()),
        Some(("w", how)) => (Player::SECOND, how.trim()),
        _ if matches!(text.as_str(), "0" | "draw") => return (Some(Claim::for_no_reason(None)), true),
        _ => return (None, false),
    };
    let is_meant = |reason: &&str| !how.is_empty() && (reason.starts_with(how) || how.starts_with(reason));
    let reason = REASONS.iter().map(|known| known.1).find(is_meant);
    (Some(Claim { winner: Some(winner), reason: reason.unwrap_or(Claim::UNKNOWN) }), reason.is_some() || how.is_empty())
}

/// Tags that SGF has no property for, or whose value it does not allow there, go into its comment on the game.
pub(super) fn write(header: &Header, left_out: &mut LeftOut) -> Vec<String> {
    let names = NAMES.iter().zip(Player::BOTH).map(|(name, player)| property(name, &one_line(header.name(player))));
    let mut properties: Vec<String> = names.collect();
    properties.extend(header.result.map(|claim| property(RESULT, &write_result(claim, left_out))));
    let (mut comment, mut written) = (Vec::new(), HashSet::new());
    for (tag, value) in &header.tags {
        let name = TAGS.iter().find(|known| known.1.eq_ignore_ascii_case(tag)).map(|known| known.0);
        let allowed = match name {
            Some("DT") => date(value),
            Some("TM") => value.chars().all(|letter| letter.is_ascii_digit() || letter == '.').then(|| value.clone()),
            _ => Some(one_line(value)),
        };
        match name.zip(allowed) {
            Some((COMMENT, _)) => comment.insert(0, value.clone()),
            Some((name, value)) if written.insert(name) => properties.push(property(name, &value)),
            _ => comment.push(format!("{tag}: {value}")),
        }
    }
    properties.push(property(COMMENT, &comment.join("\n")));
    properties
}

fn write_result(claim: Claim, left_out: &mut LeftOut) -> String {
    let how = REASONS.iter().find(|known| known.1 == claim.reason && claim.winner.is_some()).map(|known| known.0);
    left_out.add_if(how.is_none() && claim.unseen_reason().is_some(), "termination");
    claim.winner.map_or_else(|| "0".to_owned(), |winner| format!("{}+{}", COLOURS[winner.side()], how.unwrap_or("")))
}

/// As `YYYY-MM-DD` or its first parts, if the text has such a date, and nothing more.
fn date(text: &str) -> Option<String> {
    let parts: Vec<&str> =
        text.split(['.', '/', '-', '?', ' ', '年', '月', '日']).filter(|part| !part.is_empty()).collect();
    let number = |text: &str, most: u8| text.parse().ok().filter(|number| (1..=most).contains(number));
    let is_year = |text: &str| text.len() == 4 && text.bytes().all(|digit| digit.is_ascii_digit());
    match parts[..] {
        [year, ..] if !is_year(year) => None,
        // Several days, as SGF itself lists them.
        _ if text.contains(',') => {
            text.chars().all(|sign| sign.is_ascii_digit() || "-,".contains(sign)).then(|| text.to_owned())
        }
        [year] => Some(year.to_owned()),
        [year, month] if !text.contains("?.") => Some(format!("{year}-{:02}", number(month, 12)?)),
        [year, month, day] => Some(format!("{year}-{:02}-{:02}", number(month, 12)?, number(day, 31)?)),
        _ => None,
    }
}

//! Game files in and out, and the history of a game.

mod check;
mod header;
mod lists;
mod log;
mod pgn;

pub(super) use check::Dropped;
pub(super) use header::read_header;
pub(super) use log::Log;

use super::{Error, registry};
use crate::common::record::{Format, Record, Source, link, tagged};
use crate::common::text::trim;
use crate::common::{GivenRules, Spec};
use crate::error_code::ErrorCode;

/// A game's own formats, and then the one that all games have.
pub(crate) fn formats(game: &Spec) -> impl Iterator<Item = &'static Format> + use<> {
    game.formats.iter().chain([&pgn::FORMAT])
}

/// Text with the line ends that readers expect.
pub(crate) fn normalise(text: &str) -> String {
    // Old editors end a file with Ctrl-Z.
    text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Each game that normalised text may be a file of, with its format.
pub(crate) fn candidates(text: &str) -> Vec<(&'static Spec, &'static Format)> {
    let games = registry::GAMES.iter().map(|game| game.spec);
    let own = games.filter_map(|game| Some((game, game.formats.iter().find(|format| (format.fits)(trim(text)))?)));
    let (own, tags): (Vec<_>, _) = (own.collect(), tagged::leading_tags(text));
    let has_tag = |name: &&str| tags.iter().any(|tag| tag.0.eq_ignore_ascii_case(name));
    let by_tags: Vec<_> = own.iter().copied().filter(|(_, format)| format.own_tags.iter().any(has_tag)).collect();
    match pgn::game_named(&tags) {
        Some(game) if pgn::has_rules(&tags) || by_tags.is_empty() => vec![(game, &pgn::FORMAT)],
        _ if by_tags.is_empty() => own,
        _ => by_tags,
    }
}

/// Reads one game of a file in any format.
pub(crate) fn read(game: &Spec, text: &str, number: Option<usize>, overrides: &GivenRules) -> Result<Record, Error> {
    let fault = |detail: String| Error::new(ErrorCode::InvalidPosition, format!("record: {detail}")).at(&["record"]);
    let file = &normalise(text);
    // In pgn, each game of a file may be another.
    let is_pgn = candidates(file).first().is_some_and(|found| found.1.id == pgn::FORMAT.id);
    let format = if is_pgn { &pgn::FORMAT } else { format_for(game, file).map_err(fault)? };
    let mut starts = vec![0];
    while let Some(first) = (format.first_game)(&file[starts[starts.len() - 1]..]) {
        starts.push(starts[starts.len() - 1] + first.end);
    }
    let (count, index) = (starts.len(), number.map_or(0, |number| number - 1));
    if number.is_none() && count > 1 {
        let detail = format!("the file holds {count} games; choose one with record_game, from 1");
        return Err(Error { record_games: Some(count as u32), ..fault(detail) });
    } else if index >= count {
        let games = if count == 1 { "one game".to_owned() } else { format!("{count} games") };
        return Err(fault(format!("record_game is {}, but the file holds {games}", index + 1)));
    }
    let text = &file[starts[index]..starts.get(index + 1).copied().unwrap_or(file.len())];
    let source = Source { text, first_line: 1 + file[..starts[index]].matches('\n').count(), file, index, overrides };
    let format = if is_pgn { format_for(game, text).map_err(fault)? } else { format };
    (format.read)(&source).map_err(fault)
}

fn format_for(game: &Spec, text: &str) -> Result<&'static Format, String> {
    let candidates = candidates(text);
    if let Some(&(_, format)) = candidates.iter().find(|found| found.0.id == game.id) {
        return Ok(format);
    }
    // Moves alone may fit a game that they are not of.
    let is_plain = !tagged::leading_tags(text).is_empty() || link::is_link(trim(text));
    Err(match candidates[..] {
        _ if trim(text).is_empty() => "the file is empty".to_owned(),
        [(other, _)] if is_plain => format!(r#"the file holds a game of {}; send "game":"{}""#, other.name, other.id),
        _ if link::is_link(trim(text)) => {
            "this is a link, and nothing is fetched; give the file that it leads to".to_owned()
        }
        _ => {
            let names: Vec<&str> = formats(game).map(|format| format.name).collect();
            format!("it is in no known format; {} has: {}", game.name, names.join(", "))
        }
    })
}

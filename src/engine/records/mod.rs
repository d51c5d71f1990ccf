//! Game files in and out, and the history of a game.

mod history;
mod pgn;

pub(super) use history::{Log, read_header};

use super::Error;
use crate::common::record::{Format, Record, Source};
use crate::common::text::trim;
use crate::common::{GivenRules, Spec};
use crate::error_code::ErrorCode;

/// A game's own formats, and then the one that all games have.
pub(super) fn formats(game: &Spec) -> impl Iterator<Item = &'static Format> + use<> {
    game.formats.iter().chain([&pgn::FORMAT])
}

/// Reads one game of a file in any format.
pub(crate) fn read(game: &Spec, text: &str, number: Option<usize>, overrides: &GivenRules) -> Result<Record, Error> {
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    let source = Source { text: &text, number, overrides, choices: Default::default() };
    let record = match game.formats.iter().find(|format| (format.fits)(trim(&text))) {
        _ if trim(&text).is_empty() => Err("the file is empty".to_owned()),
        _ if (pgn::FORMAT.fits)(trim(&text)) => pgn::read_as(game, &source),
        Some(format) => (format.read)(&source),
        None => {
            let names: Vec<&str> = formats(game).map(|format| format.name).collect();
            Err(format!("it is in no known format; {} has: {}", game.name, names.join(", ")))
        }
    };
    record.map_err(|detail| Error {
        record_games: source.choices.get(),
        ..Error::new(ErrorCode::InvalidPosition, format!("record: {detail}")).at(&["record"])
    })
}

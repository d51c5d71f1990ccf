//! Piskvork's psq files: a header, a line for each move, and a footer.
//!
//! The footer has up to two names, and an error code. Piskvork names its players in their own order, and ends the header
//! with 1 if the second began. Gomocup's judge names black first, and adds a line such as `2,Renju`, with the winner and
//! the tournament. Its winner is 1 for whoever moved first after the opening. Ours is 1 for black.

mod read;
mod write;

use std::ops::Range;

use crate::common::Dimensions;
use crate::common::record::Format;
use crate::common::text::{strip_prefix_ignoring_case, trim};

pub(super) const FORMAT: Format =
    Format { first_game, write: Some(write::write), ..Format::new("psq", "psq", is_header, read::read) };

const HEADER: &str = "Piskvorky";
const NO_NAME: &str = "?";

fn is_header(text: &str) -> bool {
    strip_prefix_ignoring_case(text, HEADER).is_some()
}

fn first_game(text: &str) -> Option<Range<usize>> {
    // A name may begin like a header.
    let goes_on_with_a_number =
        |line: &str| line[HEADER.len()..].trim_start().starts_with(|sign: char| sign.is_ascii_digit());
    let rests = text.match_indices('\n').map(|(end, _)| &text[end + 1..]);
    let lines = rests.map(|rest| (rest, trim(rest.lines().next().unwrap_or(rest))));
    let (rest, _) = lines.filter(|(_, line)| !line.is_empty()).find(|(rest, line)| {
        is_header(line) && goes_on_with_a_number(line) && !trim(&text[..text.len() - rest.len()]).is_empty()
    })?;
    Some(0..text.len() - rest.len() + rest.find(['P', 'p'])?)
}

/// Finds `20x20` in a header.
fn read_size(header: &str) -> Option<Dimensions> {
    header.split([' ', '\t', ',']).find_map(|word| {
        let (width, height) = word.split_once(['x', 'X'])?;
        Some(Dimensions { width: width.parse::<u16>().ok()?.into(), height: height.parse::<u16>().ok()?.into() })
    })
}

/// Without quotes, such a name might pass for a move, a code or another game.
fn needs_quotes(name: &str) -> bool {
    is_header(name) || !name.starts_with(char::is_alphabetic)
}

/// The tournament's name that we write for a variant.
fn event_of(variant: &str) -> String {
    variant[..1].to_uppercase() + &variant[1..]
}

//! Gomoku's game files.

pub(super) mod playok;
pub(super) mod psq;
pub(super) mod renjunet;
pub(super) mod sgf;
#[cfg(test)]
mod tests;

use serde_json::json;

use super::rules::{HEIGHT, OPENING, SIZE, VARIANT, WIDTH};
use crate::common::record::{Record, Transcript};
use crate::common::{Dimensions, GivenRules};

/// The word that formats give to a pass, so that it is refused by name.
const PASS: &str = "pass";

/// The variant that the name of a rule or of a tournament points to.
fn variant_named(name: &str) -> Option<&'static str> {
    const SIGNS: [(&[&str], &str); 5] = [
        (&["carooverline"], "caro_overline"),
        (&["caro"], "caro"),
        (&["freestyle", "fastgame"], "freestyle"),
        (&["renju", "yamaguchi", "soosyrv", "taraguchi", "sakata", "tarannikov"], "renju"),
        (&["standard"], "standard"),
    ];
    let letters = name.to_ascii_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let found = SIGNS.iter().find(|(signs, _)| signs.iter().any(|sign| letters.contains(sign)));
    found.map(|found| found.1).or((letters == "rif").then_some("renju"))
}

/// A record with a board and a variant. Where rows count from the top, their names depend on the board that is
/// played, so that is returned too.
fn record_on(board: Dimensions, variant: Option<&str>, overrides: &GivenRules) -> (Record, Dimensions) {
    let side = |rule, recorded| overrides.given(rule).or(overrides.given(&SIZE)).unwrap_or(recorded);
    let board = Dimensions { width: side(&WIDTH, board.width), height: side(&HEIGHT, board.height) };
    let mut record = Record::default();
    record.rules.extend([(WIDTH.name.into(), board.width.into()), (HEIGHT.name.into(), board.height.into())]);
    record.rules.extend(variant.map(|variant| (VARIANT.name.into(), variant.into())));
    (record, board)
}

/// The board of a game that psq and SGF can hold, which is the usual one for two.
fn plain_board(game: &Transcript) -> Result<Dimensions, String> {
    let board = Dimensions { width: game.board[0].len(), height: game.board.len() };
    let usual = [
        ("players", json!(2)),
        ("win_length", json!(board.width.max(board.height).min(5))),
        ("lines_to_win", json!(1)),
        OPENING.is_choice(0),
    ];
    let unusual = usual.into_iter().find(|(rule, value)| game.rules[*rule] != *value);
    unusual.map_or(Ok(board), |(rule, _)| Err(format!("{rule} {}", game.rules[rule])))
}

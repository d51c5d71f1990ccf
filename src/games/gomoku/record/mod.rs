//! Gomoku's game files.

mod move_list;
mod playok;
mod psq;
mod renjunet;
mod rule_names;
mod sgf;
#[cfg(test)]
mod tests;

use serde_json::json;

use super::notation::PASS;
use super::rules::{ALLOW_PASS, HEIGHT, OPENING, SIZE, VARIANT, WIDTH};
use crate::common::record::{Format, Record, Transcript};
use crate::common::{Dimensions, GivenRules};

pub(super) const FORMATS: &[Format] =
    &[psq::FORMAT, sgf::FORMAT, renjunet::FORMAT, playok::FORMAT, move_list::LINK, move_list::FORMAT];

/// In renju a game may be lost by a foul, which is then its last move.
const FOUL: &[&str] = &["forbidden"];

/// The board that is played, on which the names of rows depend where a file counts them from the top.
fn played_board(recorded: Dimensions, overrides: &GivenRules) -> Dimensions {
    let side = |rule, recorded| overrides.given(rule).or(overrides.given(&SIZE)).unwrap_or(recorded);
    Dimensions { width: side(&WIDTH, recorded.width), height: side(&HEIGHT, recorded.height) }
}

/// Adds the rules that a file gives, and those that follow from its moves or its silence.
fn with_rules(mut record: Record, board: Option<Dimensions>, variant: Option<&str>, overrides: &GivenRules) -> Record {
    let sides = board.into_iter().flat_map(|board| [WIDTH.is(board.width), HEIGHT.is(board.height)]);
    let passing = record.tree.has_move(PASS).then(|| ALLOW_PASS.is(true));
    let rules = sides.chain(variant.map(|variant| VARIANT.is(variant))).chain(passing);
    record.rules.extend(rules.map(|(name, value)| (name.to_owned(), value)));
    if variant.is_none() && !overrides.mentions(VARIANT.name) {
        record.assumed_rules.push(VARIANT.name.to_owned());
        record.hint =
            Some("The file names no rule, so it was read as freestyle. If that is wrong, send rules.variant.");
    }
    record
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

/// The variant, unless it was only assumed.
fn known_variant(game: &Transcript) -> Option<&str> {
    game.known_rule(VARIANT.name)?.as_str()
}

fn allows_passing(game: &Transcript) -> bool {
    game.rules[ALLOW_PASS.name] == true
}

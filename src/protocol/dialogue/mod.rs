//! The conversation that UCI and its descendants share: `position`, `go`, `info`, `bestmove`.

mod driver;
mod go;
mod speaker;

pub(super) use driver::Driver;
pub(super) use speaker::speak;

use crate::engine::{PositionRequest, State};
use crate::search::Report;

/// What sets one such protocol apart.
pub(super) trait Dialect: 'static {
    /// The greeting. The answer ends with it and `ok`, and a new game is it and `newgame`.
    const HELLO: &'static str;
    /// The word that introduces a position's text.
    const NOTATION: &'static str;
    /// What follows `bestmove` when there is none.
    const NO_MOVE: &'static str;
    /// The options that, if they are set between a new game and its first position, last for that game only.
    const OPTIONS_OF_ONE_GAME: &'static [&'static str];

    /// The lines that the greeting starts with.
    fn identify() -> Vec<String>;

    /// The words of an `info` line that give the score.
    fn write_score(report: &Report<String>) -> String;

    /// The `option` lines beyond `Threads` and `Hash`.
    fn declare_options() -> Vec<String>;

    /// Applies an option, whose name is in lower case.
    fn set_option(game: &mut PositionRequest, name: &str, value: &str) -> Result<(), String>;

    /// Applies the words that follow the new-game command.
    fn new_game(game: &mut PositionRequest, words: &[&str]) -> Result<(), String>;

    /// An option that a position shows to be true for its game, though it was not set.
    fn implied_option(_position: &PositionRequest) -> Option<&'static str> {
        None
    }

    /// The lines that tell an engine, which has declared these options in lower case, of a new game.
    /// It fails for rules that the protocol cannot name.
    fn announce(start: &State, declared: &[String]) -> Result<Vec<String>, String>;
}

//! Who sits at the table, as the command line describes them: `human` or `engine`, and `key=value` words.

use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};

use crate::common::text::{one_line, quote, unknown_name};
use crate::engine::{Language, Legend, MAX_TIME_MS, State, read_algorithm, registry};
use crate::search::{Algorithm, Level};
use crate::text::Name;

const WORDS: &[&str] = &["human", "engine", "name", "symbol", "level", "algorithm", "time_ms"];
/// What empty cells, walls and terrain are drawn with.
const BOARD_MARKS: &str = ".~#*";

#[derive(Clone, Debug, Default)]
pub(crate) struct Seat {
    pub(super) name: String,
    pub(super) symbol: Option<char>,
    /// `None` for a human.
    pub(super) thinking: Option<Thinking>,
}

/// The fields of the engine's requests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thinking {
    pub level: Option<u8>,
    pub algorithm: Option<Algorithm>,
    pub time_ms: Option<u64>,
    pub seed: Option<u32>,
}

impl Seat {
    pub(super) fn shown_name(&self) -> Name {
        Name { text: self.name.clone(), symbol: self.symbol }
    }

    pub(super) fn is_human(&self) -> bool {
        self.thinking.is_none()
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut seat, mut thinking, mut is_engine) = (Self::default(), Thinking::default(), None);
        for word in shlex::split(text).ok_or_else(|| format!("{} has an unclosed quote", quote(text)))? {
            let (key, value) = word.split_once('=').unwrap_or((&word, ""));
            let fault = |allowed: &str| format!("{key} is {}; it must be {allowed}", quote(value));
            let number = |least: u64, most: u64| {
                value
                    .parse()
                    .ok()
                    .filter(|number| (least..=most).contains(number))
                    .ok_or_else(|| fault(&format!("from {least} to {most}")))
            };
            match key.to_lowercase().as_str() {
                "human" | "engine" if word.contains('=') => return Err(format!("{key} takes no value")),
                "human" => is_engine = Some(false),
                "engine" => is_engine = Some(true),
                "name" if value.contains(char::is_control) => return Err(fault("free of control characters")),
                "name" => seat.name = value.to_owned(),
                "symbol" => {
                    let stands_out = |symbol: &char| {
                        !symbol.is_control() && !symbol.is_whitespace() && !BOARD_MARKS.contains(*symbol)
                    };
                    let allowed = format!("one visible character, and none of {BOARD_MARKS}");
                    seat.symbol = Some(value.parse().ok().filter(stands_out).ok_or_else(|| fault(&allowed))?);
                }
                "level" => thinking.level = Some(number(0, 10)? as u8),
                "algorithm" => thinking.algorithm = Some(read_algorithm(value)?),
                "time_ms" => thinking.time_ms = Some(number(1, MAX_TIME_MS)?),
                _ => return Err(unknown_name("word", key, WORDS)),
            }
        }
        let thinks = thinking != Thinking::default();
        if thinks && is_engine == Some(false) {
            return Err("a human has no level, algorithm or time_ms".to_owned());
        }
        Ok(Self { thinking: is_engine.unwrap_or(thinks).then_some(thinking), ..seat })
    }
}

/// A seat for every player, each named and checked. The state's history has the names that a file gives.
pub(super) fn fill(mut seats: Vec<Seat>, state: &State, usual: Thinking, language: Language) -> Result<Vec<Seat>> {
    let names = state.history.as_ref().map_or(&[][..], |history| &history.players);
    let players = names.len();
    ensure!(seats.len() <= players, "{} seats are given, but the game has {players}", seats.len());
    if seats.is_empty() {
        seats.push(Seat::default());
    }
    seats.resize(players, Seat { thinking: Some(Thinking::default()), ..Seat::default() });
    for (seat, number) in seats.iter_mut().zip(1..) {
        if seat.name.is_empty() {
            seat.name = one_line(&names[number - 1]);
        }
        if seat.name.is_empty() {
            seat.name = language
                .say(if seat.is_human() { "play-human" } else { "play-engine" }, &[("number", &number.to_string())]);
        }
        if let Some(own) = &mut seat.thinking {
            let level = own.level.or(usual.level.filter(|_| own.algorithm.is_none()));
            *own =
                Thinking { level, algorithm: own.algorithm, time_ms: own.time_ms.or(usual.time_ms), seed: usual.seed };
            let (algorithm, level) =
                (own.algorithm.unwrap_or_default(), level.and_then(Level::new).unwrap_or(Level::FULL));
            let checked =
                registry::find(&state.game)?.check_algorithm(algorithm).and_then(|()| level.check_algorithm(algorithm));
            checked.map_err(|fault| anyhow!("seat {number}: {fault}"))?;
        }
    }
    let legend = Legend::of_state(state);
    let symbols: Vec<String> =
        seats.iter().zip(1..).map(|(seat, player)| seat.shown_name().symbol(&legend, player)).collect();
    let twice = symbols.iter().enumerate().find(|&(index, symbol)| symbols[..index].contains(symbol));
    twice.map_or(Ok(seats), |(_, symbol)| Err(anyhow!("two seats have the symbol {symbol}")))
}

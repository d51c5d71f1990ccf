//! The ranges of the fields that hold whole numbers.

use serde_json::Value;

use super::{Error, MAX_TIME_MS};
use crate::common::Player;
use crate::common::text::wrong_literal;

pub(super) const TO_MOVE: Bounded = Bounded { name: "to_move", min: 1, max: Player::MOST as u64 };
pub(super) const TIME_MS: Bounded = Bounded { name: "time_ms", min: 1, max: MAX_TIME_MS };
pub(super) const DEPTH: Bounded = Bounded { name: "depth", min: 1, max: 1_000 };
/// Up to the largest integer that JavaScript holds exactly.
pub(super) const NODES: Bounded = Bounded { name: "nodes", min: 1, max: (1 << 53) - 1 };
pub(super) const THREADS: Bounded = Bounded { name: "threads", min: 1, max: 1_024 };
pub(super) const LEVEL: Bounded = Bounded { name: "level", min: 0, max: 10 };
pub(crate) const RATING: Bounded = Bounded { name: "rating", min: 0, max: 4_000 };
pub(super) const ALTERNATIVES: Bounded = Bounded { name: "alternatives", min: 0, max: 1_000_000 };
pub(super) const RECORD_GAME: Bounded = Bounded { name: "record_game", min: 1, max: 1_000_000 };
pub(super) const REMAINING_MS: Bounded = Bounded { name: "remaining_ms", min: 0, ..NODES };
pub(super) const INCREMENT_MS: Bounded = Bounded { name: "increment_ms", min: 0, ..NODES };
pub(super) const PLAYER: Bounded = Bounded { name: "player", ..TO_MOVE };
pub(super) const MAX_PLIES: Bounded = Bounded { name: "max_plies", ..DEPTH };
pub(super) const DIFFICULTY: Bounded = Bounded { name: "difficulty", min: 1, max: 5 };
pub(super) const SEED: Bounded = Bounded { name: "seed", min: 0, max: u32::MAX as u64 };

/// Every request field that has a range.
pub(crate) const RANGES: [Bounded; 15] = [
    TO_MOVE,
    RECORD_GAME,
    TIME_MS,
    DEPTH,
    NODES,
    THREADS,
    LEVEL,
    RATING,
    ALTERNATIVES,
    REMAINING_MS,
    INCREMENT_MS,
    PLAYER,
    MAX_PLIES,
    DIFFICULTY,
    SEED,
];

/// A field that holds a whole number in a range.
pub(crate) struct Bounded {
    pub name: &'static str,
    pub min: u64,
    pub max: u64,
}

impl Bounded {
    pub fn check(&self, number: Option<u64>) -> Result<Option<u64>, Error> {
        match number {
            Some(number) if !(self.min..=self.max).contains(&number) => Err(self.fault(&number.into())),
            _ => Ok(number),
        }
    }

    pub(super) fn fault(&self, value: &Value) -> Error {
        Error::invalid(
            self.name,
            wrong_literal(self.name, value, &format!("a whole number from {} to {}", self.min, self.max)),
        )
    }
}

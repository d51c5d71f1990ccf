//! What a referee needs from a player.

use std::time::{Duration, Instant};

use crate::common::Refusal;
use crate::common::text::quote;
use crate::engine::{Session, State};
use crate::search::{Allowance, RootScore};

/// A player in a match. After a fault it is dropped, and a new one plays the next game.
pub(crate) trait Contestant {
    /// Gets ready for a game from `start`, off the clock.
    fn new_game(&mut self, start: &State) -> Result<(), Fault>;

    /// Gives a move in the game's own notation.
    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault>;

    /// What it expected of its last move, if it said and had no proof.
    fn forecast(&self) -> Option<RootScore> {
        None
    }
}

/// A request for a move.
pub(crate) struct Turn<'a> {
    pub start: &'a State,
    /// The moves since `start`, the opening included.
    pub moves: &'a [String],
    pub session: &'a dyn Session,
    pub allowance: Allowance,
    /// The time on each player's clock, if the allowance is a clock.
    pub clocks: &'a [Duration],
    pub seed: u32,
    /// When the referee stops waiting.
    pub deadline: Instant,
}

/// Why a player forfeits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("crashed: {0}")]
    Crash(String),
    #[error("did not answer in time")]
    Stall,
    #[error("moved illegally: {0}")]
    IllegalMove(String),
}

impl Fault {
    pub fn illegal_move(text: &str, refusal: &Refusal) -> Self {
        Self::IllegalMove(format!("{} ({})", quote(text), refusal.code))
    }
}

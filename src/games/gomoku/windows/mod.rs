//! The general path, for any winning length and number of players.
//!
//! A window is a row of cells as long as a line. One that holds a single player's stones is live for them,
//! and worth more the fewer it lacks.

mod state;
mod tactics;

pub(super) use state::Windows;

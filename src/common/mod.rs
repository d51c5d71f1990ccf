//! The traits and words that all games share.
//!
//! A game is three traits. [`Position`] is its rules, as fast as they can be. [`Notation`] turns text
//! into positions and moves, and back. [`Game`] adds what a referee and a screen need.

mod bits;
mod cell;
mod dimensions;
mod meter;
mod notation;
mod outcome;
mod player;
mod position;
pub(crate) mod record;
mod refusal;
pub(crate) mod rows;
mod rules;
mod spec;
mod symmetry;
pub(crate) mod text;

pub(crate) use bits::{mix, set_bits};
pub(crate) use cell::Cell;
pub(crate) use dimensions::Dimensions;
pub(crate) use meter::Meter;
pub use notation::{GridCell, GridRow};
pub(crate) use notation::{Notation, Start};
pub(crate) use outcome::{Ending, ProvenResult, Shift};
pub(crate) use player::Player;
pub(crate) use position::{MoveCode, Position};
pub(crate) use refusal::Refusal;
pub(crate) use rules::{GivenRules, RuleKind, RuleSpec, SetupError};
pub(crate) use spec::{Legend, Lesson, Spec};
pub(crate) use symmetry::{SQUARE_SYMMETRIES, mirrored};

use serde_json::{Value, json};

/// The source of every random choice. Its stream is stable, so a seed means the same everywhere.
pub(crate) type Rng = rand_xoshiro::Xoshiro256PlusPlus;

/// A position as a referee and a screen see it.
pub(crate) trait Game: Position + Notation + Sync {
    const SPEC: &'static Spec;

    /// Every option with its value.
    fn rules(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn players(&self) -> usize {
        2
    }

    fn to_move(&self) -> Player;

    fn dimensions(&self) -> Dimensions;

    /// The text of what stands on a cell, empty when nothing does.
    fn piece_at(&self, cell: Cell) -> String;

    /// How the game has ended, as far as the position alone shows it.
    fn ending(&self) -> Option<Ending>;

    /// Whether the players choose their moves at once, unseen.
    fn is_simultaneous(&self) -> bool {
        false
    }

    /// Whether the third occurrence of a position draws.
    fn repetition_draws(&self) -> bool {
        false
    }

    /// Whether no earlier position can return after this move.
    fn is_irreversible(&self, _mv: Self::Move) -> bool {
        true
    }

    /// The cells that a player would touch to make the move, in order.
    fn touched(&self, mv: Self::Move) -> Vec<Cell>;

    /// Every piece that the move shifts, adds or removes, in order.
    fn shifts(&self, mv: Self::Move) -> Vec<Shift>;

    /// An object with the fields that the game adds to a move.
    fn move_facts(&self, _mv: Self::Move) -> Value {
        json!({})
    }

    /// An object with what a screen needs beyond the board.
    fn details(&self) -> Value {
        json!({})
    }
}

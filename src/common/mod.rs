//! The traits and words that all games share.
//!
//! A game is three things. [`Position`] is its rules, as fast as they can be. [`Notation`] turns text
//! into positions and moves, and back. [`Game`] adds what a referee and a screen need.

mod bits;
mod cell;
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
pub(crate) mod text;

pub(crate) use bits::{mix, set_bits};
pub(crate) use cell::{Cell, Dimensions};
pub(crate) use meter::Meter;
pub use notation::{GridCell, GridRow};
pub(crate) use notation::{Notation, SetupError, Start};
pub(crate) use outcome::{Ending, ProvenResult, Shift};
pub(crate) use player::Player;
pub(crate) use position::{MoveCode, Position};
pub(crate) use refusal::Refusal;
pub(crate) use rules::{GivenRules, RuleKind, RuleSpec};
pub(crate) use spec::{Benchmark, Legend, Spec};

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

/// A position as a referee and a screen see it.
pub(crate) trait Game: Position + Notation + Sync {
    const SPEC: &'static Spec;

    /// What a screen needs beyond the board.
    type Details: Serialize + ToSchema;
    /// The fields that the game adds to a move.
    type MoveFacts: Serialize + ToSchema;

    /// Every option with its value.
    fn rules(&self) -> Vec<(&'static str, Value)>;

    fn players(&self) -> usize {
        2
    }

    fn to_move(&self) -> Player;

    fn dimensions(&self) -> Dimensions;

    /// The text of what stands on a cell, empty when nothing does.
    fn piece_at(&self, cell: Cell) -> String;

    /// How the game has ended, as far as the position alone shows it.
    fn ending(&self) -> Option<Ending>;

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

    fn move_facts(&self, mv: Self::Move) -> Self::MoveFacts;

    fn details(&self) -> Self::Details;
}

/// The details or move facts of a game that has none.
#[derive(Serialize, ToSchema)]
pub(crate) struct Nothing {}

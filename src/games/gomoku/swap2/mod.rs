//! The swap2 opening, as a game around Gomoku, whose search then never meets a move that is not a cell.
//!
//! Player 1 places three stones. Player 2 takes a colour, or places two more and leaves that choice to player 1. The
//! inner game's players are the colours: its first is black.

mod analysis;
mod notation;
mod strategy;

use serde::Serialize;
use serde_json::{Value, json};

use super::board::Undo;
use super::grid::{SPOTS, Spot};
use super::{Gomoku, SPEC};
use crate::common::{Cell, Dimensions, Ending, Game, Meter, MoveCode, Player, Position, Shift, Spec, mix};

#[derive(Clone)]
pub(crate) struct Swap2 {
    game: Gomoku,
    phase: Phase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    ThreeStones,
    FirstChoice,
    TwoStones,
    SecondChoice,
    Play { black: Player },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Stone(Spot),
    Black,
    White,
    PlaceTwo,
}

impl Move {
    const CHOICES: [Self; 3] = [Self::Black, Self::White, Self::PlaceTwo];

    fn spot(self) -> Option<Spot> {
        if let Self::Stone(spot) = self { Some(spot) } else { None }
    }
}

impl MoveCode for Move {
    fn code(self) -> u32 {
        match self {
            Self::Stone(spot) => spot.code(),
            Self::Black => SPOTS as u32,
            Self::White => SPOTS as u32 + 1,
            Self::PlaceTwo => SPOTS as u32 + 2,
        }
    }

    fn from_code(code: u32) -> Self {
        (code as usize).checked_sub(SPOTS).map_or(Self::Stone(Spot::from_code(code)), |index| Self::CHOICES[index])
    }
}

impl Phase {
    /// The choices that are the only legal moves, or none where a stone is due.
    fn choices(self) -> &'static [Move] {
        match self {
            Self::FirstChoice => &Move::CHOICES,
            Self::SecondChoice => &Move::CHOICES[..2],
            Self::ThreeStones | Self::TwoStones | Self::Play { .. } => &[],
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::ThreeStones => "three_stones",
            Self::FirstChoice => "first_choice",
            Self::TwoStones => "two_stones",
            Self::SecondChoice => "second_choice",
            Self::Play { .. } => "play",
        }
    }
}

impl Swap2 {
    /// Who has black, once that is settled.
    fn black(&self) -> Option<Player> {
        if let Phase::Play { black } = self.phase { Some(black) } else { None }
    }

    /// Nobody passes before the colours are chosen.
    fn allows(&self, spot: Spot) -> bool {
        spot != Spot::PASS || self.black().is_some()
    }
}

/// Turns a colour into its player, or a player into their colour.
fn swapped(player: Player, black: Player) -> Player {
    Player::from_index(player.side() ^ black.side())
}

impl Position for Swap2 {
    type Move = Move;
    type Undo = (Phase, Undo);

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        match self.phase.choices() {
            [] => self.game.for_each_move(|spot| {
                if self.allows(spot) {
                    visit(Move::Stone(spot));
                }
            }),
            choices => choices.iter().copied().for_each(visit),
        }
    }

    fn play(&mut self, mv: Move) -> Self::Undo {
        let (phase, mover) = (self.phase, self.to_move());
        let undo = mv.spot().map(|spot| self.game.play(spot)).unwrap_or_default();
        self.phase = match (mv, phase, self.game.stones()) {
            (Move::Black, ..) => Phase::Play { black: mover },
            (Move::White, ..) => Phase::Play { black: mover.opponent() },
            (Move::PlaceTwo, ..) => Phase::TwoStones,
            (_, Phase::ThreeStones, 3) => Phase::FirstChoice,
            (_, Phase::TwoStones, 5) => Phase::SecondChoice,
            _ => phase,
        };
        (phase, undo)
    }

    fn undo(&mut self, mv: Move, (phase, undo): Self::Undo) {
        if let Some(spot) = mv.spot() {
            self.game.undo(spot, undo);
        }
        self.phase = phase;
    }

    /// In play it is the inner game's, whose table entries and proofs do not depend on who has which colour.
    fn hash(&self) -> u64 {
        self.game.hash()
            ^ if self.black().is_some() { 0 } else { mix(u64::MAX / 2 + self.phase.choices().len() as u64) }
    }

    fn meter(&self) -> Option<&Meter> {
        self.game.meter()
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Swap2Details {
    /// Under swap2: `three_stones`, `first_choice`, `two_stones`, `second_choice` or `play`.
    phase: &'static str,
    /// Under swap2: each player's colour, `black` or `white`. It is empty until they are chosen.
    colours: Vec<&'static str>,
}

impl Game for Swap2 {
    const SPEC: &'static Spec = &SPEC;

    fn rules(&self) -> Vec<(&'static str, Value)> {
        self.game.rules.list(true)
    }

    fn to_move(&self) -> Player {
        match self.phase {
            Phase::ThreeStones | Phase::SecondChoice => Player::FIRST,
            Phase::FirstChoice | Phase::TwoStones => Player::SECOND,
            Phase::Play { black } => swapped(self.game.mover, black),
        }
    }

    fn dimensions(&self) -> Dimensions {
        self.game.dimensions()
    }

    fn piece_at(&self, cell: Cell) -> String {
        self.game.piece_at(cell)
    }

    fn ending(&self) -> Option<Ending> {
        let (black, ending) = (self.black()?, self.game.ending()?);
        Some(Ending { winner: ending.winner.map(|colour| swapped(colour, black)), ..ending })
    }

    fn touched(&self, mv: Move) -> Vec<Cell> {
        mv.spot().map(|spot| self.game.touched(spot)).unwrap_or_default()
    }

    fn shifts(&self, mv: Move) -> Vec<Shift> {
        mv.spot().map(|spot| self.game.shifts(spot)).unwrap_or_default()
    }

    fn details(&self) -> Value {
        let colours = |black| Player::BOTH.map(|player| if player == black { "black" } else { "white" });
        let own = json!(Swap2Details {
            phase: self.phase.name(),
            colours: self.black().into_iter().flat_map(colours).collect()
        });
        let mut board = self.game.details();
        // The board counts by colour.
        if let (Some(Player::SECOND), Some(lines)) = (self.black(), board["lines"].as_array_mut()) {
            lines.reverse();
        }
        let fields = [board, own].into_iter().filter_map(|details| details.as_object().cloned());
        Value::Object(fields.flatten().collect())
    }
}

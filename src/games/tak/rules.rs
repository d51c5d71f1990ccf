//! The rule options.

use serde_json::Value;

use super::geometry::Board;
use crate::game::{GivenRules, RuleSpec, SetupError};

pub(super) const SIZE: RuleSpec = RuleSpec::whole("size", [3, 8], Some(5), "The cells along one side of the board.");
const KOMI: RuleSpec = RuleSpec::halves("komi", 10, "Added to player 2's flat count.");
const STONES: RuleSpec =
    RuleSpec::whole("stones", [1, 60], None, "Each player's stones: by default 10, 15, 21, 30, 40 or 50, by size.");
const CAPSTONES: RuleSpec =
    RuleSpec::whole("capstones", [0, 4], None, "Each player's capstones: by default 0, 0, 1, 1, 2 or 2, by size.");
const OPENING: RuleSpec = RuleSpec::choice(
    "opening",
    &["swap", "no_swap", "double_black_stack"],
    "Each first turn places a flat: the opponent's, one's own, or the opponent's with player 1 placing two.",
);
const REPETITION_DRAW: RuleSpec = RuleSpec::repetition_draw(false);

pub(super) const OPTIONS: &[RuleSpec] = &[SIZE, KOMI, STONES, CAPSTONES, OPENING, REPETITION_DRAW];

/// Stones and capstones on each size from 3.
const USUAL_PIECES: [(usize, usize); 6] = [(10, 0), (15, 0), (21, 1), (30, 1), (40, 2), (50, 2)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    Swap,
    NoSwap,
    DoubleBlackStack,
}

/// A number of pieces of each sort.
#[derive(Clone, Copy)]
pub(super) struct Pieces {
    pub stones: u8,
    pub capstones: u8,
}

impl Pieces {
    #[inline(always)]
    pub fn total(self) -> u8 {
        self.stones + self.capstones
    }
}

#[derive(Clone)]
pub(super) struct Rules {
    pub size: usize,
    pub board: Board,
    pub half_komi: i32,
    pub pieces: Pieces,
    pub opening: Opening,
    pub repetition_draw: bool,
}

impl Rules {
    pub fn new(size: usize, given: &GivenRules) -> Result<Self, SetupError> {
        let (stones, capstones) = USUAL_PIECES[size - 3];
        let pieces = Pieces {
            stones: given.given(&STONES).unwrap_or(stones) as u8,
            capstones: given.given(&CAPSTONES).unwrap_or(capstones) as u8,
        };
        let opening = given.choice(&OPENING, [Opening::Swap, Opening::NoSwap, Opening::DoubleBlackStack]);
        if opening == Opening::DoubleBlackStack && pieces.stones < 2 {
            return Err(SetupError::rule(&STONES, "stones is 1, but double_black_stack places two".to_owned()));
        }
        let (half_komi, repetition_draw) = (given.halves(&KOMI), given.flag(&REPETITION_DRAW));
        Ok(Self { size, board: Board::new(size), half_komi, pieces, opening, repetition_draw })
    }

    pub fn list(&self) -> Vec<(&'static str, Value)> {
        vec![
            SIZE.is(self.size),
            if self.half_komi % 2 == 0 {
                KOMI.is(self.half_komi / 2)
            } else {
                KOMI.is(f64::from(self.half_komi) / 2.0)
            },
            STONES.is(self.pieces.stones),
            CAPSTONES.is(self.pieces.capstones),
            OPENING.is_choice(self.opening as usize),
            REPETITION_DRAW.is(self.repetition_draw),
        ]
    }
}

//! The rule options.

use serde_json::Value;

use super::geometry::Board;
use crate::common::{GivenRules, RuleSpec, SetupError};

pub(super) const SIZE: RuleSpec = RuleSpec::whole("size", [3, 8], Some(5), "The cells along one side of the board.");
pub(super) const KOMI: RuleSpec = RuleSpec::halves("komi", 10, "Added to player 2's flat count.");
pub(super) const STONES: RuleSpec =
    RuleSpec::whole("stones", [1, 60], None, "Each player's stones: by default 10, 15, 21, 30, 40 or 50, by size.");
pub(super) const CAPSTONES: RuleSpec =
    RuleSpec::whole("capstones", [0, 4], None, "Each player's capstones: by default 0, 0, 1, 1, 2 or 2, by size.");
/// What each player has, where it differs from those.
pub(super) const OWN_STONES: [RuleSpec; 2] = [STONES_1, STONES_2];
pub(super) const OWN_CAPSTONES: [RuleSpec; 2] = [CAPSTONES_1, CAPSTONES_2];
const STONES_1: RuleSpec =
    RuleSpec::whole("stones1", [1, 60], None, "Player 1's stones, if not `stones`. It is for input only.");
const STONES_2: RuleSpec = RuleSpec::whole("stones2", [1, 60], None, "Player 2's stones, if not `stones`.");
const CAPSTONES_1: RuleSpec =
    RuleSpec::whole("capstones1", [0, 4], None, "Player 1's capstones, if not `capstones`. It is for input only.");
const CAPSTONES_2: RuleSpec = RuleSpec::whole("capstones2", [0, 4], None, "Player 2's capstones, if not `capstones`.");
pub(super) const OPENING: RuleSpec = RuleSpec::choice(
    "opening",
    &["swap", "no_swap", "double_black_stack"],
    "Each first turn places a flat: the opponent's, one's own, or the opponent's with player 1 placing two.",
);
const REPETITION_DRAW: RuleSpec = RuleSpec::repetition_draw(false);

pub(super) const OPTIONS: &[RuleSpec] =
    &[SIZE, KOMI, STONES, CAPSTONES, STONES_1, STONES_2, CAPSTONES_1, CAPSTONES_2, OPENING, REPETITION_DRAW];

/// Stones and capstones on each size from 3.
pub(super) const USUAL_PIECES: [(usize, usize); 6] = [(10, 0), (15, 0), (21, 1), (30, 1), (40, 2), (50, 2)];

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
    pub pieces: [Pieces; 2],
    pub opening: Opening,
    pub repetition_draw: bool,
}

impl Rules {
    pub fn new(size: usize, given: &GivenRules) -> Result<Self, SetupError> {
        let (stones, capstones) = USUAL_PIECES[size - 3];
        let pieces = [0, 1].map(|side| Pieces {
            stones: given.given(&OWN_STONES[side]).or(given.given(&STONES)).unwrap_or(stones) as u8,
            capstones: given.given(&OWN_CAPSTONES[side]).or(given.given(&CAPSTONES)).unwrap_or(capstones) as u8,
        });
        let opening = given.choice(&OPENING, [Opening::Swap, Opening::NoSwap, Opening::DoubleBlackStack]);
        if opening == Opening::DoubleBlackStack && pieces[1].stones < 2 {
            return Err(SetupError::rule(
                &STONES,
                "player 2 has one stone, but double_black_stack places two".to_owned(),
            ));
        }
        let (half_komi, repetition_draw) = (given.halves(&KOMI), given.flag(&REPETITION_DRAW));
        Ok(Self { size, board: Board::new(size), half_komi, pieces, opening, repetition_draw })
    }

    pub fn list(&self) -> Vec<(&'static str, Value)> {
        let [first, second] = self.pieces;
        let mut rules = vec![
            SIZE.is(self.size),
            if self.half_komi % 2 == 0 {
                KOMI.is(self.half_komi / 2)
            } else {
                KOMI.is(f64::from(self.half_komi) / 2.0)
            },
            STONES.is(first.stones),
            CAPSTONES.is(first.capstones),
            OPENING.is_choice(self.opening as usize),
            REPETITION_DRAW.is(self.repetition_draw),
        ];
        rules.extend((second.stones != first.stones).then(|| STONES_2.is(second.stones)));
        rules.extend((second.capstones != first.capstones).then(|| CAPSTONES_2.is(second.capstones)));
        rules
    }
}

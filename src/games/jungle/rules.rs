//! The rule options, and who may take whom under them.

use serde_json::Value;

use super::animal::{Animal, Piece};
use super::terrain::{HORIZONTAL_BANKS, TRAPS, VERTICAL_BANKS, WATER};
use crate::common::{GivenRules, RuleSpec};

const WOLF_OUTRANKS_DOG: RuleSpec = RuleSpec::flag("wolf_outranks_dog", true, "Otherwise the dog outranks the wolf.");
const ELEPHANT_TAKES_RAT: RuleSpec =
    RuleSpec::choice("elephant_takes_rat", &["when_trapped", "always", "never"], "When the elephant may take the rat.");
const RAT_SHORE_CAPTURE: RuleSpec = RuleSpec::choice(
    "rat_shore_capture",
    &["none", "both", "land_to_water"],
    "The directions in which rat takes rat between land and water.",
);
const OWN_RAT_BLOCKS_JUMP: RuleSpec =
    RuleSpec::flag("own_rat_blocks_jump", true, "Otherwise only the opponent's rat blocks a jump.");
const TIGER_JUMPS: RuleSpec =
    RuleSpec::choice("tiger_jumps", &["both", "vertical", "horizontal"], "The ways in which the tiger crosses a lake.");
const WEAKENING_TRAPS: RuleSpec = RuleSpec::choice("traps", &["enemy_only", "any"], "The traps that weaken a piece.");
const REPETITION_DRAW: RuleSpec = RuleSpec::repetition_draw(true);

pub(super) const OPTIONS: &[RuleSpec] = &[
    WOLF_OUTRANKS_DOG,
    ELEPHANT_TAKES_RAT,
    RAT_SHORE_CAPTURE,
    OWN_RAT_BLOCKS_JUMP,
    TIGER_JUMPS,
    WEAKENING_TRAPS,
    REPETITION_DRAW,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum ElephantTakesRat {
    WhenTrapped,
    Always,
    Never,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ShoreCapture {
    None,
    Both,
    LandToWater,
}

/// The banks that the tiger jumps from, for each value of its option.
pub(super) const TIGER_BANKS: [u64; 3] = [VERTICAL_BANKS | HORIZONTAL_BANKS, VERTICAL_BANKS, HORIZONTAL_BANKS];

#[derive(Clone)]
pub(super) struct Rules {
    pub wolf_outranks_dog: bool,
    elephant_takes_rat: ElephantTakesRat,
    shore_capture: ShoreCapture,
    own_traps_weaken: bool,
    pub own_rat_blocks_jump: bool,
    pub repetition_draw: bool,
    pub tiger_banks: u64,
    /// For each animal, the set of animals that it takes: in the open, and in a trap.
    prey: [[u8; 2]; 8],
}

impl Rules {
    pub fn new(given: &GivenRules) -> Self {
        use ElephantTakesRat::{Always, Never, WhenTrapped};
        let mut rules = Self {
            wolf_outranks_dog: given.flag(&WOLF_OUTRANKS_DOG),
            elephant_takes_rat: given.choice(&ELEPHANT_TAKES_RAT, [WhenTrapped, Always, Never]),
            shore_capture: given
                .choice(&RAT_SHORE_CAPTURE, [ShoreCapture::None, ShoreCapture::Both, ShoreCapture::LandToWater]),
            own_traps_weaken: given.choice(&WEAKENING_TRAPS, [false, true]),
            own_rat_blocks_jump: given.flag(&OWN_RAT_BLOCKS_JUMP),
            repetition_draw: given.flag(&REPETITION_DRAW),
            tiger_banks: given.choice(&TIGER_JUMPS, TIGER_BANKS),
            prey: [[0; 2]; 8],
        };
        rules.prey = Animal::ALL.map(|attacker| {
            [false, true].map(|is_trapped| {
                let prey = Animal::ALL.into_iter().filter(|&victim| rules.outranks(attacker, victim, is_trapped));
                prey.fold(0, |set, victim| set | 1 << victim as u8)
            })
        });
        rules
    }

    pub fn list(&self) -> Vec<(&'static str, Value)> {
        vec![
            WOLF_OUTRANKS_DOG.is(self.wolf_outranks_dog),
            ELEPHANT_TAKES_RAT.is_choice(self.elephant_takes_rat as usize),
            RAT_SHORE_CAPTURE.is_choice(self.shore_capture as usize),
            OWN_RAT_BLOCKS_JUMP.is(self.own_rat_blocks_jump),
            TIGER_JUMPS.is_choice(self.tiger_jumps()),
            WEAKENING_TRAPS.is_choice(self.own_traps_weaken.into()),
            REPETITION_DRAW.is(self.repetition_draw),
        ]
    }

    /// The index of the option's value.
    #[inline(always)]
    pub fn tiger_jumps(&self) -> usize {
        TIGER_BANKS.iter().take_while(|&&banks| banks != self.tiger_banks).count()
    }

    pub fn outranks(&self, attacker: Animal, victim: Animal, is_trapped: bool) -> bool {
        match (attacker, victim) {
            (Animal::Elephant, Animal::Rat) => match self.elephant_takes_rat {
                ElephantTakesRat::WhenTrapped => is_trapped,
                ElephantTakesRat::Always => true,
                ElephantTakesRat::Never => false,
            },
            _ if is_trapped => true,
            (Animal::Rat, Animal::Elephant) => true,
            (Animal::Wolf, Animal::Dog) => self.wolf_outranks_dog,
            (Animal::Dog, Animal::Wolf) => !self.wolf_outranks_dog,
            _ => attacker >= victim,
        }
    }

    /// Whether a move between these cells goes from land to water or back.
    #[inline(always)]
    pub fn crosses_shore(from: usize, to: usize) -> bool {
        (WATER >> from ^ WATER >> to) & 1 != 0
    }

    /// Whether `attacker`, which can reach `to` from `from`, may take `victim` there.
    #[inline(always)]
    pub fn may_take(&self, attacker: Piece, from: usize, victim: Piece, to: usize) -> bool {
        if Self::crosses_shore(from, to) {
            return victim.animal() == Animal::Rat
                && match self.shore_capture {
                    ShoreCapture::None => false,
                    ShoreCapture::Both => true,
                    ShoreCapture::LandToWater => WATER >> to & 1 != 0,
                };
        }
        let traps = if self.own_traps_weaken { TRAPS[0] | TRAPS[1] } else { TRAPS[attacker.owner().side()] };
        self.prey[attacker.animal() as usize][(traps >> to & 1) as usize] >> victim.animal() as u8 & 1 != 0
    }
}

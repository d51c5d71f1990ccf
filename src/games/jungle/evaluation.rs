//! Material and placement, kept up to date move by move, and the terms that depend on both armies.

use super::animal::{Animal, Piece};
use super::board::{Jungle, QUIET_LIMIT};
use super::terrain::{DENS, DIMENSIONS, TRAPS, WATER, around};
use crate::game::Player;

/// Rat to elephant. The rat's hold on the elephant comes on top.
pub(super) const MATERIAL: [i32; 8] = [260, 200, 260, 330, 420, 720, 880, 900];
const RAT_AGAINST_ELEPHANT: i32 = 220;
/// By steps to the opponent's den.
const ADVANCE: [i32; 12] = [0, 190, 170, 130, 100, 78, 58, 42, 28, 16, 6, 0];
/// How much of that each animal gets, in percent. The weak ones are needed at home.
const BOLDNESS: [i32; 8] = [70, 35, 40, 50, 65, 100, 100, 85];
/// For a piece next to one of its own traps, where it takes any intruder.
const GUARD: [i32; 8] = [0, 40, 40, 30, 20, 5, 5, 5];
const SWIMMING: i32 = 20;
/// By how many more attackers than defenders stand within three steps of a den.
const SIEGE: [i32; 4] = [0, 90, 260, 450];
const TEMPO: i32 = 12;

const NEAR_DEN: [u64; 2] = [widen(widen(TRAPS[0])), widen(widen(TRAPS[1]))];

const fn widen(cells: u64) -> u64 {
    cells | around(cells)
}

static PLACEMENT: [[i16; 64]; Piece::COUNT] = {
    let mut table = [[0; 64]; Piece::COUNT];
    let mut index = 0;
    while index < 8 * 63 {
        let (animal, cell) = (index / 63, index % 63);
        let den = DENS[1].trailing_zeros() as usize;
        let width = DIMENSIONS.width;
        let distance = (cell % width).abs_diff(den % width) + (cell / width).abs_diff(den / width);
        let guards = (around(TRAPS[0]) >> cell & 1) as i32;
        let swims = (WATER >> cell & 1) as i32;
        let value =
            MATERIAL[animal] + ADVANCE[distance] * BOLDNESS[animal] / 100 + GUARD[animal] * guards + SWIMMING * swims;
        table[animal][cell] = value as i16;
        // The second player's half of the board is the first's, turned around.
        table[8 + animal][62 - cell] = -value as i16;
        index += 1;
    }
    table
};

/// What a piece on a cell is worth to player 1.
#[inline(always)]
pub(super) fn placement(piece: Piece, cell: usize) -> i32 {
    PLACEMENT[piece.index()][cell % 64].into()
}

impl Jungle {
    #[inline(always)]
    pub(super) fn estimate(&self) -> i32 {
        let for_first = self.balance + self.pressure(Player::FIRST) - self.pressure(Player::SECOND);
        let for_mover = if self.mover == Player::FIRST { for_first } else { -for_first };
        // An advantage fades as the move limit nears, which makes the side that has it press on.
        let horizon = 2 * QUIET_LIMIT as i32;
        (for_mover + TEMPO) * (horizon - self.quiet_plies as i32) / horizon
    }

    #[inline(always)]
    fn pressure(&self, attacker: Player) -> i32 {
        let defender = attacker.opponent();
        let near = |player: Player| (self.armies[player.side()] & NEAR_DEN[defender.side()]).count_ones() as usize;
        let hunts = self.place(attacker, Animal::Rat) != 0 && self.place(defender, Animal::Elephant) != 0;
        let attackers = near(attacker);
        let excess = (attackers + usize::from(attackers > 0)).saturating_sub(near(defender));
        RAT_AGAINST_ELEPHANT * i32::from(hunts) + SIEGE[excess.min(SIEGE.len() - 1)]
    }
}

//! How near each piece is to those that it can take, and to those that can take it.

use std::array::from_fn;
use std::ops::BitOr;

use super::animal::Animal;
use super::board::Jungle;
use super::rules::TIGER_BANKS;
use super::terrain::{JUMPS, LAND, WATER, around};
use crate::common::Player;

/// Distances are told apart up to so many moves.
pub(super) const HORIZON: usize = 4;
/// The cell of a piece that has been taken.
const NOWHERE: usize = u64::BITS as usize;

/// The cells within one move, two moves and so on, on an empty board.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Reach([u64; HORIZON]);

static SWIMMERS: [Reach; NOWHERE + 1] = Reach::table(LAND | WATER, 0);
static WALKERS: [Reach; NOWHERE + 1] = Reach::table(LAND, 0);
/// For each value of the option `tiger_jumps`. The lion has the first.
static JUMPERS: [[Reach; NOWHERE + 1]; 3] =
    [Reach::table(LAND, TIGER_BANKS[0]), Reach::table(LAND, TIGER_BANKS[1]), Reach::table(LAND, TIGER_BANKS[2])];

impl Reach {
    /// From each cell, for an animal that moves on `ground` and jumps from `banks`.
    const fn table(ground: u64, banks: u64) -> [Self; NOWHERE + 1] {
        let (mut table, mut cell) = ([Self([0; HORIZON]); NOWHERE + 1], 0);
        while cell < NOWHERE {
            let (mut reached, mut moves) = (1 << cell, 0);
            while moves < HORIZON {
                let mut jumpers = reached & banks;
                reached |= around(reached) & ground;
                while jumpers != 0 {
                    let [first, second] = JUMPS[jumpers.trailing_zeros() as usize];
                    (reached, jumpers) = (reached | first.landing | second.landing, jumpers & (jumpers - 1));
                }
                table[cell].0[moves] = reached;
                moves += 1;
            }
            // Nothing is taken across the shore.
            table[cell].0[0] &= if WATER >> cell & 1 != 0 { WATER } else { LAND };
            cell += 1;
        }
        table
    }

    /// 0 if one of the cells is a move away, and [`HORIZON`] if all are further than that.
    #[inline(always)]
    pub fn distance_to(self, cells: u64) -> usize {
        self.0.iter().map(|reached| usize::from(reached & cells == 0)).sum()
    }
}

impl BitOr for Reach {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|moves| self.0[moves] | other.0[moves]))
    }
}

/// A player's pieces by rank, as the other player sees them. It goes by the usual rules of capture.
pub(super) struct Forces {
    pub places: [u64; 8],
    pub reaches: [Reach; 8],
}

impl Forces {
    /// For each rank, the reach of the pieces that take it.
    #[inline(always)]
    pub fn predators(&self) -> [Reach; 8] {
        let [rat, .., lion, elephant] = self.reaches;
        let (mut predators, mut stronger) = ([elephant | rat; 8], lion);
        for rank in (1..Animal::Elephant as usize).rev() {
            stronger = stronger | self.reaches[rank];
            predators[rank] = stronger | elephant;
        }
        predators[Animal::Rat as usize] = stronger | rat;
        predators
    }

    /// For each rank, the cells of the pieces that it takes.
    #[inline(always)]
    pub fn prey(&self) -> [u64; 8] {
        let mut weaker = 0;
        let mut prey = from_fn(|rank| {
            weaker |= self.places[rank];
            weaker
        });
        prey[Animal::Rat as usize] |= self.places[Animal::Elephant as usize];
        prey[Animal::Elephant as usize] ^= self.places[Animal::Rat as usize];
        prey
    }
}

impl Jungle {
    #[inline(always)]
    pub(super) fn forces(&self, player: Player) -> Forces {
        let places = from_fn(|rank| self.place(player, Animal::ALL[self.rank(Animal::ALL[rank])]));
        Forces { places, reaches: from_fn(|rank| self.reach(rank, places[rank].trailing_zeros() as usize)) }
    }

    #[inline(always)]
    pub(super) fn reach(&self, rank: usize, cell: usize) -> Reach {
        let table = match Animal::ALL[rank] {
            Animal::Rat => &SWIMMERS,
            Animal::Tiger => &JUMPERS[self.rules.tiger_jumps()],
            Animal::Lion => &JUMPERS[0],
            _ => &WALKERS,
        };
        table[cell]
    }

    /// An animal's place in the order of strength, in which the dog and the wolf may be swapped.
    #[inline(always)]
    pub(super) fn rank(&self, animal: Animal) -> usize {
        let is_swapped = matches!(animal, Animal::Dog | Animal::Wolf) & !self.rules.wolf_outranks_dog;
        animal as usize ^ usize::from(is_swapped)
    }
}

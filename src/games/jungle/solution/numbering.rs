//! The index of a position in its layer. It is part of the file format.
//!
//! The board is turned so that the mover is at the bottom. Each piece then gives one digit, the rank of its cell
//! on its [`Ground`], and of a position and its mirror image the lesser number counts. Cells are ranked from the
//! left, so the first digit never needs the right side of the board.

use std::sync::LazyLock;

use crate::common::set_bits;
use crate::games::jungle::animal::Animal;
use crate::games::jungle::terrain::{DENS, DIMENSIONS, LAND, WATER};

pub(super) const MOST_PIECES: usize = 4;

const WIDTH: usize = DIMENSIONS.width;
const CELLS: usize = WIDTH * DIMENSIONS.height;

/// The same cell, seen from the other end of the board.
#[inline(always)]
pub(super) fn turned(cell: usize) -> usize {
    CELLS - 1 - cell
}

/// A set of animals, with bit 0 for the rat.
pub(super) type Animals = u8;

#[inline(always)]
pub(super) fn each_animal(animals: Animals) -> impl Iterator<Item = Animal> {
    set_bits(animals.into()).map(|index| Animal::ALL[index % 8])
}

/// One player's pieces.
#[derive(Default)]
pub(super) struct Army {
    animals: Animals,
    cells: [u8; 8],
}

impl Army {
    #[inline(always)]
    pub fn put(&mut self, animal: Animal, cell: usize) {
        self.animals |= 1 << animal as u8;
        self.cells[animal as usize] = cell as u8;
    }
}

/// The cells on which an animal can stand while the game goes on.
pub(super) struct Ground {
    pub cells: u64,
    pub count: usize,
    /// How many of them are not right of the middle.
    count_to_middle: usize,
    /// For each cell, its rank and that of its mirror image.
    pub ranks: [[u8; 2]; 64],
    pub by_rank: [u8; 64],
}

impl Ground {
    #[inline(always)]
    pub fn of(animal: Animal) -> &'static Self {
        static GROUNDS: [Ground; 2] = [Ground::new(LAND), Ground::new(LAND | WATER)];
        &GROUNDS[usize::from(animal == Animal::Rat)]
    }

    const fn new(terrain: u64) -> Self {
        let cells = terrain & !(DENS[0] | DENS[1]);
        let mut ground = Self { cells, count: 0, count_to_middle: 0, ranks: [[0; 2]; 64], by_rank: [0; 64] };
        let mut index = 0;
        while index < CELLS {
            let (column, row) = (index / DIMENSIONS.height, index % DIMENSIONS.height);
            let (cell, mirrored) = (row * WIDTH + column, row * WIDTH + (WIDTH - 1 - column));
            if cells >> cell & 1 != 0 {
                ground.ranks[cell][0] = ground.count as u8;
                ground.ranks[mirrored][1] = ground.count as u8;
                ground.by_rank[ground.count] = cell as u8;
                ground.count += 1;
                ground.count_to_middle += (column <= WIDTH / 2) as usize;
            }
            index += 1;
        }
        ground
    }
}

/// The sets of animals that one side can have, in order.
fn armies() -> impl Iterator<Item = Animals> {
    (1..=Animals::MAX).filter(|animals| (animals.count_ones() as usize) < MOST_PIECES)
}

/// The pairs of armies in a layer, in order, each with the lesser first.
pub(super) fn matchups(pieces: usize) -> impl Iterator<Item = [Animals; 2]> {
    let pairs = armies().flat_map(|lesser| armies().map(move |greater| [lesser, greater]));
    pairs.filter(move |[lesser, greater]| {
        lesser <= greater && (lesser.count_ones() + greater.count_ones()) as usize == pieces
    })
}

/// The mover's animals and the opponent's, for each side of a matchup to move. Equal armies make one case.
pub(super) fn turns([lesser, greater]: [Animals; 2]) -> impl Iterator<Item = [Animals; 2]> {
    [[lesser, greater], [greater, lesser]].into_iter().take(if lesser == greater { 1 } else { 2 })
}

/// How many indices the positions take in which the mover and the opponent have these animals.
pub(super) fn entries(animals: [Animals; 2]) -> usize {
    let grounds = animals.into_iter().flat_map(each_animal).map(Ground::of).enumerate();
    grounds.map(|(digit, ground)| if digit == 0 { ground.count_to_middle } else { ground.count }).product()
}

pub(super) struct Numbering {
    /// Where each set of animals stands among the [`armies`].
    ordinals: [u8; 256],
    /// By the mover's army and then the opponent's, the index of their first position.
    starts: Vec<Vec<usize>>,
}

impl Numbering {
    pub fn get() -> &'static Self {
        static NUMBERING: LazyLock<Numbering> = LazyLock::new(Numbering::new);
        &NUMBERING
    }

    fn new() -> Self {
        let mut ordinals = [0; 256];
        for (ordinal, animals) in (0..).zip(armies()) {
            ordinals[usize::from(animals)] = ordinal;
        }
        let mut starts = vec![vec![0; armies().count()]; armies().count()];
        for pieces in 2..=MOST_PIECES {
            let mut start = 0;
            for animals in matchups(pieces).flat_map(turns) {
                let [own, other] = animals.map(|animals| usize::from(ordinals[usize::from(animals)]));
                starts[own][other] = start;
                start += entries(animals);
            }
        }
        Self { ordinals, starts }
    }

    #[inline(always)]
    pub fn index(&self, own: &Army, other: &Army) -> usize {
        let mut images = [0; 2];
        for army in [own, other] {
            for animal in each_animal(army.animals) {
                let ground = Ground::of(animal);
                let ranks = ground.ranks[usize::from(army.cells[animal as usize]) % 64];
                images = [0, 1].map(|image| images[image] * ground.count + usize::from(ranks[image]));
            }
        }
        let ordinal = |army: &Army| usize::from(self.ordinals[usize::from(army.animals)]);
        self.starts[ordinal(own)][ordinal(other)] + images[0].min(images[1])
    }
}

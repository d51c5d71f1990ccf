//! What a stone would make along one axis, looked up from the five cells on each side of it.
//!
//! Nothing beyond an enemy stone or the edge matters, which leaves 94 kinds of side, and a table for each
//! rule that is small enough to build on first use.

use std::sync::LazyLock;

use crate::common::Player;
use crate::games::gomoku::rules::Variant;

/// Two bits for a cell. Zero is off the board, so shifts bring in the edge.
pub(super) const EMPTY_BITS: u64 = 0b11;
const REACH: usize = 5;
const SIDES: usize = 94;

#[inline(always)]
pub(super) fn stone_bits(owner: Player) -> u64 {
    1 + owner.side() as u64
}

/// An open shape becomes the next open one with one more stone, and a closed shape the next closed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// No five can pass through here.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// An open two that can become a wide three.
    WideTwo,
    Three,
    OpenThree,
    /// An open three that can become an open four in two ways.
    WideThree,
    /// One more stone makes five.
    Four,
    /// So it does after any reply.
    OpenFour,
    Five,
    /// For black in renju: an overline, or two fours on this line.
    Foul,
}

impl Shape {
    pub const ALL: [Self; 13] = {
        use Shape::*;
        [Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour, Five, Foul]
    };

    /// Every way for four shapes to cross in a cell.
    pub fn crossings() -> impl DoubleEndedIterator<Item = [Self; 4]> {
        let kinds = Self::ALL.len();
        let shape = move |combination: usize, axis: usize| Self::ALL[combination / kinds.pow(axis as u32) % kinds];
        (0..kinds.pow(4)).map(move |combination| std::array::from_fn(|axis| shape(combination, axis)))
    }
}

/// One side of a cell: the cells up to the first obstacle, and which of them hold own stones.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Side {
    room: usize,
    stones: u32,
    /// The obstacle is an enemy stone, not the edge.
    is_closed: bool,
}

impl Side {
    /// Reads cells from the nearest outwards.
    fn of(cells: impl Iterator<Item = u64>, owner: Player) -> Self {
        let mut side = Self { room: 0, stones: 0, is_closed: false };
        for bits in cells {
            if bits != EMPTY_BITS && bits != stone_bits(owner) {
                return Self { is_closed: bits != 0, ..side };
            }
            side.stones |= u32::from(bits != EMPTY_BITS) << side.room;
            side.room += 1;
        }
        side
    }

    fn index(self) -> usize {
        2 * ((1 << self.room) - 1) + (usize::from(self.is_closed) << self.room) + self.stones as usize
    }

    fn all() -> impl Iterator<Item = Self> {
        let kinds = (0..=REACH).flat_map(|room| [(room, false), (room, true)]).filter(|&kind| kind != (REACH, true));
        kinds.flat_map(|(room, is_closed)| (0..1 << room).map(move |stones| Self { room, stones, is_closed }))
    }

    fn arm(self) -> usize {
        self.stones.trailing_ones() as usize
    }
}

/// Each way to change one empty cell near enough to share a five.
fn changes(sides: [Side; 2], change: fn(Side, usize) -> Side, reach: usize) -> impl Iterator<Item = [Side; 2]> {
    let cells = (0..2).flat_map(move |which| (0..sides[which].room.min(reach)).map(move |cell| (which, cell)));
    cells.filter(move |&(which, cell)| sides[which].stones >> cell & 1 == 0).map(move |(which, cell)| {
        let mut changed = sides;
        changed[which] = change(sides[which], cell);
        changed
    })
}

fn with_own_stone(sides: [Side; 2]) -> impl Iterator<Item = [Side; 2]> {
    changes(sides, |side, cell| Side { stones: side.stones | 1 << cell, ..side }, REACH - 1)
}

fn with_enemy_stone(sides: [Side; 2]) -> impl Iterator<Item = [Side; 2]> {
    changes(sides, |side, cell| Side { room: cell, stones: side.stones & ((1 << cell) - 1), is_closed: true }, REACH)
}

fn run_length(sides: [Side; 2]) -> usize {
    sides[0].arm() + 1 + sides[1].arm()
}

/// The shapes under one rule. `Renju` stands for black's.
pub(super) struct ShapeTable(Box<[[Shape; 128]; 128]>);

impl ShapeTable {
    pub fn of(variant: Variant, owner: Player) -> &'static Self {
        static TABLES: [LazyLock<ShapeTable>; 5] = [
            LazyLock::new(|| ShapeTable::new(Variant::Freestyle)),
            LazyLock::new(|| ShapeTable::new(Variant::Standard)),
            LazyLock::new(|| ShapeTable::new(Variant::Renju)),
            LazyLock::new(|| ShapeTable::new(Variant::Caro)),
            LazyLock::new(|| ShapeTable::new(Variant::CaroOverline)),
        ];
        let is_free = variant == Variant::Renju && owner == Player::SECOND;
        &TABLES[if is_free { Variant::Freestyle } else { variant } as usize]
    }

    fn new(variant: Variant) -> Self {
        let mut table = Self(Box::new([[Shape::Dead; 128]; 128]));
        // Backwards, so that a side with one more stone is always done already.
        let sides: Vec<Side> = Side::all().collect();
        debug_assert_eq!(sides.len(), SIDES);
        for &back in sides.iter().rev() {
            for &forth in sides.iter().rev() {
                table.0[back.index()][forth.index()] = table.work_out([back, forth], variant);
            }
        }
        table
    }

    fn work_out(&self, sides: [Side; 2], variant: Variant) -> Shape {
        let is_five = |sides: [Side; 2]| match variant {
            Variant::Freestyle => run_length(sides) >= 5,
            Variant::Standard | Variant::Renju => run_length(sides) == 5,
            Variant::CaroOverline if run_length(sides) > 5 => true,
            Variant::Caro | Variant::CaroOverline => {
                run_length(sides) == 5 && !sides.iter().all(|side| side.is_closed && side.arm() == side.room)
            }
        };
        if is_five(sides) {
            return Shape::Five;
        } else if run_length(sides) >= 5 {
            return if variant == Variant::Renju { Shape::Foul } else { Shape::Dead };
        }
        let next = || with_own_stone(sides).map(|[back, forth]| self.0[back.index()][forth.index()]);
        match next().filter(|&shape| shape != Shape::Foul).max() {
            Some(Shape::Five) if !with_enemy_stone(sides).all(|reply| with_own_stone(reply).any(is_five)) => {
                Shape::Four
            }
            Some(Shape::Five) if variant == Variant::Renju && run_length(sides) != 4 => Shape::Foul,
            Some(Shape::Five) => Shape::OpenFour,
            Some(Shape::OpenFour) if next().filter(|&shape| shape == Shape::OpenFour).count() > 1 => Shape::WideThree,
            Some(Shape::OpenFour) => Shape::OpenThree,
            Some(Shape::Four) => Shape::Three,
            Some(Shape::WideThree) => Shape::WideTwo,
            Some(Shape::OpenThree) => Shape::OpenTwo,
            Some(Shape::Three) => Shape::Two,
            Some(Shape::OpenTwo | Shape::WideTwo) => Shape::OpenOne,
            Some(Shape::One | Shape::OpenOne | Shape::Two) => Shape::One,
            _ => Shape::Dead,
        }
    }

    /// `window` holds eleven cells, the one in question in the middle.
    #[inline(always)]
    pub fn look_up(&self, sides: &SideTable, window: u64, owner: Player) -> Shape {
        let side = |which: usize, bits: u64| usize::from(sides.0[which][bits as usize % 1024][owner.side()]) % 128;
        self.0[side(0, window)][side(1, window >> (2 * REACH + 2))]
    }
}

/// From the bits of five cells before or after another, to that side's index for each player.
pub(super) struct SideTable([[[u8; 2]; 1024]; 2]);

pub(super) static SIDE_TABLE: LazyLock<SideTable> = LazyLock::new(|| {
    let index = |bits: usize, is_before: bool, owner| {
        let cells = (0..REACH).map(|step| bits as u64 >> (2 * if is_before { REACH - 1 - step } else { step }) & 3);
        Side::of(cells, owner).index() as u8
    };
    SideTable(
        [true, false]
            .map(|is_before| std::array::from_fn(|bits| Player::BOTH.map(|owner| index(bits, is_before, owner)))),
    )
});

//! The rules, on one bitboard for each side.

use super::LETTERS;
use super::geometry::{Geometry, Push, STRIDE};
use crate::common::{Cell, Player, Position, mix, set_bits};

/// One player's cubes, and how many lie on each line.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(super) cubes: u32,
    pub(super) counts: u64,
}

impl Side {
    #[inline(always)]
    pub(super) fn new(geometry: &Geometry, cubes: u32) -> Self {
        Self { cubes, counts: geometry.count(cubes) }
    }
}

#[derive(Clone)]
pub(crate) struct Quixo {
    pub(super) geometry: &'static Geometry,
    pub(super) repetition_draw: bool,
    pub(super) mover: Player,
    /// The side to move.
    pub(super) own: Side,
    pub(super) other: Side,
}

impl Quixo {
    pub(super) fn new(size: usize, cubes: [u32; 2], mover: Player, repetition_draw: bool) -> Self {
        let geometry = Geometry::of_size(size);
        let [own, other] = [mover, mover.opponent()].map(|player| Side::new(geometry, cubes[player.index()]));
        Self { geometry, repetition_draw, mover, own, other }
    }

    pub(super) fn letter_at(&self, cell: Cell) -> Option<char> {
        let sides = [(self.mover, self.own), (self.mover.opponent(), self.other)];
        let owner = sides.into_iter().find(|(_, side)| side.cubes >> cell.index(STRIDE) & 1 != 0);
        owner.map(|(player, _)| LETTERS[player.index()])
    }

    #[inline(always)]
    pub(super) fn has_line(&self, counts: u64) -> bool {
        Geometry::at_least(counts, self.geometry.size) != 0
    }

    #[inline(always)]
    pub(super) fn takes_blank(&self, push: Push) -> bool {
        self.own.cubes & self.geometry.taken[push.index()] == 0
    }

    #[inline(always)]
    pub(super) fn swap_sides(&mut self) {
        std::mem::swap(&mut self.own, &mut self.other);
        self.mover = self.mover.opponent();
    }

    /// The set of legal pushes.
    #[inline(always)]
    fn pushes(&self) -> u64 {
        if self.has_line(self.own.counts) || self.has_line(self.other.counts) {
            return 0;
        }
        let barred = set_bits((self.other.cubes & !self.geometry.inner).into());
        barred.fold((1 << self.geometry.pushes) - 1, |pushes, cell| pushes & !self.geometry.pushes_from[cell])
    }
}

impl Position for Quixo {
    type Move = Push;
    type Undo = (Side, Side);

    #[inline(always)]
    fn for_each_move(&self, mut visit: impl FnMut(Push)) {
        for index in set_bits(self.pushes()) {
            visit(Push(index as u8));
        }
    }

    #[inline(always)]
    fn count_moves(&self) -> u64 {
        self.pushes().count_ones().into()
    }

    #[inline(always)]
    fn play(&mut self, push: Push) -> Self::Undo {
        let (geometry, own, other) = (self.geometry, self.own, self.other);
        self.other = Side::new(geometry, geometry.slide(own.cubes, push.index()) | geometry.entry[push.index()]);
        self.own = Side::new(geometry, geometry.slide(other.cubes, push.index()));
        self.mover = self.mover.opponent();
        (own, other)
    }

    #[inline(always)]
    fn undo(&mut self, _: Push, sides: Self::Undo) {
        (self.own, self.other) = sides;
        self.mover = self.mover.opponent();
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        mix(u64::from(self.own.cubes) | u64::from(self.other.cubes) << 25 | (self.mover.index() as u64) << 50)
    }
}

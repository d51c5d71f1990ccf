//! Move generation and counting.

use super::action::{Action, Kind, Play, Spread};
use super::board::Tak;
use super::geometry::Direction;
use crate::common::set_bits;

/// How far a stack can go in one direction.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// The most pieces that it can lift.
    hand: usize,
    /// The cells before the edge or the first wall or capstone.
    pub open: u64,
    /// The wall after those, if the stack's capstone can flatten it.
    pub wall: u64,
}

impl Reach {
    #[inline(always)]
    const fn allows(pattern: u8, open_cells: u32, flattens: bool) -> bool {
        let distance = pattern.count_ones();
        distance <= open_cells || (flattens && distance == open_cells + 1 && Spread::ends_alone(pattern))
    }

    #[inline(always)]
    pub fn patterns(self) -> impl Iterator<Item = u8> {
        let last = if self.open | self.wall == 0 { 0 } else { 1_u32 << self.hand };
        let patterns = (1..last).map(|pattern| pattern as u8);
        patterns.filter(move |&pattern| Self::allows(pattern, self.open.count_ones(), self.wall != 0))
    }

    #[inline(always)]
    fn count(self) -> u64 {
        /// By hand, open cells, and whether a wall can be flattened.
        static COUNTS: [[[u8; 2]; 8]; 16] = {
            let mut counts = [[[0; 2]; 8]; 16];
            let mut index = 0;
            while index < 9 * 16 * 256 {
                let (hand, open, flattens, pattern) = (index >> 12, index >> 9 & 7, index >> 8 & 1, index & 255);
                if pattern != 0 && pattern < 1 << hand && Reach::allows(pattern as u8, open as u32, flattens == 1) {
                    counts[hand][open][flattens] += 1;
                }
                index += 1;
            }
            counts
        };
        COUNTS[self.hand % 16][self.open.count_ones() as usize % 8][usize::from(self.wall != 0)].into()
    }
}

impl Tak {
    /// The stacks that the mover may spread.
    #[inline(always)]
    pub(super) fn movable(&self) -> u64 {
        if self.is_opening() { 0 } else { self.tops.owned[self.mover.side()] }
    }

    #[inline(always)]
    pub(super) fn may_place(&self, kind: Kind) -> bool {
        let reserve = self.reserves[self.placed_colour().side()];
        let left = if kind == Kind::Capstone { reserve.capstones } else { reserve.stones };
        left > 0 && (kind == Kind::Flat || !self.is_opening())
    }

    #[inline(always)]
    pub(super) fn hand(&self, origin: usize) -> usize {
        self.stacks[origin % 64].height().min(self.rules.size)
    }

    #[inline(always)]
    pub(super) fn reach(&self, origin: usize, direction: Direction) -> Reach {
        let (open, stop) = direction.run(origin, self.tops.blockers() | !self.rules.board.cells);
        let wall = stop & self.tops.walls & (self.tops.capstones >> origin & 1).wrapping_neg();
        Reach { hand: self.hand(origin), open, wall }
    }

    #[inline(always)]
    pub(super) fn for_each_placement(&self, cells: u64, mut visit: impl FnMut(usize, Kind)) {
        for kind in Kind::ALL {
            for cell in set_bits(if self.may_place(kind) { self.empty_cells() & cells } else { 0 }) {
                visit(cell, kind);
            }
        }
    }

    #[inline(always)]
    pub(super) fn for_each_spread(&self, origins: u64, mut visit: impl FnMut(Spread)) {
        for direction in Direction::ALL {
            for target in set_bits(self.single_steps(origins, direction)) {
                visit(Spread { origin: target.wrapping_add_signed(-direction.offset()), direction, pattern: 1 });
            }
            for origin in set_bits(origins & self.tall) {
                for pattern in self.reach(origin, direction).patterns() {
                    visit(Spread { origin, direction, pattern });
                }
            }
        }
    }

    /// The cells that the lone pieces among `origins` can step to.
    #[inline(always)]
    pub(super) fn single_steps(&self, origins: u64, direction: Direction) -> u64 {
        let singles = origins & !self.tall;
        direction.shift(singles) & self.rules.board.cells & !self.tops.blockers()
            | direction.shift(singles & self.tops.capstones) & self.tops.walls
    }

    #[inline(always)]
    pub(super) fn count_placements(&self) -> u64 {
        let kinds: u32 = Kind::ALL.map(|kind| u32::from(self.may_place(kind))).iter().sum();
        (kinds * self.empty_cells().count_ones()).into()
    }

    #[inline(always)]
    pub(super) fn count_spreads(&self) -> u64 {
        let origins = self.movable();
        let mut count = 0;
        for direction in Direction::ALL {
            count += u64::from(self.single_steps(origins, direction).count_ones());
        }
        for origin in set_bits(origins & self.tall) {
            for direction in Direction::ALL {
                count += self.reach(origin, direction).count();
            }
        }
        count
    }

    /// Whether any bit pattern is a legal move in this unfinished position.
    #[inline(always)]
    pub(super) fn allows(&self, action: Action) -> bool {
        match action.play() {
            Play::Place(cell, kind) => self.empty_cells() >> cell & 1 != 0 && self.may_place(kind),
            Play::Spread(spread) => {
                let reach = self.reach(spread.origin, spread.direction);
                self.movable() >> spread.origin & 1 != 0
                    && spread.carried() <= reach.hand
                    && Reach::allows(spread.pattern, reach.open.count_ones(), reach.wall != 0)
            }
        }
    }
}

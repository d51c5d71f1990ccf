//! Move generation for the whole army at once, and the check of a single move.

use super::animal::Animal;
use super::board::{Jungle, Step};
use super::rules::Rules;
use super::terrain::{
    DENS, HORIZONTAL_BANKS, JUMPS, LAND, OFFSETS, VERTICAL_BANKS, WATER, around, cell_at, landings, steps,
};
use crate::common::{Refusal, set_bits};

impl Jungle {
    /// For each direction, the empty cells that the mover can step to.
    #[inline(always)]
    pub(super) fn free_steps(&self) -> [u64; 4] {
        let empty = !self.occupied() & !DENS[self.mover.side()];
        let (army, rat) = (steps(self.armies[self.mover.side()]), steps(self.place(self.mover, Animal::Rat)));
        std::array::from_fn(|direction| (army[direction] & LAND | rat[direction]) & empty)
    }

    /// The mover's lion and tiger, where they stand on a bank that they may jump from.
    #[inline(always)]
    fn jumpers(&self) -> u64 {
        self.place(self.mover, Animal::Lion) & (VERTICAL_BANKS | HORIZONTAL_BANKS)
            | self.place(self.mover, Animal::Tiger) & self.rules.tiger_banks
    }

    /// Where the jumps from a cell land that no rat blocks.
    #[inline(always)]
    fn landings(&self, from: usize) -> u64 {
        let rats =
            if self.rules.own_rat_blocks_jump { self.occupied() } else { self.armies[self.mover.opponent().side()] };
        landings(from, rats)
    }

    /// Visits the moves that take nothing and end on one of `targets`.
    #[inline(always)]
    pub(super) fn for_each_quiet_move(&self, targets: u64, mut visit: impl FnMut(Step)) {
        for (cells, offset) in self.free_steps().into_iter().zip(OFFSETS) {
            for to in set_bits(cells & targets) {
                visit(Step::new(to.wrapping_add_signed(-offset), to));
            }
        }
        for from in set_bits(self.jumpers()) {
            for to in set_bits(self.landings(from) & !self.occupied() & targets) {
                visit(Step::new(from, to));
            }
        }
    }

    #[inline(always)]
    pub(super) fn for_each_capture(&self, mut visit: impl FnMut(Step)) {
        let enemies = self.armies[self.mover.opponent().side()];
        let jumpers = self.jumpers();
        for from in set_bits(self.armies[self.mover.side()] & around(enemies) | jumpers) {
            let attacker = self.occupant(from);
            let ground = if attacker.animal() == Animal::Rat { LAND | WATER } else { LAND };
            let landings = if jumpers >> from & 1 != 0 { self.landings(from) } else { 0 };
            for to in set_bits((around(1 << from) & ground | landings) & enemies) {
                if self.rules.may_take(attacker, from, self.occupant(to), to) {
                    visit(Step::new(from, to));
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn count_captures_and_quiet_moves(&self) -> u64 {
        let mut count: u32 = self.free_steps().iter().map(|cells| cells.count_ones()).sum();
        for from in set_bits(self.jumpers()) {
            count += (self.landings(from) & !self.occupied()).count_ones();
        }
        self.for_each_capture(|_| count += 1);
        count.into()
    }

    /// Checks one move between two cells of the board, giving the first reason that applies.
    #[inline(always)]
    pub(super) fn check(&self, step: Step) -> Result<(), Refusal> {
        let (from, to) = (step.from(), step.to());
        let refuse = |code, cell| Err(Refusal::new(code).at(cell_at(cell)));
        let Some(piece) = self.piece(from) else { return refuse("no_piece", from) };
        let target = 1 << to;
        let is_jump = self.jumpers() >> from & 1 != 0 && JUMPS[from].iter().any(|jump| jump.landing == target);
        if piece.owner() != self.mover {
            refuse("not_yours", from)
        } else if !is_jump && around(1 << from) & target == 0 {
            refuse("unreachable", to)
        } else if target == DENS[self.mover.side()] {
            refuse("own_den", to)
        } else if target & WATER != 0 && piece.animal() != Animal::Rat {
            refuse("water", to)
        } else if is_jump && self.landings(from) & target == 0 {
            refuse("jump_blocked", to)
        } else {
            match self.piece(to) {
                None => Ok(()),
                Some(victim) if victim.owner() == self.mover => refuse("occupied", to),
                Some(victim) if self.rules.may_take(piece, from, victim, to) => Ok(()),
                Some(_) if Rules::crosses_shore(from, to) => refuse("shore", to),
                Some(_) => refuse("outranked", to),
            }
        }
    }
}

//! The evaluation and the search hooks.

use super::board::{Push, Quixo, Side};
use super::geometry::{Geometry, SLOTS};
use crate::game::{Position, set_bits};
use crate::games::logistic;
use crate::search::mcts::Contest;
use crate::search::{Job, MoveList, Node, Playable, Report, Stage, Threat, Tuning, Verdict, search};
use crate::tables::{Exact, Oracle, Tables};

/// A cube never turns blank again, and each one on the edge takes moves from the opponent.
const CUBE: i32 = 100;
const INNER_CUBE: i32 = 25;
/// For each line that lacks at most three, two and one cubes.
const LINE: [i32; 3] = [4, 14, 30];
const TEMPO: i32 = 50;

impl Quixo {
    #[inline(always)]
    fn strength(&self, side: Side) -> i32 {
        let lines = |lacking: usize| Geometry::at_least(side.counts, self.geometry.size - lacking).count_ones() as i32;
        CUBE * side.cubes.count_ones() as i32
            + INNER_CUBE * (side.cubes & self.geometry.inner).count_ones() as i32
            + LINE[0] * lines(3)
            + LINE[1] * lines(2)
            + LINE[2] * lines(1)
    }

    /// Whether `attacker`, if on move, could complete a line without completing one for `defender`.
    #[inline(always)]
    fn can_win(&self, attacker: Side, defender: Side) -> bool {
        let geometry = self.geometry;
        // A push adds at most one cube to any line.
        for line in geometry.lines_with(attacker.counts, geometry.size - 1) {
            let mut completing = 0;
            for push in 0..SLOTS {
                let completes = !(geometry.slide(attacker.cubes, push) | geometry.entry[push]) & line == 0;
                completing |= u64::from(completes & (defender.cubes & geometry.taken[push] == 0)) << push;
            }
            for push in set_bits(completing) {
                if !self.has_line(geometry.count(geometry.slide(defender.cubes, push))) {
                    return true;
                }
            }
        }
        false
    }
}

impl Node for Quixo {
    const TUNING: Tuning = Tuning {
        quiescence: 2,
        threat_extension: 1,
        history: 16,
        killer: 6000,
        reverse_futility: 50,
        reduction: 45,
        null_move: 2,
        unexplored_reduction: 4,
        slip: 320,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 4 * SLOTS;
    const REPEATS: bool = true;

    #[inline(always)]
    fn side(&self) -> usize {
        self.mover.side()
    }

    #[inline(always)]
    fn verdict(&self) -> Option<Verdict> {
        if self.has_line(self.own.counts) {
            Some(Verdict::Win(0))
        } else if self.has_line(self.other.counts) {
            Some(Verdict::Loss(0))
        } else {
            self.can_win(self.own, self.other).then_some(Verdict::Win(1))
        }
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        self.strength(self.own) - self.strength(self.other) + TEMPO
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 185.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        self.can_win(self.other, self.own).then_some(Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, _: Option<Threat>, list: &mut MoveList<'_, Push>) {
        if stage == Stage::Quiet {
            self.for_each_move(
                #[inline(always)]
                |push| list.push(push, 4000 * i32::from(self.takes_blank(push))),
            );
        }
    }

    #[inline(always)]
    fn is_legal(&self, push: Push) -> bool {
        push.index() < self.geometry.pushes && self.other.cubes & self.geometry.taken[push.index()] == 0
    }

    #[inline(always)]
    fn history_slot(&self, push: Push) -> usize {
        4 * push.index() + 2 * usize::from(self.takes_blank(push)) + self.side()
    }

    #[inline(always)]
    fn pass(&mut self) -> bool {
        self.swap_sides();
        true
    }

    fn oracle<'a>(&self, tables: &'a Tables) -> Option<Box<dyn Oracle<Self> + 'a>> {
        Some(Box::new(self.solution(tables)?))
    }
}

impl Contest for Quixo {}

impl Playable for Quixo {
    fn think(&self, job: &Job<'_, Push>) -> Report<Push> {
        search(self, job)
    }

    fn look_up(&self, tables: &Tables) -> Option<Exact> {
        self.solution(tables)?.look_up(self)
    }
}

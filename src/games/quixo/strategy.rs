//! The search hooks.

use super::board::{Push, Quixo, Side};
use super::evaluation::SUBJECTS;
use super::geometry::SLOTS;
use crate::game::set_bits;
use crate::games::logistic;
use crate::search::learned::{Study, Subject, study};
use crate::search::mcts::Contest;
use crate::search::{Evaluator, Job, MoveList, Node, Playable, Report, Stage, Threat, Tuning, Verdict, search};
use crate::tables::{Exact, Oracle, Tables};

impl Quixo {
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
        history: 6,
        killer: 2500,
        reverse_futility: 30,
        reduction: 45,
        null_move: 2,
        unexplored_reduction: 4,
        doubt: 30,
        aspiration: 20,
        late_moves: 6,
        contempt: 50,
        slip: 360,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 4 * SLOTS;
    const REPEATS: bool = true;
    const FORESEES_WINS: bool = true;
    const MEMOISES: bool = true;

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

    fn subject(&self) -> &'static Subject {
        &SUBJECTS[self.geometry.size - 3]
    }

    #[inline(always)]
    fn assess(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        self.estimate(evaluator)
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 280.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        self.can_win(self.other, self.own).then_some(Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, _: Option<Threat>, list: &mut MoveList<'_, Push>) {
        if stage == Stage::Quiet {
            self.list_pushes(list);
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

    fn study(&self, moves: &[Push], wants_choices: bool) -> Study {
        study(self.clone(), moves, wants_choices)
    }

    fn look_up(&self, tables: &Tables) -> Option<Exact> {
        self.solution(tables)?.look_up(self)
    }
}

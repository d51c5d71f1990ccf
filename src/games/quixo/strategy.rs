//! The search hooks.

use super::board::{Quixo, Side};
use super::endgame;
use super::features::MODELS;
use super::geometry::{Geometry, Push, SLOTS};
use crate::common::{Position, ProvenResult, set_bits};
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::mcts::MctsNode;
use crate::search::{
    Job, Node, OPENING_TURNS, Playable, Ratings, Report, Skill, SkillTable, Stage, Threat, Tuning, search,
};
use crate::tablebase::{Probe, Tablebases};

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
        lmr: 45,
        lmr_base: 67,
        lmr_pv: 100,
        null_move: 2,
        iir: 4,
        policy_lmr: 30,
        aspiration: 20,
        late_moves: 6,
        late_moves_growth: 100,
        contempt: 50,
        root_noise: 360,
        policy_temperature: 2000,
        goal_bonus: 80,
        finishing_bonus: 50,
        variety: 14,
        ..Tuning::COMMON
    };
    const HISTORY_SLOTS: usize = 4 * SLOTS;
    const REPEATS: bool = true;
    const HAS_TABLEBASES: bool = true;
    const CACHES_EVAL: bool = true;

    #[inline(always)]
    fn detects_wins_in_one(&self) -> bool {
        true
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.mover.side()
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        if self.has_line(self.own.counts) {
            Some(ProvenResult::Win(0))
        } else if self.has_line(self.other.counts) {
            Some(ProvenResult::Loss(0))
        } else {
            self.can_win(self.own, self.other).then_some(ProvenResult::Win(1))
        }
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        let is_endgame = self.geometry.size == 5 && self.blanks() <= endgame::MOST_BLANKS;
        Some(if is_endgame { &endgame::MODEL } else { &MODELS[self.geometry.size - 3] })
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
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
    fn generate(&self, stage: Stage, _: Option<Threat>, list: &mut impl MoveSink<Push>) {
        if stage == Stage::Quiet {
            self.list_pushes(list);
        }
    }

    #[inline(always)]
    fn has_threats(&self) -> bool {
        true
    }

    fn progress(&self, push: Push) -> f64 {
        let longest_line =
            |side: Side| (1..=self.geometry.size).filter(|&cubes| Geometry::at_least(side.counts, cubes) != 0).count();
        let mut after = self.clone();
        after.play(push);
        longest_line(after.other) as f64 - longest_line(self.own) as f64 + f64::from(self.takes_blank(push))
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
    fn null_move(&mut self) -> bool {
        self.swap_sides();
        true
    }

    fn tablebase<'a>(&self, tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        Some(Box::new(self.solution(tables)?))
    }
}

impl MctsNode for Quixo {}

/// With fewer candidates, even low levels play too safely to lose.
const SKILL_TABLE: SkillTable = [
    Skill::new(1, 8, 2_200, 1_000),
    Skill::new(1, 16, 1_500, 1_000),
    Skill::new(2, 16, 1_100, 900),
    Skill::new(3, 16, 900, 800),
    Skill::new(3, 16, 500, 600),
    Skill::new(4, 16, 350, 450),
    Skill::new(5, 16, 220, 250),
    Skill::new(6, 16, 95, 100),
    Skill::new(7, 0, 48, 0),
    Skill::new(99, 0, 15, 0),
];

impl Playable for Quixo {
    const RATINGS: &'static Ratings = &Ratings {
        levels: [460, 800, 1_030, 1_320, 1_570, 1_730, 1_880, 2_030, 2_150, 2_310],
        by_error: [2_900, 2_770],
    };

    fn models(&self) -> Vec<&'static ModelSpec> {
        let size = self.geometry.size;
        [&MODELS[size - 3]].into_iter().chain((size == 5).then_some(&endgame::MODEL)).collect()
    }

    fn think(&self, job: &Job<'_, Push>) -> Report<Push> {
        search(self, job)
    }

    fn skill_table(&self) -> &'static SkillTable {
        &SKILL_TABLE
    }

    fn draw_rate(&self) -> f64 {
        0.95
    }

    fn has_just_begun(&self) -> bool {
        ((self.own.cubes | self.other.cubes).count_ones() as usize) < 2 * OPENING_TURNS
    }

    fn probe(&self, tables: &Tablebases) -> Option<ProvenResult> {
        self.solution(tables)?.probe(self)
    }
}

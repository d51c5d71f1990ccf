//! The search hooks. Captures and steps onto the opponent's traps are the forcing moves.

use super::animal::Piece;
use super::board::{Jungle, QUIET_LIMIT, Step};
use super::evaluation::MODEL;
use super::ordering::PolicyContext;
use super::terrain::{DENS, HOMES, TRAPS, around, bearing};
use crate::common::{Player, Position, ProvenResult};
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::mcts::MctsNode;
use crate::search::{
    Job, Node, OPENING_TURNS, Playable, Ratings, Report, Skill, SkillTable, Stage, Threat, Tuning, search,
};
use crate::tablebase::{Probe, Tablebases};

/// Rat to elephant, roughly. It only orders captures.
const MATERIAL: [i32; 8] = [260, 200, 260, 330, 420, 720, 880, 900];
/// With fewer pieces than this, having to move is often a handicap.
const FEWEST_PIECES_TO_PASS: u32 = 3;

impl Jungle {
    /// The pieces of `attacker` that are one step from the opponent's den.
    #[inline(always)]
    fn intruders(&self, attacker: Player) -> u64 {
        self.armies[attacker.side()] & TRAPS[attacker.opponent().side()]
    }

    /// The opponent's traps that no defender stands next to.
    #[inline(always)]
    fn unguarded_traps(&self) -> u64 {
        let defender = self.mover.opponent().side();
        TRAPS[defender] & !around(self.armies[defender])
    }
}

impl Node for Jungle {
    const TUNING: Tuning = Tuning {
        aspiration: 10,
        quiescence: 12,
        quiescence_table: 1,
        threat_extension: 1,
        history: 8,
        history_bonus: 200,
        killer: 800,
        reverse_futility: 60,
        table_eval: 1,
        futility: 70,
        late_futility: 55,
        late_moves: 5,
        late_moves_growth: 100,
        lmr: 78,
        lmr_base: 67,
        lmr_pv: 100,
        policy_lmr: 20,
        null_move: 2,
        contempt: 25,
        root_noise: 135,
        policy_temperature: 1000,
        goal_bonus: 100,
        finishing_bonus: 400,
        variety: 12,
        ..Tuning::COMMON
    };
    const HISTORY_SLOTS: usize = Piece::COUNT * 64 * 4;
    const REPEATS: bool = true;
    const HAS_TABLEBASES: bool = true;

    #[inline(always)]
    fn side(&self) -> usize {
        self.mover.side()
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        let (own, other) = (self.mover.side(), self.mover.opponent().side());
        let can_step = self.free_steps().iter().fold(0, |all, cells| all | cells) != 0;
        if self.armies[other] & DENS[own] != 0 || (!can_step && self.count_moves() == 0) {
            Some(ProvenResult::Loss(0))
        } else if self.quiet_plies >= QUIET_LIMIT {
            Some(ProvenResult::Draw)
        } else {
            (self.intruders(self.mover) != 0).then_some(ProvenResult::Win(1))
        }
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        Some(&MODEL)
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        self.estimate(evaluator)
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 245.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        // On the last ply before the move limit, any quiet move draws.
        let is_real = self.intruders(self.mover.opponent()) != 0 && self.quiet_plies + 1 < QUIET_LIMIT;
        is_real.then_some(Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut impl MoveSink<Step>) {
        match stage {
            Stage::Forcing => {
                let targets = if threat.is_some() { self.intruders(self.mover.opponent()) } else { !0 };
                self.for_each_capture(
                    #[inline(always)]
                    |step| {
                        let value = |cell| MATERIAL[self.occupant(cell).animal() as usize];
                        if targets >> step.to() & 1 != 0 {
                            list.push(step, 8 * value(step.to()) - value(step.from()));
                        }
                    },
                );
                if threat.is_none() && around(self.armies[self.side()]) & self.unguarded_traps() != 0 {
                    self.for_each_quiet_move(self.unguarded_traps(), |step| list.push(step, 10_000));
                }
            }
            Stage::Quiet if threat.is_none() => {
                let context = PolicyContext::new(self);
                self.for_each_quiet_move(
                    !self.unguarded_traps(),
                    #[inline(always)]
                    |step| list.push_with_features(step, context.features_of(step)),
                );
            }
            Stage::Quiet | Stage::Unlikely => {}
        }
    }

    #[inline(always)]
    fn has_threats(&self) -> bool {
        true
    }

    fn progress(&self, step: Step) -> f64 {
        self.progress_of(step)
    }

    #[inline(always)]
    fn is_legal(&self, step: Step) -> bool {
        self.check(step).is_ok()
    }

    #[inline(always)]
    fn history_slot(&self, step: Step) -> usize {
        let (from, to) = (step.from(), step.to());
        (self.occupant(from).index() * 64 + to) * 4 + bearing(from, to)
    }

    #[inline(always)]
    fn null_move(&mut self) -> bool {
        let may_pass = self.armies[0].count_ones().min(self.armies[1].count_ones()) >= FEWEST_PIECES_TO_PASS;
        if may_pass {
            self.swap_mover();
        }
        may_pass
    }

    #[inline(always)]
    fn plies_to_move_limit(&self) -> usize {
        QUIET_LIMIT.saturating_sub(self.quiet_plies) as usize
    }

    fn tablebase<'a>(&self, tables: &'a Tablebases) -> Option<Box<dyn Probe<Self> + 'a>> {
        Some(Box::new(self.solution(tables)?))
    }
}

impl MctsNode for Jungle {}

/// Seeing exchanges is a large step here, so level 3 looks no further than level 2. Level 9 stops at a depth
/// that takes about half of its nodes, which keeps it quick.
const SKILL_TABLE: SkillTable = [
    Skill::new(1, 9, 2_000, 800),
    Skill::new(1, 5, 1_100, 1_000),
    Skill::new(2, 5, 800, 900),
    Skill::new(2, 6, 640, 800),
    Skill::new(3, 9, 450, 600),
    Skill::new(4, 10, 250, 400),
    Skill::new(5, 12, 150, 250),
    Skill::new(6, 16, 100, 100),
    Skill::new(7, 0, 55, 0),
    Skill::new(11, 0, 18, 0),
];

impl Playable for Jungle {
    const RATINGS: &'static Ratings =
        &Ratings { levels: [510, 800, 900, 1_170, 1_370, 1_610, 1_820, 2_050, 2_280, 2_460], by_error: [3_350, 4_460] };

    fn models(&self) -> Vec<&'static ModelSpec> {
        vec![&MODEL]
    }

    fn think(&self, job: &Job<'_, Step>) -> Report<Step> {
        search(self, job)
    }

    fn skill_table(&self) -> &'static SkillTable {
        &SKILL_TABLE
    }

    fn draw_rate(&self) -> f64 {
        0.77 + 0.22 * (f64::from(self.quiet_plies.min(QUIET_LIMIT)) / f64::from(QUIET_LIMIT)).powi(2)
    }

    fn has_just_begun(&self) -> bool {
        self.occupied().count_ones() as usize == Piece::COUNT
            && (self.quiet_plies as usize) < 2 * OPENING_TURNS
            && ((self.occupied() & !HOMES).count_ones() as usize) < 2 * OPENING_TURNS
    }

    fn probe(&self, tables: &Tablebases) -> Option<ProvenResult> {
        self.solution(tables)?.probe(self)
    }
}

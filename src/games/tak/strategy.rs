//! The search hooks.

use super::action::{Action, Kind, Play};
use super::board::Tak;
use super::evaluation::MODELS;
use super::geometry::{COLUMN_A, STRIDE, count};
use super::node::TakNode;
use crate::common::{MoveCode, Position, ProvenResult};
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::mcts::MctsNode;
use crate::search::{Job, Node, OPENING_TURNS, Playable, Ratings, Report, Stage, Threat, Tuning, search};

impl Node for TakNode {
    const TUNING: Tuning = Tuning {
        aspiration: 7,
        quiescence: 1,
        quiescence_moves: 2,
        quiescence_table: 1,
        threat_extension: 1,
        short_win_search: 3,
        root_threat_search: 2,
        history: 4,
        counter_history: 4,
        follow_up_history: 2,
        history_bonus: 220,
        correction: 69,
        structure_correction: 80,
        killer: 90,
        reverse_futility: 30,
        improving_margin: 2,
        table_eval: 1,
        probcut: 60,
        late_futility: 95,
        late_moves: 5,
        late_moves_growth: 93,
        lmr: 48,
        lmr_base: 70,
        lmr_pv: 55,
        lmr_cut: 3,
        lmr_worsening: 60,
        lmr_raised: 45,
        lmr_refuted: 35,
        lmr_history: 70,
        policy_lmr: 46,
        policy_pruning: 3500,
        policy_pruning_growth: 851,
        pv_policy_pruning: 700,
        singular: 27,
        multi_cut: 1,
        null_move: 3,
        null_move_margin: 165,
        iir: 4,
        root_noise: 215,
        policy_temperature: 1000,
        goal_bonus: 200,
        finishing_bonus: 50,
        variety: 6,
        ..Tuning::COMMON
    };
    const HISTORY_SLOTS: usize = 2 * 256 * 32;
    const REPEATS: bool = true;
    const CACHES_EVAL: bool = true;
    const CACHES_MOVES: bool = true;
    /// Among tall stacks, one node can test thousands of spreads for a road.
    const POLL_INTERVAL: u64 = 16;

    #[inline(always)]
    fn side(&self) -> usize {
        self.tak.mover.side()
    }

    #[inline(always)]
    fn terminal_result(&self) -> Option<ProvenResult> {
        let (tak, mover) = (&self.tak, self.tak.mover);
        if self.links[mover.opponent().side()].has_road() {
            Some(ProvenResult::Loss(0))
        } else if self.links[mover.side()].has_road() {
            Some(ProvenResult::Win(0))
        } else if tak.is_exhausted() {
            Some(
                [ProvenResult::Loss(0), ProvenResult::Draw, ProvenResult::Win(0)]
                    [(tak.flat_lead(mover).signum() + 1) as usize],
            )
        } else {
            None
        }
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        if let Some(proven_result) = self.terminal_result() {
            return Some(proven_result);
        }
        let (tak, mover) = (&self.tak, self.tak.mover);
        let wins_on_flats = self.is_last_placement()
            && !tak.is_opening()
            && tak.flat_lead(mover) + 2 * i32::from(tak.may_place(Kind::Flat)) > 0;
        (wins_on_flats || self.road_in_one(mover).is_some()).then_some(ProvenResult::Win(1))
    }

    #[inline(always)]
    fn detects_wins_in_one(&self) -> bool {
        !self.tak.is_opening() && !self.may_end_on_flats()
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        Some(&MODELS[self.tak.rules.size - 3])
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let mut writer = evaluator.describe(self.side());
        self.tak.describe(&self.links, &mut writer);
        writer.value()
    }

    /// Each size has its own model, and so its own scale.
    fn win_chance(&self, value: i32) -> f64 {
        let scale = match self.tak.rules.size {
            ..5 => 115.0,
            5 | 8 => 140.0,
            _ => 185.0,
        };
        logistic(value, scale)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        self.road_in_one(self.tak.mover.opponent()).map(|_| Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        if stage == Stage::Quiet {
            self.list_broadly(threat, list);
        } else if stage == Stage::Unlikely && threat.is_none() {
            self.list_unlikely_spreads(list);
        }
    }

    #[inline(always)]
    fn generate_noisy(&self, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        if threat.is_none() {
            self.list_noisy_spreads(list);
        }
    }

    fn progress(&self, action: Action) -> f64 {
        self.tak.steps_towards_a_road(action)
    }

    #[inline(always)]
    fn has_threats(&self) -> bool {
        true
    }

    #[inline(always)]
    fn generate_threats(&self, _: bool, list: &mut impl MoveSink<Action>) {
        self.list_road_threats(self.threat(), list);
    }

    /// A defender who can place a wall without ending the game loses nothing by moving. One move fills at most the
    /// empty cells of one line, and may empty another.
    #[inline(always)]
    fn forcing_horizon(&self) -> usize {
        let (tak, empty) = (&self.tak, self.tak.empty_cells());
        let in_line = |index: usize| count(empty & 0xff << (STRIDE * index)).max(count(empty & COLUMN_A << index));
        let filled = if count(empty) >= 2 * tak.rules.size + 4 {
            0
        } else {
            (0..tak.rules.size).map(in_line).fold(0, usize::max)
        };
        match tak.reserves[0].total().min(tak.reserves[1].total()) {
            _ if tak.is_opening() => 0,
            3.. if count(empty) >= 2 * filled + 4 => 4,
            2.. if count(empty) >= filled + 2 => 2,
            _ => 0,
        }
    }

    #[inline(always)]
    fn is_legal(&self, action: Action) -> bool {
        self.tak.allows(action)
    }

    #[inline(always)]
    fn history_slot(&self, action: Action) -> usize {
        let shape = match action.play() {
            Play::Place(..) => 0,
            Play::Spread(spread) => (4 * (spread.carried() - 1) + spread.distance().min(4)).min(31),
        };
        (shape * 256 + action.code() as usize % 256) * 2 + self.side()
    }

    /// The walls and capstones, and the stacks, each with their owners.
    #[inline(always)]
    fn structure(&self) -> [u64; 2] {
        let Tak { tops, tall, .. } = &self.tak;
        [tops.blockers(), *tall].map(|cells| cells ^ (cells & tops.owned[0]).rotate_left(30))
    }

    #[inline(always)]
    fn null_move(&mut self) -> bool {
        // Near the end, a player who is behind would often rather not place.
        let may_pass = !self.tak.is_opening() && self.tak.reserves.iter().all(|reserve| reserve.total() > 2);
        if may_pass {
            self.tak.mover = self.tak.mover.opponent();
        }
        may_pass
    }
}

impl MctsNode for TakNode {}

impl Playable for Tak {
    const RATINGS: &'static Ratings =
        &Ratings { levels: [390, 800, 990, 1_290, 1_580, 1_850, 2_170, 2_520, 2_810, 3_110], by_error: [4_080, 3_380] };

    fn models(&self) -> Vec<&'static ModelSpec> {
        vec![&MODELS[self.rules.size - 3]]
    }

    fn think(&self, job: &Job<'_, Action>) -> Report<Action> {
        search(&TakNode::new(self), job)
    }

    /// An even count is the surer the nearer the end, and rare on a large board. A komi with a half leaves no tie.
    fn draw_rate(&self) -> f64 {
        let reserve = self.reserves[0].total().min(self.reserves[1].total());
        let placements_left = self.empty_cells().count_ones().min(reserve.into());
        let base = match self.rules.size {
            5 => 0.4,
            7 => 0.15,
            8 => 0.1,
            _ => 0.3,
        };
        if self.rules.half_komi % 2 == 0 { base + 0.6 / f64::from(1 + placements_left) } else { 0.0 }
    }

    fn has_just_begun(&self) -> bool {
        (self.plies.max(self.tops.occupied().count_ones()) as usize) < 2 * OPENING_TURNS
    }

    fn node_cost(&self) -> u64 {
        1 + self.count_moves() / 500
    }
}

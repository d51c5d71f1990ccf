//! The search hooks. The flats that a spread gains tell whether it is noisy, or implausible.

use std::ops::RangeInclusive;

use super::action::{Action, Kind, Play};
use super::board::{Tak, Tops, Undo};
use super::evaluation::MODELS;
use super::geometry::{COLUMN_A, STRIDE, columns_of, count, rows_of};
use super::ordering::PolicyContext;
use super::roads::{Links, RoadThreat};
use crate::common::{MoveCode, Player, Position, ProvenResult, set_bits};
use crate::cpu::run_best;
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::mcts::MctsNode;
use crate::search::{Job, Node, OPENING_TURNS, Playable, Ratings, Report, Stage, Threat, Tuning, search};

/// A placement gains one flat, so a spread that gains this many is noisy.
const NOISY_GAIN: i32 = 2;
/// One that gains no more than this is implausible.
const UNLIKELY_GAIN: i32 = -2;

/// A position with both players' links to the edges, which most hooks need.
#[derive(Clone)]
pub(super) struct TakNode {
    tak: Tak,
    links: [Links; 2],
}

impl TakNode {
    pub fn new(tak: &Tak) -> Self {
        Self { links: Player::BOTH.map(|player| Links::of(tak, player)), tak: tak.clone() }
    }

    #[inline(always)]
    fn road_in_one(&self, player: Player) -> Option<RoadThreat> {
        if self.tak.is_opening() { None } else { self.tak.road_in_one(player, &self.links[player.side()]) }
    }

    /// Whether a placement would be the last move of the game.
    #[inline(always)]
    fn is_last_placement(&self) -> bool {
        self.tak.reserves[self.tak.mover.side()].total() == 1 || self.tak.empty_cells().is_power_of_two()
    }

    /// Whether a placement, or a spread over all the empty cells, might be the last move.
    #[inline(always)]
    fn may_end_on_flats(&self) -> bool {
        let empty = self.tak.empty_cells();
        self.is_last_placement() || rows_of(empty).is_power_of_two() || columns_of(empty).is_power_of_two()
    }

    /// Where a placement or a spread must land to stop the opponent's road: anywhere, if the mover might
    /// end the game on flats instead.
    #[inline(always)]
    fn defences(&self, threat: Option<Threat>) -> RoadThreat {
        let road = if threat.is_some() && !self.may_end_on_flats() {
            self.road_in_one(self.tak.mover.opponent())
        } else {
            None
        };
        road.unwrap_or(RoadThreat { path: !0, support: !0 })
    }

    /// What a spread that leaves the tops as `after` adds to the mover's lead in flats.
    #[inline(always)]
    fn gain(&self, after: &Tops) -> i32 {
        let change = |player| after.flats(player).count_ones() as i32 - self.tak.tops.flats(player).count_ones() as i32;
        change(self.tak.mover) - change(self.tak.mover.opponent())
    }

    /// Lists the placements, and the plausible spreads, or under a threat any. The policy knows which noisy ones are
    /// worth a search, so they do not go first.
    #[inline(never)]
    fn list_broadly(&self, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, defences, context) =
                    (&self.tak, self.defences(threat), PolicyContext::new(&self.tak, &self.links));
                context.list_placements([defences.path; 3], list);
                tak.for_each_spread(
                    tak.movable(),
                    #[inline(always)]
                    |spread| {
                        if threat.is_none() || spread.entered() & (defences.path | defences.support) != 0 {
                            let after = tak.tops_after(spread);
                            if threat.is_some() || self.gain(&after) > UNLIKELY_GAIN {
                                context.list_spread(spread, &after, list);
                            }
                        }
                    },
                );
            },
        );
    }

    /// Lists the moves that threaten a road or end the game. Only those are shown to the policy.
    #[inline(never)]
    fn list_road_threats(&self, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, defences, mut trial, mut context) =
                    (&self.tak, self.defences(self.threat()), self.tak.clone(), None);
                let mut cells = [0; 3];
                // A wall threatens nothing, but may be the last placement.
                tak.for_each_placement(
                    defences.path,
                    #[inline(always)]
                    |cell, kind| {
                        if (kind != Kind::Wall || self.is_last_placement())
                            && threatens(&mut trial, Action::place(cell, kind))
                        {
                            cells[kind as usize] |= 1 << cell;
                        }
                    },
                );
                if cells != [0; 3] {
                    context.insert(PolicyContext::new(tak, &self.links)).list_placements(cells, list);
                }
                tak.for_each_spread(
                    tak.movable(),
                    #[inline(always)]
                    |spread| {
                        if spread.entered() & (defences.path | defences.support) != 0
                            && threatens(&mut trial, Action::spread(spread))
                        {
                            let context = context.get_or_insert_with(|| PolicyContext::new(tak, &self.links));
                            context.list_spread(spread, &tak.tops_after(spread), list);
                        }
                    },
                );
            },
        );
    }

    /// The mover's stacks that a spread can gain two flats from. It must bring a second piece of the mover's to the top.
    #[inline(always)]
    fn supported_stacks(&self) -> u64 {
        let (tak, mut supported) = (&self.tak, 0);
        for cell in set_bits(tak.movable() & tak.tall) {
            let [own, _] = tak.stacks[cell].load(tak.rules.size + 1);
            supported |= u64::from(own > 0) << cell;
        }
        supported
    }

    /// Lists the spreads from `origins` that have one of the `gains`.
    #[inline(never)]
    fn list_sharp_spreads(&self, origins: u64, gains: RangeInclusive<i32>, list: &mut impl MoveSink<Action>) {
        run_best(
            #[inline(always)]
            || {
                let (tak, mut context) = (&self.tak, None);
                tak.for_each_spread(
                    origins,
                    #[inline(always)]
                    |spread| {
                        let after = tak.tops_after(spread);
                        if gains.contains(&self.gain(&after)) {
                            context
                                .get_or_insert_with(|| PolicyContext::new(tak, &self.links))
                                .list_spread(spread, &after, list);
                        }
                    },
                );
            },
        );
    }
}

/// Whether a move threatens a road or ends the game. It is played and taken back.
#[inline(always)]
fn threatens(tak: &mut Tak, action: Action) -> bool {
    let (mover, undo) = (tak.mover, tak.play(action));
    let links = Links::of(tak, mover);
    let threatens = tak.is_exhausted() || links.has_road() || tak.road_in_one(mover, &links).is_some();
    tak.undo(action, undo);
    threatens
}

impl Position for TakNode {
    type Move = Action;
    type Undo = (Undo, [Links; 2]);

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Action)) {
        self.tak.for_each_move(visit);
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Self::Undo {
        let (before, links) = (self.tak.tops, self.links);
        let undo = self.tak.play(action);
        for player in Player::BOTH {
            if self.tak.tops.road_pieces(player) != before.road_pieces(player) {
                self.links[player.side()] = Links::of(&self.tak, player);
            }
        }
        (undo, links)
    }

    #[inline(always)]
    fn undo(&mut self, action: Action, (undo, links): Self::Undo) {
        self.tak.undo(action, undo);
        self.links = links;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.tak.hash()
    }
}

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

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 115.0)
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
            // A lone piece loses at most one flat.
            self.list_sharp_spreads(self.tak.movable() & self.tak.tall, i32::MIN..=UNLIKELY_GAIN, list);
        }
    }

    #[inline(always)]
    fn generate_noisy(&self, threat: Option<Threat>, list: &mut impl MoveSink<Action>) {
        let origins = if threat.is_none() { self.supported_stacks() } else { 0 };
        if origins != 0 {
            self.list_sharp_spreads(origins, NOISY_GAIN..=i32::MAX, list);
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
        self.list_road_threats(list);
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
        &Ratings { levels: [340, 800, 970, 1_290, 1_530, 1_770, 2_110, 2_560, 2_900, 3_190], by_error: [4_090, 3_270] };

    fn models(&self) -> Vec<&'static ModelSpec> {
        vec![&MODELS[self.rules.size - 3]]
    }

    fn think(&self, job: &Job<'_, Action>) -> Report<Action> {
        search(&TakNode::new(self), job)
    }

    /// An even count is the surer the nearer the end. A komi with a half leaves no tie.
    fn draw_rate(&self) -> f64 {
        let reserve = self.reserves[0].total().min(self.reserves[1].total());
        let placements_left = self.empty_cells().count_ones().min(reserve.into());
        if self.rules.half_komi % 2 == 0 { 0.3 + 0.6 / f64::from(1 + placements_left) } else { 0.0 }
    }

    fn has_just_begun(&self) -> bool {
        (self.plies.max(self.tops.occupied().count_ones()) as usize) < 2 * OPENING_TURNS
    }

    fn node_cost(&self) -> u64 {
        1 + self.count_moves() / 500
    }
}

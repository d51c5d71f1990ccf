//! The search hooks: threats cut the move list, and certain wins end a line early.

use super::classes::Class::*;
use super::features::MODEL;
use super::shapes::{EMPTY_BITS, Shape, stone_bits};
use super::state::Five as State;
use crate::common::ProvenResult;
use crate::games::gomoku::grid::{AXES, SPOTS, Spot};
use crate::games::gomoku::rules::Variant;
use crate::games::gomoku::spot_set::SpotSet;
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::mcts::MctsNode;
use crate::search::{Node, Stage, Threat, Tuning};

/// The opponent would make an unstoppable four, which wins two plies later.
const OPEN_THREE: Threat = Threat { plies: 4 };

impl State {
    /// Whether shapes alone settle what wins. In caro one stone can spoil two fives by closing their ends,
    /// and on a crowded renju board black may be saved by having no legal move.
    #[inline(always)]
    fn are_shapes_decisive(&self) -> bool {
        match self.game.rules.variant {
            Variant::Freestyle | Variant::Standard => true,
            Variant::Renju => self.game.empty > self.summary.censuses[0].count(Suspect) + 4,
            Variant::Caro | Variant::CaroOverline => false,
        }
    }

    /// Whether the mover may take an empty cell.
    #[inline(always)]
    fn may_take(&self, spot: Spot) -> bool {
        !self.game.is_restricted()
            || self.rating(spot, self.game.mover).class != Suspect
            || self.game.foul(spot).is_none()
    }

    /// Lists the answers to an open three. A four of one's own puts the threat off, wherever it is.
    #[inline(always)]
    fn list_defences(&self, list: &mut impl MoveSink<Spot>) {
        self.list_cells(self.defences() | self.own_cells([BareFour, Four, FourThree, Suspect]), list);
    }

    #[inline(always)]
    fn list_cells(&self, mut cells: SpotSet, list: &mut impl MoveSink<Spot>) {
        if cells.count() > 1 {
            list.push_cells(self, |spot| cells.contains(spot) && self.may_take(spot));
            // Where a five must be exact, a cell can spoil one and yet be of no use to either side.
            cells = cells - self.plausible();
        }
        self.list_plainly(cells, list);
    }

    /// Lists moves among which there is too little choice to ask the model, the strongest first.
    #[inline(always)]
    fn list_plainly(&self, cells: SpotSet, list: &mut impl MoveSink<Spot>) {
        for spot in cells.spots().filter(|&spot| self.may_take(spot)) {
            list.push(spot, self.rating(spot, self.game.mover).pattern.index() as i32);
        }
    }

    /// The cells that may stop the opponent's five: that cell, and in caro any that could close its line.
    #[inline(always)]
    fn blocks(&self) -> SpotSet {
        let mut cells = self.other_cells([Five]);
        if self.game.rules.variant.is_caro() {
            for (spot, axis) in cells.spots().take(1).flat_map(|spot| (0..4).map(move |axis| (spot, axis))) {
                if self.sites[spot.index()].shapes.of(self.game.mover.opponent()).along(axis) == Shape::Five {
                    self.lines
                        .through(spot, axis)
                        .empty_cells(5)
                        .for_each(|steps| cells.insert(spot.step(steps * AXES[axis])));
                }
            }
        }
        cells
    }

    /// The cells that stop every one of the opponent's unstoppable fours from being made.
    #[inline(always)]
    fn defences(&self) -> SpotSet {
        let (mover, attacker) = (self.game.mover, self.game.mover.opponent());
        let mut common = SpotSet::ALL;
        for spot in self.other_cells([Unstoppable]).spots() {
            let (shapes, mut stoppers) = (self.sites[spot.index()].shapes.of(attacker), SpotSet::default());
            stoppers.insert(spot);
            for axis in (0..4).filter(|&axis| shapes.along(axis) >= Shape::Four) {
                let line = self.lines.through(spot, axis);
                for steps in line.empty_cells(4) {
                    let left = self.shape(line.flipped(steps, EMPTY_BITS ^ stone_bits(mover)).window(0), attacker);
                    if self.colours[attacker.side()].rating_table.get(shapes.with(axis, left)).class != Unstoppable {
                        stoppers.insert(spot.step(steps * AXES[axis]));
                    }
                }
            }
            common = common & stoppers;
        }
        common
    }

    /// The cells that build or spoil something. Where there are none, as on an empty board, the most central ones.
    #[inline(always)]
    pub(super) fn plausible(&self) -> SpotSet {
        let cells = self.summary.useful;
        if cells == SpotSet::default() { self.most_central() } else { cells }
    }

    #[cold]
    fn most_central(&self) -> SpotSet {
        let (centrality, mut cells) = (|spot| self.game.rules.centrality(spot), SpotSet::default());
        let most = self.game.empty_spots().map(centrality).max();
        self.game.empty_spots().filter(|&spot| Some(centrality(spot)) == most).for_each(|spot| cells.insert(spot));
        cells
    }
}

impl Node for State {
    const TUNING: Tuning = Tuning {
        aspiration: 34,
        quiescence: 8,
        quiescence_table: 1,
        threat_extension: 1,
        slow_threat_extension: 1,
        short_win_search: 3,
        root_threat_search: 4,
        leaf_threat_search: 9,
        history: 1,
        counter_history: 1,
        follow_up_history: 1,
        history_bonus: 200,
        correction: 55,
        killer: 287,
        reverse_futility: 69,
        improving_margin: 48,
        table_eval: 1,
        probcut: 120,
        late_futility: 127,
        late_moves: 3,
        late_moves_growth: 89,
        lmr: 77,
        lmr_base: 67,
        lmr_pv: 150,
        lmr_cut: 14,
        lmr_worsening: 28,
        lmr_raised: 45,
        lmr_refuted: 25,
        lmr_threat: 28,
        policy_lmr: 58,
        policy_pruning: 800,
        policy_pruning_growth: 620,
        pv_policy_pruning: 900,
        policy_pruning_depth: 9,
        iir: 4,
        root_noise: 400,
        policy_temperature: 1000,
        variety: 25,
        ..Tuning::COMMON
    };
    const HISTORY_SLOTS: usize = 2 * SPOTS;
    const REPEATS: bool = false;
    const CACHES_EVAL: bool = true;
    const CACHES_MOVES: bool = true;

    #[inline(always)]
    fn detects_wins_in_one(&self) -> bool {
        true
    }

    #[inline(always)]
    fn side(&self) -> usize {
        self.game.mover.side()
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        let (own, other) = (self.own(), self.other());
        if self.game.winner.is_some() {
            Some(ProvenResult::Loss(0))
        } else if self.game.have_both_passed() {
            Some(ProvenResult::Draw)
        } else if own.count(Five) > 0 {
            Some(ProvenResult::Win(1))
        } else if !own.can_make_five() && !other.can_make_five() {
            Some(ProvenResult::Draw)
        } else if !self.are_shapes_decisive() {
            self.game.is_stuck().then_some(ProvenResult::Draw)
        } else if other.count(Five) > 0 {
            (other.count(Five) > 1 && !self.game.may_claim_draw()).then_some(ProvenResult::Loss(2))
        } else {
            (own.count(Unstoppable) > 0).then_some(ProvenResult::Win(3))
        }
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        Some(&MODEL)
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        evaluator.value_of(self)
    }

    fn win_chance(&self, value: i32) -> f64 {
        logistic(value, 250.0)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        if self.game.may_claim_draw() {
            None
        } else if self.other().count(Five) > 0 {
            Some(Threat::IMMEDIATE)
        } else {
            (self.other().count(Unstoppable) > 0 && self.are_shapes_decisive()).then_some(OPEN_THREE)
        }
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut impl MoveSink<Spot>) {
        match (stage, threat) {
            (Stage::Quiet, None) => list.push_cells(self, |spot| self.may_take(spot)),
            (Stage::Quiet, Some(Threat::IMMEDIATE)) => self.list_plainly(self.blocks(), list),
            (Stage::Quiet, Some(_)) => self.list_defences(list),
            (Stage::Unlikely, None) => {
                let plausible = self.plausible();
                for spot in self.game.empty_spots().filter(|&spot| !plausible.contains(spot)) {
                    let ranks =
                        crate::common::Player::BOTH.map(|owner| self.rating(spot, owner).pattern.index() as i32);
                    list.push(spot, 20 * (ranks[0] + ranks[1]) + self.game.rules.centrality(spot));
                }
                if self.game.rules.allow_pass && !self.game.may_claim_draw() {
                    list.push(Spot::PASS, -1_000);
                }
            }
            (Stage::Forcing, _) if self.game.may_claim_draw() => list.push(Spot::PASS, 0),
            (Stage::Forcing | Stage::Unlikely, _) => {}
        }
    }

    #[inline(always)]
    fn generate_noisy(&self, threat: Option<Threat>, list: &mut impl MoveSink<Spot>) {
        match threat {
            Some(OPEN_THREE) => self.list_plainly(self.defences(), list),
            _ => self.generate(Stage::Forcing, threat, list),
        }
    }

    #[inline(always)]
    fn has_threats(&self) -> bool {
        true
    }

    #[inline(always)]
    fn generate_threats(&self, is_exhaustive: bool, list: &mut impl MoveSink<Spot>) {
        let own = self.own();
        if self.other().count(Five) > 0 {
            self.list_plainly(self.blocks(), list);
        } else if is_exhaustive {
            self.list_plainly(self.own_cells([BareFour, Four, FourThree, Unstoppable, Suspect]), list);
        } else if own.count(Four) + own.count(FourThree) + own.count(Unstoppable) > 0 {
            self.list_plainly(self.own_cells([Four, FourThree, Unstoppable]), list);
        } else if own.count(BareFour) > 0 && self.other().count(Suspect) > 0 {
            // Even a bare four wins if black's block is a foul.
            self.list_plainly(self.own_cells([BareFour]), list);
        }
    }

    fn generate_defences(&mut self, line: &[Spot], list: &mut impl MoveSink<Spot>) -> bool {
        self.relevance_zone(line).map(|cells| self.list_cells(cells, list)).is_some()
    }

    #[inline(always)]
    fn null_move(&mut self) -> bool {
        self.game.swap_mover();
        true
    }

    #[inline(always)]
    fn forcing_horizon(&self) -> usize {
        4
    }

    #[inline(always)]
    fn is_legal(&self, spot: Spot) -> bool {
        self.game.is_open(spot) && self.may_take(spot)
    }

    #[inline(always)]
    fn history_slot(&self, spot: Spot) -> usize {
        2 * spot.index() + self.side()
    }

    #[inline(always)]
    fn plies_left(&self) -> Option<usize> {
        self.game.plies_left()
    }
}

impl MctsNode for State {}

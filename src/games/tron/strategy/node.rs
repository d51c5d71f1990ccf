//! Making moves, and the hooks of the alpha-beta search.

use super::state::{Analysis, ME, TronNode};
use super::{duel, multiplayer};
use crate::common::{Player, Position, ProvenResult, mix, set_bits};
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::board::Tron;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};
use crate::network::{Evaluator, ModelSpec, MoveSink, logistic};
use crate::search::{Node, Stage, Threat, Tuning};

impl<C: Cells> TronNode<C> {
    pub fn new(tron: &Tron, me: Player) -> Self {
        let seats = tron.alive_from(me.index());
        let player = |seat: usize| seats[seat % seats.len()].index();
        let mut node = Self {
            rules: tron.rules,
            free: tron.free.converted(),
            trails: std::array::from_fn(|seat| tron.trails[player(seat)].converted()),
            heads: std::array::from_fn(|seat| tron.heads[player(seat)].expect("the player is alive")),
            seat: ME,
            alive: (1 << seats.len()) - 1,
            crashed: 0,
            entered: [None; MOST_PLAYERS],
            analysis: Analysis::default(),
            players: seats.len(),
            stops_at_fills: false,
            hash: mix(tron.board_hash() ^ me.index() as u64),
        };
        node.analysis = node.analyse();
        node.stops_at_fills = node.analysis.race.is_none();
        node
    }

    /// The position's worth to the searching player.
    #[inline(always)]
    fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        match self.analysis.race {
            Some([mine, theirs]) => self.value_of_race(mine, theirs),
            None if self.is_multiplayer() => self.multiplayer_value(evaluator),
            None => {
                let is_theirs = self.seat != ME && !self.rules.simultaneous;
                self.judge_duel(is_theirs.into(), evaluator) * if is_theirs { -1 } else { 1 }
            }
        }
    }

    /// Whether some moves of a simultaneous round are in, and others are not.
    #[inline(always)]
    pub(super) fn has_moves_pending(&self) -> bool {
        self.entered.iter().any(Option::is_some) || self.crashed != 0
    }

    /// Whether it is a duel in contact, whose moves the model ranks.
    #[inline(always)]
    pub(super) fn has_policy(&self) -> bool {
        self.players == 2 && self.analysis.race.is_none()
    }

    #[inline(always)]
    fn is_safe(&self, direction: Direction) -> bool {
        let target = self.heads[self.seat].step(direction);
        self.free.contains(target) || self.entered.contains(&Some(target))
    }

    #[inline(always)]
    fn is_trapped(&self) -> bool {
        !Direction::ALL.iter().any(|&direction| self.is_safe(direction))
    }

    /// Lists the safe moves: along a wall first, but not into a dead end. A rival also likes to close in.
    #[inline(always)]
    fn list_by_walls(&self, list: &mut impl MoveSink<Direction>) {
        let (me, head) = (self.heads[ME], self.heads[self.seat]);
        for direction in Direction::ALL.into_iter().filter(|&direction| self.is_safe(direction)) {
            let target = head.step(direction);
            let hugging = [-4000, 600, 300, 0, 0][self.free.exits(target) as usize];
            let closing = if self.seat == ME { 0 } else { 400 * (me.distance_to(head) - me.distance_to(target)) };
            list.push(direction, hugging + closing);
        }
    }

    /// Plays a move without analysing what it leaves, and returns the position before it.
    #[inline(always)]
    pub(super) fn take_turn(&mut self, direction: Direction) -> Self {
        let before = self.clone();
        self.advance(direction);
        if !self.rules.simultaneous || self.alive >> (self.seat + 1) == 0 {
            self.end_round();
        }
        self.seat = (self.seat + 1) % MOST_PLAYERS;
        self.seat = self.living().next().unwrap_or(ME);
        before
    }

    #[inline(always)]
    fn advance(&mut self, direction: Direction) {
        let (seat, from) = (self.seat, self.heads[self.seat]);
        let target = from.step(direction);
        if self.free.contains(target) {
            self.free.flip(target);
            self.trails[seat].flip(target);
            self.heads[seat] = target;
            self.entered[seat] = Some(target);
            // Whose trail it is matters only if it can vanish while the game goes on.
            let owner = if self.players > 2 { seat } else { 0 };
            self.hash ^= key(target, owner) ^ key(from, MOST_PLAYERS + seat) ^ key(target, MOST_PLAYERS + seat);
        } else {
            let victim = self.entered.iter().position(|&entered| entered == Some(target));
            self.crashed |= 1 << seat | victim.map_or(0, |victim| 1 << victim);
        }
    }

    #[inline(always)]
    fn end_round(&mut self) {
        for seat in set_bits(self.crashed.into()) {
            // Heads that met leave their cell empty.
            if let Some(point) = self.entered[seat] {
                self.free.flip(point);
                self.trails[seat].flip(point);
                self.hash ^= key(point, 2 * MOST_PLAYERS);
            }
            if self.rules.trails_vanish {
                self.free = self.free | self.trails[seat];
            }
        }
        (self.alive, self.crashed, self.entered) = (self.alive & !self.crashed, 0, [None; MOST_PLAYERS]);
    }
}

#[inline(always)]
fn key(point: Point, kind: usize) -> u64 {
    mix((kind << 12 | point.index()) as u64)
}

impl<C: Cells> Position for TronNode<C> {
    type Move = Direction;
    type Undo = Self;

    #[inline(always)]
    fn for_each_move(&self, visit: impl FnMut(Direction)) {
        if self.alive.count_ones() > 1 {
            Direction::ALL.into_iter().filter(|&direction| self.is_legal(direction)).for_each(visit);
        }
    }

    #[inline(always)]
    fn play(&mut self, direction: Direction) -> Self {
        let before = self.take_turn(direction);
        if self.has_moves_pending() {
            self.analysis.carry_into_round();
        } else {
            self.analysis = self.analyse();
        }
        before
    }

    #[inline(always)]
    fn undo(&mut self, _: Direction, before: Self) {
        *self = before;
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        self.hash ^ mix(!(u64::from(self.alive) | u64::from(self.crashed) << 8 | (self.seat as u64) << 16))
    }
}

impl<C: Cells> Node for TronNode<C> {
    const TUNING: Tuning = Tuning {
        aspiration: 25,
        history: 16,
        lmr: 60,
        lmr_base: 67,
        lmr_pv: 100,
        root_noise: 620,
        variety: 8,
        ..Tuning::COMMON
    };
    const HISTORY_SLOTS: usize = MOST_PLAYERS * 4 * 1024;
    const REPEATS: bool = false;
    const CACHES_EVAL: bool = true;
    const CACHES_MOVES: bool = true;
    const POLL_INTERVAL: u64 = if C::LARGEST.width > 32 { 4 } else { 32 };

    #[inline(always)]
    fn side(&self) -> usize {
        usize::from(self.seat != ME)
    }

    #[inline(always)]
    fn is_multiplayer(&self) -> bool {
        self.players > 2
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        self.analysis
            .proven_result
            .map(|proven_result| if self.seat == ME { proven_result } else { proven_result.reversed() })
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        Some(if self.is_multiplayer() { &multiplayer::MODEL } else { &duel::MODEL })
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let value = self.estimate(evaluator);
        if self.seat == ME { value } else { -value }
    }

    fn win_chance(&self, value: i32) -> f64 {
        let in_a_duel = if self.rules.simultaneous { 200.0 } else { 135.0 };
        logistic(value, if self.is_multiplayer() { 230.0 } else { in_a_duel })
    }

    #[inline(always)]
    fn is_mid_round(&self) -> bool {
        // The model for three knows only the searching player's turn.
        self.has_moves_pending() || (self.seat != ME && self.alive.count_ones() == 3)
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        /// A fill of fewer cells is quick to search to its end.
        const SMALL_FILL: i32 = 24;
        self.stops_at_fills
            && self.analysis.race.is_some()
            && !self.is_mid_round()
            && self.analysis.cells_in_play > SMALL_FILL
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, _: Option<Threat>, list: &mut impl MoveSink<Direction>) {
        let has_policy = self.has_policy();
        if stage == Stage::Quiet {
            return if has_policy { self.list_by_policy(list) } else { self.list_by_walls(list) };
        }
        for direction in Direction::ALL {
            let is_listed = match stage {
                // The policy does not know a head-on crash, which draws a duel.
                Stage::Forcing => has_policy && self.entered.contains(&Some(self.heads[self.seat].step(direction))),
                _ => !self.is_safe(direction) && self.is_legal(direction),
            };
            if is_listed {
                list.push(direction, 0);
            }
        }
    }

    #[inline(always)]
    fn is_legal(&self, direction: Direction) -> bool {
        self.is_safe(direction) || self.rules.allow_crash || self.is_trapped()
    }

    #[inline(always)]
    fn history_slot(&self, direction: Direction) -> usize {
        let head = self.heads[self.seat];
        ((usize::from(head.y % 32) * 32 + usize::from(head.x % 32)) * 4 + direction as usize) * MOST_PLAYERS + self.seat
    }

    #[inline(always)]
    fn plies_left(&self) -> Option<usize> {
        // With three or more players, a crash may free more cells.
        (self.players == 2).then_some(self.analysis.cells_in_play as usize + 2)
    }
}

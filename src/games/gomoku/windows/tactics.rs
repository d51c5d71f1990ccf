//! The search hooks. Each player's moves are ranked by that player's own interest.

use arrayvec::ArrayVec;

use super::features::MODEL;
use super::state::Windows;
use crate::common::{Player, ProvenResult};
use crate::games::gomoku::grid::{SPOTS, Spot};
use crate::network::{Evaluator, ModelSpec, MoveSink, share_of_win};
use crate::search::mcts::{MctsNode, MctsProof, ValueVector, values_of_two};
use crate::search::{Node, Stage, Threat, Tuning};

impl Windows {
    /// The cells on which `player` would win at once.
    #[inline(always)]
    fn winning_cells(&self, player: Player) -> impl Iterator<Item = Spot> {
        let (game, prospects) = (&self.game, &self.prospects[player.index()]);
        let spots = (prospects.lacking[0] > 0 && game.rules.lines_to_win > 0).then(|| game.rules.spots());
        spots.into_iter().flatten().filter(move |&spot| {
            prospects.heat[spot.index()] >= Self::NEARLY_FULL
                && game.grid.is_empty(spot)
                && game.is_enough(game.lines[player.index()] + game.lines_made(spot, player))
        })
    }

    /// The winning cells that the mover must help to block, because the players in between are too few to
    /// block them all. Until then, blocking is left to others.
    #[inline(always)]
    fn duties(&self) -> ArrayVec<Spot, { Player::MOST }> {
        let (mut cells, mut player) = (ArrayVec::new(), self.game.mover);
        for blockers in 1..self.game.rules.players {
            player = self.game.after(player);
            for spot in self.winning_cells(player) {
                if !cells.contains(&spot) && !cells.is_full() {
                    cells.push(spot);
                }
            }
            if cells.len() >= blockers {
                return cells;
            }
        }
        ArrayVec::new()
    }

    #[inline(always)]
    fn side_of(&self, player: Player) -> usize {
        usize::from(player != self.me)
    }

    #[inline(always)]
    fn prior(&self, spot: Spot) -> i32 {
        let heat = |player: Player| self.prospects[player.index()].heat[spot.index()];
        let rivals = self.game.rules.players as i32 - 1;
        let (own, next) = (heat(self.game.mover), heat(self.game.after(self.game.mover)));
        // A later player's windows are a worry that others share.
        60 * own + 15 * next + 25 * (self.heat[spot.index()] - own) / rivals + 8 * self.room(spot)
    }
}

impl Node for Windows {
    const TUNING: Tuning = Tuning {
        quiescence: 8,
        threat_extension: 1,
        late_moves: 8,
        late_moves_growth: 100,
        lmr: 50,
        lmr_base: 67,
        lmr_pv: 100,
        short_win_search: 10,
        root_threat_search: 4,
        root_noise: 100,
        variety: 10,
        ..Tuning::OFF
    };
    const HISTORY_SLOTS: usize = 2 * SPOTS;
    const REPEATS: bool = false;
    const POLL_INTERVAL: u64 = 32;

    #[inline(always)]
    fn side(&self) -> usize {
        self.side_of(self.game.mover)
    }

    #[inline(always)]
    fn is_multiplayer(&self) -> bool {
        self.game.rules.players > 2
    }

    #[inline(always)]
    fn proven_result(&self) -> Option<ProvenResult> {
        let game = &self.game;
        let result = |winner: Player| {
            if self.side_of(winner) == self.side() { ProvenResult::Win(0) } else { ProvenResult::Loss(0) }
        };
        if let Some(winner) = game.winner {
            Some(result(winner))
        } else if game.empty == 0 {
            Some(game.winner_by_count().map_or(ProvenResult::Draw, result))
        } else if self.live == 0 || game.have_both_passed() {
            Some(ProvenResult::Draw)
        } else {
            self.winning_cells(game.mover).next().map(|_| ProvenResult::Win(1))
        }
    }

    /// A game that is won by the count of lines is won by its last stone.
    #[inline(always)]
    fn detects_wins_in_one(&self) -> bool {
        self.game.empty > 1
    }

    fn model_spec(&self) -> Option<&'static ModelSpec> {
        Some(&MODEL)
    }

    #[inline(always)]
    fn static_eval(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        self.estimate(evaluator)
    }

    fn win_chance(&self, value: i32) -> f64 {
        share_of_win(value, 200.0, self.game.rules.players)
    }

    #[inline(always)]
    fn threat(&self) -> Option<Threat> {
        let next = self.game.after(self.game.mover);
        let is_threatened = self.side_of(next) != self.side() && self.winning_cells(next).next().is_some();
        (is_threatened && !self.game.may_claim_draw()).then_some(Threat::IMMEDIATE)
    }

    #[inline(always)]
    fn generate(&self, stage: Stage, threat: Option<Threat>, list: &mut impl MoveSink<Spot>) {
        let stage_of_pass = if self.game.may_claim_draw() { Stage::Forcing } else { Stage::Unlikely };
        if self.game.rules.allow_pass && stage == stage_of_pass && threat.is_none() {
            list.push(Spot::PASS, 0);
        }
        if stage == Stage::Forcing || (stage == Stage::Unlikely && threat.is_some()) {
            return;
        }
        let duties = self.duties();
        if stage == Stage::Quiet && !duties.is_empty() {
            return duties.into_iter().for_each(|spot| list.push(spot, self.prior(spot)));
        }
        for spot in self.game.empty_spots() {
            let is_plausible = if duties.is_empty() { self.heat[spot.index()] > 0 } else { duties.contains(&spot) };
            if is_plausible == (stage == Stage::Quiet) {
                list.push(spot, self.prior(spot));
            }
        }
    }

    #[inline(always)]
    fn has_threats(&self) -> bool {
        self.game.rules.players == 2 && self.game.rules.lines_to_win > 0
    }

    #[inline(always)]
    fn null_move(&mut self) -> bool {
        if self.has_threats() {
            self.game.swap_mover();
        }
        self.has_threats()
    }

    #[inline(always)]
    fn forcing_horizon(&self) -> usize {
        if self.has_threats() { 4 } else { 0 }
    }

    #[inline(always)]
    fn is_legal(&self, spot: Spot) -> bool {
        self.game.is_open(spot)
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

impl MctsNode for Windows {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn seats(&self) -> usize {
        self.game.rules.players
    }

    #[inline(always)]
    fn seat(&self) -> usize {
        self.game.mover.index()
    }

    #[inline(always)]
    fn mcts_proof(&self) -> Option<MctsProof> {
        let (winner, plies) = match self.proven_result()? {
            ProvenResult::Draw => (None, 0),
            ProvenResult::Win(1) => (Some(self.game.mover), 1),
            ProvenResult::Win(_) | ProvenResult::Loss(_) => {
                (self.game.winner.or_else(|| self.game.winner_by_count()), 0)
            }
        };
        Some(winner.map_or(MctsProof::Drawn, |winner| MctsProof::Won { seat: winner.index(), plies }))
    }

    /// Who gets through several rivals' blocks is more than windows can tell.
    #[inline(always)]
    fn playout_plies(&self) -> usize {
        if self.is_multiplayer() { 30 } else { 0 }
    }

    #[inline(always)]
    fn values(&self, evaluator: &mut Evaluator<'_>) -> ValueVector {
        let mut values = values_of_two(self, evaluator);
        if self.is_multiplayer() {
            values.fill(1.0 / self.seats() as f32);
        } else if self.me != Player::FIRST {
            values.swap(0, 1);
        }
        values
    }
}

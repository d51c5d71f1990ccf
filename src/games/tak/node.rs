//! The position as the searches hold it.

use super::action::Action;
use super::board::{Tak, Undo};
use super::geometry::{columns_of, rows_of};
use super::roads::{Links, RoadThreat};
use crate::common::{Player, Position};

/// A position with both players' links to the edges, which most hooks need.
#[derive(Clone)]
pub(super) struct TakNode {
    pub tak: Tak,
    pub links: [Links; 2],
}

impl TakNode {
    pub fn new(tak: &Tak) -> Self {
        Self { links: Player::BOTH.map(|player| Links::of(tak, player)), tak: tak.clone() }
    }

    #[inline(always)]
    pub fn road_in_one(&self, player: Player) -> Option<RoadThreat> {
        if self.tak.is_opening() { None } else { self.tak.road_in_one(player, &self.links[player.side()]) }
    }

    /// Whether a placement would be the last move of the game.
    #[inline(always)]
    pub fn is_last_placement(&self) -> bool {
        self.tak.reserves[self.tak.mover.side()].total() == 1 || self.tak.empty_cells().is_power_of_two()
    }

    /// Whether a placement, or a spread over all the empty cells, might be the last move.
    #[inline(always)]
    pub fn may_end_on_flats(&self) -> bool {
        let empty = self.tak.empty_cells();
        self.is_last_placement() || rows_of(empty).is_power_of_two() || columns_of(empty).is_power_of_two()
    }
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

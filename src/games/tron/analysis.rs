//! What Tron's players say of a move: a crash, a cut, and the room that it leaves.

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::Direction;
use super::strategy::state::TronNode;
use crate::analysis::{Analysable, Explanation, MoveContext, NodeVisitor, Situation};
use crate::common::{Game, Player};

impl Analysable for Tron {
    fn with_turn(&self, player: Player) -> Option<Self> {
        (!self.rules.simultaneous && self.heads[player.index()].is_some())
            .then(|| Self { mover: player, ..self.clone() })
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(match self.is_small() {
            true => visitor.visit(TronNode::<Small>::new(self, self.mover)),
            false => visitor.visit(TronNode::<Large>::new(self, self.mover)),
        })
    }

    fn waiting_moves(&self) -> usize {
        self.waiting.len()
    }

    fn remark(&self, &MoveContext { line, after, situation }: &MoveContext<'_, Self>) -> Option<Explanation> {
        let (direction, cells) = (line[0], self.touched(line[0]));
        let rooms = || Direction::ALL.into_iter().filter_map(|direction| self.room_after(direction));
        let (least, most) = (rooms().min()?, rooms().max()?);
        let compare =
            |code, own: i32, other: i32| Explanation::new(code, cells.clone()).with("own", own).with("other", other);
        match (situation, self.room_after(direction)) {
            (Situation::Fault, None) => Some(Explanation::new("crashes", cells.clone())),
            (Situation::Fault, Some(own)) if own < most => Some(compare("smaller_region", own, most)),
            (Situation::Quiet | Situation::ForcedWin, Some(own))
                if !self.rules.simultaneous && !self.is_cut_off(self.mover) && after.is_cut_off(self.mover) =>
            {
                let rivals =
                    after.alive().filter(|&rival| rival != self.mover).filter_map(|rival| after.heads[rival.index()]);
                let other = rivals.map(|head| after.free.reached_from(head).len()).max()?;
                (own - 1 > other).then(|| compare("cuts_off", own - 1, other))
            }
            (Situation::Quiet, Some(own)) if own == most && least < most => Some(compare("larger_region", own, least)),
            _ => None,
        }
    }
}

impl Tron {
    /// The cells that the mover could reach by way of a step, its own included. `None` if it is a crash.
    fn room_after(&self, direction: Direction) -> Option<i32> {
        let target = self.heads[self.mover.index()]?.step(direction);
        self.free.contains(target).then(|| 1 + (self.free - Large::only(target)).reached_from(target).len())
    }
}

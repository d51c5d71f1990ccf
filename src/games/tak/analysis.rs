//! What Tak's players say of a move: Tak!, tinuë and the flat count.

use super::action::Action;
use super::board::Tak;
use super::roads::Links;
use super::strategy::TakNode;
use crate::analysis::{Analysable, Explanation, MoveContext, NodeVisitor, Situation};
use crate::common::{Game, Player, Position};

/// With no more pieces left to place, or empty cells, the flat count is about to decide.
const RACE_LENGTH: u32 = 4;
/// A placement gains one flat, so a swing is worth a word from two, and a fault from three.
const LEAST_GAIN: i32 = 2;
const LEAST_LOSS: i32 = 3;

impl Analysable for Tak {
    fn with_turn(&self, player: Player) -> Option<Self> {
        let mut game = self.clone();
        game.mover = player;
        // The first turns have rules of their own, and cannot be skipped.
        (!self.is_opening()).then_some(game)
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit(TakNode::new(self)))
    }

    fn remark(&self, &MoveContext { line, after, situation }: &MoveContext<'_, Self>) -> Option<Explanation> {
        match situation {
            Situation::ForcedWin => self.tinue(line),
            Situation::Threat { mv, plies: 1 } => {
                let position = after.with_turn(self.mover)?;
                let road = position.after(mv).ending().filter(|ending| ending.reason == "road")?;
                Some(Explanation { cells: road.cells, ..Explanation::of_move("tak", &position, mv) })
            }
            Situation::Threat { .. } => None,
            Situation::Fault => {
                let reply = *line.get(1)?;
                let swing = after.swing(reply);
                (swing >= LEAST_LOSS).then(|| Explanation::of_move("loses_flats", after, reply).with("flats", swing))
            }
            Situation::Quiet => {
                let (lead, left) = (after.flat_lead(self.mover), u32::from(after.reserves[self.mover.side()].total()));
                let (swing, cells) = (self.swing(line[0]), self.touched(line[0]));
                let empty = after.empty_cells().count_ones();
                // The opponent's next flat would make up a lead of one.
                if lead > 2 && left.min(empty) <= RACE_LENGTH {
                    return Some(
                        Explanation::new("flat_race", cells)
                            .with("lead", f64::from(lead) / 2.0)
                            .with("left", left)
                            .with("empty", empty),
                    );
                }
                (swing >= LEAST_GAIN).then(|| Explanation::new("gains_flats", cells).with("flats", swing))
            }
        }
    }
}

impl Tak {
    fn after(&self, action: Action) -> Self {
        let mut next = self.clone();
        next.play(action);
        next
    }

    /// By how many flats a move raises its player's lead.
    fn swing(&self, action: Action) -> i32 {
        (self.after(action).flat_lead(self.mover) - self.flat_lead(self.mover)) / 2
    }

    /// A proven line is a tinuë if each of the winner's moves threatens a road, and it ends in one.
    fn tinue(&self, line: &[Action]) -> Option<Explanation> {
        let (winner, mut future) = (self.mover, self.clone());
        for &action in line {
            future.play(action);
            if future.mover != winner && !future.is_over() {
                future.road_in_one(winner, &Links::of(&future, winner))?;
            }
        }
        let road = future.ending().filter(|ending| ending.reason == "road" && ending.winner == Some(winner))?;
        Some(Explanation::new("tinue", road.cells))
    }
}

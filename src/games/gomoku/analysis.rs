//! What Gomoku's players say of a move: its threes and fours, and in renju a forced foul.

use super::board::Gomoku;
use super::five::{Class, Five};
use super::grid::Spot;
use super::rules::Variant;
use super::windows::Windows;
use crate::analysis::{Analysable, Explanation, MoveContext, NodeVisitor, Situation};
use crate::common::Player;

impl Analysable for Gomoku {
    const HAS_FOURS: bool = true;

    fn with_turn(&self, player: Player) -> Option<Self> {
        Some(self.with_mover(player))
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(if Five::suits(&self.rules) { visitor.visit(Five::new(self)) } else { visitor.visit(Windows::new(self)) })
    }

    fn remark(&self, &MoveContext { line, after, situation }: &MoveContext<'_, Self>) -> Option<Explanation> {
        let is_forcing = matches!(situation, Situation::ForcedWin | Situation::Threat { .. });
        if !is_forcing || line[0] == Spot::PASS || !Five::suits(&self.rules) {
            return None;
        }
        let (spot, class) = (line[0], Five::new(self).class_of(line[0]));
        let mut blocks = after.fouls().iter().map(|foul| foul.0).filter(|&cell| after.lines_made(cell, self.mover) > 0);
        if let Some(block) = blocks.next().filter(|_| class != Class::Unstoppable) {
            return Some(Explanation::new("forced_foul", vec![block.cell()]).with("cell", block.cell()));
        }
        // Under other rules a three may be none, since the four that it promises is a foul or can be closed.
        let are_threes_real = matches!(self.rules.variant, Variant::Freestyle | Variant::Standard)
            || (self.rules.variant == Variant::Renju && !self.is_restricted());
        let is_shown = are_threes_real || matches!(situation, Situation::ForcedWin);
        let at_spot = |code| Explanation::new(code, vec![spot.cell()]);
        match (class, situation) {
            (Class::FourThree, _) if is_shown => Some(at_spot("four_three")),
            (Class::DoubleThree, _) if is_shown => Some(at_spot("double_three")),
            (Class::Three, Situation::Threat { mv, plies: 3 }) => Some(Explanation::of_move("open_three", self, mv)),
            (_, Situation::Threat { mv, plies: 1 }) => {
                Some(Explanation { variant: "-four", ..Explanation::of_move("threatens", self, mv) })
            }
            _ => None,
        }
    }
}

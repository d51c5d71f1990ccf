//! Threats and remarks are the inner game's, once the colours are chosen.

use super::{Swap2, swapped};
use crate::analysis::{Analysable, Explanation, MoveContext, NodeVisitor, Situation};
use crate::common::Player;

impl Analysable for Swap2 {
    const HAS_FOURS: bool = true;

    fn with_turn(&self, player: Player) -> Option<Self> {
        Some(Self { game: self.game.with_turn(swapped(player, self.black()?))?, phase: self.phase })
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        self.black().and_then(|_| self.game.with_node(visitor))
    }

    fn remark(&self, context: &MoveContext<'_, Self>) -> Option<Explanation> {
        self.black()?;
        let line: Vec<_> = context.line.iter().filter_map(|mv| mv.spot()).collect();
        let situation = match context.situation {
            Situation::Threat { mv, plies } => Situation::Threat { mv: mv.spot()?, plies },
            Situation::ForcedWin => Situation::ForcedWin,
            Situation::Fault => Situation::Fault,
            Situation::Quiet => Situation::Quiet,
        };
        self.game.remark(&MoveContext { line: &line, after: &context.after.game, situation })
    }
}

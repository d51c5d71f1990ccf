//! Threats and remarks are the inner game's, once the colours are chosen.

use super::{Move, Swap2, swapped};
use crate::analysis::{Analysable, Difference, Explanation, MoveContext, NodeVisitor, Situation};
use crate::common::Player;
use crate::games::gomoku::grid::Spot;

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
        let situation = match context.situation {
            Situation::Threat { mv, plies } => Situation::Threat { mv: mv.spot()?, plies },
            Situation::ForcedWin { plies } => Situation::ForcedWin { plies },
            Situation::Quiet => Situation::Quiet,
        };
        self.game.remark(&MoveContext { line: &spots(context.line), after: &context.after.game, situation })
    }

    fn threat_of(&self, mv: Move) -> Option<&'static str> {
        self.black().and_then(|_| self.game.threat_of(mv.spot()?))
    }

    fn differences(&self, played: &[Move], better: &[Move]) -> Vec<Difference> {
        self.black().map_or(Vec::new(), |_| self.game.differences(&spots(played), &spots(better)))
    }
}

fn spots(line: &[Move]) -> Vec<Spot> {
    line.iter().filter_map(|mv| mv.spot()).collect()
}

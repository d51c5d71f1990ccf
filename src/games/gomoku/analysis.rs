//! What Gomoku's players say of a move: its threes and fours, and in renju a forced foul.

use super::board::Gomoku;
use super::coaching::{self, MEASURES};
use super::five::Five;
use super::grid::Spot;
use super::threats::Threat;
use super::windows::Windows;
use crate::analysis::{
    Analysable, Contrast, Difference, Explanation, MoveContext, NodeVisitor, Situation, greatest_gain,
};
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
        let spot = line[0];
        if matches!(situation, Situation::Quiet) {
            return greatest_gain(self, spot, &MEASURES);
        }
        let threat = self.threat_at(spot)?;
        let mut blocks = after.fouls().iter().map(|foul| foul.0).filter(|&cell| after.lines_made(cell, self.mover) > 0);
        if let Some(block) = blocks.next().filter(|_| !matches!(threat, Threat::OpenFour | Threat::DoubleFour)) {
            return Some(Explanation::new("forced_foul", vec![block.cell()]).with("cell", block.cell()));
        }
        match (threat, situation) {
            (Threat::FourThree | Threat::DoubleThree, _) => Some(Explanation::new(threat.name(), vec![spot.cell()])),
            (Threat::OpenThree, Situation::Threat { mv, plies: 3 }) => {
                Some(Explanation::of_move("open_three", self, mv))
            }
            (_, Situation::Threat { mv, plies: 1 }) => {
                Some(Explanation::of_move("threatens", self, mv).worded("-four"))
            }
            _ => None,
        }
    }

    fn threat_of(&self, spot: Spot) -> Option<&'static str> {
        self.threat_at(spot).map(Threat::name)
    }

    fn differences(&self, played: &[Spot], better: &[Spot]) -> Vec<Difference> {
        let contrast = Contrast::new(self, played, better);
        let events = [contrast.initiative(Self::threat_of), coaching::remoteness(self, played[0], better[0])];
        contrast.measured(&MEASURES).chain(events.into_iter().flatten()).collect()
    }
}

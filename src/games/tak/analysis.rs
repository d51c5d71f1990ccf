//! What Tak's players say of a move: Tak!, tinuë and the flat count.

use super::action::Action;
use super::board::Tak;
use super::coaching::{self, MEASURES};
use super::node::TakNode;
use super::roads::Links;
use crate::analysis::{
    Analysable, Contrast, Difference, Explanation, MoveContext, NodeVisitor, Situation, greatest_gain,
};
use crate::common::{Game, Player, Position};

/// With no more pieces left to place, or empty cells, the flat count is about to decide.
const RACE_LENGTH: u32 = 4;
/// A placement gains one flat, so a swing is worth a word from two.
const LEAST_GAIN: i32 = 2;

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
            Situation::ForcedWin { plies } => self.tinue(line, plies),
            Situation::Threat { mv, plies: 1 } => {
                let position = after.with_turn(self.mover)?;
                let road = position.after(mv).ending().filter(|ending| ending.reason == "road")?;
                Some(Explanation { cells: road.cells, ..Explanation::of_move("tak", &position, mv) })
            }
            Situation::Threat { .. } => None,
            Situation::Quiet if self.is_opening() => coaching::remark_on_opening(self, line[0]),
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
                let gain = (swing >= LEAST_GAIN).then(|| Explanation::new("gains_flats", cells).with("flats", swing));
                // Every flat that is placed adds to the flat count.
                gain.or_else(|| greatest_gain(self, line[0], &MEASURES[1..]))
            }
        }
    }

    fn threat_of(&self, action: Action) -> Option<&'static str> {
        let after = Some(self.after(action)).filter(|after| !after.is_over() && !after.is_opening())?;
        after.road_in_one(self.mover, &Links::of(&after, self.mover)).map(|_| "road_threat")
    }

    fn differences(&self, played: &[Action], better: &[Action]) -> Vec<Difference> {
        let contrast = Contrast::new(self, played, better);
        let events = [
            contrast.initiative(Self::threat_of),
            coaching::opening(&contrast),
            coaching::lost_stack(&contrast),
            coaching::uncounted(&contrast),
        ];
        contrast.measured(&MEASURES).chain(events.into_iter().flatten()).collect()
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
    fn tinue(&self, line: &[Action], plies: usize) -> Option<Explanation> {
        let (winner, mut future) = (self.mover, self.clone());
        for &action in line {
            future.play(action);
            if future.mover != winner && !future.is_over() {
                future.road_in_one(winner, &Links::of(&future, winner))?;
            }
        }
        let road = future.ending().filter(|ending| ending.reason == "road" && ending.winner == Some(winner))?;
        Some(Explanation::new("tinue", road.cells).with_length(plies))
    }
}

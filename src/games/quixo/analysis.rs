//! What Quixo's players say of a move: the lines that it makes or concedes, the cubes turned, and the centre.

use super::board::{Quixo, Side};
use super::geometry::{Push, STRIDE};
use crate::analysis::{
    Analysable, Contrast, Difference, Explanation, Fact, Measure, MoveContext, NodeVisitor, Reading, Situation,
    greatest_gain,
};
use crate::common::{Cell, Game, Player, Position, set_bits};

/// The worth of a line that lacks so many cubes, from none.
const LINE_WORTHS: [i32; 4] = [0, 90, 25, 0];

const MEASURES: [Measure<Quixo>; 4] = [
    Measure {
        fault: "concedes_line",
        merit: "breaks_line",
        plies: &[1, 2, 4, 6],
        read: |game, player| game.fullest_line(player.opponent(), -1),
    },
    Measure {
        fault: "short_line",
        merit: "builds_line",
        plies: &[1, 2, 4, 6],
        read: |game, player| game.fullest_line(player, 1),
    },
    Measure {
        fault: "fewer_cubes",
        merit: "more_cubes",
        plies: &[1, 2, 4, 6],
        read: |game, player| Some(game.tally(player, !0, 45)),
    },
    Measure {
        fault: "neglects_centre",
        merit: "takes_centre",
        plies: &[1, 2, 4, 6],
        read: |game, player| Some(game.tally(player, game.geometry.inner, 30)),
    },
];

impl Analysable for Quixo {
    fn with_turn(&self, player: Player) -> Option<Self> {
        let mut game = self.clone();
        if player != game.mover {
            game.swap_sides();
        }
        Some(game)
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit(self.clone()))
    }

    fn remark(&self, context: &MoveContext<'_, Self>) -> Option<Explanation> {
        matches!(context.situation, Situation::Quiet).then(|| greatest_gain(self, context.line[0], &MEASURES))?
    }

    fn threat_of(&self, push: Push) -> Option<&'static str> {
        let mut again = self.clone();
        again.play(push);
        again.swap_sides();
        let wins = |push| {
            let mut end = again.clone();
            end.play(push);
            end.ending().is_some_and(|ending| ending.winner == Some(self.mover))
        };
        again.moves().into_iter().any(wins).then_some("line_threat")
    }

    fn differences(&self, played: &[Push], better: &[Push]) -> Vec<Difference> {
        let contrast = Contrast::new(self, played, better);
        contrast.measured(&MEASURES).chain(contrast.initiative(Self::threat_of)).collect()
    }
}

impl Quixo {
    fn side_of(&self, player: Player) -> Side {
        if player == self.mover { self.own } else { self.other }
    }

    /// The most cubes that a player has in one row, column or diagonal.
    fn fullest_line(&self, player: Player, sign: i32) -> Option<Reading> {
        let (side, size) = (self.side_of(player), self.geometry.size);
        let with = |cubes| Some((cubes, self.geometry.lines_with(side.counts, cubes).next()?));
        let (cubes, line) = (1..size).rev().find_map(with).unwrap_or_default();
        let worth = sign * LINE_WORTHS[(size - cubes).min(LINE_WORTHS.len() - 1)];
        Some(Reading { worth, shown: Fact::Count("cubes", cubes), cells: cells_of(line & side.cubes) })
    }

    /// A player's cubes among some cells, against the opponent's.
    fn tally(&self, player: Player, among: u32, worth: i32) -> Reading {
        let [own, other] = [player, player.opponent()].map(|player| self.side_of(player).cubes & among);
        let shown = Fact::Tally(own.count_ones() as usize, other.count_ones() as usize);
        Reading { worth: worth * (own.count_ones() as i32 - other.count_ones() as i32), shown, cells: cells_of(own) }
    }
}

fn cells_of(cubes: u32) -> Vec<Cell> {
    set_bits(cubes.into()).map(|index| Cell::at(index, STRIDE)).collect()
}

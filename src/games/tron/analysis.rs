//! What Tron's players say of a move: a cut, and the room that it gains or gives up.

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::{Direction, Point};
use super::strategy::state::TronNode;
use super::strategy::territory::voronoi;
use crate::analysis::{
    Analysable, Contrast, Difference, Explanation, Fact, Measure, MoveContext, NodeVisitor, Reading, Situation,
    greatest_gain,
};
use crate::common::{Game, Player};

const WORTH_OF_A_CELL: i32 = 10;
const PLIES: &[usize] = &[1, 2, 4, 6, 8, 12, 16, 24];

const MEASURES: [Measure<Tron>; 2] = [
    Measure { fault: "loses_room", merit: "gains_room", plies: PLIES, read: |tron, player| tron.room_of(player, 1) },
    Measure {
        fault: "concedes_room",
        merit: "confines",
        plies: PLIES,
        read: |tron, player| {
            let rival = tron.alive().find(|&rival| rival != player).filter(|_| tron.alive().count() == 2)?;
            // The two sum to much the same, and the player's own room is the plainer to tell of.
            tron.room_of(rival, -1).map(|room| Reading { worth: room.worth * 3 / 4, ..room })
        },
    },
];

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
            (Situation::Quiet | Situation::ForcedWin { .. }, Some(own))
                if !self.rules.simultaneous && !self.is_cut_off(self.mover) && after.is_cut_off(self.mover) =>
            {
                let rivals =
                    after.alive().filter(|&rival| rival != self.mover).filter_map(|rival| after.heads[rival.index()]);
                let other = rivals.map(|head| after.free.reached_from(head).len()).max()?;
                (own - 1 > other).then(|| compare("cuts_off", own - 1, other))
            }
            (Situation::Quiet, Some(own)) if own == most && least < most => Some(compare("larger_region", own, least)),
            (Situation::Quiet, _) if !self.is_cut_off(self.mover) => greatest_gain(self, direction, &MEASURES),
            _ => None,
        }
    }

    fn differences(&self, played: &[Direction], better: &[Direction]) -> Vec<Difference> {
        let rooms = self.room_after(played[0]).zip(self.room_after(better[0]));
        let region = rooms.filter(|(own, other)| own < other).map(|(own, other)| {
            let compare = |code, direction, own: i32, other: i32| {
                Explanation::new(code, self.touched(direction)).with("own", own).with("other", other)
            };
            Difference {
                weight: 2 * WORTH_OF_A_CELL * (other - own),
                fault: compare("smaller_region", played[0], own, other),
                merit: Some(compare("larger_region", better[0], other, own)),
            }
        });
        Contrast::new(self, played, better).measured(&MEASURES).chain(region).collect()
    }

    /// The head is plain to see, so the hint narrows the move to a row or a column.
    fn place_of(&self, direction: Direction) -> Option<Explanation> {
        let (code, directions) = match direction {
            Direction::Up | Direction::Down => ("column", [Direction::Up, Direction::Down]),
            Direction::Left | Direction::Right => ("row", [Direction::Left, Direction::Right]),
        };
        let mut cells = directions.map(|direction| self.touched(direction)).concat();
        cells.sort_unstable();
        cells.dedup();
        Some(Explanation::new(code, cells))
    }
}

impl Tron {
    /// The cells that a player reaches before any other. Those who wait for the end of a round have moved.
    fn room_of(&self, player: Player, sign: i32) -> Option<Reading> {
        let order = self.alive_from(self.mover.index());
        let mut heads: Vec<Point> = order.iter().filter_map(|player| self.heads[player.index()]).collect();
        let mut free = self.free;
        for (head, &direction) in heads.iter_mut().rev().zip(self.waiting.iter().rev()) {
            *head = Some(head.step(direction)).filter(|&target| free.contains(target))?;
            free.flip(*head);
        }
        let mut territories: Vec<Large> = heads.into_iter().map(Large::only).collect();
        voronoi::of_many(free, &mut territories);
        let room = territories[order.iter().position(|&other| other == player)?] & free;
        let (worth, shown) = (sign * WORTH_OF_A_CELL * room.len(), Fact::Count("cells", room.len() as usize));
        Some(Reading { worth, shown, cells: room.points().map(Point::cell).collect() })
    }

    /// The cells that the mover could reach by way of a step, its own included. `None` if it is a crash.
    fn room_after(&self, direction: Direction) -> Option<i32> {
        let target = self.heads[self.mover.index()]?.step(direction);
        self.free.contains(target).then(|| 1 + (self.free - Large::only(target)).reached_from(target).len())
    }
}

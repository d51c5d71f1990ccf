//! The exact test of whether a player can make a road in one move.

use super::action::Spread;
use super::board::Tak;
use super::geometry::{Direction, around, flood};
use crate::common::{Player, set_bits};

/// A player's road pieces that are joined to each edge.
#[derive(Clone, Copy)]
pub(super) struct Links(pub [u64; 4]);

impl Links {
    #[inline(always)]
    pub fn of(tak: &Tak, player: Player) -> Self {
        Self(flood(tak.rules.board.edges, tak.tops.road_pieces(player)))
    }

    #[inline(always)]
    pub fn has_road(&self) -> bool {
        self.0[0] & self.0[2] | self.0[1] & self.0[3] != 0
    }

    #[inline(always)]
    pub fn frontiers(&self, tak: &Tak) -> Frontiers {
        Frontiers(std::array::from_fn(|edge| around(self.0[edge]) | tak.rules.board.edges[edge]))
    }
}

/// For each edge, the cells on which a road piece would be joined to it.
#[derive(Clone, Copy)]
pub(super) struct Frontiers(pub [u64; 4]);

impl Frontiers {
    /// The cells that join two opposite edges by themselves.
    #[inline(always)]
    fn gaps(&self) -> u64 {
        self.0[0] & self.0[2] | self.0[1] & self.0[3]
    }

    /// New road pieces can only make a road if they touch two opposite frontiers.
    #[inline(always)]
    fn are_touched_by(&self, cells: u64) -> bool {
        let [north, east, south, west] = self.0.map(|frontier| frontier & cells != 0);
        north & south | east & west
    }
}

/// What a road in one move depends on. A move that touches neither set does not stop it.
#[derive(Clone, Copy)]
pub(super) struct RoadThreat {
    /// The cells that the winning move enters.
    pub path: u64,
    /// The cell that it leaves, and the road pieces that it leaves behind.
    pub support: u64,
}

impl Tak {
    /// A way for `player` to make a road, if it were their move in this unfinished game.
    #[inline(always)]
    pub(super) fn road_in_one(&self, player: Player, links: &Links) -> Option<RoadThreat> {
        let (board, pieces) = (&self.rules.board, self.tops.road_pieces(player));
        let frontiers = links.frontiers(self);
        let gaps = frontiers.gaps() & board.cells & !pieces;
        if let Some(cell) = set_bits(gaps & self.empty_cells()).next() {
            return Some(RoadThreat { path: 1 << cell, support: flood([1 << cell], pieces | 1 << cell)[0] });
        }
        if gaps & around(pieces) != 0 {
            for direction in Direction::ALL {
                for target in set_bits(self.single_steps(pieces, direction) & gaps) {
                    let (origin, path) = (1 << target.wrapping_add_signed(-direction.offset()), 1 << target);
                    if board.has_road(pieces & !origin | path) {
                        return Some(RoadThreat { path, support: pieces });
                    }
                }
            }
        }
        for origin in set_bits(self.tops.owned[player.side()] & self.tall) {
            for direction in Direction::ALL {
                let reach = self.reach(origin, direction);
                if !frontiers.are_touched_by((reach.open | reach.wall | 1 << origin) & !pieces) {
                    continue;
                }
                for pattern in reach.patterns() {
                    let spread = Spread { origin, direction, pattern };
                    let after = self.tops_after(spread).road_pieces(player);
                    if frontiers.are_touched_by(after & !pieces) && board.has_road(after) {
                        return Some(RoadThreat { path: spread.entered(), support: after | 1 << origin });
                    }
                }
            }
        }
        None
    }
}

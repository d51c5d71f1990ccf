//! How near a player is to a road by placing flats alone.

use super::action::{Action, Kind, Play};
use super::board::Tak;
use super::geometry::{around, flood};
use super::roads::Links;
use crate::common::{Player, Position};

/// Longer routes are not told apart.
pub(super) const LONGEST: usize = 4;

/// For each axis and each length from 1, the cells that a road of at most so many new pieces can pass through. The
/// cell itself counts as one of them, whatever stands on it.
pub(super) struct Routes(pub [[u64; LONGEST]; 2]);

impl Routes {
    #[inline(always)]
    pub fn of(tak: &Tak, player: Player, links: &Links) -> Self {
        let (board, pieces, empty) = (&tak.rules.board, tak.tops.road_pieces(player), tak.empty_cells());
        // For each edge, the cells that one, two and three new pieces join to it.
        let mut within = [links.frontiers(tak).0; 3];
        for pieces_placed in 1..3 {
            let mut next = within[pieces_placed - 1];
            for cells in &mut next {
                *cells = around(*cells & empty);
            }
            let joined = flood(next, pieces);
            for edge in 0..4 {
                within[pieces_placed][edge] = within[pieces_placed - 1][edge] | next[edge] | around(joined[edge]);
            }
        }
        let mut routes = [[0; LONGEST]; 2];
        for (axis, routes) in routes.iter_mut().enumerate() {
            let meet = |near: usize, far: usize| within[near][axis] & within[far][axis + 2] & board.cells;
            let either = |near: usize, far: usize| meet(near, far) | meet(far, near);
            *routes = [meet(0, 0), either(0, 1), either(0, 2) | meet(1, 1), either(1, 2)];
        }
        Self(routes)
    }

    /// Both axes together.
    #[inline(always)]
    pub fn merged(&self) -> [u64; LONGEST] {
        std::array::from_fn(|length| self.0[0][length] | self.0[1][length])
    }
}

/// 0 if no route passes through `cells`, and up to [`LONGEST`] the shorter the shortest is.
#[inline(always)]
pub(super) fn urgency(routes: &[u64; LONGEST], cells: u64) -> usize {
    let mut urgency = 0;
    for route in routes {
        urgency += usize::from(route & cells != 0);
    }
    urgency
}

impl Tak {
    /// By how many pieces a move shortens the mover's nearest road. A piece that joins others is half a step more, and a
    /// wall is a step back.
    pub(super) fn steps_towards_a_road(&self, action: Action) -> f64 {
        let player = self.mover;
        let nearness =
            |tak: &Self| urgency(&Routes::of(tak, player, &Links::of(tak, player)).merged(), tak.empty_cells());
        let placement = match action.play() {
            _ if self.is_opening() => return 0.0,
            Play::Place(_, Kind::Wall) => return -1.0,
            Play::Place(cell, _) if around(1 << cell) & self.tops.road_pieces(player) != 0 => 0.5,
            Play::Place(..) | Play::Spread(_) => 0.0,
        };
        let mut after = self.clone();
        after.play(action);
        placement + nearness(&after) as f64 - nearness(self) as f64
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::testing::position;

    #[test]
    fn a_route_counts_the_flats_that_it_lacks() {
        // Player 1 lacks b3 and e3 along the third row. A way through b4 takes four flats.
        let tak: Tak = position(json!({}), "x5/x5/1,x,1,1,x/x3,2,x/2,2,x3 1 4");
        let routes = Routes::of(&tak, Player::FIRST, &Links::of(&tak, Player::FIRST)).merged();
        let at = |column: usize, row: usize| urgency(&routes, 1 << (8 * row + column));
        assert_eq!([at(1, 2), at(4, 2), at(1, 3), at(0, 4)], [3, 3, 1, 0]);
    }
}

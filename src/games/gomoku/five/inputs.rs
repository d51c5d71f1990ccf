//! A position as the network's inputs.

use super::features::PATTERN;
use super::state::Five;
use crate::common::{MoveCode, Position};
use crate::games::gomoku::grid::AXES;
use crate::games::gomoku::rules::Variant;
use crate::network::Feature;
use crate::network::conv::{Board, CellInput};

impl Board for Five {
    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline(always)]
    fn inputs(&self, cells: &mut Vec<CellInput>) {
        const { assert!(matches!(AXES, [1, 32, 33, 31])) };
        let (mover, opponent) = (self.game.mover, self.game.mover.opponent());
        let role = match self.game.rules.variant {
            Variant::Freestyle | Variant::Standard => 0,
            Variant::Renju => 1 + mover.side(),
            Variant::Caro | Variant::CaroOverline => 3,
        };
        let (own, other) = (PATTERN.at([role, 0, 0]), PATTERN.at([role, 1, 0]));
        for spot in self.plausible().spots() {
            cells.push(CellInput {
                code: spot.code() as u16,
                features: [
                    own + self.rating(spot, mover).pattern.index() as Feature,
                    other + self.rating(spot, opponent).pattern.index() as Feature,
                    self.edges[spot.index()],
                ],
                lines: self.sites[spot.index()].shapes.seen_by(mover),
            });
        }
    }
}

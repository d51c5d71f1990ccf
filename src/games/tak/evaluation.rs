//! The evaluation, in hundredths of a flat.

use super::board::Tak;
use super::geometry::{COLUMN_A, Direction, STRIDE, around, columns_of, rows_of};
use super::roads::Links;
use crate::game::{Player, set_bits};

const FLAT: i32 = 100;
/// A flat is worth up to this much more as the end nears, and from how many placements before it.
const FLAT_AT_THE_END: i32 = 110;
const RACE_PLACEMENTS: i32 = 12;
/// For the leader in flats, for each piece fewer in reserve: they can end the game first.
const RACE_CONTROL: i32 = 10;
const TEMPO: i32 = 55;

const WALL: i32 = 42;
const CAPSTONE: i32 = 80;
/// By the top's kind: for each own piece that it can carry, and for each of the opponent's.
const SUPPORT: [i32; 3] = [42, 52, 60];
const CAPTIVE: [i32; 3] = [-24, -10, -8];
/// For a capstone on a flat of its own colour, which can flatten a wall and keep its place in a road.
const HARD_CAPSTONE: i32 = 25;
/// For each piece in a flat-topped stack that stands next to an enemy wall or capstone, or any enemy piece.
const EXPOSED_TO_BLOCKER: i32 = -16;
const EXPOSED: i32 = -6;

/// For each ring in from the edge.
const CENTRAL_FLAT: i32 = 6;
const CENTRAL_CAPSTONE: i32 = 22;
const ADJACENT_PAIR: i32 = 7;
/// For each cell next to a road piece that a flat could take.
const LIBERTY: i32 = 2;
/// By the road pieces that a row or column lacks.
const LINE: [i32; 9] = [0, 34, 18, 7, 2, 0, 0, 0, 0];
/// By the rows or columns that the groups on two opposite edges have yet to cover.
const SPAN: [i32; 9] = [60, 50, 26, 10, 3, 0, 0, 0, 0];

impl Tak {
    #[inline(always)]
    pub(super) fn estimate(&self, links: &[Links; 2]) -> i32 {
        let (own, other) = (self.mover, self.mover.opponent());
        self.flat_race() + self.pieces_worth(own) - self.pieces_worth(other)
            + self.road_prospects(own, &links[own.side()])
            - self.road_prospects(other, &links[other.side()])
    }

    #[inline(always)]
    fn flat_race(&self) -> i32 {
        let [own, other] =
            [self.mover, self.mover.opponent()].map(|player| i32::from(self.reserves[player.side()].total()));
        let placements_left = own.min(other).min(self.empty_cells().count_ones() as i32 / 2 + 2);
        let nearness = (RACE_PLACEMENTS - placements_left).max(0);
        let flat = FLAT + FLAT_AT_THE_END * nearness * nearness / (RACE_PLACEMENTS * RACE_PLACEMENTS);
        let lead = self.flat_lead(self.mover);
        let control = if lead >= 0 { (other - own).max(0) } else { (other - own).min(0) };
        (lead * FLAT / 2 + TEMPO) * flat / FLAT + RACE_CONTROL * control * nearness / RACE_PLACEMENTS
    }

    #[inline(always)]
    fn pieces_worth(&self, player: Player) -> i32 {
        let (tops, owned, enemies) =
            (&self.tops, self.tops.owned[player.side()], self.tops.owned[player.opponent().side()]);
        let mut worth = WALL * count(owned & tops.walls) + CAPSTONE * count(owned & tops.capstones);
        let mut inner = self.rules.board.cells;
        for _ in 0..2 {
            inner &= !(around(!inner) | self.rules.board.edges.iter().fold(0, |rim, edge| rim | edge));
            worth += CENTRAL_FLAT * count(tops.flats(player) & inner)
                + CENTRAL_CAPSTONE * count(owned & tops.capstones & inner);
        }
        let (near_blocker, near_enemy) = (around(enemies & tops.blockers()), around(enemies));
        for cell in set_bits(owned & self.tall) {
            let (stack, kind, below) = (self.stacks[cell], tops.kind(cell) as usize, self.hand(cell) as i32 - 1);
            let seconds = (stack.top(below as usize + 1) >> 1).count_ones() as i32;
            let support = if player == Player::SECOND { seconds } else { below - seconds };
            let exposure =
                EXPOSED_TO_BLOCKER * count(near_blocker & 1 << cell) + EXPOSED * count(near_enemy & 1 << cell);
            worth += SUPPORT[kind] * support + CAPTIVE[kind] * (below - support);
            worth += if kind == 0 { exposure * below } else { 0 };
            worth += HARD_CAPSTONE * i32::from(kind == 2 && stack.owner(1) == player);
        }
        worth
    }

    #[inline(always)]
    fn road_prospects(&self, player: Player, links: &Links) -> i32 {
        let (size, pieces) = (self.rules.size, self.tops.road_pieces(player));
        let pairs = count(pieces & Direction::North.shift(pieces)) + count(pieces & Direction::East.shift(pieces));
        let liberties = count(around(pieces) & self.rules.board.cells & !pieces & !self.tops.blockers());
        let lacking = |present: i32| size.saturating_sub(present as usize).min(8);
        let mut worth = ADJACENT_PAIR * pairs + LIBERTY * liberties;
        for line in 0..size {
            worth += LINE[lacking(count(pieces & 0xff << (STRIDE * line)))]
                + LINE[lacking(count(pieces & COLUMN_A << line))];
        }
        let [north, east, south, west] = links.0;
        worth + SPAN[lacking(count(rows_of(north | south)))] + SPAN[lacking(count(columns_of(east | west)))]
    }
}

#[inline(always)]
fn count(cells: u64) -> i32 {
    cells.count_ones() as i32
}

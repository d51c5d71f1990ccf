//! A move's features. None changes when the board is turned or flipped.

use super::action::{Action, Kind, Spread};
use super::board::{Tak, Tops};
use super::geometry::{COLUMN_A, Direction, STRIDE, around, count};
use super::roads::Links;
use super::routes::{LONGEST, Routes, urgency};
use crate::common::set_bits;
use crate::network::{Block, Factoriser, MoveSink};

const URGENCIES: usize = LONGEST + 1;
/// A neighbour is a top, or one of these.
const EMPTY: usize = 6;
const OFF_BOARD: usize = 7;
/// The unordered pairs of those.
const PAIRS: usize = 36;

// Every block's first coordinate is the kind of piece that is placed, or that tops the spread.
/// The neighbours along each axis.
const NEIGHBOURS: Block<3> = Block::first([3, PAIRS, PAIRS]);
/// Each side's road pieces next to the cell, and at its corners.
const COMPANY: Block<5> = NEIGHBOURS.then([3, 4, 4, 4, 4]);
/// The distances from the edges, and how full the board is.
const PLACE: Block<4> = COMPANY.then([3, 4, 4, 6]);
/// Side, and its road pieces in the cell's row and column.
const LINES: Block<4> = PLACE.then([3, 2, 6, 6]);
/// The urgency of each side's routes through the cell, and of the opponent's anywhere.
const ROUTES: Block<4> = LINES.then([3, URGENCIES, URGENCIES, URGENCIES]);
/// Next to the cell: the heaviest enemy stack with a flat on top, the most captives in any, and the heaviest own one.
const STACKS: Block<4> = ROUTES.then([3, 4, 4, 4]);
/// With a fourth kind for any spread: the mover's reserve, and the lead in flats.
const RACE: Block<3> = STACKS.then([4, 8, 9]);
/// The change in the mover's flats from -1, and in the opponent's from -4.
const GAIN: Block<3> = RACE.then([3, 7, 8]);
/// The pieces carried, the distance, and whose piece is left behind.
const SHAPE: Block<4> = GAIN.then([3, 6, 5, 3]);
/// What stood on the last cell and how high, the pieces dropped there, and whether the top then rests on its own
/// colour.
const LANDING: Block<5> = SHAPE.then([3, 7, 4, 3, 2]);
/// The last cell's height afterwards, and its strongest enemy, its enemies and its friends.
const SAFETY: Block<5> = LANDING.then([3, 4, 4, 3, 3]);
/// The urgency of own routes through the cells gained and lost, and of the opponent's through those taken.
const CROSSING: Block<4> = SAFETY.then([3, URGENCIES, URGENCIES, URGENCIES]);
/// The stack's own pieces and captives, and its strongest enemy.
const ORIGIN: Block<4> = CROSSING.then([3, 4, 4, 4]);
/// With a fourth kind for any spread: the urgency of each side's routes anywhere, and how full the board is.
const PHASE: Block<4> = ORIGIN.then([4, URGENCIES, URGENCIES, 6]);
/// With three more kinds for spreads: next to the last cell, the urgency of each side's routes through enemy flats,
/// and of own routes through own flats.
const FLANK: Block<4> = PHASE.then([6, URGENCIES, URGENCIES, URGENCIES]);
/// Each side's [reach](PolicyContext::reach) on the cell, and its road pieces two steps away in a line.
const DISTANT: Block<5> = FLANK.then([3, 3, 3, 4, 4]);
/// The last cell's distance from the edge, its own pieces and captives afterwards, and the opponent's reach there.
const ARRIVAL: Block<5> = DISTANT.then([3, 3, 4, 4, 3]);
/// Whose piece is left behind, on how many, and the strongest enemy and friend next to it afterwards.
const REMAINS: Block<5> = ARRIVAL.then([3, 3, 4, 4, 4]);

pub(super) const FEATURES: usize = REMAINS.end();

pub(super) fn relate(factoriser: &mut Factoriser) {
    factoriser.share(NEIGHBOURS, |[kind, low, _]| [kind, low]);
    factoriser.share(NEIGHBOURS, |[kind, _, high]| [kind, high]);
    factoriser.share(COMPANY, |[kind, own, other, ..]| [kind, own, other]);
    factoriser.share(COMPANY, |[kind, _, _, own, other]| [kind, own, other]);
    factoriser.share(ROUTES, |[kind, own, other, _]| [kind, own, other]);
    factoriser.share(RACE, |[kind, ..]| [kind]);
    factoriser.share(GAIN, |[_, own, other]| [8 + own - other]);
    factoriser.share(LANDING, |[kind, top, height, ..]| [kind, top, height]);
    factoriser.share(SAFETY, |[kind, _, strongest, ..]| [kind, strongest]);
    factoriser.share(CROSSING, |[_, gained, lost, taken]| [gained, lost, taken]);
    factoriser.share(PHASE, |[kind, own, other, _]| [kind, own, other]);
    factoriser.share(FLANK, |[kind, own, other, _]| [kind / 3, own, other]);
    factoriser.share(DISTANT, |[kind, own, other, ..]| [kind, own, other]);
    factoriser.share(ARRIVAL, |[kind, _, own, captives, _]| [kind, own, captives]);
    factoriser.share(REMAINS, |[_, left, height, enemy, friend]| [left, height, enemy, friend]);
}

/// What the features of all moves in a position have in common.
pub(super) struct PolicyContext<'a> {
    tak: &'a Tak,
    /// The mover's routes, and the opponent's.
    routes: [[u64; LONGEST]; 2],
    /// For each side, the cells that a stack can reach, and those that one with two more of its own pieces can.
    reaches: [[u64; 2]; 2],
    /// The urgency of each side's shortest route.
    urgencies: [usize; 2],
    fullness: usize,
    reserve: usize,
    lead: usize,
}

impl<'a> PolicyContext<'a> {
    #[inline(always)]
    pub fn new(tak: &'a Tak, links: &[Links; 2]) -> Self {
        let (own, other) = (tak.mover, tak.mover.opponent());
        let routes =
            [Routes::of(tak, own, &links[own.side()]).merged(), Routes::of(tak, other, &links[other.side()]).merged()];
        let reserve = usize::from(tak.reserves[own.side()].total());
        Self {
            tak,
            routes,
            reaches: reaches(tak),
            urgencies: [urgency(&routes[0], tak.empty_cells()), urgency(&routes[1], tak.empty_cells())],
            fullness: if tak.is_opening() { 0 } else { 1 + 6 * count(tak.tops.occupied()) / tak.rules.size.pow(2) },
            reserve: reserve.min(3 + reserve / 4),
            lead: (tak.flat_lead(own) / 2 + 4).max(0) as usize,
        }
    }

    /// Lists the placements of each kind on its `cells`.
    #[inline(always)]
    pub fn list_placements(&self, cells: [u64; 3], list: &mut impl MoveSink<Action>) {
        let (tak, size) = (self.tak, self.tak.rules.size);
        let [own, other] = [tak.mover, tak.mover.opponent()].map(|player| tak.tops.road_pieces(player));
        let (near_stacks, [progress, danger], fullness) = (self.near_stacks(), self.urgencies, self.fullness);
        let offered =
            Kind::ALL.map(|kind| if tak.may_place(kind) { cells[kind as usize] & tak.empty_cells() } else { 0 });
        for cell in set_bits(offered[0] | offered[1] | offered[2]) {
            let (bit, column, row) = (1 << cell, cell % STRIDE, cell / STRIDE);
            let [north, east, south, west] = Direction::ALL.map(|direction| direction.shift(bit));
            let (near, corners) = (north | east | south | west, (east | west) << STRIDE | (east | west) >> STRIDE);
            let [low, high] = sorted(self.pair(north, south), self.pair(east, west));
            let [outer, inner] = sorted(column.min(size - 1 - column), row.min(size - 1 - row));
            let lines =
                |pieces: u64| sorted(count(pieces & 0xff << (STRIDE * row)), count(pieces & COLUMN_A << column));
            let (own_lines, other_lines) = (lines(own), lines(other));
            let urgencies = [urgency(&self.routes[0], bit), urgency(&self.routes[1], bit)];
            let level = |levels: &[u64; 3]| {
                ((levels[0] >> cell & 1) + (levels[1] >> cell & 1) + (levels[2] >> cell & 1)) as usize
            };
            let stacks = [level(&near_stacks[0]), level(&near_stacks[1]), level(&near_stacks[2])];
            let (flank, distant) = (self.flank(near, &tak.tops), around(near) & !corners & !bit);
            let reach = [self.reach(0, cell), self.reach(1, cell)];
            for kind in (0..3).filter(|&kind| offered[kind] & bit != 0) {
                let features = [
                    NEIGHBOURS.at([kind, low, high]),
                    COMPANY.at([
                        kind,
                        count(own & near),
                        count(other & near),
                        count(own & corners),
                        count(other & corners),
                    ]),
                    PLACE.at([kind, outer, inner, fullness]),
                    LINES.at([kind, 0, own_lines[0], own_lines[1]]),
                    LINES.at([kind, 1, other_lines[0], other_lines[1]]),
                    ROUTES.at([kind, urgencies[0], urgencies[1], danger]),
                    STACKS.at([kind, stacks[0], stacks[1], stacks[2]]),
                    RACE.at([kind, self.reserve, self.lead]),
                    PHASE.at([kind, progress, danger, fullness]),
                    FLANK.at([kind, flank[0], flank[1], flank[2]]),
                    DISTANT.at([kind, reach[0], reach[1], count(own & distant), count(other & distant)]),
                ];
                list.push_with_features(Action::place(cell, Kind::ALL[kind]), features);
            }
        }
    }

    /// Lists a spread that leaves the tops as `after`.
    #[inline(always)]
    pub fn list_spread(&self, spread: Spread, after: &Tops, list: &mut impl MoveSink<Action>) {
        let (tak, before, mover, other) = (self.tak, &self.tak.tops, self.tak.mover, self.tak.mover.opponent());
        let (kind, origin, carried) = (tak.top(spread.origin), 1 << spread.origin, spread.carried());
        let last = spread.origin.wrapping_add_signed(spread.direction.offset() * spread.distance() as isize) % 64;
        let dropped = spread.last_drop();
        let (height, near) = (tak.stacks[last].height(), around(1 << last));
        let under_top = if dropped > 1 {
            tak.stacks[spread.origin % 64].owner(1) == mover
        } else {
            before.owned[mover.side()] >> last & 1 != 0
        };
        let (friends, enemies) = (after.owned[mover.side()], after.owned[other.side()]);
        let left = usize::from(friends & origin != 0) + 2 * usize::from(enemies & origin != 0);
        let flats =
            |player, offset: usize| (count(after.flats(player)) + offset).saturating_sub(count(before.flats(player)));
        let (had, has, [own, captives]) =
            (before.road_pieces(mover), after.road_pieces(mover), tak.load(spread.origin));
        let taken = before.road_pieces(other) & !after.road_pieces(other);
        let (source, flank, size) = (tak.stacks[spread.origin % 64], self.flank(near, after), tak.rules.size);
        let mut landed = tak.stacks[last];
        landed.put(source.top(dropped), dropped);
        let [own_after, captives_after] = landed.load(size);
        let [column, row] = [last % STRIDE, last / STRIDE].map(|index| index.min(size - 1 - index));
        let features = [
            RACE.at([3, self.reserve, self.lead]),
            GAIN.at([kind, flats(mover, 1), flats(other, 4)]),
            SHAPE.at([kind, carried - 1, spread.distance() - 1, left]),
            LANDING.at([kind, self.neighbour(1 << last), height, dropped - 1, under_top.into()]),
            SAFETY.at([
                kind,
                height + dropped - 1,
                before.strongest(enemies & near),
                count(enemies & near),
                count(friends & near),
            ]),
            CROSSING.at([
                kind,
                urgency(&self.routes[0], has & !had),
                urgency(&self.routes[0], had & !has),
                urgency(&self.routes[1], taken),
            ]),
            ORIGIN.at([kind, own, captives, before.strongest(before.owned[other.side()] & around(origin))]),
            PHASE.at([3, self.urgencies[0], self.urgencies[1], self.fullness]),
            FLANK.at([3 + kind, flank[0], flank[1], flank[2]]),
            ARRIVAL.at([kind, column.min(row), own_after, captives_after, self.reach(1, last)]),
            REMAINS.at([
                kind,
                left,
                source.height().saturating_sub(carried + 1),
                after.strongest(enemies & around(origin)),
                after.strongest(friends & around(origin)),
            ]),
        ];
        list.push_with_features(Action::spread(spread), features);
    }

    /// 1 if a stack of that side can reach the cell, and 2 if one with two more of its own pieces can.
    #[inline(always)]
    fn reach(&self, side: usize, cell: usize) -> usize {
        ((self.reaches[side][0] >> cell & 1) + (self.reaches[side][1] >> cell & 1)) as usize
    }

    /// The coordinates of [`FLANK`], among the cells that are `near`.
    #[inline(always)]
    fn flank(&self, near: u64, tops: &Tops) -> [usize; 3] {
        let (own, other) = (near & tops.flats(self.tak.mover), near & tops.flats(self.tak.mover.opponent()));
        [urgency(&self.routes[0], other), urgency(&self.routes[1], other), urgency(&self.routes[0], own)]
    }

    /// For each coordinate of [`STACKS`], the cells where it is at least 1, 2 and 3.
    #[inline(always)]
    fn near_stacks(&self) -> [[u64; 3]; 3] {
        let mut near = [[0; 3]; 3];
        for cell in set_bits(self.tak.tall) {
            let ([own, captives], top) = (self.tak.load(cell), self.tak.top(cell));
            let weight = |wanted: usize| if top == wanted { own + captives } else { 0 };
            for (levels, amount) in near.iter_mut().zip([weight(3), if top >= 3 { captives } else { 0 }, weight(0)]) {
                for (level, cells) in levels.iter_mut().enumerate() {
                    *cells |= if amount > level { around(1 << cell) } else { 0 };
                }
            }
        }
        near
    }

    #[inline(always)]
    fn neighbour(&self, bit: u64) -> usize {
        let vacancy = if bit & self.tak.rules.board.cells == 0 { OFF_BOARD } else { EMPTY };
        let top = self.tak.top(bit.trailing_zeros() as usize % 64);
        std::hint::select_unpredictable(bit & self.tak.tops.occupied() != 0, top, vacancy)
    }

    #[inline(always)]
    fn pair(&self, first: u64, second: u64) -> usize {
        let [low, high] = sorted(self.neighbour(first), self.neighbour(second));
        high * (high + 1) / 2 + low
    }
}

#[inline(always)]
fn reaches(tak: &Tak) -> [[u64; 2]; 2] {
    let (mut reaches, open) = ([[0; 2]; 2], tak.rules.board.cells & !tak.tops.blockers());
    for cell in set_bits(tak.tall) {
        let (mut ends, mut cells) = ([1 << cell; 4], 0);
        for _ in 0..tak.hand(cell) {
            for (end, direction) in ends.iter_mut().zip(Direction::ALL) {
                *end = direction.shift(*end) & open;
                cells |= *end;
            }
        }
        let reach = &mut reaches[tak.top(cell) / 3];
        reach[0] |= cells;
        reach[1] |= if tak.load(cell)[0] >= 2 { cells } else { 0 };
    }
    reaches
}

#[inline(always)]
fn sorted(first: usize, second: usize) -> [usize; 2] {
    [first.min(second), first.max(second)]
}

//! A position's features. Wherever a coordinate is a side, 0 is the player to move.

use super::board::Tak;
use super::geometry::{COLUMN_A, Direction, STRIDE, around, columns_of, count, rows_of};
use super::ordering;
use super::roads::Links;
use super::routes::{LONGEST, Routes, urgency};
use crate::common::{Player, SQUARE_SYMMETRIES, mirrored, set_bits};
use crate::network::{Block, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

const TERM_COUNT: usize = 12;
/// Leads in flats are told apart up to this many either way.
const LARGEST_LEAD: i32 = 8;

/// Side, and one of [`Tak::terms`].
const TERMS: Block<2> = Block::first([2, TERM_COUNT]);
/// The lead in half flats, with komi.
const LEAD: Block<0> = TERMS.then([]);
/// The lead in flats, and how near the end is.
const RACE: Block<2> = LEAD.then([2 * LARGEST_LEAD as usize + 1, 10]);
/// Each side's pieces in reserve, in steps that widen.
const RESERVES: Block<2> = RACE.then([16, 16]);
/// Each side's capstones in reserve, and the same steps of the mover's pieces.
const CAPSTONES: Block<3> = RESERVES.then([3, 3, 16]);
/// Side, the urgency of its shortest route along an axis, and how many empty cells lie on such routes.
const ROUTE: Block<3> = CAPSTONES.then([2, LONGEST + 1, 8]);
/// The urgency of each side's shortest route.
const ROUTES: Block<2> = ROUTE.then([LONGEST + 1, LONGEST + 1]);
/// For a row or column: whether it is an edge; then for each side its flats, and whether it has a wall or capstone.
const LINE: Block<5> = ROUTES.then([2, 7, 3, 7, 3]);
/// Cell, top, and the top's own and opposing pieces that can be carried along.
const CELL: Block<4> = LINE.then([64, 6, 3, 3]);
/// Top, own pieces, captives, and whether the second piece is the top's own.
const STACK: Block<4> = CELL.then([6, 6, 6, 2]);
/// Top, own pieces, captives, and the strongest enemy and friend next to it.
const SIEGE: Block<5> = STACK.then([6, 4, 4, 4, 3]);
/// Top, own pieces, and in its best direction the enemy flats and all cells that they could cover.
const REACH: Block<4> = SIEGE.then([6, 5, 4, 6]);
/// Top, the [order](Tak::order) of the pieces under it, and those enemy flats.
const ORDER: Block<3> = REACH.then([6, 32, 3]);

macro_rules! of_size {
    ($name:literal, $size:literal) => {
        model_spec!($name, ORDER.end(), ordering::FEATURES, || training_spec($size))
    };
}

/// By size, from 3.
pub(super) static MODELS: [ModelSpec; 6] = [
    of_size!("tak3", 3),
    of_size!("tak4", 4),
    of_size!("tak5", 5),
    of_size!("tak6", 6),
    of_size!("tak7", 7),
    of_size!("tak8", 8),
];

fn training_spec(size: usize) -> TrainingSpec {
    let mut training_spec = TrainingSpec::new(ORDER.end(), ordering::FEATURES, SQUARE_SYMMETRIES);
    let image = |symmetry, cell: usize| {
        let [column, row] = mirrored(symmetry, size, [cell % STRIDE, cell / STRIDE]);
        row * STRIDE + column
    };
    training_spec.mirror(CELL, |symmetry, [cell, top, own, captives]| [image(symmetry, cell), top, own, captives]);
    let place = |cell| (0..SQUARE_SYMMETRIES).map(|symmetry| image(symmetry, cell)).min().unwrap_or(cell);
    let factoriser = &mut training_spec.positions;
    factoriser.share(CELL, |[cell, top, ..]| [cell, top]);
    factoriser.share(CELL, |[cell, top, ..]| [place(cell), top]);
    factoriser.share(CELL, |[cell, top, own, captives]| [place(cell), top, own, captives]);
    factoriser.share(RACE, |[lead, _]| [lead]);
    factoriser.share(RESERVES, |[own, other]| [16 + own - other]);
    factoriser.share(RESERVES, |[own, other]| [own.min(other)]);
    factoriser.share(CAPSTONES, |[own, other, _]| [own, other]);
    factoriser.share(ROUTE, |[side, urgency, _]| [side, urgency]);
    factoriser.share(LINE, |[_, flats, blocker, _, other_blocker]| [flats, blocker, other_blocker.min(1)]);
    factoriser.share(LINE, |[_, _, other_blocker, flats, blocker]| [flats, blocker, other_blocker.min(1)]);
    factoriser.share(STACK, |[top, own, ..]| [top, own]);
    factoriser.share(STACK, |[top, _, captives, _]| [top, captives]);
    factoriser.share(SIEGE, |[top, own, captives, enemy, _]| [top, own + captives, enemy]);
    factoriser.share(REACH, |[top, own, prey, _]| [top / 3, own, prey]);
    factoriser.share(ORDER, |[top, order, _]| [top, order]);
    ordering::relate(&mut training_spec.moves);
    training_spec.has_policy_mlp = true;
    training_spec
}

impl Tak {
    #[inline(always)]
    pub(super) fn describe(&self, links: &[Links; 2], writer: &mut FeatureWriter<'_>) {
        let players = [self.mover, self.mover.opponent()];
        let mut shortest = [0; 2];
        for (side, player) in players.into_iter().enumerate() {
            let routes = Routes::of(self, player, &links[player.side()]);
            for (term, count) in self.terms(player, &links[player.side()], &routes).into_iter().enumerate() {
                writer.count(TERMS.at([side, term]), count as i32);
            }
            for axis in &routes.0 {
                let urgency = urgency(axis, self.empty_cells());
                let cells = axis.get(LONGEST - urgency).map_or(0, |cells| count(cells & self.empty_cells()));
                writer.mark(ROUTE.at([side, urgency, cells]));
                shortest[side] = shortest[side].max(urgency);
            }
        }
        writer.mark(ROUTES.at(shortest));
        self.describe_race(writer);
        self.describe_lines(writer);
        for cell in set_bits(self.rules.board.cells) {
            let is_single = (self.tops.occupied() & !self.tall) >> cell & 1 != 0;
            writer.mark_if(is_single, CELL.at([cell, self.top(cell), 0, 0]));
        }
        for cell in set_bits(self.tall) {
            self.describe_stack(cell, writer);
        }
    }

    #[inline(always)]
    fn terms(&self, player: Player, links: &Links, routes: &Routes) -> [usize; TERM_COUNT] {
        let (tops, empty) = (&self.tops, self.empty_cells());
        let (owned, pieces, flats) = (tops.owned[player.side()], tops.road_pieces(player), tops.flats(player));
        let (enemies, enemy_flats) = (tops.owned[player.opponent().side()], tops.flats(player.opponent()));
        let (above, beside) = (Direction::North.shift(pieces), Direction::East.shift(pieces));
        let ([north, east, south, west], routes) = (links.0, routes.merged());
        [
            count(owned & tops.walls),
            count(pieces & above) + count(pieces & beside),
            count(pieces & Direction::East.shift(above)) + count(pieces & Direction::West.shift(above)),
            count(pieces & above & Direction::East.shift(pieces & above)),
            count(around(pieces) & empty),
            count(flats & around(enemies & tops.blockers())),
            count(flats & around(enemies) & !around(owned)),
            count(around(owned & tops.capstones) & enemies & tops.walls),
            count(around(owned & tops.capstones) & self.rules.board.cells & !tops.capstones & (empty | enemies)),
            count(rows_of(north | south)).max(count(columns_of(east | west))),
            count(routes[0] & enemy_flats),
            count(routes[1] & enemy_flats & around(owned)),
        ]
    }

    #[inline(always)]
    fn describe_race(&self, writer: &mut FeatureWriter<'_>) {
        let (own, other) = (self.reserves[self.mover.side()], self.reserves[self.mover.opponent().side()]);
        let step = |pieces: u8| usize::from(pieces.min(6 + pieces / 3));
        let (lead, left) = (self.flat_lead(self.mover), usize::from(own.total().min(other.total())));
        let left = left.min(count(self.empty_cells()) + 1);
        writer.count(LEAD.at([]), lead.clamp(-40, 40));
        // A lead that ends in a half is half the one below and half the one above.
        for flats in [lead >> 1, (lead + 1) >> 1] {
            writer.mark(RACE.at([(flats + LARGEST_LEAD).max(0) as usize, left.saturating_sub(1).min(3 + left / 4)]));
        }
        writer.mark(RESERVES.at([step(own.total()), step(other.total())]));
        writer.mark(CAPSTONES.at([own.capstones.into(), other.capstones.into(), step(own.total())]));
    }

    #[inline(always)]
    fn describe_lines(&self, writer: &mut FeatureWriter<'_>) {
        let (tops, size) = (&self.tops, self.rules.size);
        let (own, other) = (tops.owned[self.mover.side()], tops.owned[self.mover.opponent().side()]);
        for index in 0..size {
            for line in [0xff << (STRIDE * index), COLUMN_A << index] {
                let flats = |owned: u64| count(owned & line & !tops.blockers());
                let blocker = |owned: u64| {
                    usize::from(owned & line & tops.blockers() != 0) + usize::from(owned & line & tops.capstones != 0)
                };
                let is_edge = usize::from(index == 0 || index == size - 1);
                writer.mark(LINE.at([is_edge, flats(own), blocker(own), flats(other), blocker(other)]));
            }
        }
    }

    #[inline(always)]
    fn describe_stack(&self, cell: usize, writer: &mut FeatureWriter<'_>) {
        let (tops, stack, top) = (&self.tops, self.stacks[cell], self.top(cell));
        let (owner, [own, captives], near) = (stack.owner(0), self.load(cell), around(1 << cell));
        let strongest = |player: Player| tops.strongest(tops.owned[player.side()] & near);
        writer.mark(CELL.at([cell, top, own, captives]));
        writer.mark(STACK.at([top, own, captives, usize::from(stack.owner(1) == owner)]));
        writer.mark(SIEGE.at([top, own, captives, strongest(owner.opponent()), strongest(owner)]));

        let (stops, prey) = (tops.blockers() | !self.rules.board.cells, tops.flats(owner.opponent()));
        let mut best = 0;
        for direction in Direction::ALL {
            let (open, _) = direction.run(cell, stops);
            best = best.max(8 * count(open & prey) + count(open & !tops.flats(owner)));
        }
        writer.mark(REACH.at([top, own, best / 8, best % 8]));
        writer.mark(ORDER.at([top, self.order(cell), best / 8]));
    }
}

//! The features of a duel in contact. None says where a cell is, so one model serves every board.
//!
//! A side is 0 for the player to move, or in a simultaneous round for the one who searches.

use super::arena::Arena;
use super::evaluation::{CELL, best_worth, worth};
use super::paths::checkerboard_bound;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
use crate::search::Evaluator;
use crate::search::learned::{Block, Description, Subject, Syllabus, subject};

/// A duellist's best chain, and then corrections to it, which are easier to learn than measures that nearly agree.
type Measures = [i32; 4];
/// How many steps from a head each zone ends, and how many of its cells count as one.
const ZONES: [(i32, i32); 5] = [(2, 1), (4, 2), (7, 4), (11, 8), (17, 12)];
/// The network takes only small counts.
const LARGEST_COUNT: i32 = 16;

/// The lead in one of the [`Measures`], exactly.
const LEAD: Block<1> = Block::first([size_of::<Measures>() / size_of::<i32>()]);
/// The lead in the chain, in small counts: near an even game, and further out.
const ROUGH_LEAD: Block<1> = LEAD.then([3]);
/// Side, and the cells that its chain leaves out, that its outline costs, and that lie beyond the last zone.
const WASTE: Block<2> = ROUGH_LEAD.then([2, 3]);
/// Side, zone, and the cells in it: those of the territory, and those on its frontier.
const ZONE: Block<3> = WASTE.then([2, ZONES.len(), 2]);
/// The frontier's length, and the cells that both reach at once.
const FRONTIER: Block<1> = ZONE.then([2]);
/// Side, and the [`RINGS`] class of the cells around its head.
const RING: Block<2> = FRONTIER.then([2, RING_CLASSES]);
/// Whether moves are simultaneous, and the shorter and the longer distance between the heads along the axes.
const STANCE: Block<3> = RING.then([2, 5, 7]);
/// Whether moves are simultaneous, and whether the heads are on two colours.
const PARITY: Block<2> = STANCE.then([2, 2]);
/// The cells in play, in fifties.
const SIZE: Block<1> = PARITY.then([13]);

pub(super) static SUBJECT: Subject = subject!("tron", SIZE.end(), 0, || {
    // Among players who know nothing, territory counts for nothing, so it would never be learned.
    let first_guess = vec![(LEAD.at([0]), 0.8), (LEAD.at([2]), -0.5)];
    let mut syllabus = Syllabus { first_guess, ..Syllabus::new(SIZE.end(), 0, 1) };
    syllabus.positions.share(STANCE, |[_, shorter, longer]| [shorter, longer]);
    syllabus
});

const RING_CLASSES: usize = 51;
/// For each set of the eight cells around a head, clockwise from a corner, a number that turning and flipping keep.
const RINGS: [u8; 256] = {
    let (mut classes, mut ring, mut found) = ([0; 256], 0, 0);
    while ring < 256 {
        let (mut least, mut symmetry) = (ring, 0);
        while symmetry < 8 {
            let turned = (ring as u8).rotate_left(symmetry & 6);
            let image = if symmetry % 2 == 0 { turned } else { turned.reverse_bits().rotate_right(1) } as usize;
            least = if image < least { image } else { least };
            symmetry += 1;
        }
        classes[ring] = if least == ring { found } else { classes[least] };
        found += (least == ring) as u8;
        ring += 1;
    }
    assert!(found as usize == RING_CLASSES);
    classes
};

impl<C: Cells> Arena<C> {
    /// The worth of a duel in contact to one of the duellists.
    #[inline(always)]
    pub(super) fn judge_duel(&self, viewer: usize, evaluator: &mut Evaluator<'_>) -> i32 {
        let (mut description, cells_in_play) = (evaluator.describe(viewer), self.analysis.cells_in_play);
        let own = self.describe_side(0, viewer, &mut description);
        let other = self.describe_side(1, 1 - viewer, &mut description);
        // A lead means less where more is yet to be settled.
        let lead = |measure: usize| 400 * (own[measure] - other[measure]) / (cells_in_play + 200);
        for measure in 0..own.len() {
            description.count(LEAD.at([measure]), lead(measure));
        }
        for (range, unit) in [5, 20, 100].into_iter().enumerate() {
            description.count(ROUGH_LEAD.at([range]), small(lead(0) / unit));
        }
        let ([mine, theirs], [first, second]) = (self.analysis.territories, self.duellists());
        description.count(FRONTIER.at([0]), small((mine.around() & theirs).len() / 3));
        description.count(FRONTIER.at([1]), small((mine & theirs).len().isqrt()));
        let (across, along) = (usize::from(first.x.abs_diff(second.x)), usize::from(first.y.abs_diff(second.y)));
        let is_simultaneous = self.rules.simultaneous.into();
        description.mark(STANCE.at([is_simultaneous, across.min(along), across.max(along)]));
        description.mark(PARITY.at([is_simultaneous, (across + along) % 2]));
        description.mark(SIZE.at([cells_in_play as usize / 50]));
        description.value()
    }

    #[inline(always)]
    fn describe_side(&self, side: usize, duellist: usize, description: &mut Description<'_>) -> Measures {
        let (head, theirs) = (self.duellists()[duellist], self.analysis.territories[1 - duellist]);
        let territory = self.analysis.territories[duellist] - theirs;
        let frontier = territory & theirs.around();
        let (mut reached, mut steps, mut before) = (C::only(head), 0, [0; 2]);
        for (zone, (end, unit)) in ZONES.into_iter().enumerate() {
            for _ in steps..end {
                reached = reached | reached.around() & territory;
            }
            let within = [reached.len() - 1, (reached & frontier).len()];
            description.count(ZONE.at([side, zone, 0]), small((within[0] - before[0]) / unit));
            description.count(ZONE.at([side, zone, 1]), small(within[1] - before[1]));
            (steps, before) = (end, within);
        }
        description.mark(RING.at([side, RINGS[ring_around(&self.free, head)].into()]));

        let (whole, cells) = (worth(territory, head), territory.len());
        let chain = best_worth(territory, head, theirs, self.analysis.cells_in_play);
        let (left_out, outline) = (whole - chain, CELL * cells - whole);
        description.count(WASTE.at([side, 0]), small((left_out.max(0) / 4).isqrt()));
        description.count(WASTE.at([side, 1]), small(outline / CELL));
        description.count(WASTE.at([side, 2]), small((cells - before[0]).isqrt()));
        [chain, left_out, outline, CELL * (cells - checkerboard_bound(territory, head))]
    }
}

#[inline(always)]
fn small(count: i32) -> i32 {
    count.clamp(-LARGEST_COUNT, LARGEST_COUNT)
}

#[inline(always)]
fn ring_around<C: Cells>(free: &C, head: Point) -> usize {
    let mut ring = 0;
    for (right, down) in [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)] {
        let cell = Point { x: head.x.wrapping_add_signed(right), y: head.y.wrapping_add_signed(down) };
        ring = 2 * ring + usize::from(free.contains(cell));
    }
    ring
}

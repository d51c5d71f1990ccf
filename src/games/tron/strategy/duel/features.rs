//! The features of a duel in contact. None says where a cell is, so one model serves every board.
//!
//! A side is 0 for the player to move, or in a simultaneous round for the one who searches.

use super::ordering::{MOVE_FEATURES, factorise};
use super::ring::{RING_CLASSES, ring_class};
use super::view::{View, WHOLE_WINDOW, WINDOW, run};
use crate::common::set_bits;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::games::tron::strategy::state::TronNode;
use crate::games::tron::strategy::territory::counts::{LeadWeight, root, small};
use crate::games::tron::strategy::territory::exposure::{CUTS, Damage, Ground, ZONES};
use crate::games::tron::strategy::territory::paths::checkerboard_bound;
use crate::games::tron::strategy::territory::worth::{CELL, best_worth, worth};
use crate::network::{Block, Evaluator, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

const LONGEST_RUN: usize = 16;

/// A duellist's best chain, and then corrections to it, which are easier to learn than measures that nearly agree.
type Measures = [i32; 4];

/// The lead in one of the [`Measures`], exactly.
const LEAD: Block<1> = Block::first([size_of::<Measures>() / size_of::<i32>()]);
/// The lead in the chain, in small counts: near an even game, and further out.
const ROUGH_LEAD: Block<1> = LEAD.then([3]);
/// Side, and the cells that its chain leaves out, that its outline costs, and that lie beyond the last zone.
const WASTE: Block<2> = ROUGH_LEAD.then([2, 3]);
/// Side, zone, and the cells in it: those of the territory, and those on its frontier.
const ZONE: Block<3> = WASTE.then([2, ZONES.len(), 2]);
/// Side, cut, and the cells that it takes and that it strands.
const DAMAGE: Block<3> = ZONE.then([2, CUTS, 2]);
/// Cut, and the lead in those two roughly, and in their sum exactly.
const DAMAGE_LEAD: Block<2> = DAMAGE.then([CUTS, 3]);
/// Side, and the frontier apart from its longest front.
const OTHER_FRONTS: Block<1> = DAMAGE_LEAD.then([2]);
/// The frontier's length, and the cells that both reach at once.
const FRONTIER: Block<1> = OTHER_FRONTS.then([2]);
/// Side, and the [`ring_class`] of the cells around its head.
const RING: Block<2> = FRONTIER.then([2, RING_CLASSES]);
/// Whether moves are simultaneous, and the shorter and the longer distance between the heads along the axes.
const STANCE: Block<3> = RING.then([2, 4, 6]);
/// Whether moves are simultaneous, and whether the heads are on two colours.
const PARITY: Block<2> = STANCE.then([2, 2]);
/// The cells in play, in fifties.
const SIZE: Block<1> = PARITY.then([13]);
/// Side, and a cell of the window around its head: one that is blocked, or one of the other's territory.
const NEARBY: Block<4> = SIZE.then([2, 2, WINDOW, 8]);
/// Side, a direction from its head, and the free cells in a row there.
const RUN: Block<3> = NEARBY.then([2, 4, LONGEST_RUN + 1]);
/// The same cells, counted while they are of its territory.
const OWN_RUN: Block<2> = RUN.then([2, 4]);
/// Whether moves are simultaneous, and how far ahead and to the right the other head is.
const OFFSET: Block<3> = OWN_RUN.then([2, 20, 12]);
/// Lines through both heads cut the board in nine. A part's row and column, and its cells of each territory and of the
/// frontier.
const PART: Block<3> = OFFSET.then([3, 3, 3]);

pub(crate) static MODEL: ModelSpec = model_spec!("tron", PART.end(), MOVE_FEATURES, || {
    // Among players who know nothing, territory counts for nothing, so it would never be learned.
    let first_guess = vec![(LEAD.at([0]), 0.8), (LEAD.at([2]), -0.5)];
    let mut training_spec =
        TrainingSpec { first_guess, has_policy_mlp: true, ..TrainingSpec::new(PART.end(), MOVE_FEATURES, 1) };
    let factoriser = &mut training_spec.positions;
    factoriser.share(STANCE, |[_, shorter, longer]| [shorter, longer]);
    factoriser.share(RUN, |[side, _, cells]| [side, cells]);
    factoriser.share(RUN, |[side, direction, cells]| [side, direction, cells.isqrt()]);
    factoriser.share(OFFSET, |[_, ahead, right]| [ahead, right]);
    factoriser.share(OFFSET, |[_, ahead, right]| [ahead / 3, right / 3]);
    factorise(&mut training_spec.moves);
    training_spec
});

impl<C: Cells> TronNode<C> {
    /// The worth of a duel in contact to one of the duellists.
    #[inline(always)]
    pub(crate) fn judge_duel(&self, viewer: usize, evaluator: &mut Evaluator<'_>) -> i32 {
        let (mut writer, cells_in_play) = (evaluator.describe(viewer), self.analysis.cells_in_play);
        let grounds = [self.ground(viewer), self.ground(1 - viewer)];
        let own = self.describe_side(0, &grounds[0], &mut writer);
        let other = self.describe_side(1, &grounds[1], &mut writer);
        let weight = LeadWeight::of(cells_in_play);
        for measure in 0..own.len() {
            writer.count(LEAD.at([measure]), weight.times(own[measure] - other[measure]));
        }
        for (range, unit) in [5, 20, 100].into_iter().enumerate() {
            writer.count(ROUGH_LEAD.at([range]), small(weight.times(own[0] - other[0]) / unit));
        }
        describe_damages([grounds[0].damages(self.free), grounds[1].damages(self.free)], weight, &mut writer);
        let ([mine, theirs], [first, second]) = (self.analysis.territories, self.duellists());
        writer.count(FRONTIER.at([0]), small((mine.around() & theirs).len() / 3));
        writer.count(FRONTIER.at([1]), root((mine & theirs).len()));
        let (across, along) = (usize::from(first.x.abs_diff(second.x)), usize::from(first.y.abs_diff(second.y)));
        let is_simultaneous = self.rules.simultaneous.into();
        writer.mark(STANCE.at([is_simultaneous, across.min(along), across.max(along)]));
        writer.mark(PARITY.at([is_simultaneous, (across + along) % 2]));
        writer.mark(SIZE.at([cells_in_play as usize / 50]));
        describe_parts(&grounds, weight, &mut writer);
        for (side, ground) in grounds.iter().enumerate() {
            self.describe_surroundings(side, ground, &mut writer);
        }
        writer.value()
    }

    #[inline(always)]
    fn describe_surroundings(&self, side: usize, ground: &Ground<C>, writer: &mut FeatureWriter<'_>) {
        let Ground { head, rival, territory, theirs } = ground;
        let view = View::facing(*head, *rival);
        if side == 0 {
            let [ahead, right] = [view.ahead, view.right].map(|direction| head.lead_of(*rival, direction) as usize);
            writer.mark(OFFSET.at([self.rules.simultaneous.into(), ahead, right]));
        }
        for (index, direction) in view.directions().into_iter().enumerate() {
            writer.mark(RUN.at([side, index, run(&self.free, *head, direction, LONGEST_RUN)]));
            writer.count(OWN_RUN.at([side, index]), run(territory, *head, direction, LONGEST_RUN) as i32);
        }
        for (kind, cells) in [WHOLE_WINDOW & !view.window(&self.free), view.window(theirs)].into_iter().enumerate() {
            for cell in set_bits(cells) {
                writer.mark(NEARBY.at([side, kind, cell / 8, cell % 8]));
            }
        }
    }

    #[inline(always)]
    fn ground(&self, duellist: usize) -> Ground<C> {
        let (heads, theirs) = (self.duellists(), self.analysis.territories[1 - duellist]);
        let territory = self.analysis.territories[duellist] - theirs;
        Ground { head: heads[duellist], rival: heads[1 - duellist], territory, theirs }
    }

    #[inline(always)]
    fn describe_side(&self, side: usize, ground: &Ground<C>, writer: &mut FeatureWriter<'_>) -> Measures {
        let Ground { head, territory, theirs, .. } = *ground;
        let (zones, in_zones) = ground.zones();
        for (zone, [cells, on_frontier]) in zones.into_iter().enumerate() {
            writer.count(ZONE.at([side, zone, 0]), small(cells));
            writer.count(ZONE.at([side, zone, 1]), small(on_frontier));
        }
        writer.count(OTHER_FRONTS.at([side]), root(2 * ground.other_fronts()));
        writer.mark(RING.at([side, ring_class(&self.free, head)]));

        let (whole, cells) = (worth(territory, head), territory.len());
        let chain = best_worth(territory, head, theirs, self.analysis.cells_in_play);
        let (left_out, outline) = (whole - chain, CELL * cells - whole);
        writer.count(WASTE.at([side, 0]), root(left_out.max(0) / 4));
        writer.count(WASTE.at([side, 1]), small(outline / CELL));
        writer.count(WASTE.at([side, 2]), root(cells - in_zones));
        [chain, left_out, outline, CELL * (cells - checkerboard_bound(territory, head))]
    }
}

#[inline(always)]
fn describe_parts<C: Cells>([own, other]: &[Ground<C>; 2], weight: LeadWeight, writer: &mut FeatureWriter<'_>) {
    const UNIT: i32 = 3;
    let view = View::facing(own.head, own.rival);
    let bands = |direction: Direction| {
        let (behind, beyond) = (C::beyond(own.head, direction.opposite()), C::beyond(own.rival, direction));
        [behind, (own.territory | own.theirs) - behind - beyond, beyond]
    };
    let (rows, columns, frontier) = (bands(view.ahead), bands(view.right), own.frontier());
    for (row, &in_row) in rows.iter().enumerate() {
        for (column, &in_column) in columns.iter().enumerate() {
            let part = in_row & in_column;
            writer.count(PART.at([row, column, 0]), weight.times((own.territory & part).len()) / UNIT);
            writer.count(PART.at([row, column, 1]), weight.times((other.territory & part).len()) / UNIT);
            writer.count(PART.at([row, column, 2]), small((frontier & part).len()));
        }
    }
}

#[inline(always)]
fn describe_damages(damages: [[Damage; CUTS]; 2], weight: LeadWeight, writer: &mut FeatureWriter<'_>) {
    const ROUGH_UNIT: i32 = 40;
    for (cut, (own, other)) in damages[0].into_iter().zip(damages[1]).enumerate() {
        for (side, damage) in [own, other].into_iter().enumerate() {
            writer.count(DAMAGE.at([side, cut, 0]), root(damage.taken));
            writer.count(DAMAGE.at([side, cut, 1]), root(damage.stranded));
        }
        let taken = weight.times(CELL * (other.taken - own.taken));
        let stranded = weight.times(CELL * (other.stranded - own.stranded));
        writer.count(DAMAGE_LEAD.at([cut, 0]), small(taken / ROUGH_UNIT));
        writer.count(DAMAGE_LEAD.at([cut, 1]), small(stranded / ROUGH_UNIT));
        writer.count(DAMAGE_LEAD.at([cut, 2]), taken + stranded);
    }
}

//! The features of a game of three, for a model that corrects the [formula](super::formula).
//!
//! The formula takes each Voronoi territory at its word. But a player between two rivals can hold only one front.
//!
//! A side is 0 for the searching player, 1 for the rival who presses them more, and 2 for the other.

use super::formula::Holding;
use crate::games::tron::cells::Cells;
use crate::games::tron::strategy::state::{ME, TronNode};
use crate::games::tron::strategy::territory::counts::{LeadWeight, root, small};
use crate::games::tron::strategy::territory::exposure::{CUTS, Ground, ZONES};
use crate::network::{Block, Evaluator, FeatureWriter, ModelSpec, TrainingSpec, model_spec};

const SIDES: usize = 3;
const RIVALS: usize = SIDES - 1;

/// The formula's value, exactly and roughly.
const FORMULA: Block<1> = Block::first([2]);
/// Rival (side 1, side 2, the poorer, the richer), and the lead in room over them: exactly, and in two rough units.
const LEAD: Block<2> = FORMULA.then([RIVALS + 2, 3]);
/// Side, and its room, the cells that the room leaves out, its other fronts, and the ways out of its head.
const HOLDING: Block<2> = LEAD.then([SIDES, 4]);
/// Side, zone, and the cells in it: those of the territory, and those on its frontier.
const ZONE: Block<3> = HOLDING.then([SIDES, ZONES.len(), 2]);
/// Side, cut, the cells that it takes and that it strands, and their sum exactly.
const DAMAGE: Block<3> = ZONE.then([SIDES, CUTS, 3]);
/// Side, and between it and the next: whether they have a front, its length, and the distance of their heads.
const PAIR: Block<2> = DAMAGE.then([SIDES, 3]);
/// Side, and whether it borders on the trail of the next side, and of the one after.
const DOOR: Block<2> = PAIR.then([SIDES, RIVALS]);
/// The cells in play, in hundreds.
const SIZE: Block<1> = DOOR.then([6]);

pub(crate) static MODEL: ModelSpec = model_spec!("tron3", SIZE.end(), 0, || TrainingSpec {
    first_guess: vec![(FORMULA.at([0]), 1.0)],
    ..TrainingSpec::new(SIZE.end(), 0, 1)
})
.multiplayer();

impl<C: Cells> TronNode<C> {
    /// The worth of a game of three to the searching player, given its worth by the `formula`.
    #[inline(always)]
    pub(crate) fn judge_trio(&self, holdings: &[Holding<C>], formula: i32, evaluator: &mut Evaluator<'_>) -> i32 {
        let (mut writer, sides) = (evaluator.describe(0), self.sides(holdings));
        let formula = formula.clamp(-1_500, 1_500);
        writer.count(FORMULA.at([0]), formula);
        writer.count(FORMULA.at([1]), small(formula / 40));

        let claimed = sides[0].territory | sides[1].territory | sides[2].territory;
        let weight = LeadWeight::of(claimed.len());
        let [near, far] = [sides[1].room, sides[2].room];
        for (rival, room) in [near, far, near.min(far), near.max(far)].into_iter().enumerate() {
            let lead = weight.times((4.0 * (sides[0].room - room)) as i32);
            for (range, count) in [lead, small(lead / 8), small(lead / 40)].into_iter().enumerate() {
                writer.count(LEAD.at([rival, range]), count);
            }
        }
        for side in 0..SIDES {
            let turned = [sides[side], sides[(side + 1) % SIDES], sides[(side + 2) % SIDES]];
            self.describe_holding(side, turned, weight, &mut writer);
            self.describe_relations(side, turned, &mut writer);
        }
        writer.mark(SIZE.at([claimed.len() as usize / 100]));
        writer.value()
    }

    #[inline(always)]
    fn sides<'a>(&self, holdings: &'a [Holding<C>]) -> [&'a Holding<C>; SIDES] {
        let me = holdings.iter().position(|holding| holding.seat == ME).unwrap_or(0);
        let [own, next, last] = [&holdings[me], &holdings[(me + 1) % SIDES], &holdings[(me + 2) % SIDES]];
        if self.presses_more(last, next, own) { [own, last, next] } else { [own, next, last] }
    }

    /// A rival with a common front presses more than one without, and otherwise the nearer does.
    #[inline(always)]
    fn presses_more(&self, rival: &Holding<C>, other: &Holding<C>, own: &Holding<C>) -> bool {
        let beside = own.territory.around();
        let (is_apart, other_is_apart) = ((beside & rival.territory).is_empty(), (beside & other.territory).is_empty());
        (is_apart, self.distance(own, rival)) < (other_is_apart, self.distance(own, other))
    }

    #[inline(always)]
    fn distance(&self, first: &Holding<C>, second: &Holding<C>) -> i32 {
        self.heads[first.seat].distance_to(self.heads[second.seat])
    }

    #[inline(always)]
    fn describe_holding(
        &self,
        side: usize,
        [own, next, last]: [&Holding<C>; SIDES],
        weight: LeadWeight,
        writer: &mut FeatureWriter<'_>,
    ) {
        let (head, rival) = (self.heads[own.seat], if self.presses_more(last, next, own) { last } else { next });
        let theirs = next.territory | last.territory;
        let ground = Ground { head, rival: self.heads[rival.seat], territory: own.territory, theirs };
        writer.count(HOLDING.at([side, 0]), root(own.room as i32 / 2));
        writer.count(HOLDING.at([side, 1]), root(own.territory.len() - own.room as i32));
        writer.count(HOLDING.at([side, 2]), root(2 * ground.other_fronts()));
        writer.count(HOLDING.at([side, 3]), self.free.exits(head));
        for (zone, [cells, on_frontier]) in ground.zones().0.into_iter().enumerate() {
            writer.count(ZONE.at([side, zone, 0]), small(cells));
            writer.count(ZONE.at([side, zone, 1]), small(on_frontier));
        }
        for (cut, damage) in ground.damages(self.free).into_iter().enumerate() {
            writer.count(DAMAGE.at([side, cut, 0]), root(damage.taken));
            writer.count(DAMAGE.at([side, cut, 1]), root(damage.stranded));
            writer.count(DAMAGE.at([side, cut, 2]), weight.times(4 * (damage.taken + damage.stranded)));
        }
    }

    #[inline(always)]
    fn describe_relations(&self, side: usize, [own, next, last]: [&Holding<C>; SIDES], writer: &mut FeatureWriter<'_>) {
        let beside = own.territory.around();
        let front = (beside & next.territory).len();
        writer.mark_if(front > 0, PAIR.at([side, 0]));
        writer.count(PAIR.at([side, 1]), root(4 * front));
        writer.count(PAIR.at([side, 2]), root(4 * self.distance(own, next)));
        for (rival, holding) in [next, last].into_iter().enumerate() {
            let has_door = self.rules.trails_vanish && !(beside & self.trails[holding.seat]).is_empty();
            writer.mark_if(has_door, DOOR.at([side, rival]));
        }
    }
}

//! The features of a duel's moves, by which the policy ranks them. Each move is seen from the cell that it enters.

use arrayvec::ArrayVec;

use super::view::{View, run};
use crate::cpu::run_best;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::{Direction, Point};
use crate::games::tron::strategy::state::{ME, TronNode};
use crate::games::tron::strategy::territory::counts::{LeadWeight, root};
use crate::games::tron::strategy::territory::voronoi;
use crate::games::tron::strategy::territory::worth::{CELL, worth};
use crate::network::{Block, Factoriser, Feature, MoveSink};

/// The rival's place is told apart up to so many cells along each axis.
const SIGHT: usize = 8;
const LONGEST_RUN: usize = 9;
const SHARES: usize = 8;

/// Whether the rival moves at the same time, and how far ahead and to the right it is.
const RIVAL: Block<3> = Block::first([2, 2 * SIGHT + 1, SIGHT + 1]);
/// The free cells within one step, diagonal ones too.
const RING: Block<3> = RIVAL.then([8, 8, 8]);
/// Those two steps ahead, and two steps back.
const FRONT: Block<1> = RING.then([32]);
const BACK: Block<1> = FRONT.then([32]);
/// Those two steps to the left, and to the right.
const FLANKS: Block<2> = BACK.then([8, 8]);
/// The cells in a row ahead that are free, and that are in the mover's territory.
const RUN: Block<2> = FLANKS.then([LONGEST_RUN + 1; 2]);
/// How much less territory the move leaves than the best one does, and how much more to the rival.
const COST: Block<2> = RUN.then([12, 12]);
/// The cells in play in hundreds, and how much smaller a lead the move leaves than the best one.
const SHORTFALL: Block<2> = COST.then([6, 17]);
/// Whether the move parts the players, and the lead that it leaves.
const LEAD: Block<2> = SHORTFALL.then([2, 17]);
/// Side, and the shares of its territory that lie ahead and to the right.
const SPREAD: Block<3> = LEAD.then([2, SHARES, SHARES]);

pub(super) const MOVE_FEATURES: usize = SPREAD.end();

pub(super) fn factorise(factoriser: &mut Factoriser) {
    factoriser.share(RIVAL, |[_, ahead, right]| [ahead, right]);
    factoriser.share(RIVAL, |[_, ahead, right]| [ahead / 3, right / 3]);
    factoriser.share(RING, |[_, beside, ahead]| [beside, ahead & 2]);
    factoriser.share(RUN, |[free, _]| [free]);
    factoriser.share(RUN, |[_, own]| [own]);
    factoriser.share(COST, |[own, _]| [own]);
    factoriser.share(COST, |[_, other]| [other]);
    factoriser.share(SHORTFALL, |[_, shortfall]| [shortfall]);
    factoriser.share(SPREAD, |[side, ahead, _]| [side, ahead]);
    factoriser.share(SPREAD, |[side, _, right]| [side, right]);
}

/// What a move leaves, for the mover and for the rival.
struct Outcome<C> {
    view: View,
    territories: [C; 2],
    worths: [i32; 2],
}

impl<C: Cells> TronNode<C> {
    /// Lists the moves to free cells in a duel in contact.
    #[inline(never)]
    pub(crate) fn list_by_policy(&self, list: &mut impl MoveSink<Direction>) {
        run_best(
            #[inline(always)]
            || {
                let (head, rival) = (self.heads[self.seat], self.duellists()[usize::from(self.seat == ME)]);
                let exits = Direction::ALL.into_iter().filter(|&direction| self.free.contains(head.step(direction)));
                if self.free.exits(head) == 1 {
                    return exits.for_each(|only| list.push(only, 0));
                }
                let mut outcomes = ArrayVec::<Outcome<C>, 4>::new();
                for direction in exits {
                    outcomes.push(self.outcome(View::along(head.step(direction), direction, rival), rival));
                }
                let mut best = [i32::MIN; 3];
                for &Outcome { worths: [own, other], .. } in &outcomes {
                    best = [best[0].max(own), best[1].max(-other), best[2].max(own - other)];
                }
                for outcome in &outcomes {
                    list.push_with_features(outcome.view.ahead, self.features_of(outcome, rival, best));
                }
            },
        );
    }

    #[inline(always)]
    fn outcome(&self, view: View, rival: Point) -> Outcome<C> {
        let head = C::only(view.origin);
        let [other, own] = voronoi::of_two(self.free - head, [C::only(rival), head], true);
        Outcome { view, territories: [own, other], worths: [worth(own, view.origin), worth(other, rival)] }
    }

    /// `best` holds the most that any move makes of the mover's worth, of the rival's negated, and of the lead.
    #[inline(always)]
    fn features_of(&self, outcome: &Outcome<C>, rival: Point, best: [i32; 3]) -> [Feature; 11] {
        let Outcome { view, territories, worths: [own, other] } = *outcome;
        let View { origin, ahead, right } = view;
        let window = view.window(&self.free);
        let row = |row: usize, first: usize, cells: usize| (window >> (8 * row + first)) as usize % (1 << cells);
        let flank = |column: usize| row(2, column, 1) + 2 * row(3, column, 1) + 4 * row(4, column, 1);
        let (in_front, on_the_right) = (C::beyond(origin, ahead), C::beyond(origin, right));
        let spread = |side: usize| {
            let cells = territories[side].len() as usize + 1;
            let share = |part: C| SHARES * (territories[side] & part).len() as usize / cells;
            SPREAD.at([side, share(in_front), share(on_the_right)])
        };
        let (sight, cells_in_play) = (SIGHT as i32, self.analysis.cells_in_play);
        let is_parted = ((territories[0] | C::only(origin)).around() & territories[1]).is_empty();
        let lead = LeadWeight::of(cells_in_play).times(own - other) / CELL;
        let rough = |worth: i32| root((worth + CELL / 2) / CELL) as usize;
        [
            RIVAL.at([
                (self.rules.simultaneous && self.seat == ME).into(),
                (origin.lead_of(rival, ahead).max(-sight) + sight) as usize,
                origin.lead_of(rival, right) as usize,
            ]),
            RING.at([row(2, 2, 3), row(3, 2, 3), row(4, 2, 3)]),
            FRONT.at([row(5, 1, 5)]),
            BACK.at([row(1, 1, 5)]),
            FLANKS.at([flank(1), flank(5)]),
            RUN.at([run(&self.free, origin, ahead, LONGEST_RUN), run(&territories[0], origin, ahead, LONGEST_RUN)]),
            COST.at([rough(best[0] - own), rough(best[1] + other)]),
            SHORTFALL.at([cells_in_play as usize / 100, rough(2 * (best[2] - own + other))]),
            LEAD.at([is_parted.into(), (8 + lead.signum() * root(lead.abs()).min(8)) as usize]),
            spread(0),
            spread(1),
        ]
    }
}

//! The evaluation. A model judges a duel in contact; once the players are apart, their bounds say nearly all.

use super::arena::{Arena, ME};
use super::chambers::{Weights, best_chain};
use super::paths::checkerboard_bound;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
use crate::search::Evaluator;
use crate::search::learned::{Block, Subject, Syllabus, subject};

/// For each step that a territory's bound allows, and for each pair of neighbours in it. Open ground has
/// two pairs to a cell and a corridor one, so pairs measure how much of the bound is real.
const STEP: i32 = 4;
const LINK: i32 = 5;
/// The same for a chain of chambers, in which a cell of open ground has four link ends.
const CHAIN: Weights = Weights { step: 2, link_end: 3 };

/// The points for each step of a lead that no rival can take away.
const SAFE_STEP: i32 = 18;
/// And its first three steps count this much on top, since they decide the game.
const DECIDING_STEP: i32 = 160;
/// For each rival who is out.
pub(super) const RIVAL_OUT: i32 = 120;

/// Heads that are no more steps apart than this are near.
const NEAR: usize = 4;
const MEASURES: usize = 5;
/// What a cell of open ground adds to [`worth`].
const CELL: i32 = STEP + 2 * LINK;

// All is seen by the player to move, or in a simultaneous round by the one who searches.
/// The lead in one of the [`Arena::measures`].
const LEAD: Block<1> = Block::first([MEASURES]);
/// In turns: the length of the border, along which the mover wins the ties.
const BORDER: Block<0> = LEAD.then([]);
/// In turns: whether the heads are on two colours, and whether they are near.
const STANCE: Block<2> = BORDER.then([2, 2]);

pub(super) static SUBJECT: Subject = subject!("tron", STANCE.end(), 0, || {
    // Among players who know nothing, territory counts for nothing, so it would never be learned. These weights of
    // the chain, of a ragged outline and of leaving the wall were fitted by matches.
    let first_guess = vec![(LEAD.at([0]), 0.8), (LEAD.at([2]), -0.5), (LEAD.at([4]), -0.75)];
    Syllabus { first_guess, ..Syllabus::new(STANCE.end(), 0, 1) }
});

#[inline(always)]
pub(super) fn worth<C: Cells>(territory: C, head: Point) -> i32 {
    STEP * checkerboard_bound(territory, head) + LINK * territory.links()
}

/// The worth of a territory's best chain of chambers.
#[inline(always)]
pub(super) fn chain<C: Cells>(territory: C, head: Point, theirs: C) -> i32 {
    best_chain(&territory, head, &theirs.around(), CHAIN)
}

impl<C: Cells> Arena<C> {
    /// The position's worth to the searching player.
    #[inline(always)]
    pub(super) fn estimate(&self, evaluator: &mut Evaluator<'_>) -> i32 {
        let value = match self.analysis.race {
            Some([mine, theirs]) => self.value_of_race(mine, theirs),
            None if self.alive.count_ones() > 2 => self.value_in_crowd(),
            None => {
                let is_theirs = self.seat != ME && !self.rules.simultaneous;
                self.judge_duel(is_theirs.into(), evaluator) * if is_theirs { -1 } else { 1 }
            }
        };
        value + RIVAL_OUT * self.rivals_out()
    }

    #[inline(always)]
    pub(super) fn value_of_race(&self, mine: i32, theirs: i32) -> i32 {
        let turn = if self.rules.simultaneous {
            0
        } else if self.seat == ME {
            -1
        } else {
            1
        };
        let half_steps = 2 * (mine - theirs) + turn;
        (SAFE_STEP * half_steps + DECIDING_STEP * half_steps.clamp(-6, 6)) / 2
    }

    /// The worth of a duel in contact to one of the duellists.
    #[inline(always)]
    fn judge_duel(&self, viewer: usize, evaluator: &mut Evaluator<'_>) -> i32 {
        let mut leads = [0; MEASURES];
        for (duellist, sign) in [(viewer, 1), (1 - viewer, -1)] {
            for (lead, measure) in leads.iter_mut().zip(self.measures(duellist)) {
                *lead += sign * measure;
            }
        }
        // A lead means less where more is yet to be settled.
        let scaled = |worth: i32| 400 * worth / (self.analysis.cells_in_play + 200);
        let mut description = evaluator.describe(viewer);
        for (measure, lead) in leads.into_iter().enumerate() {
            description.count(LEAD.at([measure]), scaled(lead));
        }
        if !self.rules.simultaneous {
            let ([mine, theirs], [first, second]) = (self.analysis.territories, self.duellists());
            let steps = usize::from(first.x.abs_diff(second.x) + first.y.abs_diff(second.y));
            description.count(BORDER.at([]), scaled(STEP * (mine.around() & theirs).len()));
            description.mark(STANCE.at([steps % 2, usize::from(steps <= NEAR)]));
        }
        description.value()
    }

    /// A duellist's best chain, and then corrections to it, which are easier to learn than measures that nearly agree.
    #[inline(always)]
    fn measures(&self, duellist: usize) -> [i32; MEASURES] {
        let territories = &self.analysis.territories;
        let (head, theirs) = (self.duellists()[duellist], territories[1 - duellist]);
        let territory = territories[duellist] - theirs;
        let (whole, cells) = (worth(territory, head), territory.len());
        let has_time = self.analysis.cells_in_play <= self.tuning.evaluation_effort;
        let chain = if has_time { chain(territory, head, theirs) } else { whole };
        let checkerboard_loss = cells - checkerboard_bound(territory, head);
        [chain, whole - chain, CELL * cells - whole, CELL * checkerboard_loss, CELL * self.free.exits(head)]
    }
}

//! The evaluation, and the results that are certain. Both are for the searching player.

use arrayvec::ArrayVec;

use super::arena::{Arena, ME};
use super::chambers::{Weights, best_chain, chamber_bound};
use super::paths::{checkerboard_bound, finds_path};
use super::voronoi;
use crate::games::tron::MOST_PLAYERS;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;
use crate::search::Verdict;
use crate::search::cpu::run_best;

/// For each step that a territory's bound allows, and for each pair of neighbours in it. Open ground has
/// two pairs to a cell and a corridor one, so pairs measure how much of the bound is real.
const STEP: i32 = 4;
const LINK: i32 = 5;
/// What a step is worth in open ground.
const FULL_STEP: i32 = STEP + 2 * LINK;
/// The same for a chain of chambers, in which a cell of open ground has four link ends.
const CHAIN: Weights = Weights { step: 2, link_end: 3 };
/// A lead counts this much more once no rival can take it away.
const CERTAINTY: i32 = 3;
/// And its first three steps count this much on top, since they decide the game.
const DECIDING_STEP: i32 = 300;
/// For each rival who is out.
const RIVAL_OUT: i32 = 300;

#[derive(Clone, Copy, Default)]
pub(super) struct Analysis {
    pub verdict: Option<Verdict>,
    pub value: i32,
    /// Two players are left, and neither can reach a cell of the other's.
    pub is_separated: bool,
    /// In a duel, the cells that either player can reach.
    pub cells_in_play: i32,
}

impl Analysis {
    fn certain(verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..Self::default() }
    }

    /// Stands in while a round is under way, when the board would flatter those who have yet to commit.
    #[inline(always)]
    pub fn carried_into_round(self) -> Self {
        Self { verdict: None, is_separated: false, cells_in_play: (self.cells_in_play - 1).max(0), ..self }
    }
}

#[inline(always)]
pub(super) fn worth<C: Cells>(territory: C, head: Point) -> i32 {
    STEP * checkerboard_bound(territory, head) + LINK * territory.links()
}

impl<C: Cells> Arena<C> {
    #[inline(never)]
    pub(super) fn analyse(&self) -> Analysis {
        run_best(
            #[inline(always)]
            || self.analyse_by_players(),
        )
    }

    #[inline(always)]
    fn analyse_by_players(&self) -> Analysis {
        let mut analysis = match (self.alive & 1 << ME != 0, self.alive.count_ones()) {
            (_, 0) => return Analysis::certain(Verdict::Draw),
            (false, _) => return Analysis::certain(Verdict::Loss(0)),
            (true, 1) => return Analysis::certain(Verdict::Win(0)),
            (true, 2) => self.analyse_duel(self.alive.ilog2() as usize % MOST_PLAYERS),
            (true, _) => Analysis { value: self.value_in_crowd(), ..Analysis::default() },
        };
        analysis.value += RIVAL_OUT * self.rivals_out();
        analysis
    }

    #[inline(always)]
    fn analyse_duel(&self, rival: usize) -> Analysis {
        let heads = [self.heads[ME], self.heads[rival]];
        let [me, them] = heads.map(C::only);
        // A rival whose turn it is, is a step ahead.
        let them = if self.seat == ME || self.rules.simultaneous { them } else { them | them.around() & self.free };
        let [mine, theirs] = voronoi::of_two(self.free, [me, them], !self.rules.simultaneous);
        let cells_in_play = (mine | theirs).len();
        let in_contact = !((mine | me).around() & theirs | (theirs | them).around() & mine).is_empty();
        if !in_contact {
            return Analysis { cells_in_play, ..self.analyse_fill([mine, theirs], heads) };
        }
        let value = if cells_in_play <= self.chamber_limit {
            let chain = |own: C, other: C, head| best_chain(&(own - other), head, &other.around(), CHAIN);
            chain(mine, theirs, heads[0]) - chain(theirs, mine, heads[1])
        } else {
            worth(mine, heads[0]) - worth(theirs, heads[1])
        };
        Analysis { value, cells_in_play, ..Analysis::default() }
    }

    /// Two separated players each take their longest path, and the first to run out loses.
    #[inline(always)]
    fn analyse_fill(&self, regions: [C; 2], heads: [Point; 2]) -> Analysis {
        let [mine, theirs] = [0, 1].map(|side| chamber_bound(&regions[side], heads[side]));
        let finds = |side: usize, length| finds_path(regions[side], heads[side], length);
        let verdict = match self.race(mine, theirs) {
            Verdict::Win(plies) => finds(0, mine.min(theirs + 1)).then_some(Verdict::Win(plies)),
            Verdict::Loss(plies) => finds(1, theirs.min(mine + 1)).then_some(Verdict::Loss(plies)),
            Verdict::Draw => (finds(0, mine) && finds(1, theirs)).then_some(Verdict::Draw),
        };
        Analysis { verdict, value: self.value_of_race(mine, theirs), is_separated: true, cells_in_play: 0 }
    }

    /// The result of a separated duel in which the paths have these lengths.
    #[inline(always)]
    pub(super) fn race(&self, mine: i32, theirs: i32) -> Verdict {
        let (mine, theirs) = (mine as usize, theirs as usize);
        match (self.rules.simultaneous, self.seat == ME) {
            (true, _) if mine == theirs => Verdict::Draw,
            (true, _) | (false, true) if mine > theirs => Verdict::Win(2 * theirs + 2),
            (true, _) => Verdict::Loss(2 * mine + 2),
            (false, true) => Verdict::Loss(2 * mine + 1),
            (false, false) if mine >= theirs => Verdict::Win(2 * theirs + 1),
            (false, false) => Verdict::Loss(2 * mine + 2),
        }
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
        (CERTAINTY * FULL_STEP * half_steps + DECIDING_STEP * half_steps.clamp(-6, 6)) / 2
    }

    /// The lead over the strongest rival, now and once the weakest has crashed and freed their trail.
    #[inline(always)]
    fn value_in_crowd(&self) -> i32 {
        let mut seats: ArrayVec<usize, MOST_PLAYERS> = self.living().collect();
        let mut free = self.free;
        let (mut value, mut weight) = (0, 16);
        loop {
            let heads: ArrayVec<Point, MOST_PLAYERS> = seats.iter().map(|&seat| self.heads[seat]).collect();
            let mut territories = [C::default(); MOST_PLAYERS];
            voronoi::of_many(free, &heads, &mut territories);
            let mut ranking = ArrayVec::<(i32, usize), MOST_PLAYERS>::new();
            for (index, &seat) in seats.iter().enumerate() {
                ranking.push((worth(territories[index], heads[index]), seat));
            }
            ranking.sort_unstable();
            let mine = ranking.iter().find(|entry| entry.1 == ME).map_or(0, |entry| entry.0);
            let strongest = ranking.iter().rfind(|entry| entry.1 != ME).map_or(0, |entry| entry.0);
            let lead = (3 * mine
                - 2 * strongest
                - (ranking.iter().map(|entry| entry.0).sum::<i32>() - mine) / (seats.len() as i32 - 1))
                / 3;

            // The further the weakest is behind the next, the surer their crash.
            let [(weakest, doomed), (next, _), ..] = ranking[..] else { unreachable!("two are left") };
            let sureness = (16 - 24 * weakest / next.max(1)).max(0);
            if seats.len() == 2 || doomed == ME || sureness == 0 || !self.rules.trails_vanish {
                return (value + weight * lead) / 16;
            }
            let passed_on = weight * sureness / 16;
            (value, weight) = (value + (weight - passed_on) * lead + passed_on * RIVAL_OUT, passed_on);
            free = free | self.trails[doomed];
            seats.retain(|seat| *seat != doomed);
        }
    }
}

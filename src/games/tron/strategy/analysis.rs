//! Works out the territories after every move, and the results that are proven for the searching player.

use super::state::{Analysis, ME, TronNode};
use super::territory::chambers::chamber_bound;
use super::territory::paths::finds_path;
use super::territory::voronoi;
use crate::common::ProvenResult;
use crate::cpu::run_best;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Point;

impl<C: Cells> Analysis<C> {
    fn certain(proven_result: ProvenResult) -> Self {
        Self { proven_result: Some(proven_result), ..Self::default() }
    }

    /// Lets it stand in while a round is under way, when the board would flatter those who have yet to commit.
    #[inline(always)]
    pub fn carry_into_round(&mut self) {
        (self.proven_result, self.cells_in_play) = (None, (self.cells_in_play - 1).max(0));
    }
}

impl<C: Cells> TronNode<C> {
    #[inline(never)]
    pub(crate) fn analyse(&self) -> Analysis<C> {
        run_best(
            #[inline(always)]
            || self.analyse_by_players(),
        )
    }

    #[inline(always)]
    fn analyse_by_players(&self) -> Analysis<C> {
        match (self.alive & 1 << ME != 0, self.alive.count_ones()) {
            (_, 0) => Analysis::certain(ProvenResult::Draw),
            (false, _) => Analysis::certain(ProvenResult::Loss(0)),
            (true, 1) => Analysis::certain(ProvenResult::Win(0)),
            (true, 2) => self.analyse_duel(),
            (true, _) => Analysis::default(),
        }
    }

    #[inline(always)]
    fn analyse_duel(&self) -> Analysis<C> {
        let heads = self.duellists();
        let [me, them] = heads.map(C::only);
        // A rival whose turn it is, is a step ahead.
        let them = if self.seat == ME || self.rules.simultaneous { them } else { them | them.around() & self.free };
        let [mine, theirs] = voronoi::of_two(self.free, [me, them], !self.rules.simultaneous);
        let cells_in_play = (mine | theirs).len();
        let in_contact = !((mine | me).around() & theirs | (theirs | them).around() & mine).is_empty();
        let analysis = Analysis { territories: [mine, theirs], cells_in_play, ..Analysis::default() };
        if in_contact { analysis } else { self.analyse_fill(analysis, heads) }
    }

    /// Two separated players each take their longest path, and the first to run out loses.
    #[inline(always)]
    fn analyse_fill(&self, analysis: Analysis<C>, heads: [Point; 2]) -> Analysis<C> {
        let regions = analysis.territories;
        let [mine, theirs] = [0, 1].map(|side| chamber_bound(&regions[side], heads[side]));
        let finds = |side: usize, length| finds_path(regions[side], heads[side], length);
        let proven_result = match self.race(mine, theirs) {
            ProvenResult::Win(plies) => finds(0, mine.min(theirs + 1)).then_some(ProvenResult::Win(plies)),
            ProvenResult::Loss(plies) => finds(1, theirs.min(mine + 1)).then_some(ProvenResult::Loss(plies)),
            ProvenResult::Draw => (finds(0, mine) && finds(1, theirs)).then_some(ProvenResult::Draw),
        };
        Analysis { proven_result, race: Some([mine, theirs]), ..analysis }
    }

    /// The result of a separated duel in which the paths have these lengths.
    #[inline(always)]
    pub(crate) fn race(&self, mine: i32, theirs: i32) -> ProvenResult {
        let (mine, theirs) = (mine as usize, theirs as usize);
        match (self.rules.simultaneous, self.seat == ME) {
            (true, _) if mine == theirs => ProvenResult::Draw,
            (true, _) | (false, true) if mine > theirs => ProvenResult::Win(2 * theirs + 2),
            (true, _) => ProvenResult::Loss(2 * mine + 2),
            (false, true) => ProvenResult::Loss(2 * mine + 1),
            (false, false) if mine >= theirs => ProvenResult::Win(2 * theirs + 1),
            (false, false) => ProvenResult::Loss(2 * mine + 2),
        }
    }
}

//! Puts a question in several forms by turns. A win by a narrow attack is found far sooner than among all moves, and a
//! short one sooner by iterative deepening.

use arrayvec::ArrayVec;

use super::dfpn::NO_THRESHOLDS;
use super::numbers::Numbers;
use super::query::Query;
use super::{Attack, NEAR, Solver};
use crate::search::Node;

const FIRST_GRANT: u64 = 256;
/// A form's turn is no longer, so that what another thread has found is soon seen.
const LARGEST_GRANT: u64 = 1 << 15;
const SHARES_OF_A_FAVOURITE: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// Within so many plies.
    Win(usize),
    NoWin,
    Unknown,
}

/// One form of the question.
#[derive(Clone, Copy)]
struct Rung {
    query: Query,
    /// Whether it is asked again with more plies once it fails: iterative deepening.
    deepens: bool,
    largest_grant: u64,
}

pub(super) struct Ladder {
    /// The forms that are still open, the narrowest first.
    rungs: ArrayVec<Rung, 5>,
    attack: Attack,
    pub plies: usize,
    grant: u64,
    /// There is no win within so many plies.
    pub safe_plies: usize,
}

impl Ladder {
    pub fn new<N: Node>(node: &N, attack: Attack, plies: usize) -> Self {
        let kinds = [Attack::Forcing, Attack::ShortThreats, Attack::Threats, Attack::Any].into_iter();
        let rung = |kind| {
            // Where no position returns, a forcing line soon ends, and has too few replies to count.
            let query = Query { attack: kind, plies, is_depth_first: kind == Attack::Forcing && !N::REPEATS };
            let is_long_shot = kind == Attack::Any && plies > NEAR && node.has_threats();
            Rung { query, deepens: false, largest_grant: if is_long_shot { LARGEST_GRANT / 16 } else { LARGEST_GRANT } }
        };
        let mut rungs: ArrayVec<Rung, 5> =
            kinds.filter(|&kind| kind == attack || (kind < attack && node.has_threats())).map(rung).collect();
        if attack == Attack::Any {
            // Two searches by proof numbers would spoil each other's, unless one is seldom run.
            let query = Query { attack, plies: plies.min(1), is_depth_first: plies <= NEAR || !node.has_threats() };
            rungs.push(Rung { query, deepens: true, largest_grant: LARGEST_GRANT });
        }
        Self { rungs, attack, plies, grant: FIRST_GRANT, safe_plies: 0 }
    }

    /// Gives each form a turn, within `nodes` in all. It is `None` while another round might tell more.
    pub fn climb<N: Node>(&mut self, solver: &mut Solver<'_, '_, N>, nodes: u64) -> Option<Verdict> {
        let (last_node, mut index) = (solver.nodes.saturating_add(nodes), 0);
        // Each thread favours another form.
        let favourite = solver.stacks.seed as usize % self.rungs.len().max(1);
        while let Some(&Rung { query, deepens, largest_grant }) = self.rungs.get(index) {
            let grant = self.grant.min(largest_grant) * if index == favourite { SHARES_OF_A_FAVOURITE } else { 1 };
            let found = solver.ask(query, grant.min(last_node.saturating_sub(solver.nodes)));
            let is_disproof = found.has_failed() && found.cycle == Numbers::NO_CYCLE;
            let safe_plies = if is_disproof { usize::from(found.plies).min(self.plies) } else { 0 };
            if query.attack == self.attack {
                self.safe_plies = self.safe_plies.max(safe_plies);
            }
            if found.is_won() {
                return Some(Verdict::Win(found.plies.into()));
            } else if is_disproof && self.safe_plies == self.plies {
                return Some(Verdict::NoWin);
            } else if is_disproof && deepens && safe_plies < self.plies {
                self.rungs[index].query.plies = safe_plies + 1;
            } else if found.has_failed() {
                self.rungs.remove(index);
            } else {
                index += 1;
            }
        }
        self.grant = (2 * self.grant).min(LARGEST_GRANT);
        (self.rungs.is_empty() || solver.is_stopped || solver.nodes >= last_node).then_some(Verdict::Unknown)
    }
}

impl<N: Node> Solver<'_, '_, N> {
    /// Whether the attacker wins within `plies`, as far as so many nodes show it. What the table holds costs none.
    pub fn find(&mut self, attack: Attack, plies: usize, nodes: u64) -> Verdict {
        let (mut ladder, last_node) = (Ladder::new(self.node, attack, plies), self.nodes.saturating_add(nodes));
        loop {
            if let Some(verdict) = ladder.climb(self, last_node.saturating_sub(self.nodes)) {
                return verdict;
            }
        }
    }

    /// The same by one depth-first search, which suits a few plies or a few nodes.
    #[inline(always)]
    pub fn glance(&mut self, attack: Attack, plies: usize, nodes: u64) -> Verdict {
        match self.ask(Query { attack, plies, is_depth_first: true }, nodes) {
            found if found.is_won() => Verdict::Win(found.plies.into()),
            found if found.has_failed() && found.cycle == Numbers::NO_CYCLE => Verdict::NoWin,
            _ => Verdict::Unknown,
        }
    }

    #[inline(always)]
    fn ask(&mut self, query: Query, nodes: u64) -> Numbers {
        self.last_node = self.nodes.saturating_add(nodes);
        let found = self.visit(query, NO_THRESHOLDS);
        // Rules that have given up may have let an illegal move pass.
        if self.node.meter().is_some_and(|meter| meter.is_spent()) { Numbers::open([1.0; 2]) } else { found }
    }
}

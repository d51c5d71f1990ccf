//! The search itself. It goes on with a node's most promising move until the node's numbers reach their thresholds.

use super::children::{Child, Lister};
use super::entry::Entry;
use super::numbers::{DISPROOF, Numbers, PROOF};
use super::query::Query;
use super::{Attack, Solver};
use crate::common::MoveCode;
use crate::cpu::run_best;
use crate::search::Node;

pub(super) const NO_THRESHOLDS: [f32; 2] = [f32::INFINITY; 2];
const EPSILON: f32 = 0.3;
/// So few plies are searched depth first, which costs less than keeping numbers.
const FEW_PLIES: usize = 5;
/// So few are not worth an entry.
const FEWEST_PLIES_TO_STORE: usize = 3;

impl<N: Node> Solver<'_, '_, N> {
    /// The stack allows so long a line.
    const LONGEST_LINE: usize = if size_of::<N::Undo>() < 256 { 400 } else { 100 };

    /// Searches until the position is settled, a number reaches its threshold, or the nodes run out.
    pub(super) fn visit(&mut self, query: Query, thresholds: [f32; 2]) -> Numbers {
        run_best(
            #[inline(always)]
            || self.judge(query).unwrap_or_else(|| self.visit_unjudged(query, thresholds)),
        )
    }

    #[inline(always)]
    fn visit_unjudged(&mut self, query: Query, thresholds: [f32; 2]) -> Numbers {
        let narrowed = self.narrowed(query);
        let entry =
            (narrowed.plies >= FEWEST_PLIES_TO_STORE).then(|| self.entry(narrowed.attack, narrowed.plies)).flatten();
        let waits =
            |work: &Numbers| !narrowed.is_depth_first && work.reaches(thresholds) && self.nodes >= self.burst_end;
        let known =
            entry.and_then(|entry| entry.answer(narrowed.plies).or(entry.work.map(Numbers::open).filter(waits)));
        let found = known.unwrap_or_else(|| self.search(narrowed, entry.unwrap_or_default(), thresholds).0);
        // What holds of the narrower question holds of this one only as far as it asks.
        let is_narrower = (narrowed.attack, narrowed.plies) != (query.attack, query.plies);
        if is_narrower && found.has_failed() { Numbers { plies: query.plies as u16, ..found } } else { found }
    }

    /// The same question in its cheapest form.
    #[inline(always)]
    pub(super) fn narrowed(&self, query: Query) -> Query {
        let Query { attack, plies, .. } = query;
        let is_short = self.is_attacking() && plies <= 4 && plies <= self.node.forcing_horizon();
        Query {
            attack: if is_short { attack.min(Attack::Forcing) } else { attack },
            plies: if is_short { self.odd_plies(plies) } else { plies },
            is_depth_first: query.is_depth_first || plies <= FEW_PLIES,
        }
    }

    /// Tries a position's moves, and stores what that shows. It also returns the best move's code.
    #[inline(always)]
    pub(super) fn search(&mut self, query: Query, mut entry: Entry, thresholds: [f32; 2]) -> (Numbers, Option<u32>) {
        if self.is_out_of_nodes() {
            return (Numbers::open(entry.work.unwrap_or([1.0; 2])), None);
        } else if self.stacks.path.len() >= Self::LONGEST_LINE {
            return (Numbers::CUT_OFF, None);
        }
        let (first_node, first_child) = (self.nodes, self.stacks.children.len());
        let (mut found, best) = self.begin(query, entry, thresholds).map_or_else(
            |early| early,
            #[inline(always)]
            |lister| {
                self.stacks.path.push(self.node.hash());
                let found = self.try_children(lister, first_child, thresholds);
                self.stacks.path.pop();
                found
            },
        );
        self.stacks.children.truncate(first_child);
        if usize::from(found.cycle) > self.stacks.path.len() {
            found.cycle = Numbers::NO_CYCLE;
        }
        if let Some(aids) = self.aids.as_ref().filter(|_| query.plies >= FEWEST_PLIES_TO_STORE) {
            entry.learn(found, best, self.nodes - first_node);
            entry.write(aids.table, self.key(query.attack, query.plies));
        }
        (found, best)
    }

    #[inline(always)]
    fn try_children(&mut self, mut lister: Lister, first: usize, thresholds: [f32; 2]) -> (Numbers, Option<u32>) {
        let (query, own) = (lister.query, if self.is_attacking() { PROOF } else { DISPROOF });
        // What the node comes to if every move fails for its mover, with the move that holds out longest.
        let (mut failure, mut longest) = (lister.failure, None);
        loop {
            while self.stacks.children.len() == first {
                if !self.list_more(&mut lister) {
                    return (failure, longest);
                }
            }
            let children = &self.stacks.children[first..];
            let Choice { index, numbers, thresholds: inner } = match query.is_depth_first {
                true => {
                    Choice { index: children.len() - 1, numbers: Numbers::open([1.0; 2]), thresholds: NO_THRESHOLDS }
                }
                false => choose(children, own, thresholds),
            };
            let Child { code, numbers: mut found, .. } = children[index];
            if !found.is_won() && !found.has_failed() {
                if self.is_out_of_nodes()
                    || (!query.is_depth_first && numbers.reaches(thresholds) && self.nodes >= self.burst_end)
                {
                    return (numbers, Some(code));
                }
                found = self.after(
                    N::Move::from_code(code),
                    #[inline(always)]
                    |solver| solver.visit(query.next(), inner),
                );
            }
            if found.work[own] == 0.0 {
                *self.killer() = Some(code);
                return (found.a_ply_earlier(), Some(code));
            } else if found.work[1 - own] == 0.0 {
                let found = found.a_ply_earlier();
                let holds_out = if own == PROOF { found.plies <= failure.plies } else { found.plies >= failure.plies };
                if holds_out {
                    (failure.plies, longest) = (found.plies, Some(code));
                }
                failure.cycle = failure.cycle.min(found.cycle);
                self.stacks.children.swap_remove(first + index);
            } else {
                self.stacks.children[first + index].numbers = found;
            }
        }
    }

    /// That of the last position on the path.
    #[inline(always)]
    pub(super) fn killer(&mut self) -> &mut Option<u32> {
        let (killers, ply) = (&mut self.stacks.killers, self.stacks.path.len());
        if killers.len() <= ply {
            killers.resize(2 * ply + 1, None);
        }
        &mut killers[ply]
    }
}

struct Choice {
    index: usize,
    /// The node's own.
    numbers: Numbers,
    /// The child's.
    thresholds: [f32; 2],
}

/// The mover needs one child, so its number is the least of theirs with the cost of the move. The opponent needs them
/// all, so its number is their sum. The best child may go somewhat past the second (the 1 + ε trick).
#[inline(always)]
fn choose(children: &[Child], own: usize, thresholds: [f32; 2]) -> Choice {
    let (mut index, mut least, mut second, mut sum) = (0, f32::INFINITY, f32::INFINITY, 0.0);
    for (place, child) in children.iter().enumerate() {
        if child.numbers.is_won() || child.numbers.has_failed() {
            return Choice { index: place, numbers: child.numbers, thresholds };
        }
        let work = child.numbers.work[own] + child.cost;
        sum += child.numbers.work[1 - own];
        if work < least {
            (index, second, least) = (place, least, work);
        } else {
            second = second.min(work);
        }
    }
    let (Child { cost, numbers: best, .. }, mut work, mut inner) = (children[index], [sum; 2], [0.0; 2]);
    work[own] = least;
    inner[own] = thresholds[own].min((1.0 + EPSILON) * second) - cost;
    inner[1 - own] = thresholds[1 - own] - (sum - best.work[1 - own]);
    // Rounding must not leave the child with nothing to do.
    Choice {
        index,
        numbers: Numbers::open(work),
        thresholds: [0, 1].map(|number| inner[number].max(1.01 * best.work[number])),
    }
}

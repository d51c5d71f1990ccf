//! A node's moves, in batches, each with a first guess at the work below it.

use std::mem;

use super::entry::Entry;
use super::numbers::{DISPROOF, Numbers, PROOF};
use super::query::Query;
use super::{Aids, Attack, Solver, Stacks};
use crate::common::{MoveCode, mix};
use crate::cpu::run_best;
use crate::network::{POLICY_SCALE, ScoredMove};
use crate::search::{Node, Stage, Threat};

/// Listing so many moves costs about as much as making one.
const MOVES_PER_NODE: usize = 64;
/// What each move costs, so that long lines wait, and what an attacker's poor prospects add to that.
const LEAST_COST: f32 = 0.5;
const WEIGHT_OF_DOUBT: f32 = 3.0;
/// The proof number at which a forcing win looks unlikely, and the nodes that it gets in any case.
const UNLIKELY: f32 = 30.0;
const NODES_OF_A_BURST: u64 = 64;
/// The most plies of a win that a [short threat](Attack::ShortThreats) threatens.
const SHORT_THREAT: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub code: u32,
    /// What it adds to its mover's number, the more the less the policy likes it.
    pub cost: f32,
    pub numbers: Numbers,
}

pub(super) struct Lister {
    pub query: Query,
    /// What the node comes to by the moves that are not listed.
    pub failure: Numbers,
    next: Option<Batch>,
    threat: Option<Threat>,
    /// The move that was best here before, or else in a sibling.
    hint: Option<u32>,
    has_tried_hint: bool,
    /// The node's numbers from an earlier visit.
    earlier: Option<[f32; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Batch {
    Hint,
    /// Those of the stages before the last.
    Likely,
    Unlikely,
    /// The moves that may spoil the win which the defender is threatened with. They are listed already.
    Defences,
}

/// A node's numbers with its best move's code, if they are known before any of its moves is tried.
type Early = (Numbers, Option<u32>);

impl<N: Node> Solver<'_, '_, N> {
    /// Asks the narrower questions that come before a node's moves.
    #[inline(always)]
    pub(super) fn begin(&mut self, query: Query, entry: Entry, thresholds: [f32; 2]) -> Result<Lister, Early> {
        let (is_attacking, threat) = (self.is_attacking(), self.node.threat());
        // A move that ignores a slow threat loses too late for so few plies.
        let pressing = threat.filter(|threat| self.aids.is_some() && (is_attacking || threat.plies <= query.plies));
        let failure =
            if is_attacking { Numbers::HOPELESS } else { Numbers::won(pressing.map_or(0, |threat| threat.plies)) };
        let has_many_moves = if is_attacking { query.attack > Attack::Forcing } else { threat.is_none() };
        let next =
            if query.is_depth_first && (has_many_moves || self.aids.is_none()) { Batch::Hint } else { Batch::Likely };
        let lister = Lister {
            query,
            failure,
            next: Some(next),
            threat: pressing,
            hint: entry.best,
            has_tried_hint: false,
            earlier: entry.work,
        };
        if is_attacking && query.attack > Attack::Forcing && !query.is_depth_first && self.node.has_threats() {
            self.try_forcing_first(query, thresholds).map_or(Ok(lister), Err)
        } else if !is_attacking && query.attack.needs_null_move() && pressing.is_none() {
            self.require_threat(lister, thresholds)
        } else {
            Ok(lister)
        }
    }

    /// A forcing win is far cheaper to find, so the other moves wait until it looks unlikely.
    #[inline(never)]
    fn try_forcing_first(&mut self, query: Query, thresholds: [f32; 2]) -> Option<Early> {
        let found = self.visit_forcing(query, [thresholds[PROOF].min(UNLIKELY), f32::INFINITY]);
        if found.is_won() {
            let forcing = self.narrowed(Query { attack: Attack::Forcing, ..query });
            return Some((found, self.entry(forcing.attack, forcing.plies).and_then(|entry| entry.best)));
        }
        (found.work[PROOF] < UNLIKELY).then_some((Numbers::open([found.work[PROOF], found.work[DISPROOF] + 1.0]), None))
    }

    /// Lets the attacker move twice. If that wins nothing, the last move was no threat.
    #[inline(never)]
    fn require_threat(&mut self, mut lister: Lister, thresholds: [f32; 2]) -> Result<Lister, Early> {
        let (hash, mut passed) = (self.node.hash(), lister.query.next());
        if passed.attack == Attack::ShortThreats {
            passed.plies = passed.plies.min(SHORT_THREAT);
        }
        if !self.node.null_move() {
            return Err((Numbers::HOPELESS, None));
        }
        self.stacks.path.push(hash);
        let found = self.visit_forcing(passed, thresholds);
        let line = found.is_won().then(|| self.stored_line(passed.plies)).flatten();
        self.stacks.path.pop();
        self.node.null_move();
        if !found.is_won() {
            let plies =
                if found.has_failed() { found.plies.max(lister.query.next().plies as u16) } else { found.plies };
            return Err((Numbers { plies, ..found }.a_ply_earlier(), None));
        }
        self.stacks.listed.clear();
        if let Some(((line, plies), aids)) = line.zip(self.aids.as_mut())
            && self.node.generate_defences(&line, &mut aids.evaluator.list(&mut self.stacks.listed))
        {
            (lister.next, lister.failure) = (Some(Batch::Defences), Numbers::won(plies + 1));
        }
        Ok(lister)
    }

    fn visit_forcing(&mut self, query: Query, thresholds: [f32; 2]) -> Numbers {
        let burst_end = mem::replace(&mut self.burst_end, self.nodes + NODES_OF_A_BURST);
        let found = self.visit(Query { attack: Attack::Forcing, ..query }, thresholds);
        self.burst_end = burst_end;
        found
    }

    /// Adds the next batch, which may be empty. It is false once there is none.
    #[inline(never)]
    pub(super) fn list_more(&mut self, lister: &mut Lister) -> bool {
        let Some(batch) = lister.next.take() else { return false };
        lister.hint = lister.hint.or(*self.killer());
        if batch == Batch::Hint {
            let hint = lister.hint.filter(|&code| self.node.is_legal(N::Move::from_code(code)));
            self.stacks.children.extend(hint.map(|code| Child { code, cost: 0.0, numbers: Numbers::open([1.0; 2]) }));
            (lister.next, lister.has_tried_hint) = (Some(Batch::Likely), true);
            return true;
        }
        let first = self.stacks.children.len();
        if batch != Batch::Defences {
            self.stacks.listed.clear();
            lister.next = self.generate(batch, lister);
        }
        (0..self.stacks.listed.len() / MOVES_PER_NODE).for_each(|_| self.count_node());
        self.add_listed(lister);
        if !lister.query.is_depth_first {
            self.look_at_children(first, lister);
        }
        true
    }

    /// Lists a batch, and returns the next.
    fn generate(&mut self, batch: Batch, lister: &Lister) -> Option<Batch> {
        let (node, attack, listed) = (&*self.node, lister.query.attack, &mut self.stacks.listed);
        let Some(Aids { evaluator, .. }) = &mut self.aids else {
            node.for_each_move(|mv| listed.push(ScoredMove::new(mv.code(), 0)));
            return None;
        };
        run_best(
            #[inline(always)]
            || {
                if node.side() == self.attacker && attack <= Attack::Forcing {
                    node.generate_threats(attack == Attack::Forcing, &mut evaluator.list(listed));
                    return None;
                }
                let stages = if batch == Batch::Likely { &Stage::ALL[..2] } else { &Stage::ALL[2..] };
                for &stage in stages {
                    node.generate(stage, lister.threat, &mut evaluator.list(listed));
                }
                (batch == Batch::Likely && (attack != Attack::ShortThreats || node.side() != self.attacker))
                    .then_some(Batch::Unlikely)
            },
        )
    }

    /// Turns the listed moves into children. For a depth-first search, the best comes last.
    fn add_listed(&mut self, lister: &Lister) {
        let own = if self.is_attacking() { PROOF } else { DISPROOF };
        let least_cost = LEAST_COST + WEIGHT_OF_DOUBT * self.doubt(lister.query);
        let Stacks { listed, children, seed, .. } = &mut *self.stacks;
        let best = listed.iter().map(|scored| scored.score()).max().unwrap_or(0);
        if let Some(index) = listed.iter().position(|scored| Some(scored.code()) == lister.hint) {
            if lister.has_tried_hint {
                listed.swap_remove(index);
            } else {
                let gap = best - listed[index].score();
                listed[index].promote(gap + 1);
            }
        }
        if lister.query.is_depth_first {
            listed.sort_unstable();
        }
        children.extend(listed.iter().map(|scored| {
            let noise = if *seed == 0 { 0.0 } else { (mix(*seed ^ u64::from(scored.code())) % 1_024) as f32 / 1_024.0 };
            let gap = (best - scored.score()).max(0) as f32 / POLICY_SCALE as f32 + noise;
            let surcharge = surcharge(gap, lister.query.attack);
            let mut work = [1.0 / (1.0 + surcharge); 2];
            work[own] = 1.0;
            Child { code: scored.code(), cost: least_cost + surcharge, numbers: Numbers::open(work) }
        }));
    }

    /// The root of the odds against an attacker who is to move, by the evaluation.
    fn doubt(&mut self, query: Query) -> f32 {
        let is_worth_asking =
            self.is_attacking() && query.attack > Attack::Forcing && !query.is_depth_first && !self.node.is_mid_round();
        let Some(aids) =
            self.aids.as_mut().filter(|_| is_worth_asking && self.node.threat() != Some(Threat::IMMEDIATE))
        else {
            return 0.0;
        };
        let chance = self.node.win_chance(self.node.evaluate(aids.evaluator)).clamp(0.001, 1.0) as f32;
        ((1.0 - chance) / chance).sqrt()
    }

    /// Gives children the numbers of an earlier visit. The answers to a threat are few and mostly fail at once, so they
    /// are looked at the first time too.
    fn look_at_children(&mut self, first: usize, lister: &Lister) {
        let (query, is_attacking) = (lister.query.next(), self.is_attacking());
        let dearest = match lister.earlier {
            _ if !is_attacking
                && lister.threat == Some(Threat::IMMEDIATE)
                && self.stacks.children.len() > first + 1 =>
            {
                f32::INFINITY
            }
            // A move that costs more than the node did has not been tried.
            Some(work) if is_attacking => 2.0 * work[PROOF],
            Some(_) => f32::INFINITY,
            None => return,
        };
        run_best(
            #[inline(always)]
            || {
                for index in first..self.stacks.children.len() {
                    let Child { code, cost, numbers } = self.stacks.children[index];
                    if cost <= dearest && !self.is_stopped {
                        let found = self
                            .after(
                                N::Move::from_code(code),
                                #[inline(always)]
                                |solver| solver.recall(query),
                            )
                            .unwrap_or(numbers);
                        self.stacks.children[index].numbers = found;
                        if if is_attacking { found.is_won() } else { found.has_failed() } {
                            return;
                        }
                    }
                }
            },
        );
    }

    /// What is known of a position without a search.
    #[inline(always)]
    pub(super) fn recall(&self, query: Query) -> Option<Numbers> {
        let stored = |entry: Entry| entry.answer(query.plies).or(entry.work.map(Numbers::open));
        self.judge(query).or_else(|| stored(self.entry(query.attack, query.plies)?))
    }
}

/// The further cost of a move that the policy puts so many logits behind its best. Among forcing moves it knows little.
#[inline(always)]
fn surcharge(gap: f32, attack: Attack) -> f32 {
    if attack <= Attack::Forcing { 0.3 * gap } else { gap + 0.5 * gap * gap }
}

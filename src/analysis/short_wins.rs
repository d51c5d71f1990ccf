//! The solver's answers about the next few plies. They need no model and no table, so `/state` can give them too.

use super::{Analysable, NodeVisitor};
use crate::common::{MoveCode, Position};
use crate::search::Node;
use crate::search::solver::{Attack, Solver, SolverBudget, Stacks, Verdict};

/// The most plies that a question may span.
pub(super) const HORIZON: usize = 3;
/// Listing so many moves costs about as much as playing one.
const MOVES_PER_STEP: usize = 16;
const STEPS_OF_SLOW_RULES: u64 = 45_000;

/// The solver's work or time has run out.
#[derive(Debug)]
pub(crate) struct Exhausted;

pub(crate) struct ShortWins<'a> {
    /// What is left.
    pub budget: SolverBudget<'a>,
    /// The hashes of the positions whose return would draw.
    pub(super) drawing: &'a [u64],
    stacks: Stacks,
}

impl<'a> ShortWins<'a> {
    pub fn new(budget: SolverBudget<'a>, drawing: &'a [u64]) -> Self {
        Self { budget, drawing, stacks: Stacks::default() }
    }

    /// A move of the mover's that wins within so many plies, itself included.
    pub fn winning_move<G: Analysable>(&mut self, game: &G, plies: usize) -> Result<Option<G::Move>, Exhausted> {
        let found = game.with_node(Sieve { solver: self, seeks_win: true, plies, most: 1 }).transpose()?;
        Ok(found.and_then(|codes| codes.first().copied()).map(G::Move::from_code))
    }

    /// Up to `most` moves after which the opponent has no win within so many plies.
    pub fn escapes<G: Analysable>(&mut self, game: &G, plies: usize, most: usize) -> Result<Vec<G::Move>, Exhausted> {
        Ok(match game.with_node(Sieve { solver: self, seeks_win: false, plies: plies + 1, most }) {
            Some(codes) => codes?.into_iter().map(G::Move::from_code).collect(),
            None => game.moves().into_iter().take(most).collect(),
        })
    }

    /// Whether this move is legal, and wins within so many plies.
    pub fn wins_by<G: Analysable>(&mut self, game: &G, mv: G::Move, plies: usize) -> Result<bool, Exhausted> {
        if !self.list(game)?.contains(&mv) {
            return Ok(false);
        }
        let mut next = game.clone();
        next.play(mv);
        Ok(match next.ending() {
            Some(ending) => ending.winner == Some(game.to_move()),
            None => plies > 1 && self.escapes(&next, plies - 2, 1)?.is_empty(),
        })
    }

    /// Whether a brief look finds a win for the mover in which each move threatens to win at once.
    pub fn sees_a_win_by_threats<G: Analysable>(&mut self, game: &G) -> bool {
        game.with_node(Glance(self)) == Some(true)
    }

    pub fn list<P: Position>(&mut self, position: &P) -> Result<Vec<P::Move>, Exhausted> {
        let moves = position.moves();
        self.spend(moves.len() / MOVES_PER_STEP)?;
        Ok(moves)
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        self.budget.spend(steps).then_some(()).ok_or(Exhausted)
    }
}

/// Keeps the moves that win, or else those that do not lose, within `plies` from the position.
struct Sieve<'s, 'a> {
    solver: &'s mut ShortWins<'a>,
    seeks_win: bool,
    plies: usize,
    most: usize,
}

impl NodeVisitor for Sieve<'_, '_> {
    type Output = Result<Vec<u32>, Exhausted>;

    fn visit<N: Node>(self, mut node: N) -> Self::Output {
        let Self { solver: short, seeks_win, plies, most } = self;
        node.meter().inspect(|meter| meter.restart(STEPS_OF_SLOW_RULES));
        let attacker = if seeks_win { node.side() } else { 1 - node.side() };
        let mut solver = Solver::new(&mut node, attacker, short.drawing, &mut short.budget, &mut short.stacks);
        let wins = |solver: &mut Solver<'_, '_, N>, plies| match solver.glance(Attack::Any, plies, u64::MAX) {
            Verdict::Unknown => Err(Exhausted),
            verdict => Ok(verdict != Verdict::NoWin),
        };
        let mut kept = Vec::new();
        if !seeks_win || wins(&mut solver, plies)? {
            for mv in solver.node().moves() {
                if kept.len() < most && solver.after(mv, |solver| wins(solver, plies - 1))? == seeks_win {
                    kept.push(mv.code());
                }
            }
        }
        if solver.is_stopped() { Err(Exhausted) } else { Ok(kept) }
    }
}

struct Glance<'s, 'a>(&'s mut ShortWins<'a>);

impl NodeVisitor for Glance<'_, '_> {
    type Output = bool;

    fn visit<N: Node>(self, mut node: N) -> bool {
        const PLIES: usize = 15;
        const NODES: u64 = 2_000;
        node.meter().inspect(|meter| meter.restart(STEPS_OF_SLOW_RULES));
        let (short, attacker, has_threats) = (self.0, node.side(), node.has_threats());
        let mut solver = Solver::new(&mut node, attacker, short.drawing, &mut short.budget, &mut short.stacks);
        has_threats && matches!(solver.glance(Attack::Forcing, PLIES, NODES), Verdict::Win(_))
    }
}

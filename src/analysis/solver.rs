//! An exact search for wins that are a few plies away. It prunes nothing and evaluates nothing.

use web_time::Instant;

use crate::common::{Game, Meter, Player, Position, ProvenResult};
use crate::network::Evaluator;
use crate::scheduling::Control;
use crate::search::Node;

/// The most plies that a question may span.
pub(super) const HORIZON: usize = 3;
/// Listing so many moves costs about as much as playing one.
const MOVES_PER_STEP: usize = 16;
const STEPS_PER_LOOK: usize = 8;
const STEPS_OF_SLOW_RULES: u64 = 45_000;

#[derive(Clone, Copy)]
pub(crate) enum Question {
    /// A move of the mover's that wins within so many plies, itself included.
    WinningMove { plies: usize },
    /// Up to `most` moves after which the opponent has no win within so many plies.
    Escapes { plies: usize, most: usize },
}

/// The solver's work or time has run out.
#[derive(Debug)]
pub(crate) struct Exhausted;

pub(crate) type Answer<M> = Result<Vec<M>, Exhausted>;

/// What the solver may spend.
#[derive(Clone, Copy)]
pub(crate) struct SolverBudget<'a> {
    /// About the moves that it may play.
    pub steps: usize,
    pub deadline: Instant,
    pub control: Control<'a>,
}

impl SolverBudget<'_> {
    /// Whether the time is up, or the caller wants no more.
    pub fn is_over(&self) -> bool {
        Instant::now() >= self.deadline || self.control.is_stopped()
    }
}

pub(crate) struct Solver<'a> {
    /// What is left.
    pub budget: SolverBudget<'a>,
    /// The hashes of the positions whose return would draw.
    pub(super) drawing: &'a [u64],
}

impl<'a> Solver<'a> {
    pub fn new(budget: SolverBudget<'a>, drawing: &'a [u64]) -> Self {
        Self { budget, drawing }
    }

    pub fn ask<N: Node>(&mut self, mut node: N, question: Question) -> Answer<N::Move> {
        node.meter().inspect(|meter| meter.restart(STEPS_OF_SLOW_RULES));
        let (side, mut killers, mut found) = (node.side(), [None; HORIZON + 1], Vec::new());
        let (attacker, plies, wants_win, most) = match question {
            Question::WinningMove { plies: 1 }
                if node.detects_wins_in_one() && node.proven_result() != Some(ProvenResult::Win(1)) =>
            {
                return Ok(found);
            }
            Question::WinningMove { plies } => (side, plies - 1, true, 1),
            Question::Escapes { plies, most } => (1 - side, plies, false, most),
        };
        for mv in self.list(&node)? {
            if found.len() < most && self.wins_after(&mut node, mv, attacker, plies, &mut killers)? == wants_win {
                found.push(mv);
            }
        }
        if node.meter().is_some_and(Meter::is_spent) { Err(Exhausted) } else { Ok(found) }
    }

    /// Knows only the ends of games, and takes all the mover's rivals for one side.
    pub(super) fn ask_the_rules<G: Game>(&mut self, game: &G, question: Question) -> Answer<G::Move> {
        self.ask(RulesNode { game: game.clone(), me: game.to_move() }, question)
    }

    fn wins_after<N: Node>(
        &mut self,
        node: &mut N,
        mv: N::Move,
        attacker: usize,
        plies: usize,
        killers: &mut [Option<N::Move>],
    ) -> Result<bool, Exhausted> {
        self.spend(1)?;
        let undo = node.play(mv);
        let wins =
            if self.drawing.contains(&node.hash()) { Ok(false) } else { self.wins(node, attacker, plies, killers) };
        node.undo(mv, undo);
        wins
    }

    /// Whether the side `attacker` wins within so many plies.
    fn wins<N: Node>(
        &mut self,
        node: &mut N,
        attacker: usize,
        plies: usize,
        killers: &mut [Option<N::Move>],
    ) -> Result<bool, Exhausted> {
        let is_attacking = node.side() == attacker;
        match node.proven_result().map(|result| if is_attacking { result } else { result.reversed() }) {
            Some(ProvenResult::Win(distance)) if distance <= plies => return Ok(true),
            Some(ProvenResult::Loss(_) | ProvenResult::Draw) => return Ok(false),
            _ if plies == 0 || (plies == 1 && is_attacking && node.detects_wins_in_one()) => return Ok(false),
            _ => {}
        }
        // The move that last settled a node at this ply mostly settles the next one too.
        if let Some(killer) = killers[plies].filter(|&mv| node.is_legal(mv))
            && self.wins_after(node, killer, attacker, plies - 1, killers)? == is_attacking
        {
            return Ok(is_attacking);
        }
        for mv in self.list(node)? {
            if self.wins_after(node, mv, attacker, plies - 1, killers)? == is_attacking {
                killers[plies] = Some(mv);
                return Ok(is_attacking);
            }
        }
        Ok(!is_attacking)
    }

    pub(super) fn list<P: Position>(&mut self, position: &P) -> Answer<P::Move> {
        let moves = position.moves();
        self.spend(moves.len() / MOVES_PER_STEP)?;
        Ok(moves)
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let budget = &mut self.budget;
        budget.steps = budget.steps.checked_sub(steps).ok_or(Exhausted)?;
        budget.control.count(steps as u64);
        let looks_at_the_clock = steps > 1 || budget.steps.is_multiple_of(STEPS_PER_LOOK);
        if looks_at_the_clock && budget.is_over() { Err(Exhausted) } else { Ok(()) }
    }
}

#[derive(Clone)]
struct RulesNode<G> {
    game: G,
    me: Player,
}

impl<G: Game> Position for RulesNode<G> {
    type Move = G::Move;
    type Undo = G::Undo;

    fn for_each_move(&self, visit: impl FnMut(G::Move)) {
        self.game.for_each_move(visit);
    }

    fn play(&mut self, mv: G::Move) -> G::Undo {
        self.game.play(mv)
    }

    fn undo(&mut self, mv: G::Move, undo: G::Undo) {
        self.game.undo(mv, undo);
    }

    fn hash(&self) -> u64 {
        self.game.hash()
    }

    fn meter(&self) -> Option<&Meter> {
        self.game.meter()
    }
}

impl<G: Game> Node for RulesNode<G> {
    const REPEATS: bool = true;

    fn side(&self) -> usize {
        usize::from(self.game.to_move() != self.me)
    }

    fn proven_result(&self) -> Option<ProvenResult> {
        Some(match self.game.ending()?.winner {
            Some(winner) if usize::from(winner != self.me) == self.side() => ProvenResult::Win(0),
            Some(_) => ProvenResult::Loss(0),
            None => ProvenResult::Draw,
        })
    }

    fn static_eval(&self, _: &mut Evaluator<'_>) -> i32 {
        0
    }
}

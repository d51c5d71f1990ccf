//! The solver: depth-first proof-number search (df-pn) for forced wins. It prunes nothing, so its "no" is a proof too.
//!
//! One side attacks, and may be kept to threats. A question may also bound the plies, which makes short wins quick to
//! rule out and gives the shortest. The policy and the evaluation only decide what is tried first.

mod children;
mod clock;
mod dfpn;
mod entry;
mod forced_win;
mod ladder;
mod line;
mod numbers;
mod query;
mod statics;

pub(crate) use clock::{Clock, SolverBudget};
pub(crate) use forced_win::{Answer, Asker, Question, solve};
pub(crate) use ladder::Verdict;

use super::probe::Prober;
use super::{Node, TranspositionTable};
use crate::network::{Evaluator, ScoredMove};
use children::Child;

/// The bound of a question that has none. It is the most that a table entry holds.
pub(crate) const ANY_LENGTH: usize = 2_047;
/// A bound of more plies hardly limits the search.
const NEAR: usize = 30;

/// The moves that the attacker may make. Each kind takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Attack {
    /// The likeliest of the next kind, for the leaves of another search.
    Promising,
    /// Each threatens to win at once: a tinuë, or continuous fours (VCF).
    Forcing,
    /// The plausible ones of the next kind whose threat is of a few plies.
    ShortThreats,
    /// Each threatens a forcing win, within the plies that are left: continuous threats (VCT).
    Threats,
    Any,
}

impl Attack {
    /// Whether only a null move shows that a move is one of its own.
    fn needs_null_move(self) -> bool {
        matches!(self, Self::ShortThreats | Self::Threats)
    }
}

/// A view of a thread's own position and tools, which is free to make.
pub(crate) struct Solver<'s, 'a, N: Node> {
    node: &'s mut N,
    /// The side that is to win.
    attacker: usize,
    /// The hashes of the positions whose return would draw.
    drawing: &'s [u64],
    clock: &'s mut dyn Clock,
    stacks: &'s mut Stacks,
    /// Without them it lists every legal move and remembers nothing, which suits a few plies, and needs no model.
    aids: Option<Aids<'s, 'a, N>>,
    /// The moves that lead from the position that it was given, which has not drawn, to the current one.
    moves_made: usize,
    /// All the moves that it has made.
    nodes: u64,
    /// The count at which the question under way is given up.
    last_node: u64,
    /// Up to this count a small search goes on past its thresholds, since coming back to it would cost more.
    burst_end: u64,
    is_stopped: bool,
}

pub(super) struct Aids<'s, 'a, N> {
    pub table: &'s TranspositionTable,
    pub evaluator: &'s mut Evaluator<'a>,
    pub prober: Option<&'s Prober<'a, N>>,
}

/// The memory that one thread's questions reuse.
#[derive(Default)]
pub(crate) struct Stacks {
    /// The unsettled moves of all nodes on the current line, end to end.
    children: Vec<Child>,
    listed: Vec<ScoredMove>,
    /// The hashes of the current line's positions.
    path: Vec<u64>,
    /// For each ply, the code of the move that last succeeded there.
    killers: Vec<Option<u32>>,
    /// Unless it is 0, it varies the order of moves, so that threads do different work.
    seed: u64,
}

impl<'s, 'a, N: Node> Solver<'s, 'a, N> {
    pub fn new(
        node: &'s mut N,
        attacker: usize,
        drawing: &'s [u64],
        clock: &'s mut dyn Clock,
        stacks: &'s mut Stacks,
    ) -> Self {
        Self {
            node,
            attacker,
            drawing,
            clock,
            stacks,
            aids: None,
            moves_made: 0,
            nodes: 0,
            last_node: u64::MAX,
            burst_end: 0,
            is_stopped: false,
        }
    }

    pub(super) fn with(self, aids: Aids<'s, 'a, N>) -> Self {
        Self { aids: Some(aids), ..self }
    }

    pub fn node(&mut self) -> &mut N {
        self.node
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Plays a move, looks at the position, and takes the move back.
    #[inline(always)]
    pub fn after<R>(&mut self, mv: N::Move, look: impl FnOnce(&mut Self) -> R) -> R {
        let undo = self.node.play(mv);
        self.count_node();
        self.moves_made += 1;
        let seen = look(self);
        self.moves_made -= 1;
        self.node.undo(mv, undo);
        seen
    }

    #[inline(always)]
    fn count_node(&mut self) {
        self.nodes += 1;
        self.is_stopped |= !self.clock.tick(self.node.meter());
    }

    /// Whether the question under way must be left open.
    #[inline(always)]
    fn is_out_of_nodes(&self) -> bool {
        self.is_stopped || self.nodes >= self.last_node
    }

    #[inline(always)]
    fn is_attacking(&self) -> bool {
        self.node.side() == self.attacker
    }
}

//! Looks for a shorter proof without pruning. A client that sends bare positions then sees the distance fall with every
//! move, and cannot be led in circles.

use super::MAX_DEPTH;
use super::root_move::RootMove;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, StoppedBy};

/// Nodes that a proof is given to get shorter, on top of as many as found it.
const NODES_TO_SHORTEN: u64 = 30_000;

/// How far the unpruned search has got.
pub(super) struct Shortening {
    next_depth: i32,
    nodes: u64,
    /// The node count at which it takes over from the pruned search.
    due_at: Option<u64>,
}

impl Shortening {
    pub fn new() -> Self {
        Self { next_depth: 1, nodes: 0, due_at: None }
    }

    /// Pruned searches shorten a long proof fastest, so they go on for a while.
    pub fn is_due(&mut self, proof: Score, depth: i32, nodes: u64) -> bool {
        proof.plies() <= depth as usize
            || depth == MAX_DEPTH
            || nodes > *self.due_at.get_or_insert(2 * nodes + NODES_TO_SHORTEN)
    }
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Lets the solver shorten a new win, and tells whether that ends the search: it is the shortest, or no position can
    /// return, so that any win will do.
    pub fn has_shortened_win(&mut self, moves: &mut [RootMove<N::Move>]) -> bool {
        let is_new = |plies| self.solver_nodes.shortened_to.is_none_or(|earlier| plies < earlier);
        if !self.uses_solver() || !moves[0].is_won() || !is_new(moves[0].score.plies()) {
            return false;
        }
        self.bound_shortening(self.shared.job.settings.limits.depth.is_some());
        let is_shortest = self.shorten_win(moves, self.shared.budget.nodes() + NODES_TO_SHORTEN);
        self.solver_nodes.shortened_to = Some(moves[0].score.plies());
        is_shortest || (!N::REPEATS && self.node.has_threats())
    }

    /// A shorter proof gets half the time that is left, and if it `is_brief`, about the nodes so far again.
    fn bound_shortening(&mut self, is_brief: bool) {
        let (last_node, deadline) = &mut self.counter.proof_settles_at;
        *deadline = deadline.or(self.shared.job.settings.limits.part(2).deadline);
        if is_brief {
            *last_node = (*last_node).min(2 * self.shared.budget.nodes() + NODES_TO_SHORTEN);
        }
    }

    /// Ends the search with the shortest proof that the limits allow.
    pub fn shorten_proof(&mut self, moves: &mut Vec<RootMove<N::Move>>, shortening: &mut Shortening) {
        let budget = self.shared.budget;
        self.bound_shortening(!N::REPEATS);
        while self.search_unpruned(moves, shortening) {}
        if !self.counter.stopped {
            budget.stop(StoppedBy::Proof);
        }
    }

    /// Gives up to half of all nodes to a shorter win, while the other lines are still being deepened.
    pub fn shorten_win_meanwhile(&mut self, moves: &mut Vec<RootMove<N::Move>>, shortening: &mut Shortening) {
        while shortening.nodes <= self.shared.budget.nodes() / 2 && self.search_unpruned(moves, shortening) {}
    }

    /// Searches the next depth. It is false if that could not hold a shorter proof, or the search is stopped.
    fn search_unpruned(&mut self, moves: &mut Vec<RootMove<N::Move>>, shortening: &mut Shortening) -> bool {
        let (depth, nodes) = (shortening.next_depth, self.shared.budget.nodes());
        if depth >= moves[0].score.plies() as i32 || depth > self.shared.last_depth() {
            return false;
        }
        self.is_shortening_proof = true;
        self.search_root(moves, depth, 1);
        self.is_shortening_proof = false;
        self.counter.book();
        shortening.next_depth += 1;
        shortening.nodes += self.shared.budget.nodes() - nodes;
        !self.counter.stopped
    }
}

//! The state of one search thread, and the steps that every kind of node shares.

use arrayvec::ArrayVec;

use super::MAX_PLY;
use super::abdada::Claim;
use super::history::{Corrections, History, LastMoves};
use super::reductions::Reductions;
use super::repetition::RepetitionStack;
use super::shared::SharedState;
use crate::common::{MoveCode, mix};
use crate::cpu::Cpu;
use crate::network::{Evaluator, ScoredMove};
use crate::scheduling::Lease;
use crate::search::probe::ProbeResult;
use crate::search::{Node, Score, StoppedBy, TranspositionTable, Tuning, metering};

/// What a thread keeps for each ply of its current line.
pub(super) struct Frame<M> {
    /// The principal variation from this ply on.
    pub pv: ArrayVec<M, MAX_PLY>,
    pub killer: Option<M>,
    pub is_null_move: bool,
    /// The history slots of the moves that led here.
    pub last_moves: LastMoves,
    /// The evaluation, if the node has asked for it.
    pub eval: Option<Score>,
    /// Whether the node is expected to fail high.
    pub is_cut_node: bool,
    /// The cutoffs at this ply, since the node two plies up began.
    pub cutoffs: i32,
}

impl<M> Frame<M> {
    fn new() -> Self {
        let (pv, last_moves) = (ArrayVec::new(), [0; 2]);
        Self { pv, killer: None, is_null_move: false, last_moves, eval: None, is_cut_node: false, cutoffs: 0 }
    }
}

pub(super) struct Worker<'a, N: Node, C> {
    pub shared: &'a SharedState<'a, N>,
    pub cpu: C,
    pub node: N,
    pub evaluator: Evaluator<'a>,
    pub table: &'a TranspositionTable,
    pub tuning: Tuning,
    pub reductions: Reductions,
    pub history: History,
    pub corrections: Corrections,
    pub path: RepetitionStack,
    pub frames: Vec<Frame<N::Move>>,
    /// The move lists of all nodes on the current line, end to end.
    pub move_stack: Vec<ScoredMove>,
    /// The depth of the iteration under way.
    pub root_depth: i32,
    /// The node count at which a proof is taken as short enough.
    pub proof_settles_at: u64,
    /// The attacking moves that the threat search may still try.
    pub attacks_left: u64,
    /// While a shorter proof is sought, nothing is pruned or reduced.
    pub is_shortening_proof: bool,
    /// Once set, scores mean nothing and every node returns at once.
    pub stopped: bool,
    /// The core that a helper has borrowed.
    borrowed: Option<Lease<'a>>,
    nodes_granted: u64,
    nodes_until_poll: u64,
}

impl<'a, N: Node, C: Cpu> Worker<'a, N, C> {
    pub fn new(shared: &'a SharedState<'a, N>, cpu: C, borrowed: Option<Lease<'a>>) -> Self {
        let first_grant =
            shared.job.settings.limits.nodes.map_or(N::POLL_INTERVAL, |nodes| nodes.clamp(1, N::POLL_INTERVAL));
        Self {
            shared,
            cpu,
            node: metering::metered(shared.root),
            evaluator: shared.job.settings.evaluator(shared.root),
            table: shared.job.settings.table,
            tuning: shared.tuning,
            reductions: Reductions::new(),
            history: History::new(N::HISTORY_SLOTS, &shared.tuning),
            corrections: Corrections::new(&shared.tuning),
            path: RepetitionStack::new(shared.job.drawing, shared.root.hash()),
            frames: (0..=MAX_PLY + 1).map(|_| Frame::new()).collect(),
            move_stack: Vec::with_capacity(4096),
            root_depth: 0,
            proof_settles_at: u64::MAX,
            attacks_left: 0,
            is_shortening_proof: false,
            stopped: false,
            borrowed,
            nodes_granted: first_grant,
            nodes_until_poll: first_grant,
        }
    }

    pub fn is_main(&self) -> bool {
        self.borrowed.is_none()
    }

    /// Claims a move, where threads share out a node's moves.
    #[inline(always)]
    pub fn claim(&self, mv: N::Move, depth: i32) -> Claim<'a> {
        let abdada = self.shared.abdada.as_ref().filter(|_| depth >= self.tuning.abdada);
        abdada.map_or(Claim::Unneeded, |abdada| abdada.claim(self.node.hash() ^ mix(mv.code().into())))
    }

    /// Plays a move at `ply`, scores it for the mover, and takes it back. `search` is called only if the
    /// result is not already certain; it is told whether the turn passed to the other side.
    #[inline(always)]
    pub fn after(&mut self, mv: N::Move, ply: usize, search: impl FnOnce(&mut Self, bool) -> Score) -> Score {
        let side = self.node.side();
        self.frames[ply + 1].last_moves = [self.node.history_slot(mv) as u32, self.frames[ply].last_moves[0]];
        let undo = self.node.play(mv);
        let key = self.node.hash();
        self.table.prefetch(key);
        self.count_node();
        self.frames[ply + 1].pv.clear();
        let flips = self.node.side() != side;
        let for_mover = |score: Score| if flips { -score } else { score };

        let score = if N::REPEATS && self.path.contains(key) {
            Score::estimate(if side == self.shared.root.side() { -self.tuning.contempt } else { self.tuning.contempt })
        } else if let Some(proven_result) = self.node.proven_result() {
            for_mover(Score::proven(proven_result, ply + 1))
        } else if let Some(ProbeResult { proven_result, is_sure: true }) = self.probe_tablebases() {
            for_mover(Score::proven(proven_result, ply + 1))
        } else if ply + 1 == MAX_PLY {
            for_mover(self.evaluate())
        } else if N::REPEATS {
            self.path.push(key);
            let score = search(self, flips);
            self.path.pop();
            score
        } else {
            search(self, flips)
        };
        self.node.undo(mv, undo);
        score
    }

    #[inline(always)]
    pub fn evaluate(&mut self) -> Score {
        let mut evaluate = || Score::estimate(self.node.evaluate(&mut self.evaluator));
        if N::CACHES_EVAL {
            Score::estimate(self.table.get_or_evaluate(self.node.hash(), || evaluate().value() as i16).into())
        } else {
            evaluate()
        }
    }

    /// The evaluation at `ply`, with the correction history's.
    #[inline(always)]
    pub fn corrected_eval(&mut self, ply: usize) -> Score {
        let eval = self.evaluate();
        Score::estimate(eval.value() + self.corrections.get(self.frames[ply].last_moves))
    }

    /// A game without tablebases does not pay for the probe.
    #[inline(always)]
    pub fn probe_tablebases(&self) -> Option<ProbeResult> {
        self.shared.prober.as_ref().filter(|_| N::HAS_TABLEBASES)?.read(&self.node)
    }

    /// Makes `mv`, followed by the line of the next ply, the line of this one.
    pub fn update_pv(&mut self, mv: N::Move, ply: usize) {
        let (here, below) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].pv;
        line.clear();
        line.push(mv);
        line.extend(below[0].pv.iter().copied());
    }

    #[inline(always)]
    pub fn count_node(&mut self) {
        self.nodes_until_poll -= 1;
        if self.nodes_until_poll == 0 || metering::is_poll_due(&self.node) {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        // The few moves made while the search unwinds are not counted, so that a limit on nodes is met exactly.
        if self.stopped {
            self.nodes_until_poll = self.nodes_granted;
            return;
        }
        let budget = self.shared.budget;
        if budget.nodes() >= self.proof_settles_at {
            budget.stop(StoppedBy::Proof);
        }
        if !metering::renew(&self.node) {
            budget.stop(StoppedBy::Done);
        }
        let left = budget.spend(self.nodes_granted - self.nodes_until_poll);
        self.stopped = left == 0 || self.borrowed.as_mut().is_some_and(Lease::yields);
        self.nodes_granted = left.clamp(1, N::POLL_INTERVAL);
        self.nodes_until_poll = self.nodes_granted;
    }

    /// Books the nodes searched since the last poll, so that a report counts them.
    pub fn book_nodes(&mut self) {
        self.shared.budget.book(self.nodes_granted - self.nodes_until_poll);
        self.nodes_granted = self.nodes_until_poll;
    }
}

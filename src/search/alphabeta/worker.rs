//! The state of one search thread, and the steps that every kind of node shares.

use arrayvec::ArrayVec;

use super::MAX_PLY;
use super::abdada::Claim;
use super::correction::{Corrections, Slots};
use super::history::{History, LastMoves};
use super::reductions::Reductions;
use super::repetition::RepetitionStack;
use super::shared::SharedState;
use crate::common::{MoveCode, mix};
use crate::cpu::Cpu;
use crate::network::{Evaluator, ScoredMove};
use crate::scheduling::Lease;
use crate::search::counter::NodeCounter;
use crate::search::move_cache::MoveCache;
use crate::search::probe::ProbeResult;
use crate::search::solver::Stacks;
use crate::search::{Node, Score, TranspositionTable, Tuning, metering};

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

/// What the solver has spent in vain at the root.
#[derive(Default)]
pub(super) struct SolverNodes {
    pub on_short_wins: u64,
    /// For the side to move there, and against it.
    pub on_long_wins: [u64; 2],
    /// The plies of the last win that it has shortened.
    pub shortened_to: Option<usize>,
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
    pub move_cache: MoveCache,
    /// The depth of the iteration under way.
    pub root_depth: i32,
    pub counter: NodeCounter<'a>,
    pub solver_stacks: Stacks,
    pub solver_nodes: SolverNodes,
    /// While a shorter proof is sought, nothing is pruned or reduced.
    pub is_shortening_proof: bool,
}

impl<'a, N: Node, C: Cpu> Worker<'a, N, C> {
    pub fn new(shared: &'a SharedState<'a, N>, cpu: C, borrowed: Option<Lease<'a>>) -> Self {
        Self {
            shared,
            cpu,
            node: metering::metered(shared.root),
            evaluator: shared.job.settings.evaluator(shared.root),
            table: shared.job.settings.table,
            tuning: shared.tuning,
            reductions: Reductions::new(),
            history: History::new(N::HISTORY_SLOTS, &shared.tuning),
            corrections: Corrections::new(&shared.tuning, shared.root.structure()),
            path: RepetitionStack::new(shared.job.drawing, shared.root.hash()),
            frames: (0..=MAX_PLY + 1).map(|_| Frame::new()).collect(),
            move_stack: Vec::with_capacity(4096),
            move_cache: MoveCache::new::<N>(),
            root_depth: 0,
            counter: NodeCounter::new(shared.budget, borrowed, N::POLL_INTERVAL),
            solver_stacks: Stacks::default(),
            solver_nodes: SolverNodes::default(),
            is_shortening_proof: false,
        }
    }

    pub fn is_main(&self) -> bool {
        !self.counter.is_helper()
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
        Score::estimate(eval.value() + self.corrections.get(self.correction_slots(ply)))
    }

    #[inline(always)]
    pub fn correction_slots(&self, ply: usize) -> Slots {
        self.corrections.slots(self.node.side(), self.frames[ply].last_moves, self.node.structure())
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
        self.counter.count(self.node.meter());
    }
}

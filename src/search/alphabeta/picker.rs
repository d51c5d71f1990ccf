//! The move picker, with staged generation: the table's move, then forcing, quiet and unlikely moves.

use super::worker::Worker;
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::network::MoveSink;
use crate::search::{Node, Stage, Threat};

/// Most nodes need only their first few moves, which are cheaper to select than to sort.
const PICKS_BEFORE_SORTING: usize = 6;

pub(super) struct Picker<M> {
    /// The move from the transposition table, which goes first and is skipped in the stages.
    first: Option<M>,
    first_is_due: bool,
    threat: Option<Threat>,
    /// Quiescence has the noisy moves as its first stage.
    is_for_quiescence: bool,
    /// The stage whose moves are on the stack.
    stage: Option<Stage>,
    /// Where this node's moves start on the stack.
    base: usize,
    picks: usize,
    /// The ordering scores of the stage's first move, and of the move last picked.
    top_score: i32,
    score: i32,
}

impl<M: MoveCode> Picker<M> {
    #[inline(always)]
    pub fn new<N: Node<Move = M>, C>(worker: &Worker<'_, N, C>, first: Option<M>, threat: Option<Threat>) -> Self {
        Self {
            first,
            first_is_due: first.is_some(),
            threat,
            is_for_quiescence: false,
            stage: None,
            base: worker.move_stack.len(),
            picks: 0,
            top_score: 0,
            score: 0,
        }
    }

    #[inline(always)]
    pub fn for_quiescence<N: Node<Move = M>, C>(worker: &Worker<'_, N, C>, threat: Option<Threat>) -> Self {
        Self { is_for_quiescence: true, ..Self::new(worker, None, threat) }
    }

    /// Leaves the transposition table's move out.
    #[inline(always)]
    pub fn skip_first(&mut self) {
        self.first_is_due = false;
    }

    /// How far the move last picked is scored below the first of its stage.
    #[inline(always)]
    pub fn policy_gap(&self) -> i32 {
        self.top_score - self.score
    }

    /// The stage of the move last picked. The transposition table's move has none.
    #[inline(always)]
    pub fn stage(&self) -> Option<Stage> {
        self.stage
    }

    /// The next move from the stages up to `last`.
    #[inline(always)]
    pub fn next<N: Node<Move = M>, C: Cpu>(
        &mut self,
        worker: &mut Worker<'_, N, C>,
        ply: usize,
        last: Stage,
    ) -> Option<M> {
        if std::mem::take(&mut self.first_is_due) {
            return self.first;
        }
        while self.stage <= Some(last) {
            if worker.move_stack.len() > self.base {
                let mv = self.take_best(worker);
                if Some(mv) != self.first {
                    return Some(mv);
                }
            } else if self.stage == Some(last) {
                break;
            } else {
                self.generate_next_stage(worker, ply);
            }
        }
        None
    }

    /// Drops the moves that were not needed.
    #[inline(always)]
    pub fn finish<N: Node, C>(self, worker: &mut Worker<'_, N, C>) {
        worker.move_stack.truncate(self.base);
    }

    #[inline(always)]
    fn take_best<N: Node, C>(&mut self, worker: &mut Worker<'_, N, C>) -> M {
        let moves = &mut worker.move_stack[self.base..];
        let mut best = moves.len() - 1;
        if self.picks < PICKS_BEFORE_SORTING {
            let mut top = moves[best];
            for (index, &scored) in moves.iter().enumerate() {
                best = std::hint::select_unpredictable(scored > top, index, best);
                top = top.max(scored);
            }
        } else if self.picks == PICKS_BEFORE_SORTING {
            moves.sort_unstable();
        }
        let picked = worker.move_stack.swap_remove(self.base + best);
        self.score = picked.score();
        if self.picks == 0 {
            self.top_score = self.score;
        }
        self.picks += 1;
        M::from_code(picked.code())
    }

    #[inline(always)]
    fn generate_next_stage<N: Node<Move = M>, C: Cpu>(&mut self, worker: &mut Worker<'_, N, C>, ply: usize) {
        let stage = match self.stage {
            None => Stage::Forcing,
            Some(Stage::Forcing) => Stage::Quiet,
            Some(_) => Stage::Unlikely,
        };
        (self.stage, self.picks) = (Some(stage), 0);
        let mut list = worker.evaluator.list(&mut worker.move_stack);
        match stage {
            Stage::Forcing if self.is_for_quiescence => worker.node.generate_noisy(self.threat, &mut list),
            Stage::Forcing => worker.node.generate(Stage::Forcing, self.threat, &mut list),
            Stage::Quiet => {
                let Worker { node, evaluator, move_stack, move_cache, .. } = worker;
                move_cache.generate(node, (Stage::Quiet, self.threat), evaluator, move_stack);
                let (killer, last_moves) = (worker.frames[ply].killer, worker.frames[ply].last_moves);
                for scored in &mut worker.move_stack[self.base..] {
                    let mv = M::from_code(scored.code());
                    let bonus = worker.history.bonus(last_moves, worker.node.history_slot(mv));
                    let killer_bonus = if Some(mv) == killer { worker.tuning.killer } else { 0 };
                    scored.promote(bonus + killer_bonus);
                }
            }
            // A move that ignores a threat may yet draw by repetition, which the game cannot see.
            Stage::Unlikely if N::REPEATS && self.threat.is_some() && !worker.shared.job.drawing.is_empty() => {
                worker.node.moves().into_iter().for_each(|mv| list.push(mv, 0));
            }
            Stage::Unlikely => worker.node.generate(Stage::Unlikely, self.threat, &mut list),
        }
    }
}

//! The loop over the moves of one node.

use arrayvec::ArrayVec;

use super::abdada::Claim;
use super::picker::Picker;
use super::reductions::ONE_PLY;
use super::window::Window;
use super::worker::Worker;
use crate::cpu::Cpu;
use crate::search::{Node, Score, Stage, Threat};

/// So many refuted moves suggest that the next will be refuted too.
const MANY_CUTOFFS: i32 = 4;

/// What is decided about a node before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Plan<M> {
    pub depth: i32,
    pub ply: usize,
    pub full_width: bool,
    pub threat: Option<Threat>,
    pub first: Option<M>,
    /// The plies added to the first move's search, or `None` if it is left out.
    pub first_extension: Option<i32>,
    pub quiet_moves: i32,
    /// Quiet moves with a larger policy gap are pruned.
    pub largest_policy_gap: i32,
    /// What the node adds to each late move's reduction, in fractions of a ply.
    pub reduction: i32,
}

/// A move that is to be searched.
#[derive(Clone, Copy)]
struct Attempt<M> {
    mv: M,
    /// The transposition table's move has none.
    stage: Option<Stage>,
    reduction: i32,
}

/// How far a node has got.
struct Progress<M> {
    picker: Picker<M>,
    best_score: Score,
    tried: i32,
    quiet_tried: i32,
    /// The move that raised alpha last.
    best_move: Option<M>,
}

impl<M> Progress<M> {
    #[inline(always)]
    fn count(&mut self, attempt: &Attempt<M>) {
        self.tried += 1;
        self.quiet_tried += i32::from(attempt.stage > Some(Stage::Forcing));
    }
}

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Returns the node's score, and the move that raised alpha last.
    pub fn try_moves(&mut self, plan: &Plan<N::Move>, window: Window) -> (Score, Option<N::Move>) {
        self.cpu.run(
            #[inline(always)]
            || self.try_moves_in_order(plan, window),
        )
    }

    #[inline(always)]
    fn try_moves_in_order(&mut self, plan: &Plan<N::Move>, mut window: Window) -> (Score, Option<N::Move>) {
        let Plan { depth, ply, threat, .. } = *plan;
        let picker = Picker::new(self, plan.first, threat);
        // Moves that a threat leaves unlisted lose at its distance.
        let best_score = Score::loss_in(ply + threat.map_or(0, |threat| threat.plies));
        let mut progress = Progress { picker, best_score, tried: 0, quiet_tried: 0, best_move: None };
        if plan.first_extension.is_none() {
            progress.picker.skip_first();
        }
        let (mut failed_slots, mut deferred) = (ArrayVec::<u32, 32>::new(), ArrayVec::<_, 8>::new());
        loop {
            let fresh = self.next_attempt(plan, &mut progress, window);
            let Some(attempt @ Attempt { mv, stage, reduction }) = fresh.or_else(|| deferred.pop_at(0)) else { break };
            // ABDADA: a later move that another thread is searching can wait for that thread's result.
            let may_wait = fresh.is_some() && progress.tried > 0 && !deferred.is_full();
            let claim = if may_wait { self.claim(mv, depth) } else { Claim::Unneeded };
            if claim.is_refused() {
                progress.count(&attempt);
                deferred.push(attempt);
                continue;
            }
            let slot = self.node.history_slot(mv);
            let extension = plan.first_extension.filter(|_| stage.is_none()).unwrap_or(0);
            let score = self.search_move(mv, depth + extension, ply, window, (progress.tried > 0).then_some(reduction));
            if self.counter.stopped {
                break;
            }
            // The first move gives a PV node a line even if it fails low.
            if window.is_pv && (progress.tried == 0 || score > window.alpha) {
                self.update_pv(mv, ply);
            }
            // A move that loses on the spot does not make the next ones late.
            if fresh.is_some() && score > Score::loss_in(ply + 2) {
                progress.count(&attempt);
            }
            progress.best_score = progress.best_score.max(score);
            if score > window.alpha {
                progress.best_move = Some(mv);
                if score >= window.beta {
                    self.credit_cutoff(attempt, &failed_slots, plan);
                    break;
                }
                window.alpha = score;
            }
            if stage > Some(Stage::Forcing) {
                let _ = failed_slots.try_push(slot as u32);
            }
        }
        progress.picker.finish(self);
        (progress.best_score, progress.best_move)
    }

    /// The next move that is worth a search. Until one has escaped a loss, all are.
    #[inline(always)]
    fn next_attempt(
        &mut self,
        plan: &Plan<N::Move>,
        progress: &mut Progress<N::Move>,
        window: Window,
    ) -> Option<Attempt<N::Move>> {
        let is_thorough = plan.full_width || progress.best_score.is_loss();
        let last_stage = if is_thorough {
            Stage::Unlikely
        } else if progress.quiet_tried < plan.quiet_moves {
            Stage::Quiet
        } else {
            Stage::Forcing
        };
        let mv = progress.picker.next(self, plan.ply, last_stage)?;
        let (stage, policy_gap) = (progress.picker.stage(), progress.picker.policy_gap());
        if stage <= Some(Stage::Forcing) || plan.full_width {
            return Some(Attempt { mv, stage, reduction: 0 });
        }
        let history_score = self.history.score(self.node.history_slot(mv));
        let reduction = (plan.reduction
            + self.reductions.of_move(&self.tuning, plan.depth, progress.tried, policy_gap, history_score)
            + i32::from(progress.best_move.is_some()) * self.tuning.lmr_raised
            + i32::from(self.frames[plan.ply + 1].cutoffs >= MANY_CUTOFFS) * self.tuning.lmr_refuted)
            / ONE_PLY;
        let is_pruned =
            policy_gap > plan.largest_policy_gap || self.is_futile(plan.depth - 1 - reduction, plan.ply, window);
        (is_thorough || !is_pruned).then_some(Attempt { mv, stage, reduction })
    }

    /// Updates the history and killer heuristics after a beta cutoff.
    #[inline(always)]
    fn credit_cutoff(
        &mut self,
        Attempt { mv, stage, .. }: Attempt<N::Move>,
        failed_slots: &[u32],
        plan: &Plan<N::Move>,
    ) {
        self.frames[plan.ply].cutoffs += 1;
        if stage == Some(Stage::Forcing) {
            return;
        }
        self.history.credit(self.frames[plan.ply].last_moves, self.node.history_slot(mv), failed_slots, plan.depth);
        if stage.is_some() {
            self.frames[plan.ply].killer = Some(mv);
        }
    }
}

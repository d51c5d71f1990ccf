//! What the threads of one search share.

use super::MAX_DEPTH;
use super::abdada::Abdada;
use super::candidates::shape_root;
use super::root_move::RootMove;
use crate::common::ProvenResult;
use crate::search::ordering::Candidate;
use crate::search::probe::Prober;
use crate::search::{Algorithm, Budget, Job, Node, Report, RootScore, Score, StoppedBy, Tuning, metering};

pub(super) struct SharedState<'a, N: Node> {
    pub root: &'a N,
    pub job: &'a Job<'a, N::Move>,
    pub budget: &'a Budget<'a>,
    pub tuning: Tuning,
    pub prober: Option<Prober<'a, N>>,
    /// Only for several threads that share out moves.
    pub abdada: Option<Abdada>,
    /// The job's moves, the most promising first.
    pub moves: Vec<RootMove<N::Move>>,
    /// How many of them are to get a score and a line.
    pub wanted: usize,
}

impl<'a, N: Node> SharedState<'a, N> {
    pub fn new(root: &'a N, job: &'a Job<'a, N::Move>, budget: &'a Budget<'a>) -> Self {
        let mut tuning = job.settings.level.weaken(N::TUNING).overridden(job.settings.overrides);
        if job.settings.is_impartial {
            tuning.contempt = 0;
        }
        let mut moves: Vec<_> =
            Candidate::ordered(root, job.moves, &job.settings).into_iter().map(RootMove::new).collect();
        // Where a win is known, no move has been ranked, and any may be the one.
        if !matches!(metering::metered(root).proven_result(), Some(ProvenResult::Win(_))) {
            shape_root(root, &mut moves, &tuning, &job.settings);
        }
        let abdada = (job.settings.limits.threads > 1 && tuning.abdada > 0).then(Abdada::new);
        let (prober, wanted) = (Prober::new(root, job.settings), moves.len().min(job.settings.alternatives + 1));
        Self { root, job, budget, tuning, abdada, prober, moves, wanted }
    }

    pub fn last_depth(&self) -> i32 {
        self.job.settings.limits.depth.map_or(MAX_DEPTH, |depth| depth.min(MAX_DEPTH as u32) as i32)
    }

    /// Contempt may shun such a move, but must not misstate it.
    fn repeats_at_once(&self, mv: N::Move) -> bool {
        self.tuning.contempt > 0 && {
            let mut node = self.root.clone();
            node.play(mv);
            self.job.drawing.contains(&node.hash())
        }
    }

    pub fn report(&self, best: &[RootMove<N::Move>]) -> Report<N::Move> {
        Report::from_ranking(best.iter().map(|root| self.report_move(root)).collect())
    }

    fn report_move(&self, root: &RootMove<N::Move>) -> Report<N::Move> {
        let estimate = |value| RootScore::estimate(value, self.root.win_chance(value));
        let score = match RootScore::of(root.score, |value| self.root.win_chance(value)) {
            // A paranoid search proves a later loss only if the rivals work together, which is not certain.
            RootScore::Loss(3..) if self.root.is_multiplayer() => estimate(Score::LOWEST_ESTIMATE.value()),
            _ if root.is_proven_draw && !self.root.is_multiplayer() => RootScore::Draw,
            RootScore::Estimate { .. } if self.repeats_at_once(root.mv) => estimate(0),
            score => score,
        };
        let stopped_by = match (self.budget.stopped_by(), score) {
            (None, _) | (Some(StoppedBy::Proof), RootScore::Estimate { .. }) => StoppedBy::Done,
            (Some(cause), _) => cause,
        };
        Report {
            line: root.line(),
            score,
            algorithm: Algorithm::Alphabeta,
            depth: root.depth as u32,
            nodes: self.budget.nodes(),
            threads: self.budget.threads(),
            stopped_by,
            alternatives: Vec::new(),
        }
    }
}

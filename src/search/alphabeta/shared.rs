//! The threads of one search, and what they share.

use std::thread;

use super::abdada::Abdada;
use super::candidates::shape_root;
use super::root::RootResult;
use super::worker::Worker;
use crate::common::ProvenResult;
use crate::cpu::Cpu;
use crate::search::helpers::HelperThreads;
use crate::search::ordering::RootMove;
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
}

impl<'a, N: Node> SharedState<'a, N> {
    pub fn new(root: &'a N, job: &'a Job<'a, N::Move>, budget: &'a Budget<'a>) -> Self {
        let mut tuning = job.settings.level.weaken(N::TUNING).overridden(job.settings.overrides);
        if job.settings.is_impartial {
            tuning.contempt = 0;
        }
        let mut moves = RootMove::ordered(root, job.moves, &job.settings);
        // Where a win is known, no move has been ranked, and any may be the one.
        if !matches!(metering::metered(root).proven_result(), Some(ProvenResult::Win(_))) {
            shape_root(root, &mut moves, &tuning, &job.settings);
        }
        let abdada = (job.settings.limits.threads > 1 && tuning.abdada > 0).then(Abdada::new);
        Self { root, job, budget, tuning, abdada, prober: Prober::new(root, job.settings), moves }
    }

    /// Leads the search on this thread, and starts helper threads whenever it finds cores idle.
    pub fn search(&self, cpu: impl Cpu) -> RootResult<N::Move> {
        thread::scope(|scope| {
            let mut helpers = HelperThreads::new(scope, self.budget);
            let own = Worker::new(self, cpu, None).deepen(1, |result| {
                if result.depth > 0 {
                    (self.job.progress)(&self.report(result));
                }
                let next_depth = result.depth + 1;
                helpers.spawn(move |core, _| Worker::new(self, cpu, Some(core)).deepen(next_depth, |_| ()));
            });
            helpers.join().into_iter().fold(own, |best, other| if other.supersedes(&best) { other } else { best })
        })
    }

    /// The same for several lines. The thread that has the most proofs, or else the greatest depth, gives them all.
    pub fn search_lines(&self, cpu: impl Cpu) -> Vec<RootResult<N::Move>> {
        thread::scope(|scope| {
            let mut helpers = HelperThreads::new(scope, self.budget);
            let own = Worker::new(self, cpu, None).deepen_lines(1, |lines| {
                (self.job.progress)(&self.report_lines(lines));
                // Every other helper starts a ply ahead, so that the threads spread over the lines.
                let next_depth = lines[0].depth + 1;
                helpers.spawn(move |core, threads| {
                    Worker::new(self, cpu, Some(core)).deepen_lines(next_depth + threads as i32 % 2, |_| ())
                });
            });
            let weight = |lines: &[RootResult<_>]| {
                let proofs = lines.iter().filter(|line| line.score.is_proof() || line.is_proven_draw).count();
                let win = lines.first().map(|best| best.score).filter(|score| score.is_win());
                (lines.len(), win, proofs, lines.iter().map(|line| line.depth).min())
            };
            helpers
                .join()
                .into_iter()
                .fold(own, |best, other| if weight(&other) > weight(&best) { other } else { best })
        })
    }

    pub fn report_lines(&self, lines: &[RootResult<N::Move>]) -> Report<N::Move> {
        Report::from_ranking(lines.iter().map(|line| self.report(line)).collect())
    }

    /// By how much a move at the root is overrated.
    pub fn bias(&self, mv: N::Move) -> i32 {
        self.moves.iter().find(|root| root.mv == mv).map_or(0, |root| root.bias)
    }

    /// Contempt may shun such a move, but must not misstate it.
    fn repeats_at_once(&self, mv: N::Move) -> bool {
        self.tuning.contempt > 0 && {
            let mut node = self.root.clone();
            node.play(mv);
            self.job.drawing.contains(&node.hash())
        }
    }

    pub fn report(&self, result: &RootResult<N::Move>) -> Report<N::Move> {
        let estimate = |value| RootScore::estimate(value, self.root.win_chance(value));
        let score = match RootScore::of(result.score, |value| self.root.win_chance(value)) {
            // A paranoid search proves a later loss only if the rivals work together, which is not certain.
            RootScore::Loss(3..) if self.root.is_multiplayer() => estimate(Score::LOWEST_ESTIMATE.value()),
            _ if result.is_proven_draw && !self.root.is_multiplayer() => RootScore::Draw,
            RootScore::Estimate { .. } if self.repeats_at_once(result.line[0]) => estimate(0),
            score => score,
        };
        let stopped_by = match (self.budget.stopped_by(), score) {
            (None, _) | (Some(StoppedBy::Proof), RootScore::Estimate { .. }) => StoppedBy::Done,
            (Some(cause), _) => cause,
        };
        Report {
            line: result.line.clone(),
            score,
            algorithm: Algorithm::Alphabeta,
            depth: result.depth as u32,
            nodes: self.budget.nodes(),
            threads: self.budget.threads(),
            stopped_by,
            alternatives: Vec::new(),
        }
    }
}

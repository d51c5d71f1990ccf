//! The threads of one search, and what they share.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, Scope, ScopedJoinHandle};

use super::root::{Conclusion, RootMove};
use super::worker::Worker;
use crate::search::cpu::Cpu;
use crate::search::{Algorithm, Budget, Job, Judgement, Node, Report, Score, StoppedBy, Tuning};

pub(super) struct Team<'a, N: Node> {
    pub root: &'a N,
    pub job: &'a Job<'a, N::Move>,
    pub budget: &'a Budget<'a>,
    pub tuning: Tuning,
    /// The job's moves, the most promising first.
    pub moves: Vec<RootMove<N::Move>>,
    most_threads: AtomicUsize,
}

type Helper<'scope, N> = ScopedJoinHandle<'scope, Conclusion<<N as crate::game::Position>::Move>>;

impl<'a, N: Node> Team<'a, N> {
    pub fn new(root: &'a N, job: &'a Job<'a, N::Move>, budget: &'a Budget<'a>) -> Self {
        let moves = RootMove::ranked(root, job.moves, job.settings.seed);
        Self {
            root,
            job,
            budget,
            tuning: N::TUNING.tweaked(job.settings.tweaks),
            moves,
            most_threads: AtomicUsize::new(1),
        }
    }

    /// Leads the search on this thread, and recruits helpers whenever it finds cores idle.
    pub fn search(&self, cpu: impl Cpu) -> Conclusion<N::Move> {
        thread::scope(|scope| {
            // If the leader panics, the scope would otherwise wait for the helpers until the deadline.
            let stop = StopOnDrop(self.budget);
            let mut helpers = Vec::new();
            let mut best = Worker::new(self, cpu, None).deepen(1, |conclusion| {
                if conclusion.depth > 0 {
                    (self.job.progress)(&self.report(conclusion));
                }
                self.recruit(scope, cpu, conclusion.depth, &mut helpers);
            });
            drop(stop);
            for helper in helpers {
                let conclusion = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                if conclusion.supersedes(&best) {
                    best = conclusion;
                }
            }
            best
        })
    }

    fn recruit<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        cpu: impl Cpu,
        depth_done: i32,
        helpers: &mut Vec<Helper<'scope, N>>,
    ) {
        let mut threads = 1 + helpers.iter().filter(|helper| !helper.is_finished()).count();
        while threads < self.job.settings.limits.threads && self.budget.stopped_by().is_none() {
            let Some(core) = self.job.settings.cores.borrow_idle() else { break };
            // Every other helper starts a ply ahead, so that the threads spread over the tree.
            let first_depth = depth_done + 1 + threads as i32 % 2;
            let work = move || Worker::new(self, cpu, Some(core)).deepen(first_depth, |_| ());
            let Ok(helper) = thread::Builder::new().name("search-helper".into()).spawn_scoped(scope, work) else {
                break;
            };
            helpers.push(helper);
            threads += 1;
        }
        self.most_threads.fetch_max(threads, Relaxed);
    }

    pub fn report(&self, conclusion: &Conclusion<N::Move>) -> Report<N::Move> {
        let estimate = |value| Judgement::Estimate { value, expected: self.root.win_chance(value) };
        let judgement = match Judgement::of(conclusion.score, |value| self.root.win_chance(value)) {
            // In a crowd, anything but a win or the next player's would take a conspiracy, which is not certain.
            Judgement::Loss(3..) if self.root.is_crowded() => estimate(Score::estimate(i32::MIN).value()),
            _ if conclusion.is_proven_draw && !self.root.is_crowded() => Judgement::Draw,
            judgement => judgement,
        };
        let stopped_by = match (self.budget.stopped_by(), judgement) {
            (None, _) | (Some(StoppedBy::Proof), Judgement::Estimate { .. }) => StoppedBy::Done,
            (Some(cause), _) => cause,
        };
        Report {
            line: conclusion.line.clone(),
            judgement,
            algorithm: Algorithm::Alphabeta,
            depth: conclusion.depth as u32,
            nodes: self.budget.nodes(),
            threads: self.most_threads.load(Relaxed),
            stopped_by,
        }
    }
}

struct StopOnDrop<'a>(&'a Budget<'a>);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.stop(StoppedBy::Done);
    }
}

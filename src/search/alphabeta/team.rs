//! The threads of one search, and what they share.

use std::thread;

use super::claims::Claims;
use super::root::Conclusion;
use super::worker::Worker;
use crate::game::MoveCode;
use crate::search::cpu::Cpu;
use crate::search::crew::Crew;
use crate::search::exact::Prober;
use crate::search::level::misjudgement;
use crate::search::ordering::RootMove;
use crate::search::{Algorithm, Budget, Job, Judgement, Node, Report, Score, StoppedBy, Tuning};

pub(super) struct Team<'a, N: Node> {
    pub root: &'a N,
    pub job: &'a Job<'a, N::Move>,
    pub budget: &'a Budget<'a>,
    pub tuning: Tuning,
    pub prober: Option<Prober<'a, N>>,
    /// Only for several threads that share out moves.
    pub claims: Option<Claims>,
    /// The job's moves, the most promising first.
    pub moves: Vec<RootMove<N::Move>>,
}

impl<'a, N: Node> Team<'a, N> {
    pub fn new(root: &'a N, job: &'a Job<'a, N::Move>, budget: &'a Budget<'a>) -> Self {
        let mut tuning = job.settings.level.weaken(N::TUNING.tweaked(job.settings.tweaks));
        if job.settings.is_impartial {
            tuning.contempt = 0;
        }
        let moves = RootMove::ranked(root, job.moves, &job.settings);
        let claims = (job.settings.limits.threads > 1 && tuning.sharing > 0).then(Claims::new);
        Self { root, job, budget, tuning, claims, prober: Prober::new(root, job.settings), moves }
    }

    /// Leads the search on this thread, and recruits helpers whenever it finds cores idle.
    pub fn search(&self, cpu: impl Cpu) -> Conclusion<N::Move> {
        thread::scope(|scope| {
            let mut crew = Crew::new(scope, self.budget);
            let own = Worker::new(self, cpu, None).deepen(1, |conclusion| {
                if conclusion.depth > 0 {
                    (self.job.progress)(&self.report(conclusion));
                }
                // Unless they share out moves, every other helper starts a ply ahead, so that the threads spread over the tree.
                let next_depth = conclusion.depth + 1;
                crew.recruit(move |core, threads| {
                    Worker::new(self, cpu, Some(core))
                        .deepen(next_depth + if self.claims.is_some() { 0 } else { threads as i32 % 2 }, |_| ())
                });
            });
            crew.dismiss().into_iter().fold(own, |best, other| if other.supersedes(&best) { other } else { best })
        })
    }

    /// By how much the level overrates a move at the root.
    pub fn bias(&self, mv: N::Move) -> i32 {
        misjudgement(self.tuning.slip, self.job.settings.seed, self.root.hash(), mv.code())
    }

    /// Contempt may shun such a move, but must not misstate it.
    fn repeats_at_once(&self, mv: N::Move) -> bool {
        self.tuning.contempt > 0 && {
            let mut node = self.root.clone();
            node.play(mv);
            self.job.drawing.contains(&node.hash())
        }
    }

    pub fn report(&self, conclusion: &Conclusion<N::Move>) -> Report<N::Move> {
        let estimate = |value| Judgement::Estimate { value, expected: self.root.win_chance(value) };
        let judgement = match Judgement::of(conclusion.score, |value| self.root.win_chance(value)) {
            // In a crowd, anything but a win or the next player's would take a conspiracy, which is not certain.
            Judgement::Loss(3..) if self.root.is_crowded() => estimate(Score::estimate(i32::MIN).value()),
            _ if conclusion.is_proven_draw && !self.root.is_crowded() => Judgement::Draw,
            Judgement::Estimate { .. } if self.repeats_at_once(conclusion.line[0]) => estimate(0),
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
            threads: self.budget.threads(),
            stopped_by,
        }
    }
}

//! Monte Carlo tree search (MCTS), by PUCT. Every player plays for their own reward (max-n).
//!
//! All threads walk one tree without locks. It lives in the memory of the search's transposition table; once that is
//! full, the search goes on weighing the nodes that it has.

mod node;
mod sampler;
#[cfg(test)]
mod tests;
mod tree;

use std::thread;

use rand::{RngExt, SeedableRng};

use super::helpers::HelperThreads;
use super::ordering::Candidate;
use super::{Algorithm, Budget, Job, Limits, Report, RootScore, StoppedBy, alphabeta};
use crate::common::{MoveCode, Rng};
use crate::scheduling::Lease;
pub(crate) use node::{MctsNode, MctsProof, ValueVector, values_of_two};
use sampler::Sampler;
use tree::{Tree, TreeNode};

/// The samples between two looks at the best line, and at idle cores.
const SAMPLES_PER_LOOK: u64 = 32;
const NODES_FOR_A_QUICKER_WIN: u64 = 5_000;
const LARGEST_VALUE: i32 = 2_000;

/// What the threads of one search share.
struct MctsState<'a, N: MctsNode> {
    root: &'a N,
    job: &'a Job<'a, N::Move>,
    budget: &'a Budget<'a>,
    moves: Vec<Candidate<N::Move>>,
    /// What is added to each move's mean when a walk chooses it, so that the seed varies the opening.
    biases: Vec<f32>,
    tree: Tree<'a>,
}

/// Finds the best of the job's moves.
pub(crate) fn search<N: MctsNode>(root: &N, job: &Job<'_, N::Move>) -> Report<N::Move> {
    let budget = Budget::new(job.settings);
    let moves = Candidate::ordered(root, job.moves, &job.settings);
    let variety = if job.settings.varies_opening { N::TUNING.overridden(job.settings.overrides).variety } else { 0 };
    let (widest, mut rng) =
        (root.win_chance(variety) - root.win_chance(0), Rng::seed_from_u64(job.settings.seed.into()));
    let biases = moves.iter().map(|_| rng.random::<f32>() * widest as f32).collect();
    let state = MctsState { root, job, budget: &budget, moves, biases, tree: Tree::new(job.settings.table) };
    state.lead();
    shorten_win(root, job, state.report())
}

/// The same, unless alpha-beta finds a proof within the limits of a `glance`. Sampling is slow to find one.
pub(super) fn search_unless_proven<N: MctsNode>(root: &N, job: &Job<'_, N::Move>, glance: Limits) -> Report<N::Move> {
    let glanced = alphabeta::search(root, &job.within(Limits { threads: 1, ..glance }));
    if glanced.score.is_proof() {
        return Report { stopped_by: StoppedBy::Proof, ..glanced };
    }
    let report = search(root, &job.within(job.settings.limits.without(glanced.nodes)));
    Report { nodes: report.nodes + glanced.nodes, ..report }
}

/// Sampling finds some win, not the shortest, so a client that sends bare positions could be led in circles.
fn shorten_win<N: MctsNode>(root: &N, job: &Job<'_, N::Move>, report: Report<N::Move>) -> Report<N::Move> {
    let (RootScore::Win(plies @ 2..), Some(left)) = (report.score, job.limits_after(report.nodes)) else {
        return report;
    };
    // Where no position can return, any win will do, and only one that is close at hand is looked for.
    let left = if N::REPEATS { left } else { left.at_most(NODES_FOR_A_QUICKER_WIN) };
    let limits = Limits { depth: Some(plies as u32), ..left };
    let shortest = alphabeta::search(root, &Job { progress: &|_| (), ..job.within(limits) });
    let report = Report { nodes: report.nodes + shortest.nodes, ..report };
    if shortest.score.is_better_than(report.score) {
        Report { line: shortest.line, score: shortest.score, ..report }
    } else {
        report
    }
}

impl<N: MctsNode> MctsState<'_, N> {
    fn lead(&self) {
        thread::scope(|scope| {
            let (mut helpers, mut sampler) = (HelperThreads::new(scope, self.budget), Sampler::new(self, 0));
            let mut deepest = 0;
            while sampler.take(SAMPLES_PER_LOOK) {
                let depth = self.best_line().count() as u32;
                // Until every plausible move has been tried, the best line is only the first.
                if depth > deepest && !self.tree.root().has_plausible_move_left() {
                    deepest = depth;
                    (self.job.progress)(&self.report());
                    if self.job.settings.limits.depth.is_some_and(|limit| depth >= limit) {
                        self.budget.stop(StoppedBy::Depth);
                    }
                }
                helpers.spawn(move |core, threads| self.help(core, threads));
            }
            helpers.join();
        });
    }

    fn help(&self, mut core: Lease<'_>, number: usize) {
        let mut sampler = Sampler::new(self, number as u64);
        while sampler.take(SAMPLES_PER_LOOK) && !core.yields() {}
    }

    /// At each step the quickest win, or else the most visited move that is not lost, or else the slowest loss.
    fn best_line(&self) -> impl Iterator<Item = TreeNode<'_>> {
        let favourite = |parent: &TreeNode<'_>| {
            let is_drawn = parent.mcts_proof() == Some(MctsProof::Drawn);
            self.tree.children(*parent).max_by_key(|child| {
                let standing = match child.mcts_proof() {
                    Some(MctsProof::Won { seat, plies }) if seat == child.seat() => (2, -(plies as i64)),
                    Some(MctsProof::Won { plies, .. }) => (0, plies as i64),
                    Some(MctsProof::Drawn) if is_drawn => (2, 0),
                    _ => (1, child.visits().into()),
                };
                // A positive float's bits rise with it.
                (standing, child.mean().to_bits())
            })
        };
        std::iter::successors(favourite(&self.tree.root()), favourite)
    }

    /// The evaluation that promises this share of a win, by bisection.
    fn value_promising(&self, share: f64) -> i32 {
        let (mut low, mut high) = (-LARGEST_VALUE, LARGEST_VALUE);
        while low < high {
            let middle = (low + high).div_euclid(2);
            (low, high) = if self.root.win_chance(middle) < share { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    fn report(&self) -> Report<N::Move> {
        let first = self.best_line().next();
        let score = match self.tree.root().mcts_proof() {
            Some(MctsProof::Won { seat, plies }) if seat == self.root.seat() => RootScore::Win(plies),
            Some(MctsProof::Won { plies, .. }) => RootScore::Loss(plies),
            Some(MctsProof::Drawn) => RootScore::Draw,
            Some(MctsProof::Unproven) | None => match first.map(|node| f64::from(node.mean())) {
                Some(mean) => RootScore::estimate(self.value_promising(mean), mean),
                None => {
                    let value = self.root.evaluate(&mut self.job.settings.evaluator(self.root));
                    RootScore::estimate(value, self.root.win_chance(value))
                }
            },
        };
        let mut line: Vec<N::Move> = self.best_line().map(|node| N::Move::from_code(node.code())).collect();
        if line.is_empty() {
            line.push(self.moves[0].mv);
        }
        Report {
            depth: line.len() as u32,
            line,
            score,
            algorithm: Algorithm::Mcts,
            nodes: self.budget.nodes(),
            threads: self.budget.threads(),
            stopped_by: self.budget.stopped_by().unwrap_or(StoppedBy::Done),
            alternatives: Vec::new(),
        }
    }
}

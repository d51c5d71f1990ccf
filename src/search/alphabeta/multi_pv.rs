//! MultiPV: exact scores and lines for the best few moves, all at one depth.
//!
//! Each depth is one pass over the root. The last depth's lines get aspiration windows of their own, and any other move
//! only has to beat the worst of them.

use std::collections::HashMap;

use super::deepening::FIRST_ASPIRATION_DEPTH;
use super::root::RootResult;
use super::worker::{Window, Worker};
use crate::common::MoveCode;
use crate::cpu::Cpu;
use crate::search::ordering::RootMove;
use crate::search::{ALWAYS_RANKED, Node, Score, Stage, StoppedBy};

/// A larger change of one move's score says nothing of the others.
const LARGEST_SWING: i32 = 100;

impl<N: Node, C: Cpu> Worker<'_, N, C> {
    /// Like [`deepen`](Self::deepen), for several lines. They are best first, and from the last depth that was
    /// finished.
    pub fn deepen_lines(
        mut self,
        first_depth: i32,
        mut between_depths: impl FnMut(&[RootResult<N::Move>]),
    ) -> Vec<RootResult<N::Move>> {
        let (budget, last_depth) = (self.shared.budget, self.last_depth());
        let (mut moves, mut lines) = (self.shared.moves.clone(), Vec::<RootResult<_>>::new());
        let mut unpruned = UnprunedSearch { depth: 1, nodes: 0 };
        // On the way to a given depth, every other one orders the moves well enough.
        let has_goal = self.shared.job.settings.limits.depth.is_some();
        let is_skipped = |depth: &i32| has_goal && *depth > FIRST_ASPIRATION_DEPTH && (last_depth - depth) % 2 == 1;
        for depth in (first_depth.min(last_depth)..=last_depth).filter(|depth| !is_skipped(depth)) {
            if let Some(best) =
                lines.first().filter(|best| self.tuning.root_threat_search > 0 && !best.score.is_proof())
            {
                self.threat_search_near_root(&mut moves, best);
            }
            let found = self.search_lines(&moves, depth, &lines);
            self.book_nodes();
            if self.stopped {
                return if lines.is_empty() && self.is_main() { self.with_static_scores(found, &moves) } else { lines };
            }
            lines = found;
            if lines.iter().any(|line| line.score.is_proof()) {
                budget.note_proof();
            }
            if self.is_full_width(depth) {
                budget.stop(StoppedBy::Proof);
            } else if lines.iter().all(|line| line.score.is_proof()) {
                let mut best = lines[0].clone();
                self.shorten_proof(&mut moves, last_depth, &mut best);
                if best.score > lines[0].score {
                    promote(&mut lines, best);
                }
            } else {
                self.shorten_best_win(&mut lines, &mut unpruned);
                self.stop_at_limits(depth);
            }
            let places: HashMap<u32, usize> = lines.iter().map(|line| line.line[0].code()).zip(0..).collect();
            moves.sort_by_cached_key(|root| places.get(&root.mv.code()).copied().unwrap_or(usize::MAX));
            between_depths(&lines);
            if self.stopped || budget.stopped_by().is_some() {
                break;
            }
        }
        lines
    }

    /// Searches one depth. `earlier` has the last depth's lines, whose moves come first in `moves`.
    fn search_lines(
        &mut self,
        moves: &[RootMove<N::Move>],
        depth: i32,
        earlier: &[RootResult<N::Move>],
    ) -> Vec<RootResult<N::Move>> {
        self.root_depth = depth;
        let (wanted, full_width) = (self.shared.job.settings.alternatives + 1, self.is_full_width(depth));
        let last_gap = moves.iter().take(wanted).map(|root| root.policy_gap).max().unwrap_or(0);
        let largest_policy_gap = self.largest_policy_gap(depth, true).saturating_add(last_gap);
        let (mut lines, mut swings) = (Vec::<RootResult<N::Move>>::new(), 0);
        for (index, &RootMove { mv, stage, policy_gap, .. }) in moves.iter().enumerate() {
            let bar = lines.get(wanted - 1).map(|worst| worst.score);
            let proof = earlier.get(index).filter(|line| line.score.is_proof() && !full_width);
            let score = match (proof, bar) {
                (Some(proof), _) => proof.score,
                (None, None) => {
                    // All scores tend to swing together from one depth to the next.
                    let score = self.exact_score(
                        mv,
                        depth,
                        earlier.get(index).map(|line| line.score.biased(swings / index.max(1) as i32)),
                    );
                    swings += earlier
                        .get(index)
                        .filter(|line| !line.score.is_proof() && !score.is_proof())
                        .map_or(0, |line| (score.value() - line.score.value()).clamp(-LARGEST_SWING, LARGEST_SWING));
                    score
                }
                (None, Some(bar))
                    if !full_width
                        && !bar.is_loss()
                        && (stage == Stage::Unlikely || policy_gap > largest_policy_gap) =>
                {
                    continue;
                }
                (None, Some(bar)) => {
                    let is_reduced = stage != Stage::Forcing && !full_width;
                    let reduction =
                        if is_reduced { self.reductions.at_root(&self.tuning, depth, index as i32) } else { 0 };
                    self.score_above(mv, depth, bar, reduction)
                }
            };
            if self.stopped {
                break;
            } else if bar.is_none_or(|bar| score > bar) {
                let searched = || [mv].into_iter().chain(self.frames[1].pv.iter().copied()).collect();
                let line = proof.map_or_else(searched, |proof| proof.line.clone());
                let result = RootResult { line, score, depth, is_proven_draw: full_width && score == Score::DRAW };
                lines.insert(lines.partition_point(|line| line.score >= score), result);
                lines.truncate(wanted);
            }
        }
        lines
    }

    /// Searches a move in an aspiration window around `guess`.
    fn exact_score(&mut self, mv: N::Move, depth: i32, guess: Option<Score>) -> Score {
        let margin = self.margin();
        let guess = guess.filter(|guess| margin > 0 && depth >= FIRST_ASPIRATION_DEPTH && !guess.is_proof());
        let window = guess.map_or(Window::ALL, |guess| Window { alpha: guess - margin, beta: guess + margin });
        let score = self.search_move(mv, depth, 0, window, None);
        self.widen_until_exact(mv, depth, window, score)
    }

    /// A move's score if that is above `bar`, and otherwise no more than `bar`.
    fn score_above(&mut self, mv: N::Move, depth: i32, bar: Score, reduction: i32) -> Score {
        let beta = if bar.is_proof() || self.margin() == 0 { Score::INFINITE } else { bar + self.margin() };
        let window = Window { alpha: bar, beta };
        let score = self.search_move(mv, depth, 0, window, Some(reduction));
        if score <= bar { score } else { self.widen_until_exact(mv, depth, window, score) }
    }

    fn widen_until_exact(&mut self, mv: N::Move, depth: i32, mut window: Window, mut score: Score) -> Score {
        let mut margin = self.margin();
        while !self.stopped && (score <= window.alpha || score >= window.beta) {
            margin *= 3;
            window = window.widened(score, margin);
            score = self.search_move(mv, depth, 0, window, None);
        }
        score
    }

    /// A single move's score swings more than the best one does.
    fn margin(&self) -> i32 {
        2 * self.tuning.aspiration
    }

    /// Gives up to half of all nodes to an unpruned search for a shorter win, which keeps a winner from going in
    /// circles.
    fn shorten_best_win(&mut self, lines: &mut Vec<RootResult<N::Move>>, unpruned: &mut UnprunedSearch) {
        let budget = self.shared.budget;
        self.full_width = true;
        while N::REPEATS
            && lines[0].score.is_win()
            && unpruned.depth <= self.last_depth().min(lines[0].score.plies() as i32 - 1)
            && unpruned.nodes <= budget.nodes() / 2
            && !self.stopped
        {
            let (mut best, nodes) = (lines[0].clone(), budget.nodes());
            let window = Window { alpha: best.score, beta: Score::INFINITE };
            let score = self.search_root(&mut self.shared.moves.clone(), unpruned.depth, window);
            if score > best.score {
                self.conclude(score, &mut best);
                promote(lines, best);
            }
            self.book_nodes();
            *unpruned = UnprunedSearch { depth: unpruned.depth + 1, nodes: unpruned.nodes + budget.nodes() - nodes };
        }
        self.full_width = false;
    }

    /// Where the limits did not allow even the first depth, the first few moves get the evaluation after them.
    fn with_static_scores(
        &mut self,
        mut lines: Vec<RootResult<N::Move>>,
        moves: &[RootMove<N::Move>],
    ) -> Vec<RootResult<N::Move>> {
        let wanted = ALWAYS_RANKED.min(self.shared.job.settings.alternatives + 1);
        for root in moves.iter().take(wanted).skip(lines.len()) {
            let result = self.static_result(root.mv);
            lines.insert(lines.partition_point(|line| line.score >= result.score), result);
        }
        lines
    }
}

/// The next depth of the search for a shorter win, and its nodes so far.
struct UnprunedSearch {
    depth: i32,
    nodes: u64,
}

/// Makes `best` the first of as many lines as before.
pub(super) fn promote<M: MoveCode>(lines: &mut Vec<RootResult<M>>, best: RootResult<M>) {
    lines.remove(lines.iter().position(|line| line.line[0] == best.line[0]).unwrap_or(lines.len() - 1));
    lines.insert(0, best);
}

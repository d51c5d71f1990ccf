//! Answers from the tables alone.

use super::{ProbeResult, Prober, peek};
use crate::common::ProvenResult;
use crate::search::ordering::Candidate;
use crate::search::{Algorithm, Job, Node, Report, RootScore, Score, StoppedBy};

impl<N: Node> Prober<'_, N> {
    /// The best of the job's moves and the runners-up, if the tablebases settle them all.
    pub fn answer(&self, root: &N, job: &Job<'_, N::Move>) -> Option<Report<N::Move>> {
        let mut moves = job.moves.to_vec();
        let next_best = |_| {
            let best = self.best(root, &Job { moves: &moves, ..*job })?;
            moves.retain(|&mv| mv != best.line[0]);
            Some(best)
        };
        (0..=job.settings.alternatives).map(next_best).collect::<Option<_>>().map(Report::from_ranking)
    }

    fn best(&self, root: &N, job: &Job<'_, N::Move>) -> Option<Report<N::Move>> {
        let mut node = root.clone();
        let mut sure = Vec::new();
        let mut doubtful_at_best = Score::MINUS_INFINITE;
        for Candidate { mv, .. } in Candidate::ordered(root, job.moves, &job.settings) {
            let probed = peek(&mut node, mv, |next| self.read_in_game(next, job.drawing))?;
            let score = -Score::proven(probed.proven_result, 1);
            if probed.is_sure {
                sure.push((mv, score));
            } else {
                doubtful_at_best = doubtful_at_best.max(score.max(Score::DRAW));
            }
        }
        let best =
            sure.iter().map(|&(_, score)| score).max().filter(|&best| best.is_win() || best >= doubtful_at_best)?;
        let mut candidates = sure.into_iter().filter_map(|(mv, score)| (score == best).then_some(mv));
        let (line, score) = if best == Score::DRAW {
            let pitfalls = |&mv: &N::Move| peek(&mut node, mv, |next| self.pitfalls(next, job.drawing));
            (vec![candidates.rev().max_by_key(pitfalls)?], RootScore::Draw)
        } else {
            let mut line = vec![candidates.next()?];
            node.play(line[0]);
            line.extend(self.play_out(&mut node, job.settings));
            (line, RootScore::of(best, |value| root.win_chance(value)))
        };
        let (algorithm, stopped_by) = (Algorithm::Alphabeta, StoppedBy::Table);
        Some(Report {
            line,
            score,
            algorithm,
            depth: 1,
            nodes: job.moves.len() as u64,
            threads: 1,
            stopped_by,
            alternatives: Vec::new(),
        })
    }

    fn read_in_game(&self, node: &N, drawing: &[u64]) -> Option<ProbeResult> {
        let certain = if drawing.contains(&node.hash()) { Some(ProvenResult::Draw) } else { node.proven_result() };
        certain.map(|proven_result| ProbeResult { proven_result, is_sure: true }).or_else(|| self.read(node))
    }

    /// How many moves lose from a drawn position. A game that has ended has none.
    fn pitfalls(&self, node: &mut N, drawing: &[u64]) -> usize {
        if drawing.contains(&node.hash()) || node.proven_result().is_some() {
            return 0;
        }
        let loses = |next: &mut N| {
            matches!(self.read_in_game(next, drawing), Some(ProbeResult { proven_result: ProvenResult::Win(_), .. }))
        };
        node.moves().into_iter().filter(|&mv| peek(node, mv, loses)).count()
    }
}

//! Threats, explanations and mirror images, as replies give them.

use super::{AnyMove, GameSession, Searcher};
use crate::analysis::{self, Analysable, Judged, ShortWins};
use crate::common::Cell;
use crate::engine::{Explanation, Language, Threat};
use crate::search::Report;
use crate::search::solver::SolverBudget;

/// About the moves that may be played to find a position's threats, and to explain one move.
pub(in crate::engine) const STEPS_FOR_THREATS: usize = 1_000_000;
pub(in crate::engine) const STEPS_FOR_AN_EXPLANATION: usize = 30_000;

pub(crate) trait Analyst {
    /// `None` if even the wins in one take too much work.
    fn threats(&self, budget: SolverBudget<'_>) -> Option<Vec<Threat>>;

    /// Explains a searched move, beside the `best` one, and takes the steps that it has spent from the budget.
    fn explain(
        &self,
        own: &Report<AnyMove>,
        best: &Report<AnyMove>,
        language: Language,
        budget: &mut SolverBudget<'_>,
    ) -> Option<Explanation>;

    fn without_mirrors(&self, moves: &[AnyMove]) -> Vec<AnyMove>;
}

impl<G: Analysable> Analyst for GameSession<G> {
    fn threats(&self, budget: SolverBudget<'_>) -> Option<Vec<Threat>> {
        if self.ending.is_some() {
            return Some(Vec::new());
        }
        let (game, drawing) = (&self.game, self.drawing());
        let threats = analysis::threats(game, &mut ShortWins::new(budget, &drawing)).ok()?;
        let threats = threats.into_iter().map(|threat| Threat {
            player: threat.position.to_move().number(),
            plies: threat.plies as u32,
            mv: threat.position.write_move(threat.mv),
            cells: threat.cells.iter().map(Cell::to_string).collect(),
            defences: threat.defences.into_iter().map(|mv| game.write_move(mv)).collect(),
        });
        Some(threats.collect())
    }

    fn explain(
        &self,
        own: &Report<AnyMove>,
        best: &Report<AnyMove>,
        language: Language,
        budget: &mut SolverBudget<'_>,
    ) -> Option<Explanation> {
        if budget.is_over() {
            return None;
        }
        let [own_line, best_line] =
            [own, best].map(|report| report.line.iter().map(|mv| mv.typed()).collect::<Vec<_>>());
        let better = best.score.is_better_than(own.score).then_some(Judged { line: &best_line, score: best.score });
        let drawing = self.drawing();
        // A step is slow where a node is.
        let step_cost = self.game.node_cost() as usize;
        let steps = budget.steps.min(STEPS_FOR_AN_EXPLANATION) / step_cost;
        let mut solver = ShortWins::new(SolverBudget { steps, ..*budget }, &drawing);
        let found = analysis::explain(&self.game, Judged { line: &own_line, score: own.score }, better, &mut solver);
        budget.steps -= (steps - solver.budget.steps) * step_cost;
        Some(language.word(G::SPEC, &found?))
    }

    fn without_mirrors(&self, moves: &[AnyMove]) -> Vec<AnyMove> {
        // A move may repeat a position where its mirror image does not.
        if !self.seen_twice.is_empty() {
            return moves.to_vec();
        }
        let moves: Vec<G::Move> = moves.iter().map(|mv| mv.typed()).collect();
        analysis::without_mirrors(&self.game, &moves).into_iter().map(AnyMove::of).collect()
    }
}

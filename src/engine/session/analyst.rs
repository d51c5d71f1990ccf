//! Threats, explanations, hints and mirror images, as replies give them.

use super::{AnyMove, GameSession, Searcher};
use crate::analysis::{self, Analysable, Judged, ShortWins};
use crate::common::Cell;
use crate::engine::{Explanation, Hint, Language, Threat};
use crate::search::Report;
use crate::search::solver::SolverBudget;

/// About the moves that may be played to find a position's threats, and to explain one move.
pub(in crate::engine) const STEPS_FOR_THREATS: usize = 1_000_000;
pub(in crate::engine) const STEPS_FOR_AN_EXPLANATION: usize = 30_000;

/// What is to be explained.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    /// What a move that is no fault achieves.
    Choice(&'a Report<AnyMove>),
    /// What is wrong with the played move.
    Fault { played: &'a Report<AnyMove>, best: &'a Report<AnyMove> },
    /// What the best move does that a faulted one does not.
    Better { played: &'a Report<AnyMove>, best: &'a Report<AnyMove> },
}

pub(crate) trait Analyst {
    /// `None` if even the wins in one take too much work.
    fn threats(&self, budget: SolverBudget<'_>) -> Option<Vec<Threat>>;

    /// It takes the steps that it has spent from the budget.
    fn explain(&self, subject: Subject<'_>, language: Language, budget: &mut SolverBudget<'_>) -> Option<Explanation>;

    /// Three steps towards a searched move. They come even if the budget is spent, and then give no idea of its own.
    fn hints(&self, own: &Report<AnyMove>, language: Language, budget: &mut SolverBudget<'_>) -> Vec<Hint>;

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

    fn explain(&self, subject: Subject<'_>, language: Language, budget: &mut SolverBudget<'_>) -> Option<Explanation> {
        Some(language.word(G::SPEC, &self.find_explanation(subject, budget)?))
    }

    fn hints(&self, own: &Report<AnyMove>, language: Language, budget: &mut SolverBudget<'_>) -> Vec<Hint> {
        let merit = self.find_explanation(Subject::Choice(own), budget);
        let steps = analysis::hints(&self.game, own.line[0].typed(), merit.as_ref());
        let [idea, place, last] = steps.map(|step| language.phrase(G::SPEC, "hint", &step));
        let message = language.join(last.message, merit.map(|merit| language.word(G::SPEC, &merit).message));
        vec![idea, place, Hint { message, ..last }]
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

impl<G: Analysable> GameSession<G> {
    fn find_explanation(&self, subject: Subject<'_>, budget: &mut SolverBudget<'_>) -> Option<analysis::Explanation> {
        if budget.is_over() {
            return None;
        }
        let (played, best) = match subject {
            Subject::Choice(own) => (own, own),
            Subject::Fault { played, best } | Subject::Better { played, best } => (played, best),
        };
        let lines = [played, best].map(|report| report.line.iter().map(|mv| mv.typed()).collect::<Vec<_>>());
        let (played, best) =
            (Judged { line: &lines[0], score: played.score }, Judged { line: &lines[1], score: best.score });
        // A step is slow where a node is.
        let (step_cost, drawing) = (self.game.node_cost() as usize, self.drawing());
        let steps = budget.steps.min(STEPS_FOR_AN_EXPLANATION) / step_cost;
        let mut solver = ShortWins::new(SolverBudget { steps, ..*budget }, &drawing);
        let found = match subject {
            Subject::Choice(_) => analysis::explain_choice(&self.game, played, &mut solver),
            Subject::Fault { .. } => analysis::explain_fault(&self.game, played, best, &mut solver),
            Subject::Better { .. } => analysis::explain_better(&self.game, best, played, &mut solver),
        };
        budget.steps -= (steps - solver.budget.steps) * step_cost;
        found
    }
}

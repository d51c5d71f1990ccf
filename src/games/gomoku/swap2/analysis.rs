//! Threats and remarks are the inner game's, once the colours are chosen.

use super::{Move, Swap2, swapped};
use crate::analysis::{Analysable, Answer, Explanation, MoveContext, Question, Situation, Solver};
use crate::common::{Player, Position};

impl Analysable for Swap2 {
    fn with_turn(&self, player: Player) -> Option<Self> {
        Some(Self { game: self.game.with_turn(swapped(player, self.black()?))?, phase: self.phase })
    }

    fn solve(&self, solver: &mut Solver<'_>, question: Question) -> Answer<Move> {
        match (self.black(), question) {
            (Some(_), _) => Ok(self.game.solve(solver, question)?.into_iter().map(Move::Stone).collect()),
            // With five stones or fewer, no win is within the solver's horizon.
            (None, Question::WinningMove { .. }) => Ok(Vec::new()),
            (None, Question::Escapes { most, .. }) => Ok(self.moves().into_iter().take(most).collect()),
        }
    }

    fn remark(&self, context: &MoveContext<'_, Self>) -> Option<Explanation> {
        self.black()?;
        let line: Vec<_> = context.line.iter().filter_map(|mv| mv.spot()).collect();
        let situation = match context.situation {
            Situation::Threat { mv, plies } => Situation::Threat { mv: mv.spot()?, plies },
            Situation::ForcedWin => Situation::ForcedWin,
            Situation::Fault => Situation::Fault,
            Situation::Quiet => Situation::Quiet,
        };
        self.game.remark(&MoveContext { line: &line, after: &context.after.game, situation })
    }
}

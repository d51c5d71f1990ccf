//! What Jungle's players say of a move: an animal won, saved or attacked.

use super::board::{Jungle, Step};
use super::coaching::{self, MEASURES};
use super::terrain::DENS;
use crate::analysis::{
    Analysable, Contrast, Difference, Explanation, Fact, MoveContext, NodeVisitor, Situation, greatest_gain,
};
use crate::common::{Game, Notation, Player, Position};

impl Analysable for Jungle {
    /// The terrain is the same only from left to right.
    const SYMMETRIES: usize = 2;

    fn with_turn(&self, player: Player) -> Option<Self> {
        let mut game = self.clone();
        if player != game.mover {
            game.swap_mover();
        }
        Some(game)
    }

    fn with_node<V: NodeVisitor>(&self, visitor: V) -> Option<V::Output> {
        Some(visitor.visit(self.clone()))
    }

    fn remark(&self, &MoveContext { line, after, situation }: &MoveContext<'_, Self>) -> Option<Explanation> {
        let step = matches!(situation, Situation::Quiet).then_some(line[0])?;
        let on_target = |code, game: &Self, step: Step| {
            let (cell, animal) = (game.touched(step)[1], Fact::Word(game.occupant(step.to()).animal().name()));
            let remark = Explanation::new(code, vec![cell]).with("cell", cell).with("move", game.write_move(step));
            remark.with_fact("animal", animal)
        };
        if self.takes_for_free(step) {
            return Some(on_target("wins_piece", self, step));
        }
        let waiting = self.with_turn(after.mover)?;
        let capture = waiting.captures_on(step.from()).find(|&capture| waiting.takes_for_free(capture));
        let escape = capture.filter(|_| after.captures_on(step.to()).next().is_none());
        escape
            .map(|capture| on_target("saves_piece", &waiting, capture))
            .or_else(|| greatest_gain(self, step, &MEASURES))
    }

    fn threat_of(&self, step: Step) -> Option<&'static str> {
        let mut again = self.clone();
        again.play(step);
        again.swap_mover();
        let next: Vec<Step> = again.moves().into_iter().filter(|next| next.from() == step.to()).collect();
        match next.iter().any(|next| 1 << next.to() == DENS[self.mover.opponent().side()]) {
            true => Some("den_threat"),
            false => next.into_iter().any(|next| again.takes_for_free(next)).then_some("capture_threat"),
        }
    }

    fn differences(&self, played: &[Step], better: &[Step]) -> Vec<Difference> {
        let contrast = Contrast::new(self, played, better);
        // An animal that is attacked can mostly step aside, so a threat counts for less than in other games.
        let initiative = contrast.initiative(Self::threat_of).map(|it| Difference { weight: it.weight / 3, ..it });
        contrast.measured(&MEASURES).chain(initiative).chain(coaching::material(&contrast)).collect()
    }
}

//! What Jungle's players say of a move: a piece won, saved or left hanging.

use super::board::{Jungle, Step};
use crate::analysis::{Analysable, Explanation, MoveContext, NodeVisitor, Situation};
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
        let (step, is_capture) = (line[0], self.piece(line[0].to()).is_some());
        let on_target = |code, game: &Self, step| {
            let cell = game.touched(step)[1];
            Explanation::new(code, vec![cell]).with("cell", cell).with("move", game.write_move(step))
        };
        match situation {
            Situation::Fault if !is_capture => {
                let reply = line.get(1).copied().filter(|&reply| after.takes_for_free(reply))?;
                Some(on_target("hangs_piece", after, reply))
            }
            Situation::Quiet if self.takes_for_free(step) => Some(on_target("wins_piece", self, step)),
            Situation::Quiet if after.captures_on(step.to()).next().is_none() => {
                let waiting = self.with_turn(after.mover)?;
                let capture = waiting.captures_on(step.from()).find(|&capture| waiting.takes_for_free(capture))?;
                Some(on_target("saves_piece", &waiting, capture))
            }
            _ => None,
        }
    }
}

impl Jungle {
    fn captures_on(&self, cell: usize) -> impl Iterator<Item = Step> {
        self.moves().into_iter().filter(move |step| step.to() == cell)
    }

    /// Whether a move captures, and its piece cannot be taken in return.
    fn takes_for_free(&self, step: Step) -> bool {
        let mut after = self.clone();
        after.play(step);
        self.piece(step.to()).is_some() && after.captures_on(step.to()).next().is_none()
    }
}

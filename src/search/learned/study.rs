//! A played game as the trainer sees it. The features come from the hooks that the search calls.

use super::{Evaluator, Input, Model, MoveFeatures, Subject};
use crate::game::MoveCode;
use crate::search::{MoveList, Node, Stage};

pub(crate) struct Study {
    pub subject: &'static Subject,
    /// One for each move.
    pub sights: Vec<Sight>,
}

/// The position before a move.
#[derive(Default)]
pub(crate) struct Sight {
    /// Missing where a search would not rely on the model's evaluation.
    pub inputs: Option<Box<[Input]>>,
    pub choice: Option<Choice>,
}

/// The plausible moves of a position, and the one that was played.
pub(crate) struct Choice {
    pub moves: Box<[MoveFeatures]>,
    pub played: usize,
}

pub(crate) fn study<N: Node>(mut node: N, moves: &[N::Move], wants_choices: bool) -> Study {
    let blank = Model::blank(node.subject());
    let (mut evaluator, mut sights) = (Evaluator::new(&blank), Vec::new());
    for &mv in moves {
        let mut sight = Sight::default();
        if node.verdict().is_none() && !node.is_mid_round() {
            let (mut listed, mut described) = (Vec::new(), Vec::new());
            let mut list = |stage| {
                node.generate(
                    stage,
                    node.threat(),
                    &mut MoveList::noting(&mut listed, &blank.move_weights, &mut described),
                );
                listed.iter().any(|ranked| ranked.code() == mv.code())
            };
            // The search plays forcing moves out, so the evaluation need not foresee what they bring.
            if !list(Stage::Forcing) {
                node.evaluate(&mut evaluator);
                sight.inputs = evaluator.take_inputs();
            }
            if wants_choices {
                list(Stage::Quiet);
                let played = described.iter().position(|&(listed, _)| listed == mv).filter(|_| described.len() > 1);
                sight.choice =
                    played.map(|played| Choice { moves: described.into_iter().map(|mv| mv.1).collect(), played });
            }
        }
        sights.push(sight);
        node.play(mv);
    }
    Study { subject: node.subject(), sights }
}

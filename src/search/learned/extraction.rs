//! A played game as the trainer sees it. The features come from the hooks that the search calls.

use std::collections::HashSet;

use super::conv::{Board, CellInput};
use super::{Evaluator, Feature, Input, ModelSpec, MoveFeatures};
use crate::common::MoveCode;
use crate::search::{MoveSink, Node, Stage};

pub(crate) struct GameFeatures {
    pub spec: &'static ModelSpec,
    /// One for each move.
    pub positions: Vec<PositionFeatures>,
}

/// The position before a move.
#[derive(Default)]
pub(crate) struct PositionFeatures {
    /// Missing where a search would not rely on the model's evaluation.
    pub inputs: Option<Box<[Input]>>,
    pub choice: Option<Choice>,
    /// In place of those two, for a convolutional network.
    pub board: Option<BoardFeatures>,
}

/// The plausible moves of a position, and the one that was played.
pub(crate) struct Choice {
    pub moves: Box<[MoveFeatures]>,
    pub played: usize,
}

/// A position as a convolutional network sees it.
pub(crate) struct BoardFeatures {
    pub cells: Box<[CellInput]>,
    /// The first so many cells are the plausible moves, and the very first was played. 0 where there was no choice.
    pub moves: usize,
}

pub(crate) fn extract_features<N: Node>(mut node: N, moves: &[N::Move], wants_policy: bool) -> GameFeatures {
    let spec = node.model_spec().expect("a game that is trained has a model");
    let (mut evaluator, mut positions) = (Evaluator::new(spec.blank()), Vec::new());
    for &mv in moves {
        positions.push(if node.proven_result().is_some() || node.is_mid_round() {
            PositionFeatures::default()
        } else if spec.is_convolutional {
            PositionFeatures { board: Some(board_features(&node, mv, &mut evaluator)), ..PositionFeatures::default() }
        } else {
            position_features(&node, mv, wants_policy, &mut evaluator)
        });
        node.play(mv);
    }
    GameFeatures { spec, positions }
}

/// The trainer's sink, which keeps each move's features in place of its score.
struct FeatureRecorder<M> {
    moves: Vec<M>,
    with_features: Vec<(M, MoveFeatures)>,
}

impl<M: MoveCode> MoveSink<M> for FeatureRecorder<M> {
    fn push(&mut self, mv: M, _: i32) {
        self.moves.push(mv);
    }

    fn push_with_features<const N: usize>(&mut self, mv: M, features: [Feature; N]) {
        self.moves.push(mv);
        self.with_features.push((mv, features.into_iter().collect()));
    }

    fn push_cells(&mut self, _: &impl Board, _: impl Fn(M) -> bool) {
        unreachable!("a convolutional network learns from whole boards");
    }
}

fn position_features<N: Node>(
    node: &N,
    mv: N::Move,
    wants_policy: bool,
    evaluator: &mut Evaluator<'_>,
) -> PositionFeatures {
    let mut features = PositionFeatures::default();
    let mut recorder = FeatureRecorder { moves: Vec::new(), with_features: Vec::new() };
    node.generate(Stage::Forcing, node.threat(), &mut recorder);
    // The quiescence search plays forcing moves out, so the evaluation need not foresee what they bring.
    if !recorder.moves.contains(&mv) {
        evaluator.evaluate(node);
        features.inputs = evaluator.take_inputs();
    }
    if wants_policy {
        node.generate(Stage::Quiet, node.threat(), &mut recorder);
        let listed = recorder.with_features;
        let played = listed.iter().position(|&(listed, _)| listed == mv).filter(|_| listed.len() > 1);
        features.choice = played.map(|played| Choice { moves: listed.into_iter().map(|mv| mv.1).collect(), played });
    }
    features
}

fn board_features<N: Node>(node: &N, mv: N::Move, evaluator: &mut Evaluator<'_>) -> BoardFeatures {
    let mut listed = Vec::new();
    node.generate(Stage::Quiet, node.threat(), &mut evaluator.list(&mut listed));
    evaluator.evaluate(node);
    let listed: HashSet<u32> = listed.iter().map(|scored| scored.code()).collect();
    let (mut cells, others): (Vec<CellInput>, Vec<_>) =
        evaluator.cells().iter().partition(|cell: &&CellInput| listed.contains(&cell.code.into()));
    let played = cells.iter().position(|cell| u32::from(cell.code) == mv.code()).filter(|_| cells.len() > 1);
    let moves = played.map_or(0, |played| {
        cells.swap(0, played);
        cells.len()
    });
    BoardFeatures { cells: [cells, others].concat().into(), moves }
}

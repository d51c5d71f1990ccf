//! A played game as the trainer sees it. The features come from the hooks that the search calls.

use rand::seq::IndexedRandom;

use crate::common::{MoveCode, Rng};
use crate::network::conv::{Board, CellInput};
use crate::network::{Evaluator, Feature, Input, ModelSpec, MoveFeatures, MoveSink};
use crate::search::{Node, Stage};

/// Follows a game, and gives the features of its positions. Moves are legal ones, as their codes.
pub(crate) trait Extractor {
    /// The model of the first position.
    fn spec(&self) -> &'static ModelSpec;

    fn play(&mut self, mv: u32);

    /// Takes back the last move played.
    fn undo(&mut self);

    fn random_move(&self, rng: &mut Rng) -> Option<u32>;

    /// The policy's features are given only beside the `best` move, and as a [`Choice`] only if one is wanted.
    fn features(&mut self, best: Option<u32>, wants_choice: bool) -> PositionFeatures;
}

#[derive(Default)]
pub(crate) struct PositionFeatures {
    /// Missing where a search would not rely on the model's evaluation.
    pub inputs: Option<Box<[Input]>>,
    pub choice: Option<Choice>,
    /// In place of those two, for a convolutional network.
    pub board: Option<BoardFeatures>,
}

/// The plausible moves of a position, and the best of them.
pub(crate) struct Choice {
    pub moves: Box<[MoveFeatures]>,
    pub best: usize,
}

/// A position as a convolutional network sees it.
pub(crate) struct BoardFeatures {
    pub cells: Box<[CellInput]>,
    /// The first so many cells are the plausible moves, and the very first is the best. 0 where there was no choice.
    pub moves: usize,
}

/// The [`Extractor`] of a game that one node can follow throughout.
pub(crate) struct NodeExtractor<N: Node> {
    node: N,
    spec: &'static ModelSpec,
    evaluator: Evaluator<'static>,
    played: Vec<(N::Move, N::Undo)>,
    recorder: FeatureRecorder<N::Move>,
}

impl<N: Node> NodeExtractor<N> {
    /// `None` if the node has no model.
    pub fn boxed(node: N) -> Option<Box<dyn Extractor>> {
        let (spec, recorder) = (node.model_spec()?, FeatureRecorder { moves: Vec::new(), features: Vec::new() });
        Some(Box::new(Self { node, spec, evaluator: Evaluator::new(spec.blank()), played: Vec::new(), recorder }))
    }

    fn counted_features(&mut self, best: Option<N::Move>, wants_choice: bool) -> PositionFeatures {
        let Self { node, evaluator, recorder, .. } = self;
        let (threat, mut features) = (node.threat(), PositionFeatures::default());
        recorder.clear();
        if best.is_some() {
            node.generate_noisy(threat, recorder);
        }
        // The quiescence search plays noisy moves out, so the evaluation need not foresee what they bring.
        if best.is_none_or(|best| !recorder.moves.contains(&best)) {
            node.evaluate(evaluator);
            features.inputs = evaluator.take_inputs();
        }
        if wants_choice && best.is_some() && self.spec.move_features > 0 {
            recorder.clear();
            node.generate(Stage::Forcing, threat, recorder);
            node.generate(Stage::Quiet, threat, recorder);
            let learned = recorder.moves.iter().zip(&recorder.features).filter(|(_, features)| !features.is_empty());
            let best = learned.clone().position(|(&mv, _)| Some(mv) == best);
            let moves: Box<[MoveFeatures]> = learned.map(|(_, features)| features.clone()).collect();
            features.choice = best.filter(|_| moves.len() > 1).map(|best| Choice { moves, best });
        }
        features
    }

    fn board_features(&mut self, best: Option<N::Move>) -> BoardFeatures {
        let Self { node, evaluator, .. } = self;
        let mut listed = Vec::new();
        node.generate(Stage::Quiet, node.threat(), &mut evaluator.list(&mut listed));
        node.evaluate(evaluator);
        listed.sort_unstable_by_key(|scored| scored.code());
        let is_listed = |cell: &&CellInput| listed.binary_search_by_key(&cell.code.into(), |mv| mv.code()).is_ok();
        let (mut cells, others): (Vec<CellInput>, Vec<_>) = evaluator.cells().iter().partition(is_listed);
        let best = cells.iter().position(|cell| Some(cell.code.into()) == best.map(MoveCode::code));
        let moves = best.filter(|_| cells.len() > 1).map_or(0, |best| {
            cells.swap(0, best);
            cells.len()
        });
        BoardFeatures { cells: [cells, others].concat().into(), moves }
    }
}

impl<N: Node> Extractor for NodeExtractor<N> {
    fn spec(&self) -> &'static ModelSpec {
        self.spec
    }

    fn play(&mut self, mv: u32) {
        let mv = N::Move::from_code(mv);
        self.played.push((mv, self.node.play(mv)));
    }

    fn undo(&mut self) {
        let (mv, undo) = self.played.pop().expect("a move was played");
        self.node.undo(mv, undo);
    }

    fn random_move(&self, rng: &mut Rng) -> Option<u32> {
        self.node.moves().choose(rng).map(|mv| mv.code())
    }

    fn features(&mut self, best: Option<u32>, wants_choice: bool) -> PositionFeatures {
        let best = best.map(N::Move::from_code);
        if self.node.proven_result().is_some() || self.node.is_mid_round() {
            PositionFeatures::default()
        } else if self.spec.is_convolutional {
            PositionFeatures { board: Some(self.board_features(best)), ..PositionFeatures::default() }
        } else {
            self.counted_features(best, wants_choice)
        }
    }
}

/// The trainer's sink, which keeps each move's features in place of its score.
struct FeatureRecorder<M> {
    moves: Vec<M>,
    /// They are empty for a move with a hand-written prior.
    features: Vec<MoveFeatures>,
}

impl<M> FeatureRecorder<M> {
    fn clear(&mut self) {
        self.moves.clear();
        self.features.clear();
    }
}

impl<M: MoveCode> MoveSink<M> for FeatureRecorder<M> {
    fn push(&mut self, mv: M, _: i32) {
        self.moves.push(mv);
        self.features.push(MoveFeatures::new());
    }

    fn push_with_features<const N: usize>(&mut self, mv: M, features: [Feature; N]) {
        self.moves.push(mv);
        self.features.push(features.into_iter().collect());
    }

    fn push_cells(&mut self, _: &impl Board, _: impl Fn(M) -> bool) {
        unreachable!("a convolutional network learns from whole boards");
    }
}

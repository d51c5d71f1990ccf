//! What a game tells the trainer about its features, so that few games teach much.

use std::collections::HashMap;

use super::{Block, Feature};

pub(crate) struct TrainingSpec {
    pub positions: Factoriser,
    pub moves: Factoriser,
    /// For each symmetry of the board, what each feature of a position turns into.
    pub mirrors: Vec<Vec<Feature>>,
    /// The points for some features in the very first games.
    pub first_guess: Vec<(Feature, f32)>,
    /// Whether a model with an NNUE has a [network for its policy](super::PolicyMlp) too.
    pub has_policy_mlp: bool,
}

impl TrainingSpec {
    pub fn new(features: usize, move_features: usize, symmetries: usize) -> Self {
        let mirrors = vec![(0..features as Feature).collect(); symmetries];
        Self {
            positions: Factoriser::none(features),
            moves: Factoriser::none(move_features),
            mirrors,
            first_guess: Vec::new(),
            has_policy_mlp: false,
        }
    }

    /// Declares what each symmetry does to a block's coordinates. Other blocks stay as they are.
    pub fn mirror<const N: usize>(&mut self, block: Block<N>, image: impl Fn(usize, [usize; N]) -> [usize; N]) {
        for (symmetry, mirror) in self.mirrors.iter_mut().enumerate() {
            for (feature, coordinates) in block.features() {
                mirror[usize::from(feature)] = block.at(image(symmetry, coordinates));
            }
        }
    }
}

/// A feature factoriser: groups of similar features share virtual features. In training, a feature's weight is a part
/// of its own plus a part for each of its factors, so a rare one starts from what its relatives have learned. A model
/// holds only the sums.
pub(crate) struct Factoriser {
    /// For each feature, its factors.
    pub factors: Vec<Vec<usize>>,
    pub factor_count: usize,
}

impl Factoriser {
    pub fn none(features: usize) -> Self {
        Self { factors: vec![Vec::new(); features], factor_count: 0 }
    }

    /// Makes a factor of the block's features that have the same key.
    pub fn share<const N: usize, const K: usize>(&mut self, block: Block<N>, key: impl Fn([usize; N]) -> [usize; K]) {
        self.group(&mut block.features().map(|(feature, coordinates)| (feature, key(coordinates).to_vec())));
    }

    fn group(&mut self, members: &mut dyn Iterator<Item = (Feature, Vec<usize>)>) {
        let mut numbers = HashMap::new();
        for (feature, key) in members {
            let next = self.factor_count + numbers.len();
            self.factors[usize::from(feature)].push(*numbers.entry(key).or_insert(next));
        }
        self.factor_count += numbers.len();
    }
}

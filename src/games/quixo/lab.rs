//! The hook for training.

use super::board::{Push, Quixo};
use crate::games::lab::Trainable;
use crate::search::learned::{GameFeatures, extract_features};

impl Trainable for Quixo {
    fn features(&self, moves: &[Push], wants_policy: bool) -> GameFeatures {
        extract_features(self.clone(), moves, wants_policy)
    }
}

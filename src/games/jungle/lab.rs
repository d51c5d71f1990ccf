//! The hook for training.

use super::board::{Jungle, Step};
use crate::games::lab::Trainable;
use crate::search::learned::{GameFeatures, extract_features};

impl Trainable for Jungle {
    fn features(&self, moves: &[Step], wants_policy: bool) -> GameFeatures {
        extract_features(self.clone(), moves, wants_policy)
    }
}

//! One question about one position.

use super::Attack;

/// Whether the attacker wins in a position.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub attack: Attack,
    pub plies: usize,
    /// Whether each move is settled before the next is tried.
    pub is_depth_first: bool,
}

impl Query {
    pub fn next(self) -> Self {
        Self { plies: self.plies - 1, ..self }
    }
}

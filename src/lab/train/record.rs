//! A game of self-play as it is stored, and what it teaches.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::PositionRequest;

/// Shares of a win are stored in these parts, and are always player 1's.
const WHOLE: f32 = 1000.0;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub game: String,
    pub rules: Map<String, Value>,
    pub position: String,
    pub moves: Vec<String>,
    /// What the search expected before each move. The first moves are random, and have no entry.
    pub expected: Vec<u16>,
    /// The indices into `expected` at which another move was played than the search's.
    pub detours: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<Aside>,
    /// The result, or what was expected where the game was cut off.
    pub outcome: u16,
}

/// A position one beginner's move off the game, such as a search meets at most of its nodes.
#[derive(Serialize, Deserialize)]
pub(super) struct Aside {
    /// How many of the game's moves come before it.
    pub after: usize,
    /// The beginner's move, and the search's reply.
    pub moves: [String; 2],
    /// What the search expected before that reply.
    pub expected: u16,
}

impl Aside {
    pub fn target(&self) -> f32 {
        f32::from(self.expected) / WHOLE
    }
}

impl Record {
    pub fn share(share: f64) -> u16 {
        (share as f32 * WHOLE).round() as u16
    }

    pub fn start(&self) -> PositionRequest {
        PositionRequest {
            rules: self.rules.clone(),
            position: Some(self.position.clone()),
            ..PositionRequest::new(&self.game)
        }
    }

    /// What each searched position should evaluate to, by TD(λ). What follows a detour says nothing of what went
    /// before it, and a certain result needs no second opinion.
    pub fn targets(&self, lambda: f32) -> Vec<f32> {
        let (mut targets, mut later) = (vec![0.0; self.expected.len()], f32::from(self.outcome) / WHOLE);
        for (index, &expected) in self.expected.iter().enumerate().rev() {
            let own = f32::from(expected) / WHOLE;
            let stands_alone = self.detours.contains(&index) || own == 0.0 || own == 1.0;
            later = if stands_alone { own } else { own + lambda * (later - own) };
            targets[index] = later;
        }
        targets
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_reaches_back_as_far_as_a_detour() {
        let (game, rules, position, moves, asides) = Default::default();
        let record = Record {
            game,
            rules,
            position,
            moves,
            expected: vec![500, 250, 500, 500],
            detours: vec![1],
            asides,
            outcome: 1000,
        };
        assert_eq!(record.targets(0.5), [0.375, 0.25, 0.625, 0.75]);
    }
}

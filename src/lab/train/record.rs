//! A game of self-play as it is stored, and what it teaches.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::common::Player;
use crate::engine::{PositionRequest, State};
use crate::lab::matches::openings::Opening;

/// Shares of a win are stored in these parts.
const WHOLE: f32 = 1000.0;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub game: String,
    pub rules: Map<String, Value>,
    pub position: String,
    pub moves: Vec<String>,
    /// What the mover expected before each move. The first moves are random, and have no entry.
    pub expected: Vec<u16>,
    /// The indices into `expected` at which another move was played than the search's.
    pub detours: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<Aside>,
    /// Each player's result, or what they expected where the game was cut off.
    pub outcomes: Vec<u16>,
}

/// A position one beginner's move off the game, such as a search meets at most of its nodes.
#[derive(Serialize, Deserialize)]
pub(super) struct Aside {
    /// How many of the game's moves come before it.
    pub after: usize,
    /// The beginner's move, and the search's reply.
    pub moves: [String; 2],
    /// What the mover expected before that reply.
    pub expected: u16,
}

impl Aside {
    pub fn target(&self) -> f32 {
        f32::from(self.expected) / WHOLE
    }
}

impl Record {
    pub fn new(Opening { start: State { game, rules, position, .. }, moves }: Opening) -> Self {
        let (expected, detours, asides, outcomes) = Default::default();
        Self { game, rules, position, moves, expected, detours, asides, outcomes }
    }

    pub fn share(share: f32) -> u16 {
        (share * WHOLE).round() as u16
    }

    pub fn start(&self) -> PositionRequest {
        PositionRequest {
            rules: self.rules.clone(),
            position: Some(self.position.clone()),
            ..PositionRequest::new(&self.game)
        }
    }

    /// What each searched position should evaluate to for its mover, by TD(λ). What follows a detour says nothing of
    /// what went before it, and a certain result needs no second opinion.
    pub fn targets(&self, movers: &[Player], lambda: f32) -> Vec<f32> {
        let mut later: Vec<f32> = self.outcomes.iter().map(|&outcome| f32::from(outcome) / WHOLE).collect();
        let mut targets = vec![0.0; self.expected.len()];
        for (index, (&expected, &mover)) in self.expected.iter().zip(movers).enumerate().rev() {
            let own = f32::from(expected) / WHOLE;
            let stands_alone = self.detours.contains(&index) || own == 0.0 || own == 1.0;
            targets[index] = if stands_alone { own } else { own + lambda * (later[mover.index()] - own) };
            revise(&mut later, mover, targets[index]);
        }
        targets
    }
}

/// Sets one player's share of a win. With two players that settles the other's too.
pub(super) fn revise(shares: &mut [f32], player: Player, share: f32) {
    if shares.len() == 2 {
        shares.fill(1.0 - share);
    }
    shares[player.index()] = share;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn targets(expected: &[u16], detours: &[usize], outcomes: &[u16]) -> Vec<f32> {
        let (game, rules, position, moves, asides) = Default::default();
        let movers: Vec<Player> = (0..expected.len()).map(|ply| Player::from_index(ply % outcomes.len())).collect();
        let (expected, detours, outcomes) = (expected.to_vec(), detours.to_vec(), outcomes.to_vec());
        Record { game, rules, position, moves, expected, detours, asides, outcomes }.targets(&movers, 0.5)
    }

    #[test]
    fn a_result_reaches_back_as_far_as_a_detour() {
        assert_eq!(targets(&[500, 750, 500, 500], &[1], &[1000, 0]), [0.375, 0.75, 0.625, 0.25]);
    }

    #[test]
    fn in_a_crowd_each_player_learns_from_their_own_later_turns() {
        assert_eq!(targets(&[500, 250, 250, 500, 500], &[4], &[1000, 0, 0]), [0.625, 0.375, 0.125, 0.75, 0.5]);
    }
}

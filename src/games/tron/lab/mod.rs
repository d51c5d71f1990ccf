//! The hooks for matches, training and benchmarks.

pub(crate) mod benchmarks;
mod starts;

use rand::seq::IndexedRandom;

use super::board::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::Direction;
use super::strategy::state::TronNode;
use crate::common::Position;
use crate::games::lab::{Openings, Trainable, random_line};
use crate::search::learned::{GameFeatures, PositionFeatures, extract_features};
use crate::search::{Node, Playable, Rng};

impl Trainable for Tron {
    fn features(&self, moves: &[Direction], wants_policy: bool) -> GameFeatures {
        if self.is_small() {
            features_in::<Small>(self, moves, wants_policy)
        } else {
            features_in::<Large>(self, moves, wants_policy)
        }
    }
}

impl Openings for Tron {
    fn random_opening(&self, plies: Option<usize>, rng: &mut Rng) -> Vec<Direction> {
        random_line(self, plies.unwrap_or(0), |game| {
            let mut safe = game.moves();
            safe.retain(|&direction| !game.is_suicidal(direction));
            safe.choose(rng).copied()
        })
    }

    fn vary_start(&self, rng: &mut Rng) -> Self {
        starts::random(self, rng)
    }

    fn has_even_territories(&self) -> Option<bool> {
        Some(starts::has_even_territories(self))
    }
}

/// A multiplayer game is judged for the searching player alone, so each of its positions needs a node of its own.
fn features_in<C: Cells>(tron: &Tron, moves: &[Direction], wants_policy: bool) -> GameFeatures {
    let node = TronNode::<C>::new(tron, tron.mover);
    if !node.is_multiplayer() {
        return extract_features(node, moves, wants_policy);
    }
    let (mut tron, mut positions) = (tron.clone(), Vec::new());
    for &mv in moves {
        let node = TronNode::<C>::new(&tron, tron.mover);
        positions.push(if node.is_multiplayer() {
            extract_features(node, &[mv], false).positions.swap_remove(0)
        } else {
            PositionFeatures::default()
        });
        tron.play(mv);
    }
    GameFeatures { positions, ..extract_features(node, &[], false) }
}

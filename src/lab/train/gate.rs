//! The match that a new model must win. It is limited by nodes, so that its result is repeatable.

use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::Training;
use crate::lab::datagen::Generator;
use crate::lab::matches::{Conditions, Entrant, Match, schedule};
use crate::network::Weights;
use crate::search::Allowance;

/// The challenger's share of the points against the best model so far, which fills all other seats.
pub(super) fn score(
    training: &Training,
    generator: &Generator<'_>,
    challenger: Arc<Weights>,
    progress: &ProgressBar,
) -> anyhow::Result<f64> {
    let (config, players) = (&training.config, training.target.players);
    let mut entrants = vec![Entrant::in_process("challenger", Vec::new(), Some(challenger))];
    entrants.resize(players, Entrant::in_process("best", Vec::new(), Some(training.best.clone())));
    let openings = (0..config.gate_games.div_ceil(players))
        .into_par_iter()
        .map(|index| generator.opening(index))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let conditions = Conditions {
        allowance: Allowance::Nodes(config.play.nodes),
        margin: Duration::ZERO,
        max_plies: config.play.max_plies,
        nodes_to_adjudicate: None,
        seed: config.seed,
    };
    let (pairings, concurrency) = (schedule(players, players, config.gate_games), rayon::current_num_threads());
    Match { entrants: &entrants, openings: &openings, pairings: &pairings, conditions, concurrency }.score(progress)
}

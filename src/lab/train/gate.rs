//! The match that a new model must win. It is limited by nodes, so that its result is repeatable.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, bail};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{Step, Training};
use crate::lab::matches::{Conditions, Entrant, GameResult, Match, Standings, schedule};
use crate::search::Allowance;
use crate::search::learned::Model;

/// The challenger's share of the points against the best model so far, which fills all other seats.
pub(super) fn score(
    training: &Training,
    round: usize,
    challenger: Arc<Model>,
    progress: &ProgressBar,
) -> anyhow::Result<f64> {
    let (config, players) = (&training.config, training.players);
    let mut entrants = vec![Entrant::with_model("challenger", challenger)];
    entrants.resize_with(players, || Entrant::with_model("best", training.best.clone()));
    let opening = |index: usize| {
        training
            .self_play()
            .opening(&config.starts[index % config.starts.len()], &mut config.rng(round, Step::Gate, index))
    };
    let openings =
        (0..config.gate_games.div_ceil(players)).into_par_iter().map(opening).collect::<anyhow::Result<Vec<_>>>()?;
    let conditions = Conditions {
        allowance: Allowance::Nodes(config.nodes),
        margin: Duration::ZERO,
        max_plies: config.max_plies,
        nodes_to_adjudicate: None,
        seed: config.seed,
    };
    let (pairings, mut standings) = (schedule(players, players, config.gate_games), Standings::new(&entrants, players));
    let concurrency = rayon::current_num_threads();
    let contest = Match { entrants: &entrants, openings: &openings, pairings: &pairings, conditions, concurrency };
    let mut forfeit = None;
    contest.play(&AtomicBool::new(false), |game| {
        if let GameResult::Forfeit(_, fault) = game.result {
            forfeit = Some(fault);
            return ControlFlow::Break(());
        }
        standings.record(&game);
        progress.inc(1);
        ControlFlow::Continue(())
    });
    if let Some(fault) = forfeit {
        bail!("a player of the match {fault}; run the command again");
    }
    Ok(standings.lead().context("no game of the match was played out")?.score)
}

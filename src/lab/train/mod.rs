//! The short loop over [`datagen`](super::datagen), [`fit`] and a match, in rounds.
//!
//! A round plays games with the best model so far, fits a new model to the latest games, and keeps it if it wins a
//! match against the best. The first round starts from a model that knows next to nothing. Every step follows from the
//! seed and leaves a file, so a run that is cut off goes on to the same result.

mod gate;
mod run_directory;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::ensure;
use indicatif::ProgressBar;
use serde::{Deserialize, Serialize};

use super::datagen::{Generator, PlayConfig, TrainingTarget};
use super::fit::{self, Figures, FitConfig, TargetMix};
use crate::common::mix;
use crate::network::{Model, Weights};
pub(crate) use run_directory::RunDirectory;

/// How to train. A later run in the same directory may go on with another config.
pub(crate) struct TrainingConfig {
    pub play: PlayConfig,
    /// The weights to start from, which may be of another size of the game.
    pub ancestor: Option<Weights>,
    /// The command that asks for this config.
    pub command: String,
    pub games: usize,
    /// How many of the latest rounds are learned from.
    pub window: usize,
    pub mix: TargetMix,
    pub epochs: usize,
    /// As [`Model::width`] gives it. By default there is a network, as wide as the best model's if that has one.
    pub width: Option<usize>,
    /// Whether a fit starts from the best model so far, and so keeps what that has learned from other games.
    pub fine_tunes: bool,
    pub gate_games: usize,
    pub seed: u64,
}

/// What a round came to. The errors and first choices are those of [`Figures`].
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub command: String,
    pub positions: usize,
    pub error: f64,
    pub held_out_error: f64,
    pub first_choices: Option<f64>,
    /// Its share of the points against the best so far.
    pub score: f64,
    pub is_kept: bool,
}

pub(crate) struct Training {
    config: TrainingConfig,
    directory: RunDirectory,
    target: TrainingTarget,
    best: Arc<Weights>,
    /// The round whose model is the best, if that was made for a build with other features.
    outdated: Option<usize>,
    /// The different commands of the rounds so far, after those of the model that it started from.
    commands: Vec<String>,
}

impl Training {
    /// The model that it starts from is kept as round 0's, and decides what the directory is for.
    pub fn new(mut config: TrainingConfig, target: TrainingTarget, directory: RunDirectory) -> anyhow::Result<Self> {
        let (spec, name) = (target.spec, target.spec.name.to_owned());
        let stored = if directory.has_weights(0) { directory.weights(0, spec)? } else { None };
        let outdated = (directory.has_weights(0) && stored.is_none() && config.ancestor.is_none()).then_some(0);
        let first = match stored.or(config.ancestor.take()) {
            Some(weights) => Weights { name, ..weights },
            None => Weights { name, made_by: Vec::new(), model: Model::first_guess(spec) },
        };
        ensure!(spec.has_features_of(&first.model), "the weights to start from have other features than {}", spec.name);
        if !directory.has_weights(0) {
            directory.save_weights(0, &first)?;
        }
        let commands = first.made_by.clone();
        Ok(Self { config, directory, target, best: Arc::new(first), outdated, commands })
    }

    /// Does what is left of a round. Rounds count from 1, and must be taken in order.
    pub fn round(&mut self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let summary = match self.directory.summary(round)? {
            Some(summary) => summary,
            None => self.run_round(round, progress)?,
        };
        self.commands.push(summary.command.clone());
        self.commands.dedup();
        if summary.is_kept {
            match self.directory.weights(round, self.target.spec)? {
                Some(weights) => (self.best, self.outdated) = (Arc::new(weights), None),
                None => self.outdated = Some(round),
            }
        }
        // A run that only looks back over earlier rounds must not replace what a later one has won.
        if self.directory.summary(round + 1)?.is_none() {
            if let Some(outdated) = self.outdated.take() {
                self.best = Arc::new(self.fit(round, progress)?.0);
                self.directory.save_weights(outdated, &self.best)?;
                self.commands.clone_from(&self.best.made_by);
            }
            self.directory.save_best(&Weights { made_by: self.commands.clone(), ..Weights::clone(&self.best) })?;
        }
        Ok(summary)
    }

    fn run_round(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let TrainingConfig { play, command, games, gate_games, .. } = &self.config;
        let generator = Generator::new(play, self.target, Some(&self.best), self.seed(round), command.clone())?;
        let existing = generator.existing_games(self.directory.games_of(round)?)?;
        begin(progress, round, "self-play", games.saturating_sub(existing.games));
        let place = (self.directory.path(), &*RunDirectory::stem(round));
        generator.generate(place, &existing, *games, &AtomicBool::new(false), |_| progress.inc(1))?;

        let (weights, Figures { positions, error, held_out_error, first_choices, .. }) = self.fit(round, progress)?;
        self.directory.save_weights(round, &weights)?;
        begin(progress, round, "match", *gate_games);
        let score = gate::score(self, &generator, Arc::new(weights), progress)?;
        let (command, is_kept) = (command.clone(), score >= 1.0 / self.target.players as f64);
        let summary = Summary { command, positions, error, held_out_error, first_choices, score, is_kept };
        self.directory.save_summary(round, &summary)?;
        Ok(summary)
    }

    fn seed(&self, round: usize) -> u64 {
        mix(self.config.seed) ^ round as u64
    }

    /// Fits a new model to the latest games up to a round's.
    fn fit(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<(Weights, Figures)> {
        let (TrainingConfig { window, mix, epochs, width, fine_tunes, .. }, spec) = (&self.config, self.target.spec);
        let mut dataset = self.directory.games_to_learn(round.saturating_sub(window - 1)..=round)?;
        dataset.retain(|run| run.model == spec.name);
        let parent = fine_tunes.then_some(&self.best.model);
        let width =
            width.or(Some(self.best.model.width()).filter(|&width| width > 0)).unwrap_or(fit::usual_width(spec));
        let seed = self.seed(round);
        let config = FitConfig { spec, width, epochs: *epochs, mix: *mix, parent, teacher: None, seed };
        begin(progress, round, "fitting", 0);
        let fitted = fit::fit(&dataset, &config, progress, &mut |_| Ok(()))?;
        let mut made_by = [&self.commands[..], std::slice::from_ref(&self.config.command)].concat();
        made_by.dedup();
        Ok((Weights { name: spec.name.to_owned(), made_by, model: fitted.model }, fitted.figures))
    }
}

fn begin(progress: &ProgressBar, round: usize, step: &str, length: usize) {
    progress.reset();
    progress.set_length(length as u64);
    progress.set_message(format!("round {round}, {step}"));
}

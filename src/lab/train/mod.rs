//! Learning from self-play, in rounds.
//!
//! A round plays games with the best model so far, fits a new model to the latest games, and keeps it if it wins a
//! match against the best. The first round starts from a model that knows next to nothing. Every step follows from the
//! seed and leaves a file, so a run that is cut off goes on to the same result.

mod conv;
mod dataset;
mod evaluation;
mod gate;
mod ordering;
mod parameters;
mod record;
mod run_directory;
mod self_play;
mod table_play;

use std::sync::Arc;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::common::mix;
use crate::engine::{self, PositionRequest, Session};
use crate::lab::endgames::Endgames;
use crate::lab::hooks;
use crate::lab::matches::openings::Opening;
use crate::search::Rng;
use crate::search::learned::{Model, ModelSpec};
use dataset::Dataset;
pub(crate) use run_directory::RunDirectory;
use self_play::SelfPlay;
use table_play::TablePlay;

/// The games that each thread plays between two writes to the disk.
const GAMES_PER_WRITE: usize = 50;

/// How to train. A later run in the same directory may go on with another config.
pub(crate) struct TrainingConfig {
    /// The rules that games are played under, in turn.
    pub starts: Vec<PositionRequest>,
    /// The model to start from, which may be of another size of the game.
    pub ancestor: Option<Model>,
    /// Tablebases to play the games, in place of the search.
    pub endgames: Option<Endgames>,
    /// How deep a problem each of their games starts with.
    pub min_plies: usize,
    /// The command that asks for this config.
    pub command: String,
    pub games: usize,
    pub nodes: u64,
    pub max_plies: usize,
    /// Whether the position after a beginner's move is searched beside each one of a game.
    pub has_asides: bool,
    /// How many of the latest rounds are learned from.
    pub window: usize,
    /// How much of a position's target is the next position's. The rest is its own search's score.
    pub lambda: f32,
    pub epochs: usize,
    pub has_network: bool,
    /// Whether a fit starts from the best model so far, and so keeps what that has learned from other games.
    pub fine_tunes: bool,
    pub gate_games: usize,
    pub seed: u64,
}

/// What a round came to.
#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub command: String,
    pub positions: usize,
    /// The root mean square error of the expected score: on the games learned from, and on the held-out ones.
    pub error: f64,
    pub held_out_error: f64,
    /// The share of held-out moves that the model ranks first.
    pub first_choices: Option<f64>,
    /// Its share of the points against the best so far.
    pub score: f64,
    pub is_kept: bool,
}

/// Each step draws from a stream of its own.
#[derive(Clone, Copy)]
enum Step {
    SelfPlay,
    Evaluation,
    Ordering,
    Gate,
}

/// What all the rules of a config share.
#[derive(Clone, Copy)]
pub(crate) struct TrainingTarget {
    pub spec: &'static ModelSpec,
    players: usize,
}

pub(crate) struct Training {
    config: TrainingConfig,
    directory: RunDirectory,
    spec: &'static ModelSpec,
    players: usize,
    best: Arc<Model>,
    /// The round whose model is the best, if that was made for a build with other features.
    outdated: Option<usize>,
    /// The different commands of the rounds so far, after those of the model that it started from.
    commands: Vec<String>,
}

impl TrainingConfig {
    pub fn target(&self) -> anyhow::Result<TrainingTarget> {
        let first = self.first_position(&self.starts[0])?;
        let (spec, players) = (hooks::model_spec(first.as_ref()).map_err(anyhow::Error::msg)?, first.players());
        ensure!(players == 2 || spec.is_multiplayer, "this game can be learned only with two players");
        for start in &self.starts[1..] {
            let session = self.first_position(start)?;
            let other = hooks::model_spec(session.as_ref()).map_err(anyhow::Error::msg)?.name;
            ensure!(other == spec.name, "these rules have two models, {} and {other}; train each by itself", spec.name);
            ensure!(session.players() == players, "these rules must all have the same number of players");
        }
        Ok(TrainingTarget { spec, players })
    }

    /// A position such as the games start from.
    fn first_position(&self, start: &PositionRequest) -> anyhow::Result<Box<dyn Session>> {
        match self.table_play() {
            Some(tables) => Ok(tables.opening(start, &mut self.rng(0, Step::SelfPlay, 0))?.session()),
            None => Ok(engine::open(start)?),
        }
    }

    fn table_play(&self) -> Option<TablePlay<'_>> {
        let Self { min_plies, max_plies, has_asides, .. } = *self;
        Some(TablePlay { endgames: self.endgames.as_ref()?, min_plies, max_plies, has_asides })
    }

    fn rng(&self, round: usize, step: Step, index: usize) -> Rng {
        Rng::seed_from_u64([round, step as usize, index].iter().fold(self.seed, |seed, &part| mix(seed) ^ part as u64))
    }
}

impl Training {
    /// The model that it starts from is kept as round 0's, and decides what the directory is for.
    pub fn new(
        mut config: TrainingConfig,
        TrainingTarget { spec, players }: TrainingTarget,
        directory: RunDirectory,
    ) -> anyhow::Result<Self> {
        let stored = if directory.has_model(0) { directory.model(0, spec)? } else { None };
        let outdated = (directory.has_model(0) && stored.is_none() && config.ancestor.is_none()).then_some(0);
        let adopt = |model| Model { name: spec.name.to_owned(), ..model };
        let first = stored.or_else(|| config.ancestor.take().map(adopt)).unwrap_or_else(|| Model::first_guess(spec));
        ensure!(spec.check(&first).is_ok(), "the weights to start from have other features than {}", spec.name);
        if !directory.has_model(0) {
            directory.save_model(0, &first)?;
        }
        let commands = first.made_by.clone();
        Ok(Self { config, directory, spec, players, best: Arc::new(first), outdated, commands })
    }

    /// Does what is left of a round. Rounds count from 1, and must be taken in order.
    pub fn round(&mut self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let summary = match self.directory.summary(round)? {
            Some(summary) => summary,
            None => {
                self.play(round, progress)?;
                let summary = self.learn(round, progress)?;
                self.directory.save_summary(round, &summary)?;
                summary
            }
        };
        self.commands.push(summary.command.clone());
        self.commands.dedup();
        if summary.is_kept {
            match self.directory.model(round, self.spec)? {
                Some(model) => (self.best, self.outdated) = (Arc::new(model), None),
                None => self.outdated = Some(round),
            }
        }
        // A run that only looks back over earlier rounds must not replace what a later one has won.
        if self.directory.summary(round + 1)?.is_none() {
            if let Some(outdated) = self.outdated.take() {
                self.best = Arc::new(self.fit(round, progress)?.0);
                self.directory.save_model(outdated, &self.best)?;
                self.commands.clone_from(&self.best.made_by);
            }
            self.directory.save_best(&Model { made_by: self.commands.clone(), ..Model::clone(&self.best) })?;
        }
        Ok(summary)
    }

    fn self_play(&self) -> SelfPlay<'_> {
        let TrainingConfig { nodes, max_plies, has_asides, .. } = self.config;
        SelfPlay { model: &self.best, nodes, max_plies, has_asides }
    }

    fn opening(&self, start: &PositionRequest, rng: &mut Rng) -> anyhow::Result<Opening> {
        match self.config.table_play() {
            Some(tables) => tables.opening(start, rng),
            None => self.self_play().opening(start, rng),
        }
    }

    fn play(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<()> {
        let (config, mut file) = (&self.config, self.directory.resume_games(round)?);
        begin(progress, round, "self-play", config.games.saturating_sub(file.games));
        while file.games < config.games {
            let batch = file.games..config.games.min(file.games + GAMES_PER_WRITE * rayon::current_num_threads());
            let play = |index: usize| {
                let start = &config.starts[index % config.starts.len()];
                let rng = &mut config.rng(round, Step::SelfPlay, index);
                let record = match config.table_play() {
                    Some(tables) => tables.play(start, rng),
                    None => self.self_play().play(start, rng),
                };
                progress.inc(1);
                record
            };
            file.append(&batch.into_par_iter().with_max_len(1).map(play).collect::<anyhow::Result<Vec<_>>>()?)?;
        }
        Ok(())
    }

    /// Fits a new model to the latest games up to a round's. The summary has no match in it yet.
    fn fit(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<(Model, Summary)> {
        let (config, training_spec) = (&self.config, (self.spec.training_spec)());
        let (mut dataset, mut latest) = (Dataset::default(), None);
        begin(progress, round, "reading", config.window.min(round));
        for earlier in (1..=round).rev().take(config.window) {
            let games = self.directory.games(earlier)?;
            dataset.add(&games, self.spec, config.lambda).with_context(|| format!("the games of round {earlier}"))?;
            latest = latest.or(Some(dataset.training.len()).filter(|&length| length > 0));
            progress.inc(1);
        }
        let Dataset { training, held_out } = &dataset;
        ensure!(training.len() > 0 && held_out.len() > 0, "too few positions to learn from; play more --games");

        begin(progress, round, "fitting", config.epochs);
        let (mut model, mut rng) = (Model::blank(self.spec), config.rng(round, Step::Evaluation, 0));
        // A network that was never fitted is all zeros, from which it could not learn.
        let parent = Some(self.best.as_ref()).filter(|best| config.fine_tunes && !best.made_by.is_empty());
        let ([error, held_out_error], first_choices) = if let Some(net) = &mut model.conv {
            *net = conv::fit(
                &training.boards,
                latest.unwrap_or(0),
                &training_spec.positions,
                config.epochs,
                parent.map(Model::conv_net),
                &mut rng,
                progress,
            );
            let errors = [training, held_out].map(|samples| conv::error(net, &samples.boards));
            (errors, conv::first_choices(net, &held_out.boards))
        } else {
            ((model.weights, model.network), model.move_weights) = rayon::join(
                || {
                    evaluation::fit(
                        &training.positions,
                        &training_spec,
                        config.epochs,
                        config.has_network,
                        parent,
                        &mut rng,
                        progress,
                    )
                },
                || {
                    ordering::fit(
                        &training.choices,
                        &training_spec.moves,
                        parent,
                        &mut config.rng(round, Step::Ordering, 0),
                    )
                },
            );
            let errors = [training, held_out].map(|samples| evaluation::error(&model, &samples.positions));
            (errors, ordering::first_choices(&model, &held_out.choices))
        };
        model.made_by = self.commands.iter().chain([&config.command]).cloned().collect();
        model.made_by.dedup();
        let (command, positions) = (config.command.clone(), training.len());
        Ok((model, Summary { command, positions, error, held_out_error, first_choices, score: 0.0, is_kept: false }))
    }

    fn learn(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let (model, summary) = self.fit(round, progress)?;
        self.directory.save_model(round, &model)?;
        begin(progress, round, "match", self.config.gate_games);
        let score = gate::score(self, round, Arc::new(model), progress)?;
        Ok(Summary { score, is_kept: score >= 1.0 / self.players as f64, ..summary })
    }
}

fn begin(progress: &ProgressBar, round: usize, step: &str, length: usize) {
    progress.reset();
    progress.set_length(length as u64);
    progress.set_message(format!("round {round}, {step}"));
}

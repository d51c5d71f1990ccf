//! Learning from self-play, in rounds.
//!
//! A round plays games with the best model so far, fits a new model to the latest games, and keeps it if it wins a
//! match against the best. The first round starts from a model that knows next to nothing. Every step follows from the seed
//! and leaves a file, so a run that is cut off goes on to the same result.

mod conv;
mod evaluation;
mod gate;
mod lessons;
mod ordering;
mod parameters;
mod record;
mod self_play;
mod workshop;

use std::sync::Arc;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use rand::SeedableRng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::mix;
use crate::search::Chance;
use crate::search::learned::{Model, Subject};
use crate::{PositionRequest, engine};
use lessons::Dataset;
use self_play::Sparring;
pub(crate) use workshop::Workshop;

/// The games that each thread plays between two writes to the disk.
const GAMES_PER_WRITE: usize = 50;

/// How to train. A later run in the same directory may go on with another plan.
pub(crate) struct Plan {
    /// The rules that games are played under, in turn.
    pub starts: Vec<PositionRequest>,
    /// The model to start from, which may be of another size of the game.
    pub ancestor: Option<Model>,
    /// The command that asks for this plan.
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

/// What all the rules of a plan share.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    pub subject: &'static Subject,
    players: usize,
}

pub(crate) struct Training {
    plan: Plan,
    workshop: Workshop,
    subject: &'static Subject,
    players: usize,
    best: Arc<Model>,
    /// The round whose model is the best, if that was made for a build with other features.
    outdated: Option<usize>,
    /// The different commands of the rounds so far.
    commands: Vec<String>,
}

impl Plan {
    pub fn course(&self) -> anyhow::Result<Course> {
        let first = engine::open(&self.starts[0])?;
        let (subject, players) = (first.subject(), first.players());
        ensure!(players == 2 || subject.is_for_crowds, "this game can be learned only with two players");
        for start in &self.starts[1..] {
            let session = engine::open(start)?;
            let other = session.subject().name;
            ensure!(
                other == subject.name,
                "these rules have two models, {} and {other}; train each by itself",
                subject.name
            );
            ensure!(session.players() == players, "these rules must all have the same number of players");
        }
        Ok(Course { subject, players })
    }

    fn chance(&self, round: usize, step: Step, index: usize) -> Chance {
        Chance::seed_from_u64(
            [round, step as usize, index].iter().fold(self.seed, |seed, &part| mix(seed) ^ part as u64),
        )
    }
}

impl Training {
    /// The model that it starts from is kept as round 0's, and decides what the directory is for.
    pub fn new(mut plan: Plan, Course { subject, players }: Course, workshop: Workshop) -> anyhow::Result<Self> {
        let stored = if workshop.has_model(0) { workshop.model(0, subject)? } else { None };
        let outdated = (workshop.has_model(0) && stored.is_none() && plan.ancestor.is_none()).then_some(0);
        let adopt = |model| Model { subject: subject.name.to_owned(), ..model };
        let first = stored.or_else(|| plan.ancestor.take().map(adopt)).unwrap_or_else(|| Model::first_guess(subject));
        ensure!(subject.check(&first).is_ok(), "the weights to start from have other features than {}", subject.name);
        if !workshop.has_model(0) {
            workshop.save_model(0, &first)?;
        }
        Ok(Self { plan, workshop, subject, players, best: Arc::new(first), outdated, commands: Vec::new() })
    }

    /// Does what is left of a round. Rounds count from 1, and must be taken in order.
    pub fn round(&mut self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let summary = match self.workshop.summary(round)? {
            Some(summary) => summary,
            None => {
                self.play(round, progress)?;
                let summary = self.learn(round, progress)?;
                self.workshop.save_summary(round, &summary)?;
                summary
            }
        };
        self.commands.push(summary.command.clone());
        self.commands.dedup();
        if summary.is_kept {
            match self.workshop.model(round, self.subject)? {
                Some(model) => (self.best, self.outdated) = (Arc::new(model), None),
                None => self.outdated = Some(round),
            }
        }
        // A run that only looks back over earlier rounds must not replace what a later one has won.
        if self.workshop.summary(round + 1)?.is_none() {
            if let Some(outdated) = self.outdated.take() {
                self.best = Arc::new(self.fit(round, progress)?.0);
                self.workshop.save_model(outdated, &self.best)?;
                self.commands.clone_from(&self.best.made_by);
            }
            self.workshop.save_best(&Model { made_by: self.commands.clone(), ..Model::clone(&self.best) })?;
        }
        Ok(summary)
    }

    fn sparring(&self) -> Sparring<'_> {
        let Plan { nodes, max_plies, has_asides, .. } = self.plan;
        Sparring { model: &self.best, nodes, max_plies, has_asides }
    }

    fn play(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<()> {
        let (plan, mut file) = (&self.plan, self.workshop.resume_games(round)?);
        begin(progress, round, "self-play", plan.games.saturating_sub(file.games));
        while file.games < plan.games {
            let batch = file.games..plan.games.min(file.games + GAMES_PER_WRITE * rayon::current_num_threads());
            let play = |index: usize| {
                let start = &plan.starts[index % plan.starts.len()];
                let record = self.sparring().play(start, &mut plan.chance(round, Step::SelfPlay, index));
                progress.inc(1);
                record
            };
            file.append(&batch.into_par_iter().with_max_len(1).map(play).collect::<anyhow::Result<Vec<_>>>()?)?;
        }
        Ok(())
    }

    /// Fits a new model to the latest games up to a round's. The summary has no match in it yet.
    fn fit(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<(Model, Summary)> {
        let (plan, syllabus) = (&self.plan, (self.subject.syllabus)());
        let (mut dataset, mut latest) = (Dataset::default(), None);
        begin(progress, round, "reading", plan.window.min(round));
        for earlier in (1..=round).rev().take(plan.window) {
            let games = self.workshop.games(earlier)?;
            dataset.add(&games, self.subject, plan.lambda).with_context(|| format!("the games of round {earlier}"))?;
            latest = latest.or(Some(dataset.training.len()).filter(|&length| length > 0));
            progress.inc(1);
        }
        let Dataset { training, held_out } = &dataset;
        ensure!(training.len() > 0 && held_out.len() > 0, "too few positions to learn from; play more --games");

        begin(progress, round, "fitting", plan.epochs);
        let (mut model, mut chance) = (Model::blank(self.subject), plan.chance(round, Step::Evaluation, 0));
        let ([error, held_out_error], first_choices) = if let Some(net) = &mut model.conv {
            *net = conv::fit(
                &training.boards,
                latest.unwrap_or(0),
                &syllabus.positions,
                plan.epochs,
                &mut chance,
                progress,
            );
            let errors = [training, held_out].map(|lessons| conv::error(net, &lessons.boards));
            (errors, conv::first_choices(net, &held_out.boards))
        } else {
            ((model.weights, model.network), model.move_weights) = rayon::join(
                || {
                    evaluation::fit(
                        &training.positions,
                        &syllabus,
                        plan.epochs,
                        plan.has_network,
                        &mut chance,
                        progress,
                    )
                },
                || ordering::fit(&training.choices, &syllabus.moves, &mut plan.chance(round, Step::Ordering, 0)),
            );
            let errors = [training, held_out].map(|lessons| evaluation::error(&model, &lessons.positions));
            (errors, ordering::first_choices(&model, &held_out.choices))
        };
        model.made_by = self.commands.iter().chain([&plan.command]).cloned().collect();
        model.made_by.dedup();
        let (command, positions) = (plan.command.clone(), training.len());
        Ok((model, Summary { command, positions, error, held_out_error, first_choices, score: 0.0, is_kept: false }))
    }

    fn learn(&self, round: usize, progress: &ProgressBar) -> anyhow::Result<Summary> {
        let (model, summary) = self.fit(round, progress)?;
        self.workshop.save_model(round, &model)?;
        begin(progress, round, "match", self.plan.gate_games);
        let score = gate::score(self, round, Arc::new(model), progress)?;
        Ok(Summary { score, is_kept: score >= 1.0 / self.players as f64, ..summary })
    }
}

fn begin(progress: &ProgressBar, round: usize, step: &str, length: usize) {
    progress.reset();
    progress.set_length(length as u64);
    progress.set_message(format!("round {round}, {step}"));
}

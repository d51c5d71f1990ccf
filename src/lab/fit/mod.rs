//! Fits a model to a [dataset](super::dataset).
//!
//! The data ([`corpus`], [`samples`]), the networks ([`value_net`], [`policy_net`], [`conv_net`]) and the training loop
//! ([`network`]) know little of each other. The result follows from the games and the seed, on any number of threads.

mod conv_net;
mod convolution;
mod corpus;
mod inference;
mod layers;
mod loss;
mod math;
mod measure;
mod network;
mod parameters;
mod policy_net;
mod samples;
mod student;
mod targets;
#[cfg(test)]
mod tests;
mod value_net;

use anyhow::ensure;
use indicatif::ProgressBar;
use rand::SeedableRng;

use super::dataset::Dataset;
use crate::common::Rng;
use crate::network::{CHANNELS, Model, ModelSpec};
use corpus::{Corpus, PackedGame, count_positions};
use network::Schedule;
use parameters::Step;
use samples::{Sampler, chunks};
use student::Student;
pub(crate) use targets::TargetMix;

/// More positions need less weight decay. Up to this many get all of it.
const POSITIONS_AT_FULL_DECAY: f32 = 600_000.0;
/// A teacher's targets have no noise to learn by heart.
const DECAY_UNDER_A_TEACHER: f32 = 0.2;
/// A position's moves take many times as long to learn as its value, so each epoch draws at most about so many.
const MOST_CHOICES: f64 = 3_000_000.0;
const USUAL_NNUE_WIDTH: usize = 64;
const TOO_FEW: &str = "too few positions to learn from; play more --games";

pub(crate) struct FitConfig<'a> {
    pub spec: &'static ModelSpec,
    /// As [`Model::width`] gives it.
    pub width: usize,
    pub epochs: usize,
    pub mix: TargetMix,
    /// The model to fine-tune. If it has another shape, the new one first learns its evaluations.
    pub parent: Option<&'a Model>,
    /// Its evaluations replace the games' targets.
    pub teacher: Option<&'a Model>,
    pub seed: u64,
}

/// How a model stands after an epoch.
#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub epoch: usize,
    /// Whether its targets were a teacher's evaluations.
    pub is_distilling: bool,
    /// Those that it learns from.
    pub positions: usize,
    /// The root mean square error of the expected score: on the games learned from, and on the held-out ones.
    pub error: f64,
    pub held_out_error: f64,
    /// The share of held-out best moves that the model ranks first.
    pub first_choices: Option<f64>,
}

pub(crate) struct Fitted {
    pub model: Model,
    pub figures: Figures,
    /// The commands that played its games.
    pub games_made_by: Vec<String>,
}

/// The width of a new network for this model.
pub(crate) fn usual_width(spec: &ModelSpec) -> usize {
    if spec.is_convolutional { CHANNELS } else { USUAL_NNUE_WIDTH }
}

type EpochCallback<'a> = &'a mut dyn FnMut(Figures) -> anyhow::Result<()>;

/// All the dataset's games must be for the config's model.
pub(crate) fn fit(
    dataset: &Dataset,
    config: &FitConfig<'_>,
    progress: &ProgressBar,
    on_epoch: EpochCallback<'_>,
) -> anyhow::Result<Fitted> {
    progress.reset();
    progress.unset_length();
    let corpus = Corpus::load(dataset, config.spec, config.mix, progress)?;
    ensure!(!corpus.training.is_empty() && !corpus.held_out.is_empty(), TOO_FEW);
    // A network that was never fitted is all zeros, from which it could not learn.
    let parent = config.parent.filter(|&parent| *parent != Model::blank(config.spec));
    let mut reshaped = None;
    if let Some(teacher) = parent.filter(|parent| ![0, config.width].contains(&parent.width())) {
        let linear = teacher.nnue().map(|_| Model::Linear(teacher.linear().clone()));
        let first = FitConfig { parent: linear.as_ref(), teacher: Some(teacher), ..*config };
        reshaped = Some(run_epochs(&corpus, &first, progress, on_epoch)?.0);
    }
    let config = FitConfig { parent: reshaped.as_ref().or(parent), ..*config };
    let (model, figures) = run_epochs(&corpus, &config, progress, on_epoch)?;
    Ok(Fitted { model, figures, games_made_by: corpus.made_by() })
}

fn run_epochs(
    corpus: &Corpus,
    config: &FitConfig<'_>,
    progress: &ProgressBar,
    on_epoch: EpochCallback<'_>,
) -> anyhow::Result<(Model, Figures)> {
    let FitConfig { spec, width, epochs, parent, teacher, seed, .. } = *config;
    let (training_spec, rng) = ((spec.training_spec)(), &mut Rng::seed_from_u64(seed));
    let sampler = Sampler { corpus, mirrors: &training_spec.mirrors, teacher, choice_share: 1.0 };
    let mut probe = |games: &[PackedGame]| sampler.sample(&chunks(games, rng)[0], rng);
    let (seen, held_out) = (probe(&corpus.training), probe(&corpus.held_out));
    ensure!(seen.has_targets() && held_out.has_targets(), TOO_FEW);
    let mut student = Student::new(spec, &training_spec, width, &seen, rng);
    if let Some(parent) = parent {
        student.inherit(parent);
    }
    let positions = count_positions(&corpus.training);
    let sampler = Sampler { choice_share: (MOST_CHOICES / positions as f64).min(1.0), ..sampler };
    let decay_scale =
        (POSITIONS_AT_FULL_DECAY / positions as f32).min(1.0) * teacher.map_or(1.0, |_| DECAY_UNDER_A_TEACHER);
    let peak = Step { learning_rate: student.learning_rate(parent.is_some()), decay_scale };
    progress.reset();
    progress.set_length((epochs * positions) as u64);
    let mut epoch = 0;
    loop {
        epoch += 1;
        let chunks = chunks(&corpus.training, rng);
        let done = |chunk: usize| ((epoch - 1) * chunks.len() + chunk) as f32 / (epochs * chunks.len()) as f32;
        for (index, chunk) in chunks.iter().enumerate() {
            let schedule = Schedule { peak, positions, progress: done(index)..done(index + 1) };
            student.learn(&sampler.sample(chunk, rng), &schedule);
            progress.set_position((done(index + 1) * (epochs * positions) as f32) as u64);
        }
        let model = student.quantise(spec)?;
        Student::new(spec, &training_spec, width, &seen, &mut Rng::seed_from_u64(0)).check_sums(&model, &held_out)?;
        let (error, held_out_error) = (measure::error(&model, &seen), measure::error(&model, &held_out));
        let first_choices = measure::first_choices(&model, &held_out);
        let figures =
            Figures { epoch, is_distilling: teacher.is_some(), positions, error, held_out_error, first_choices };
        on_epoch(figures)?;
        if epoch == epochs {
            return Ok((model, figures));
        }
    }
}

//! Judges a quantised model.

use super::inference::Inference;
use super::samples::Samples;
use crate::network::conv::Activations;
use crate::network::{Model, MoveFeatures};

pub(super) fn root_mean_square(errors: &[f32]) -> f64 {
    (errors.iter().map(|&error| f64::from(error).powi(2)).sum::<f64>() / errors.len() as f64).sqrt()
}

/// The root mean square error of a model's expected scores.
pub(super) fn error(model: &Model, samples: &Samples) -> f64 {
    let (mut inference, mut errors) = (Inference::new(model), Vec::new());
    errors.extend(samples.values.iter().map(|sample| inference.of_inputs(&sample.inputs) - sample.target));
    errors.extend(samples.boards.iter().map(|sample| inference.of_board(&sample.board.cells) - sample.target));
    root_mean_square(&errors)
}

/// The share of the choices in which a model ranks the best move above all others.
pub(super) fn first_choices(model: &Model, samples: &Samples) -> Option<f64> {
    let is_first = |logits: &[i32], best: usize| logits.iter().filter(|&&logit| logit >= logits[best]).count() == 1;
    let (policy, mut activations, mut outcomes) = (model.policy(), Activations::new(), Vec::new());
    for choice in &samples.choices {
        let logit = |mv: &MoveFeatures| policy.logit(mv);
        outcomes.push(is_first(&choice.moves.iter().map(logit).collect::<Vec<_>>(), choice.best));
    }
    for board in samples.boards.iter().map(|sample| &sample.board).filter(|board| board.moves > 0) {
        let mut logits = Vec::new();
        activations.policy(model.conv_net(), &&board.cells[..], |_| true, |_, logit| logits.push(logit));
        outcomes.push(is_first(&logits[..board.moves], 0));
    }
    (!outcomes.is_empty()).then(|| outcomes.iter().filter(|&&is_first| is_first).count() as f64 / outcomes.len() as f64)
}

//! Fits the move ordering: a softmax over each position's moves, towards the one that the search chose.

use rand::seq::SliceRandom;

use super::parameters::{Parameters, dequantise, quantise, schedule};
use crate::search::Rng;
use crate::search::learned::{Choice, Factoriser, Model, MoveFeatures, POLICY_SCALE};

const EPOCHS: usize = 3;
const BATCH: usize = 128;
const RATE: f32 = 0.015;

pub(super) fn fit(choices: &[Choice], factoriser: &Factoriser, parent: Option<&Model>, rng: &mut Rng) -> Vec<i16> {
    let (mut weights, mut order) = (Parameters::<1>::new(factoriser), choices.iter().collect::<Vec<_>>());
    if let Some(parent) = parent {
        weights.inherit(parent.move_weights.iter().map(|&weight| dequantise([weight], POLICY_SCALE)));
    }
    let (batch_size, mut odds) = ((choices.len() / 200).clamp(8, BATCH), Vec::new());
    let batches = choices.len().div_ceil(batch_size);
    for epoch in 0..EPOCHS {
        order.shuffle(rng);
        for (index, batch) in order.chunks(batch_size).enumerate() {
            for choice in batch {
                odds.clear();
                odds.extend(
                    choice.moves.iter().map(|mv| mv.iter().map(|&feature| weights.row(feature)[0]).sum::<f32>().exp()),
                );
                let total: f32 = odds.iter().sum();
                for (place, (mv, odds)) in choice.moves.iter().zip(&odds).enumerate() {
                    let error = odds / total - f32::from(place == choice.played);
                    mv.iter().for_each(|&feature| weights.gradient(feature, &[error], 1.0));
                }
            }
            weights.step(RATE * schedule((epoch * batches + index) as f32 / (EPOCHS * batches) as f32));
        }
    }
    (0..factoriser.factors.len()).map(|feature| quantise(weights.sum_of_parts(feature)[0], POLICY_SCALE)).collect()
}

/// The share of the choices in which the model ranks the played move above all others.
pub(super) fn first_choices(model: &Model, choices: &[Choice]) -> Option<f64> {
    let rank =
        |mv: &MoveFeatures| mv.iter().map(|&feature| i32::from(model.move_weights[usize::from(feature)])).sum::<i32>();
    let is_first =
        |choice: &&Choice| choice.moves.iter().filter(|mv| rank(mv) >= rank(&choice.moves[choice.played])).count() == 1;
    (!choices.is_empty()).then(|| choices.iter().filter(is_first).count() as f64 / choices.len() as f64)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_move_that_is_chosen_three_times_as_often_is_ranked_by_those_odds() {
        let choice = |index: usize| Choice {
            moves: [0, 1].map(|feature| [feature].into_iter().collect()).into(),
            played: usize::from(!index.is_multiple_of(4)),
        };
        let weights =
            fit(&(0..4_000).map(choice).collect::<Vec<_>>(), &Factoriser::none(2), None, &mut Rng::seed_from_u64(1));
        let lead = f32::from(weights[1] - weights[0]) / POLICY_SCALE as f32;
        assert!((lead - 3_f32.ln()).abs() < 0.15, "{lead}");
    }
}

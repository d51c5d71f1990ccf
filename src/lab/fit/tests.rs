use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::conv_net::ConvLayers;
use super::loss::sigmoid;
use super::network::{Network, Schedule};
use super::parameters::Step;
use super::policy_net::PolicyNet;
use super::samples::{BoardSample, Samples, ValueSample};
use super::student::Student;
use super::value_net::ValueNet;
use super::*;
use crate::games::lab::{BoardFeatures, Choice};
use crate::network::conv::CellInput;
use crate::network::{Block, Factoriser, Feature, Input, TrainingSpec};

const FEATURES: usize = 13;
static SPARSE: ModelSpec = ModelSpec::new("sparse", [FEATURES; 2], training_spec, &[]);
static CONV: ModelSpec = ModelSpec::new("conv", [FEATURES, 0], training_spec, &[]).convolutional();

fn factoriser() -> Factoriser {
    let mut factoriser = Factoriser::none(FEATURES);
    factoriser.share(Block::first([2, 2]).then([2, 4]), |[row, _]| [row]);
    factoriser
}

fn training_spec() -> TrainingSpec {
    let (positions, moves) = (factoriser(), factoriser());
    TrainingSpec { positions, moves, has_policy_mlp: true, ..TrainingSpec::new(FEATURES, FEATURES, 1) }
}

fn feature(rng: &mut Rng) -> Feature {
    rng.random_range(1..FEATURES as Feature)
}

/// Compares each matrix's gradient with finite differences of the loss, in the weights that matter most and in others.
fn check_gradients<N: Network>(mut network: N, sample: &N::Sample, rng: &mut Rng) {
    const NUDGE: f32 = 1e-3;
    // Weights that start at zero would hide the gradients that pass through them.
    for parameters in network.parameters() {
        parameters.weights_mut().iter_mut().for_each(|weight| *weight += rng.random_range(-0.1..0.1));
    }
    let mut loss_and_gradients = |matrix: usize, index: usize, nudge: f32| {
        let weight = network.parameters()[matrix].weights_mut()[index];
        network.parameters()[matrix].weights_mut()[index] = weight + nudge;
        let loss = network.backpropagate(sample);
        network.parameters()[matrix].weights_mut()[index] = weight;
        let matrices = network.parameters().into_iter().map(|matrix| (matrix.name(), matrix.take_gradients()));
        (loss, matrices.collect::<Vec<_>>())
    };
    let (loss, matrices) = loss_and_gradients(0, 0, 0.0);
    for (matrix, (name, gradients)) in matrices.iter().enumerate() {
        let mut indices: Vec<usize> = (0..gradients.len()).collect();
        indices.sort_by(|&left, &right| gradients[right].abs().total_cmp(&gradients[left].abs()));
        let largest = gradients[indices[0]].abs();
        assert!(largest > 0.01, "{name} has no gradient to check");
        indices[6..].shuffle(rng);
        for &index in indices.iter().take(16) {
            let [below, above] =
                [-NUDGE, NUDGE].map(|nudge| (loss_and_gradients(matrix, index, nudge).0 - loss) / nudge);
            // The two slopes differ where a rectifier bends within the nudge, and the gradient lies between them.
            let slack = 0.01 * largest + 1e-3;
            let is_between = (below.min(above) - slack..=below.max(above) + slack).contains(&gradients[index]);
            assert!(is_between, "{name}, weight {index}: {} for slopes of {below} and {above}", gradients[index]);
        }
    }
}

#[test]
fn the_value_network_s_gradients_equal_finite_differences() {
    for width in [0, 32, 96] {
        let rng = &mut Rng::seed_from_u64(width as u64);
        let inputs = [1, 1, 2, -1, 3].map(|count| Input::new(feature(rng), count)).into();
        let samples = [ValueSample { inputs, target: 0.95 }];
        check_gradients(ValueNet::new(&factoriser(), width, &samples, rng), &samples[0], rng);
    }
}

#[test]
fn the_policy_s_gradients_equal_finite_differences() {
    for has_mlp in [false, true] {
        let rng = &mut Rng::seed_from_u64(1);
        let moves = (0..5).map(|_| (0..3).map(|_| feature(rng)).collect()).collect();
        check_gradients(PolicyNet::new(&factoriser(), has_mlp, rng), &Choice { moves, best: 2 }, rng);
    }
}

#[test]
fn the_convolutional_network_s_gradients_equal_finite_differences() {
    for width in [32, 64] {
        let rng = &mut Rng::seed_from_u64(width as u64);
        let cell = |code| CellInput { code, features: [(); 3].map(|()| feature(rng)), lines: [0, 1, 17, 0] };
        let mut cells = [0, 1, 2, 4, 32, 33, 66, 96, 99].map(cell).to_vec();
        // Two lone cells with the same features tie for some maxima.
        cells.extend([500, 700].map(|code| CellInput { code, ..cells[0] }));
        let sample = BoardSample { board: BoardFeatures { cells: cells.into(), moves: 6 }, target: 0.02 };
        check_gradients(ConvLayers::new(&factoriser(), width, rng), &sample, rng);
    }
}

fn student(spec: &ModelSpec, width: usize, samples: &Samples) -> Student {
    Student::new(spec, &training_spec(), width, samples, &mut Rng::seed_from_u64(1))
}

fn fitted(spec: &ModelSpec, width: usize, samples: &Samples, epochs: usize) -> Model {
    let mut student = student(spec, width, samples);
    let peak = Step { learning_rate: student.learning_rate(false), decay_scale: 1.0 };
    for epoch in 0..epochs {
        let progress = epoch as f32 / epochs as f32..(epoch + 1) as f32 / epochs as f32;
        student.learn(samples, &Schedule { peak, positions: 0, progress });
    }
    student.quantise(spec).unwrap()
}

/// Two features that may each be present.
fn two_features(target: impl Fn([i32; 2]) -> f32) -> Samples {
    let sample = |index: i32| {
        let counts = [index % 2, index / 2 % 2];
        ValueSample { inputs: [Input::new(1, counts[0]), Input::new(2, counts[1])].into(), target: target(counts) }
    };
    Samples { values: (0..3_200).map(sample).collect(), ..Samples::default() }
}

/// Every board has the same four cells, so only where they lie can tell the boards apart.
fn marked_cells() -> Samples {
    let mut rng = Rng::seed_from_u64(1);
    let sample = |_| {
        let cell = |code: u16, feature| CellInput { code, features: [feature, 0, 0], lines: [0; 4] };
        let (marked, is_near) = (32 * 10 + rng.random_range(5..20), rng.random());
        let cells = [cell(marked + if is_near { 32 } else { 34 }, 1), cell(0, 1), cell(25, 1), cell(marked, 2)].into();
        BoardSample {
            board: BoardFeatures { cells, moves: 3 * usize::from(is_near) },
            target: if is_near { 0.8 } else { 0.3 },
        }
    };
    Samples { boards: (0..1_600).map(sample).collect(), ..Samples::default() }
}

#[test]
fn linear_weights_learn_a_sum_and_only_a_network_learns_an_exclusive_or() {
    let error = |width, samples: &Samples| measure::error(&fitted(&SPARSE, width, samples, 10), samples);
    assert!(error(0, &two_features(|[first, second]| sigmoid(0.4 * first as f32 - 0.3 * second as f32))) < 0.01);
    let exclusive_or = two_features(|[first, second]| if first == second { 0.2 } else { 0.8 });
    assert!(error(0, &exclusive_or) > 0.29);
    assert!(error(32, &exclusive_or) < 0.03);
    assert!(error(96, &exclusive_or) < 0.03);
}

#[test]
fn a_move_that_is_best_three_times_as_often_is_ranked_by_those_odds() {
    let choice = |index: usize| Choice {
        moves: [0, 1].map(|feature| [feature].into_iter().collect()).into(),
        best: usize::from(!index.is_multiple_of(4)),
    };
    let samples = Samples { choices: (0..4_000).map(choice).collect(), ..Samples::default() };
    let model = fitted(&SPARSE, 0, &samples, 3);
    let lead = f32::from(model.linear().policy[1] - model.linear().policy[0]) / 1000.0;
    assert!((lead - 3_f32.ln()).abs() < 0.15, "{lead}");
    assert_eq!(measure::first_choices(&model, &samples), Some(0.75));
}

#[test]
fn only_a_policy_network_learns_that_a_move_is_best_by_a_pair_of_features() {
    let pairs: [[Feature; 2]; 4] = [[5, 9], [6, 10], [5, 10], [6, 9]];
    let choice = |index: usize| Choice {
        moves: [pairs[index % 4 / 3], pairs[2], pairs[3]].map(|pair| pair.into_iter().collect()).into(),
        best: 0,
    };
    let samples = Samples { choices: (0..4_000).map(choice).collect(), ..two_features(|_| 0.5) };
    let first_choices = |width| measure::first_choices(&fitted(&SPARSE, width, &samples, 3), &samples).unwrap();
    assert!(first_choices(0) <= 0.75);
    assert_eq!(first_choices(32), 1.0);
}

#[test]
fn a_convolution_learns_which_cell_is_next_to_a_marked_one_and_what_that_is_worth() {
    let samples = marked_cells();
    for width in [32, 64] {
        let model = fitted(&CONV, width, &samples, 2);
        assert!(measure::error(&model, &samples) < 0.03, "{}", measure::error(&model, &samples));
        assert_eq!(measure::first_choices(&model, &samples), Some(1.0));
    }
}

#[test]
fn a_student_that_has_learned_nothing_equals_its_parent() {
    for (spec, samples) in [(&SPARSE, two_features(|[first, _]| first as f32)), (&CONV, marked_cells())] {
        let (parent, mut child) = (fitted(spec, 64, &samples, 1), student(spec, 64, &samples));
        child.inherit(&parent);
        assert!(child.quantise(spec).unwrap() == parent);
    }
}

#[test]
fn quantisation_fails_where_a_weight_or_a_sum_saturates() {
    let samples = two_features(|_| 0.5);
    let fault = |weight: f32| {
        let mut learner = student(&SPARSE, 32, &samples);
        let Student::Sparse(value, _) = &mut learner else { unreachable!() };
        value.parameters()[2].weights_mut().fill(1.0);
        value.parameters()[4].weights_mut().fill(weight);
        let model = learner.quantise(&SPARSE);
        let checked = model.and_then(|model| student(&SPARSE, 32, &samples).check_sums(&model, &samples));
        checked.err().map(|fault| fault.to_string())
    };
    assert_eq!(fault(0.01), None);
    for weight in [40.0, f32::NAN] {
        assert!(fault(weight).unwrap().contains("weights of the first layer do not fit"));
    }
    assert!(fault(12.0).unwrap().contains("sums overflow"));
}

use rand::{RngExt, SeedableRng};

use super::kernel::Kernel;
use super::*;
use crate::search::Rng;

const FEATURES: usize = 300;

/// Its second layer has weights of every size, up to the largest.
fn random_model(seed: u64) -> Model {
    let mut rng = Rng::seed_from_u64(seed);
    let mut noise = |size: i16| rng.random_range(-size..=size);
    let rows: Vec<[i16; HIDDEN]> = (0..FEATURES).map(|_| std::array::from_fn(|_| noise(200))).collect();
    let weights = std::array::from_fn(|unit| std::array::from_fn(|_| noise(i16::MAX >> (unit % 10))));
    let [biases, outputs] = [ONE, i16::MAX].map(|size| std::array::from_fn(|_| noise(size)));
    Model {
        name: "noise".into(),
        made_by: vec!["a\ncommand".into()],
        weights: (0..FEATURES).map(|_| noise(500)).collect(),
        move_weights: (0..7).map(|_| noise(i16::MAX)).collect(),
        network: Some(Nnue::new(rows.into_iter(), &weights, biases, outputs)),
        conv: None,
    }
}

fn value(evaluator: &mut Evaluator<'_>, side: usize, slots: &[(Feature, i32)]) -> i32 {
    let mut writer = evaluator.describe(side);
    slots.iter().for_each(|&(feature, count)| writer.count(feature, count));
    writer.value()
}

#[test]
fn updates_on_the_best_kernel_equal_a_fresh_portable_sum() {
    let (model, mut rng) = (random_model(1), Rng::seed_from_u64(2));
    let (mut evaluator, mut slots) = (Evaluator::new(&model), Vec::new());
    let mut values = std::collections::HashSet::new();
    for step in 0..300 {
        slots.resize(rng.random_range(5..20), (1, 1));
        // Now and then a count is so large that the sums wrap.
        let largest = if step % 50 == 49 { 3_000 } else { 2 };
        slots[rng.random_range(0..5)] =
            (rng.random_range(1..FEATURES as Feature), rng.random_range(-largest..=largest));
        let fresh = value(&mut Evaluator::with_kernel(&model, Kernel::Portable), 0, &slots);
        assert_eq!(value(&mut evaluator, rng.random_range(0..2), &slots), fresh, "step {step}");
        values.insert(fresh);
    }
    assert!(values.len() > 200);
}

#[test]
fn a_small_model_gives_the_value_worked_out_by_hand() {
    let (mut rows, mut weights, mut outputs) = (vec![[0; HIDDEN]; FEATURES], [[0; HIDDEN]; SECOND], [0; SECOND]);
    // Three of feature 1 make the hidden units 0.75, 3 and -3, which are clipped to 0.75, 1 and 0.
    rows[1][..3].copy_from_slice(&[ONE / 4, ONE, -ONE]);
    // The second layer's unit is 0.25 + 0.75 - 0.5 + 0, and is worth 100 points.
    weights[9][..3].copy_from_slice(&[ONE, -ONE / 2, ONE]);
    outputs[9] = 100 * UNITS_PER_POINT as i16;
    let network = Some(Nnue::new(rows.into_iter(), &weights, [ONE / 4; SECOND], outputs));
    let model = Model { weights: vec![2 * UNITS_PER_POINT as i16; FEATURES], network, ..random_model(1) };
    assert_eq!(value(&mut Evaluator::new(&model), 0, &[(1, 3)]), 50 + 2 * 3 + 2);
}

#[test]
fn a_file_gives_back_the_model_or_says_what_is_wrong() {
    let model = random_model(3);
    let linear = Model { network: None, ..model.clone() };
    assert_eq!(Model::from_bytes(&linear.to_bytes()), Ok(linear));
    let conv = Some(conv::ConvNet::from_numbers(FEATURES, &model.weights.repeat(200)));
    let convolutional = Model { conv, ..model.clone() };
    assert_eq!(Model::from_bytes(&convolutional.to_bytes()), Ok(convolutional));
    let mut bytes = model.to_bytes();
    assert_eq!(Model::from_bytes(&bytes), Ok(model));
    assert!(Model::from_bytes(&bytes[..bytes.len() - 2]).unwrap_err().contains("cut short"));
    *bytes.last_mut().unwrap() ^= 1;
    assert!(Model::from_bytes(&bytes).unwrap_err().contains("damaged"));
    assert!(Model::from_bytes(b"{}\n").unwrap_err().contains("not a file of weights"));
}

#[test]
fn unused_features_take_almost_no_room_in_a_file() {
    let mut model = Model { move_weights: vec![0; 50_000], network: None, ..random_model(4) };
    model.move_weights[..5].copy_from_slice(&[0, 1, 0, 0, 2]);
    assert!(model.to_bytes().len() < 2 * FEATURES + 200);
    assert_eq!(Model::from_bytes(&model.to_bytes()), Ok(model));
}

#[test]
fn blocks_follow_each_other_and_clamp_their_coordinates() {
    let (first, second) = (Block::first([2, 3]), Block::first([2, 3]).then([4]));
    assert_eq!([first.at([0, 0]), first.at([1, 0]), first.at([9, 9]), second.at([0])], [1, 4, 6, 7]);
    assert!(first.features().all(|(feature, coordinates)| first.at(coordinates) == feature));
}

#[test]
fn the_embedded_weights_name_their_commands_and_fit_in_six_megabytes() {
    let mut total = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap() {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        let model = Model::from_bytes(&bytes).unwrap();
        assert!(model.made_by[0].starts_with("bestmove train --game "), "{}", model.name);
        total += bytes.len();
    }
    assert!((1..=6_000_000).contains(&total), "{total}");
}

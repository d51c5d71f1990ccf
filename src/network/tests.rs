use rand::{RngExt, SeedableRng};

use super::conv::ConvNet;
use super::nnue::{ONE, SECOND};
use super::*;
use crate::common::Rng;
use crate::cpu::InstructionSet;

const FEATURES: usize = 300;

fn noise(length: usize, size: i16, rng: &mut Rng) -> Vec<i16> {
    (0..length).map(|_| rng.random_range(-size..=size)).collect()
}

fn random_linear(rng: &mut Rng) -> Linear {
    Linear { values: noise(FEATURES, 500, rng), policy: noise(7, i16::MAX, rng) }
}

/// Its second layer has weights of every size, up to the largest.
fn random_nnue(width: usize, rng: &mut Rng) -> Model {
    let mut numbers = [noise(SECOND, ONE, rng), noise(SECOND, i16::MAX, rng)].concat();
    numbers.extend((0..SECOND).flat_map(|unit| noise(width, i16::MAX >> (unit % 10), rng)));
    numbers.extend(noise(FEATURES * width, 200, rng));
    let mlp = PolicyMlp::from_numbers(&noise(PolicyMlp::length(7), 500, rng));
    Model::Nnue(random_linear(rng), Nnue::from_numbers(width, &numbers), Some(mlp))
}

fn in_file(model: Model) -> Weights {
    Weights { name: "noise".into(), made_by: vec!["a\ncommand".into()], model }
}

fn value(evaluator: &mut Evaluator<'_>, side: usize, slots: &[(Feature, i32)]) -> i32 {
    let mut writer = evaluator.describe(side);
    slots.iter().for_each(|&(feature, count)| writer.count(feature, count));
    writer.value()
}

#[test]
fn at_every_width_updates_on_each_instruction_set_equal_a_fresh_portable_sum() {
    let mut rng = Rng::seed_from_u64(2);
    for (width, instructions) in
        [32, 64, 128, 224].into_iter().flat_map(|width| InstructionSet::all().map(move |set| (width, set)))
    {
        let model = random_nnue(width, &mut rng);
        let (mut evaluator, mut slots) = (Evaluator::with_instructions(&model, instructions), Vec::new());
        let mut values = std::collections::HashSet::new();
        for step in 0..100 {
            slots.resize(rng.random_range(5..20), (1, 1));
            // Now and then a count is so large that the sums wrap.
            let largest = if step % 50 == 49 { 3_000 } else { 2 };
            slots[rng.random_range(0..5)] =
                (rng.random_range(1..FEATURES as Feature), rng.random_range(-largest..=largest));
            let fresh = value(&mut Evaluator::with_instructions(&model, InstructionSet::Portable), 0, &slots);
            assert_eq!(value(&mut evaluator, rng.random_range(0..2), &slots), fresh, "width {width}, step {step}");
            values.insert(fresh);
        }
        assert!(values.len() > 60);
    }
}

#[test]
fn a_small_model_gives_the_value_worked_out_by_hand_in_any_of_its_units() {
    const WIDTH: usize = 224;
    for first in [0, 127, 160, 221] {
        let (mut rows, mut weights, mut outputs) = (vec![[0; WIDTH]; FEATURES], [[0; WIDTH]; SECOND], [0; SECOND]);
        // Three of feature 1 make the hidden units 0.75, 3 and -3, which are clipped to 0.75, 1 and 0.
        rows[1][first..][..3].copy_from_slice(&[ONE / 4, ONE, -ONE]);
        // The second layer's unit is 0.25 + 0.75 - 0.5 + 0, and is worth 100 points.
        weights[9][first..][..3].copy_from_slice(&[ONE, -ONE / 2, ONE]);
        outputs[9] = 100 * UNITS_PER_POINT as i16;
        let numbers = [&[ONE / 4; SECOND], &outputs, weights.as_flattened(), rows.as_flattened()].concat();
        let linear = Linear { values: vec![2 * UNITS_PER_POINT as i16; FEATURES], policy: Vec::new() };
        let model = Model::Nnue(linear, Nnue::from_numbers(WIDTH, &numbers), None);
        assert_eq!(value(&mut Evaluator::new(&model), 0, &[(1, 3)]), 50 + 2 * 3 + 2);
    }
}

#[test]
fn a_file_gives_back_the_model_or_says_what_is_wrong() {
    let rng = &mut Rng::seed_from_u64(3);
    let conv = ConvNet::from_numbers(FEATURES, 64, &noise(ConvNet::length(FEATURES, 64), 500, rng));
    for model in [Model::Linear(random_linear(rng)), random_nnue(96, rng), Model::Conv(conv)] {
        let weights = in_file(model);
        assert!(Weights::from_bytes(&weights.to_bytes()) == Ok(weights));
    }
    let mut bytes = in_file(random_nnue(64, rng)).to_bytes();
    let fault = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err();
    assert!(fault(&bytes[..bytes.len() - 2]).contains("cut short"));
    assert!(
        fault(String::from_utf8_lossy(&bytes).replace(r#""width":64"#, r#""width":7"#).as_bytes())
            .contains("width of 7")
    );
    *bytes.last_mut().unwrap() ^= 1;
    assert!(fault(&bytes).contains("damaged"));
    assert!(fault(b"{}\n").contains("not a file of weights"));
}

#[test]
fn unused_features_take_almost_no_room_in_a_file() {
    let mut linear = Linear { policy: vec![0; 50_000], ..random_linear(&mut Rng::seed_from_u64(4)) };
    linear.policy[..5].copy_from_slice(&[0, 1, 0, 0, 2]);
    let weights = in_file(Model::Linear(linear));
    assert!(weights.to_bytes().len() < 2 * FEATURES + 250);
    assert_eq!(Weights::from_bytes(&weights.to_bytes()), Ok(weights));
}

#[test]
fn blocks_follow_each_other_and_clamp_their_coordinates() {
    let (first, second) = (Block::first([2, 3]), Block::first([2, 3]).then([4]));
    assert_eq!([first.at([0, 0]), first.at([1, 0]), first.at([9, 9]), second.at([0])], [1, 4, 6, 7]);
    assert!(first.features().all(|(feature, coordinates)| first.at(coordinates) == feature));
}

#[test]
fn the_embedded_weights_name_their_commands_and_fit_in_ten_megabytes() {
    let mut total = 0;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap() {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        let weights = Weights::from_bytes(&bytes).unwrap();
        assert!(weights.made_by[0].starts_with("bestmove "), "{}", weights.name);
        total += bytes.len();
    }
    assert!((1..=10_000_000).contains(&total), "{total}");
}

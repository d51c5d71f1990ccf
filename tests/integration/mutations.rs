//! Damaged input gets an answer or an error, never a panic.

use bestmove::{Engine, PositionRequest};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::parsers::answers_or_explains;

/// A field's name and a valid text for it, in each game.
fn samples() -> Vec<(Value, &'static str, String)> {
    let engine = Engine::default();
    let records = [("tak", crate::tak::RECORD), ("gomoku", crate::gomoku::RECORD), ("tron", crate::tron::RECORD)];
    let mut samples = records.map(|(game, text)| (json!(game), "record", text.to_owned())).to_vec();
    for game in engine.games().games {
        let state = engine.state(&PositionRequest::try_from(game.example.clone()).unwrap()).unwrap();
        let moves: Vec<String> = serde_json::from_value(game.example["moves"].clone()).unwrap();
        samples.push((json!(game.id), "position", state.position));
        samples.push((json!(game.id), "moves", moves.join(" ")));
    }
    samples
}

/// Whole bodies, with the fields that are not text.
fn bodies() -> Vec<String> {
    let engine = Engine::default();
    let body = |example: Value| {
        let state = engine.state(&PositionRequest::try_from(example).unwrap()).unwrap();
        let only_moves = [&state.legal_moves.as_ref().unwrap()[0].mv];
        let rows: Vec<Value> = state.board.iter().map(|row| json!(row)).collect();
        json!({"game": state.game, "rules": state.rules, "board": rows, "to_move": state.to_move, "only_moves": only_moves, "level": 3})
    };
    engine.games().games.into_iter().map(|game| body(game.example).to_string()).collect()
}

fn mutate(text: &str, edits: &[(Index, usize, String)]) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    for (place, removed, inserted) in edits {
        let start = place.index(letters.len() + 1);
        letters.splice(start..(start + removed).min(letters.len()), inserted.chars());
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics(
        (game, field, text) in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, "[0-9a-hxoA-DSRL/,.#<>+\"{}()\\[\\] \né-]{0,2}"), 1..4),
    ) {
        answers_or_explains(json!({"game": game, field: mutate(&text, &edits)}));
    }

    #[test]
    fn no_body_panics(
        body in prop::sample::select(bodies()),
        edits in prop::collection::vec((any::<Index>(), 0..2_usize, "[0-9a-eA-CxoS. -]{0,2}"), 1..3),
    ) {
        if let Ok(body) = serde_json::from_str(&mutate(&body, &edits)) {
            answers_or_explains(body);
        }
    }
}

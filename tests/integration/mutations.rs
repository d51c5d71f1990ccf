//! Damaged input gets an answer or an error, never a panic.

use bestmove::{BestMoveRequest, Engine, ErrorCode, PositionRequest, ValidateMoveRequest};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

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
        let (engine, text) = (Engine::default(), mutate(&text, &edits));
        let request = BestMoveRequest::try_from(json!({"game": game, field: text, "nodes": 50, "threads": 1})).unwrap();
        match engine.best_move(&request) {
            Ok(reply) => {
                let checked = engine.validate_move(&ValidateMoveRequest::new(request.position, reply.played.mv));
                prop_assert_eq!(checked.unwrap().state, reply.state);
            }
            Err(error) => prop_assert!(error.pointer.is_some() || error.code == ErrorCode::GameOver),
        }
    }
}

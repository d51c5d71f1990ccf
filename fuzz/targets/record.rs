//! Any text as a game file, in every game.
#![no_main]

#[path = "../../tests/integration/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in ["tak", "gomoku", "tron"] {
        parsers::answers_or_explains(serde_json::json!({"game": game, "record": text}));
    }
});

//! Any text as a position, in every game.
#![no_main]

#[path = "../../tests/integration/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in ["quixo", "jungle", "tak", "gomoku", "tron"] {
        parsers::answers_or_explains(serde_json::json!({"game": game, "position": text}));
    }
});

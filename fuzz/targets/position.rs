//! Any text as a position, in every game.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in ["quixo", "jungle", "tak", "gomoku", "tron"] {
        harness::check(serde_json::json!({"game": game, "position": text}));
    }
});

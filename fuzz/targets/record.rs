//! Any text as a game file, in every game.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in ["tak", "gomoku", "tron"] {
        harness::check(serde_json::json!({"game": game, "record": text}));
    }
});

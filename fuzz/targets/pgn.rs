//! Any text as the rest of our own pgn.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in ["tak", "gomoku", "tron", "jungle", "quixo"] {
        harness::check(serde_json::json!({"game": game, "record": format!("[Game \"{game}\"]{text}")}));
    }
});

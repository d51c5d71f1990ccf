//! Any text as the rest of a psq file.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    harness::check(serde_json::json!({"game": "gomoku", "record": format!("Piskvorky {text}")}));
});

//! Any text as the rest of a game in playtak's server notation.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    harness::check(serde_json::json!({"game": "tak", "record": format!("P {text}")}));
});

//! Any text as the rest of a PTN file.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    harness::check(serde_json::json!({"game": "tak", "record": format!("[Site \"\"]\n{text}")}));
});

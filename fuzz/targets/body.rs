//! Any JSON as a request, which reaches rules, grids and limits.
#![no_main]

#[path = "../../tests/integration/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(body) = serde_json::from_str(text) {
        parsers::answers_or_explains(body);
    }
});

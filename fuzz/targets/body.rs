//! Any JSON as a request, which reaches rules, grids and limits.
#![no_main]

mod harness;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(body) = serde_json::from_str(text) {
        harness::check(body);
    }
});

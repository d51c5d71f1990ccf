//! What every target checks, with a bound on the work, so that a slow input is a finding too.

#[path = "../../tests/integration/parsers.rs"]
mod parsers;

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};
use serde_json::Value;

/// For the handful of requests that an input makes, in a build that the fuzzer's counters slow down severalfold.
const MOST_PROCESSOR_TIME: Duration = Duration::from_millis(400);

pub fn check(body: Value) {
    let spend = || {
        let now = || Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap();
        let began = now();
        parsers::answers_or_explains(body.clone());
        now() - began
    };
    // A game's first request also unpacks its model.
    assert!(spend() < MOST_PROCESSOR_TIME || spend() < MOST_PROCESSOR_TIME, "this is too slow: {body}");
}

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use super::*;

fn answer(call: Call<'_>) -> (u16, Value) {
    let Reply { status, body } = Engine::default().call(call);
    (status, body.parse().unwrap())
}

#[test]
fn faults_are_problems_with_a_status() {
    let long = vec![b' '; MAX_BODY_BYTES + 1];
    for (route, body, status, code) in [
        ("/state", &b"{"[..], 400, "malformed_json"),
        ("state", b"{\"game\":\"\xff\"}", 400, "malformed_json"),
        ("state", &long, 413, "too_large"),
        ("state", "\u{feff}{\"game\":\"chess\"}".as_bytes(), 422, "unknown_game"),
        ("best-move", br#"{"game":"quixo","position":"xxx/.../... o"}"#, 409, "game_over"),
        ("metrics", b"", 404, "not_found"),
    ] {
        let (found, problem) = answer(Call::new(route, body));
        assert_eq!((found, &problem["status"], &problem["code"]), (status, &json!(status), &json!(code)));
    }
}

#[test]
fn a_search_reports_progress_and_answers_when_it_is_cancelled() {
    let is_heard = AtomicBool::new(false);
    let hear = |progress: &str| is_heard.store(progress.contains("\"line\""), Relaxed);
    let call = Call::new("best-move", br#"{"game":"jungle","time_ms":30000}"#);
    let (status, reply) = answer(Call { progress: Some(&hear), is_cancelled: &|| is_heard.load(Relaxed), ..call });
    assert_eq!((status, &reply["search"]["stopped_by"]), (200, &json!("shutdown")));
}

#[test]
fn a_panic_is_a_problem() {
    let call = Call::new("best-move", br#"{"game":"jungle","depth":2}"#);
    let (status, problem) = answer(Call { progress: Some(&|_| panic!("in a callback")), ..call });
    assert_eq!((status, &problem["code"]), (500, &json!("internal")));
}

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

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

/// Calls a route, and stops it once it has tried so many moves. Returns the reply, and the moves tried after the stop.
fn stopped_after(nodes: u64, route: &str, request: &Value) -> (Value, u64) {
    let (count, body) = (AtomicU64::new(0), request.to_string());
    let control = Control { stop_signal: &|| count.load(Relaxed) >= nodes, nodes: Some(&count) };
    let reply = Engine::default().call_under(control, Call::new(route, body.as_bytes()));
    (reply.body.parse().unwrap(), count.load(Relaxed).checked_sub(nodes).expect("it ended before it was stopped"))
}

fn with(base: &Value, extra: &Value) -> Value {
    [base, extra].into_iter().filter_map(Value::as_object).flat_map(Clone::clone).collect()
}

/// Each of 16 lines gets a search, which looks at the signal once in so many nodes.
const MOST_AFTER_A_STOP: u64 = 17 * 128;

#[test]
fn whatever_a_best_move_is_doing_it_stops_and_says_so() {
    let gomoku = json!({"game": "gomoku", "moves": "h8 i9 h9"});
    let swap2 = json!({"game": "gomoku", "rules": {"opening": "swap2"}});
    let tron = json!({"game": "tron", "rules": {"width": 12, "height": 12}});
    for (position, fields, nodes) in [
        (&gomoku, json!({}), 1_000),
        (&gomoku, json!({"alternatives": 999, "threats": true}), 1_000),
        // The search takes some 200 nodes, and the explanations the rest.
        (&gomoku, json!({"alternatives": 999, "depth": 1}), 5_000),
        (&gomoku, json!({"alternatives": 999, "algorithm": "mcts", "nodes": 100_000}), 3_000),
        (&gomoku, json!({"alternatives": 5, "algorithm": "mcts", "nodes": 10_000}), 3_000),
        (&gomoku, json!({"goal": "balance", "nodes": 10_000}), 3_000),
        (&gomoku, json!({"level": 5, "alternatives": 16, "advice": true}), 1_000),
        (&gomoku, json!({"level": 1, "alternatives": 16}), 3_000),
        (&swap2, json!({}), 15_000),
        (&swap2, json!({"alternatives": 40}), 3_000),
        (&tron, json!({"algorithm": "beam", "alternatives": 3}), 100),
        (&with(&tron, &json!({"rules": {"players": 3}})), json!({"alternatives": 3}), 500),
    ] {
        let request = with(&with(position, &json!({"threads": 1, "seed": 1, "time_ms": 30_000})), &fields);
        let (reply, after) = stopped_after(nodes, "best-move", &request);
        assert_eq!(reply["search"]["stopped_by"], "shutdown", "{request}");
        assert!(after <= MOST_AFTER_A_STOP, "{request}: {after}");
    }
}

#[test]
fn the_other_routes_stop_and_give_no_half_answer() {
    let position = json!({"game": "gomoku", "moves": "h8 a1 h9 o1 h10 a15 i9", "threats": true});
    for (route, fields, nodes, slack) in [
        ("state", json!({}), 50, 0),
        ("validate-move", json!({"move": "h7"}), 50, 0),
        ("review", json!({"threads": 1, "time_ms": 30_000}), 3_000, 0),
        // These nodes are spent on explanations, which pay for a comparison before they begin it.
        ("review", json!({"moves": "h8 i9 k5 c3", "nodes": 1_000}), 1_500, 2_000),
    ] {
        let (problem, after) = stopped_after(nodes, route, &with(&position, &fields));
        assert!(problem["status"] == 503 && after <= 2 * 128 + slack, "{route}: {after} {problem}");
    }
}

#[test]
fn a_heat_map_s_explanations_take_work_in_proportion_to_it() {
    let request = json!({"game": "gomoku", "rules": {"size": 26, "win_length": 6}, "moves": "m13", "depth": 1, "alternatives": 999});
    let (count, body) = (AtomicU64::new(0), request.to_string());
    let reply = Engine::default()
        .call_under(Control { nodes: Some(&count), ..Control::NONE }, Call::new("best-move", body.as_bytes()));
    assert!(reply.status == 200 && count.into_inner() < 600 * 675);
}

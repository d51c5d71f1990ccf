use std::io::read_to_string;

use serde_json::json;

use crate::support::Server;

const PROBE: &str = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";

#[test]
fn a_stalled_head_is_dropped_and_a_stalled_body_refused() {
    let server = Server::with_flags(&["--read-timeout-ms", "300"]);
    let head = server.connect("POST /state HTTP/1.1\r\nHost:");
    let body = server.connect("POST /state HTTP/1.1\r\nHost: test\r\nContent-Length: 50\r\n\r\n{");
    assert_eq!(read_to_string(head).unwrap(), "");
    assert!(read_to_string(body).unwrap().contains(r#""code":"request_timeout""#));
}

#[test]
fn an_idle_connection_is_closed_but_not_one_that_waits_for_a_search() {
    let server = Server::with_flags(&["--idle-timeout-ms", "100"]);
    assert!(read_to_string(server.connect(PROBE)).unwrap().starts_with("HTTP/1.1 200"));
    let waiting =
        server.begin("/best-move", "text/event-stream", json!({"game": "quixo", "time_ms": 400, "threads": 1}));
    assert!(read_to_string(waiting).unwrap().contains("event: result"));
}

#[test]
fn past_the_connection_cap_work_is_refused_but_probes_are_answered() {
    let server = Server::with_flags(&["--max-connections", "1"]);
    let _holder = server.begin("/best-move", "*/*", json!({"game": "quixo", "time_ms": 30_000, "threads": 1}));
    let refusal = server.send("POST", "/state", &[], r#"{"game":"quixo"}"#);
    assert_eq!((refusal.status, refusal.header("retry-after"), refusal.header("connection")), (503, "1", "close"));
    assert_eq!(server.get("/readyz").status, 200);
}

#[test]
fn past_the_search_cap_searches_are_refused_and_all_else_is_served() {
    let server = Server::with_flags(&["--max-searches", "1"]);
    let client = server.begin("/best-move", "*/*", json!({"game": "quixo", "time_ms": 30_000, "threads": 1}));
    server.await_metric("bestmove_searches_in_flight 1");
    for path in ["/best-move", "/review"] {
        let refusal = server.send("POST", path, &[], r#"{"game":"quixo"}"#);
        assert_eq!(
            (refusal.status, refusal.header("retry-after"), &refusal.json()["code"]),
            (503, "1", &json!("overloaded"))
        );
    }
    assert_eq!(server.post("/validate-move", json!({"game": "quixo", "move": "a1a5"}))["valid"], true);
    drop(client);
    server.await_metric("bestmove_searches_in_flight 0");
    server.post("/best-move", json!({"game": "quixo", "depth": 1}));
}

#[test]
fn long_searches_together_stay_within_the_memory_flag() {
    let server = Server::with_flags(&["--memory-mb", "64"]);
    let _clients: Vec<_> =
        (0..6).map(|_| server.begin("/best-move", "*/*", json!({"game": "quixo", "time_ms": 30_000}))).collect();
    server.await_metric("bestmove_searches_in_flight 6");
    let bytes = server.metric("search_memory_bytes");
    assert!((1..=64 << 20).contains(&bytes), "{bytes}");
}

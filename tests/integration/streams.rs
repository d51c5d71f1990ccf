use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::support::{Reply, Server};

const EVENTS: &str = "text/event-stream";

fn stream(server: &Server, path: &str, body: &Value) -> Reply {
    server.send("POST", path, &[("Accept", EVENTS), ("Accept-Encoding", "gzip")], body.to_string())
}

#[test]
fn a_search_streams_each_depth_and_then_the_plain_reply() {
    let (server, request) = (Server::start(), json!({"game": "jungle", "depth": 4, "threads": 1, "seed": 1}));
    let reply = stream(&server, "/best-move", &request);
    assert_eq!((reply.header("content-type"), reply.header("x-accel-buffering")), (EVENTS, "no"));
    let mut events = reply.events();
    let ((name, mut result), mut plain) = (events.pop().unwrap(), server.post("/best-move", request));
    plain["search"]["time_ms"] = result["search"]["time_ms"].clone();
    assert_eq!((name, result.take()), ("result", plain));
    let depths: Vec<_> = events.iter().map(|(name, data)| json!([name, data["search"]["depth"]])).collect();
    assert_eq!(depths, [1, 2, 3, 4].map(|depth| json!(["progress", depth])));
    assert!(events.iter().all(|(_, data)| data["move"] == data["line"][0] && data["score"]["expected"].is_number()));
}

#[test]
fn progress_carries_the_alternatives_at_its_depth() {
    let reply =
        stream(&Server::start(), "/best-move", &json!({"game": "jungle", "depth": 3, "alternatives": 2, "threads": 1}));
    let depths: Vec<_> = reply.events().into_iter().map(|(_, data)| data["alternatives"][1]["depth"].clone()).collect();
    assert_eq!(depths, [1, 2, 3, 3]);
}

#[test]
fn a_review_streams_from_the_last_move_backwards() {
    let reply = stream(&Server::start(), "/review", &json!({"game": "gomoku", "moves": "h8 i9 h9", "nodes": 3_000}));
    let events = reply.events();
    assert_eq!(events.iter().map(|event| event.0).collect::<Vec<_>>(), ["progress", "progress", "progress", "result"]);
    let places: Vec<_> =
        events[..3].iter().map(|(_, data)| json!([data["done"], data["total"], data["move"]["move"]])).collect();
    assert_eq!(json!(places), json!([[1, 3, "h9"], [2, 3, "i9"], [3, 3, "h8"]]));
}

#[test]
fn a_refused_stream_gets_the_ordinary_error() {
    let reply = stream(&Server::start(), "/best-move", &json!({"game": "chess"}));
    assert_eq!((reply.status, reply.header("content-type")), (422, "application/problem+json"));
}

#[test]
fn a_quiet_stream_has_heartbeats_and_a_closed_one_frees_its_thread() {
    let server = Server::start();
    let search = json!({"game": "quixo", "time_ms": 30_000, "threads": 1});
    let review = json!({"game": "quixo", "moves": "a1a5", "time_ms": 30_000, "threads": 1});
    let clients = [server.begin("/best-move", EVENTS, search), server.begin("/review", EVENTS, review)];
    assert!(BufReader::new(&clients[1]).lines().any(|line| line.unwrap().starts_with(':')));
    server.await_metric("bestmove_searches_in_flight 2");
    drop(clients);
    server.await_metric("bestmove_searches_in_flight 0");
    server.await_metric("bestmove_search_memory_bytes 0");
}

#[cfg(unix)]
#[test]
fn a_review_that_shutdown_cuts_short_ends_with_an_error_event() {
    use rustix::process::{Pid, Signal, kill_process};

    let server = Server::start();
    let client = server.begin("/review", EVENTS, json!({"game": "quixo", "moves": "a1a5", "time_ms": 30_000}));
    server.await_metric("bestmove_searches_in_flight 1");
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    let reply = std::io::read_to_string(client).unwrap();
    assert!(reply.contains("event: error\ndata: {") && reply.contains(r#""code":"overloaded""#), "{reply}");
}

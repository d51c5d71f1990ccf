//! Requests that are expensive to answer, or that hold on to something, cannot keep others from being served.

use std::io::{Read, read_to_string};
use std::net::{Shutdown, TcpStream};

use serde_json::{Value, json};

use crate::support::{PROGRAM, Server, with};

/// A Tak position with 7,262 moves.
fn tall_stacks() -> Value {
    let rows = "S,x6,S/x,S,x4,S,x/x2,S,x2,S,x2/x3,S,S,x3/x3,S,S,x3/x2,S,x2,S,x2/x6,S,x/x7,S".replace('S', "22221111");
    json!({"game": "tak", "rules": {"stones": 60, "capstones": 4}, "position": format!("{rows} 1 60")})
}

fn hold_searches(server: &Server, count: usize, path: &str, request: &Value) -> Vec<TcpStream> {
    let begin = |_| {
        // A stream's head comes once its search is admitted or refused.
        let mut stream = server.begin(path, "text/event-stream", with(request, json!({"time_ms": 30_000})));
        stream.read_exact(&mut [0; 12]).unwrap();
        stream
    };
    (0..count).map(begin).collect()
}

fn assert_short_searches_are_served(server: &Server) {
    for limits in
        [json!({"level": 1, "seed": 1}), json!({"time_ms": 20}), json!({"nodes": 500}), json!({"time_ms": 200})]
    {
        server.post("/best-move", with(&json!({"game": "quixo"}), limits));
    }
}

#[test]
fn long_searches_cannot_take_the_places_of_short_ones() {
    let server = Server::with_flags(&["--max-searches", "4"]);
    let _long = hold_searches(&server, 5, "/best-move", &json!({"game": "quixo"}));
    server.await_metric("bestmove_searches_in_flight 4");
    assert_short_searches_are_served(&server);
}

#[test]
fn shallow_heat_maps_cannot_take_the_places_of_levels() {
    let server = Server::with_flags(&["--max-searches", "2", "--memory-mb", "4096"]);
    let _maps =
        hold_searches(&server, 3, "/best-move", &with(&tall_stacks(), json!({"depth": 2, "alternatives": 9_999})));
    server.await_metric("bestmove_searches_in_flight 2");
    server.post("/best-move", json!({"game": "quixo", "level": 1}));
}

#[test]
fn neither_seeded_searches_nor_reviews_can_take_all_the_memory() {
    let seeded = json!({"game": "quixo", "algorithm": "mcts", "seed": 1, "depth": 100, "threads": 1});
    let review =
        json!({"game": "tron", "rules": {"width": 64, "height": 64}, "moves": "R L ".repeat(25), "boards": true});
    for (path, request) in [("/best-move", seeded), ("/review", review)] {
        let server = Server::with_flags(&["--memory-mb", "64"]);
        let _long = hold_searches(&server, 8, path, &request);
        assert!(server.metric("refusals_total{code=\"overloaded\"}") > 0);
        assert_short_searches_are_served(&server);
    }
}

#[test]
fn tron_books_a_beam_only_where_it_runs_and_makes_do_with_a_small_one() {
    let server = Server::with_flags(&["--memory-mb", "64"]);
    let large = json!({"game": "tron", "rules": {"width": 64, "height": 64}, "threads": 1});
    let first = hold_searches(&server, 1, "/best-move", &large);
    // A table is a power of two, and a few moves are listed.
    let booked = server.metric("search_memory_bytes");
    assert!(booked - (1 << booked.ilog2()) < 10_000, "{booked}");
    let _beams = hold_searches(&server, 23, "/best-move", &with(&large, json!({"algorithm": "beam"})));
    assert_eq!(server.metric("refusals_total{code=\"overloaded\"}"), 0);
    drop(first);
}

#[test]
fn levels_search_fewer_nodes_where_nodes_are_slow() {
    let server = Server::start();
    for (rules, level, most) in [(json!({"width": 64, "height": 64}), 7, 400), (json!({}), 9, 20_000)] {
        let request = json!({"game": "tron", "rules": rules, "level": level, "time_ms": 30_000});
        let search = server.post("/best-move", request)["search"].take();
        assert_eq!(search["stopped_by"], "level");
        assert!((most / 10..=most).contains(&search["nodes"].as_u64().unwrap()), "{search}");
    }
}

#[test]
fn a_position_too_costly_for_the_quick_lane_is_answered_in_the_slow_one() {
    let server = Server::start();
    assert_eq!(server.post("/state", tall_stacks())["legal_moves"].as_array().unwrap().len(), 7_262);
    assert_eq!(server.post("/validate-move", with(&tall_stacks(), json!({"move": "b1"})))["valid"], true);
}

#[test]
fn stalled_bodies_make_way_once_their_memory_is_spent() {
    let server = Server::start();
    let half = format!("POST /state HTTP/1.1\r\nHost: test\r\nContent-Length: 260000\r\n\r\n{}", " ".repeat(250_000));
    let stalled: Vec<TcpStream> = (0..150).map(|_| server.connect(&half)).collect();
    let whole = format!("{}{}", " ".repeat(250_000), json!({"game": "quixo"}));
    server.await_that("a body is refused", || server.metric("refusals_total{code=\"overloaded\"}") > 0);
    // While the stalled ones are still being read, they count as newer.
    server.await_that("a whole body is served", || server.send("POST", "/state", &[], &whole).status == 200);
    drop(stalled);
}

#[test]
fn replies_that_nobody_reads_make_way_once_their_memory_is_spent() {
    let server = Server::start();
    // More than the system's buffers take.
    let downloads = "GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n".repeat(20);
    let mut unread: Vec<TcpStream> = (0..60).map(|_| server.connect(&downloads)).collect();
    unread.iter_mut().for_each(|stream| stream.read_exact(&mut [0]).unwrap());
    server.await_that("connections are closed", || server.metric("connections") < 50);
}

#[cfg(unix)]
#[test]
fn probes_are_answered_however_many_connections_stall_and_few_files_may_be_open() {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"ulimit -n 64 && exec "$0" serve --port 0 --read-timeout-ms 600000"#, PROGRAM]);
    let server = Server::launch(command);
    let _stalled: Vec<TcpStream> = (0..100).map(|_| server.connect("POST /state HTTP/1.1\r\nHo")).collect();
    let probe = || read_to_string(server.connect("GET /healthz HTTP/1.0\r\n\r\n")).unwrap();
    assert!(probe().starts_with("HTTP/1.0 200"));
    server.await_that("work is served", || server.send("POST", "/state", &[], r#"{"game":"tak"}"#).status == 200);
}

#[test]
fn a_client_that_closes_its_sending_side_gets_its_reply() {
    let server = Server::start();
    for (path, accept, request, end) in [
        ("/state", "*/*", json!({"game": "quixo"}), "}}"),
        ("/best-move", "*/*", json!({"game": "quixo", "time_ms": 100}), "}}"),
        ("/best-move", "text/event-stream", json!({"game": "quixo", "time_ms": 100}), "}}\n\n\r\n0\r\n\r\n"),
    ] {
        let client = server.begin(path, accept, request);
        client.shutdown(Shutdown::Write).unwrap();
        let reply = read_to_string(client).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200 OK\r\n") && reply.ends_with(end), "{reply}");
    }
}

#[test]
fn a_client_that_leaves_at_once_still_stops_its_search() {
    let server = Server::start();
    let client = server.begin("/best-move", "*/*", json!({"game": "quixo", "time_ms": 30_000}));
    server.await_metric("bestmove_searches_in_flight 1");
    drop(client);
    server.await_metric("bestmove_searches_in_flight 0");
}

use crate::support::{Server, run, succeeds, text};

#[test]
fn perft_prints_only_the_count() {
    let output = run(&["perft", "quixo", "--rules", r#"{"size":3}"#, "--depth", "3"]);
    assert_eq!(text(&output.stdout), "6332\n");
}

#[test]
fn errors_go_to_standard_error_with_a_failing_status() {
    let output = run(&["perft", "--game", "jungle", "--position", "7/7 w", "--depth", "1"]);
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(text(&output.stderr).contains("9 rows of 7"));
}

/// A change to play changes these. Update them with it, and put their sum in the commit as `Bench: N`.
const BENCH_NODES: [(&str, u64); 10] = [
    ("quixo", 246_232),
    ("jungle", 69_030),
    ("tak", 28_794),
    ("gomoku", 39_696),
    ("tron", 10_541),
    ("tak6", 11_333),
    ("renju", 12_746),
    ("gomoku3", 16_681),
    ("tron-simultaneous", 4_431),
    ("tron3", 1_616),
];

#[test]
fn the_bench_signature_is_the_announced_one() {
    let output = run(&["bench", "--quick"]);
    let rows = succeeds(&output).lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let found: Vec<(&str, u64)> = rows.map(|row| (row[0], row[1].parse().unwrap())).collect();
    assert_eq!(found[..BENCH_NODES.len()], BENCH_NODES);
}

#[test]
fn health_follows_the_service() {
    let server = Server::start();
    let port = server.address.rsplit_once(':').unwrap().1.to_owned();
    assert!(run(&["health", "--port", &port]).status.success());
    assert!(text(&run(&["serve", "--port", &port]).stderr).contains("cannot listen"));
    drop(server);
    assert!(!run(&["health", "--port", &port]).status.success());
}

#[cfg(unix)]
#[test]
fn sigterm_collects_a_running_search_and_exits_despite_a_half_sent_request() {
    use std::io::Read;

    use rustix::process::{Pid, Signal, kill_process};

    let mut server = Server::start();
    let _stalled = server.connect("POST /state HTTP/1.1\r\nHost:");
    let mut client = server.begin("/best-move", "*/*", serde_json::json!({"game": "quixo", "time_ms": 30_000}));
    server.await_metric("bestmove_searches_in_flight 1");

    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    let mut reply = String::new();
    client.read_to_string(&mut reply).unwrap();
    assert!(reply.contains(r#""stopped_by":"shutdown""#), "{reply}");
    assert!(!run(&["health", "--port", server.address.rsplit_once(':').unwrap().1]).status.success());
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn completions_know_the_commands_their_flags_and_the_games() {
    let script = run(&["completions", "bash"]).stdout;
    assert!(["play", "--cors-origin", "quixo jungle tak"].iter().all(|word| text(&script).contains(word)));
}

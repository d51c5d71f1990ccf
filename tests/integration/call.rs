use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::support::{Server, program, run, succeeds, text};

fn call(route: &str, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    program(&["call", route, "--threads", "3"]).stdin(file).output().unwrap()
}

fn replies(output: &Output) -> Vec<Value> {
    text(&output.stdout).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn replies_are_the_service_s_and_keep_their_order() {
    let search = |seed: u32| json!({"game": "jungle", "nodes": 40_000 / (seed * seed), "threads": 1, "seed": seed});
    let output = call("best-move", (1..=12).map(|seed| format!("{}\n", search(seed))).collect::<String>());
    succeeds(&output);
    let (server, replies) = (Server::start(), replies(&output));
    assert_eq!(replies.len(), 12);
    for (mut reply, seed) in replies.into_iter().zip(1..) {
        let served = server.post("/best-move", search(seed));
        reply["search"]["time_ms"] = served["search"]["time_ms"].clone();
        assert_eq!(reply, served);
    }
}

#[test]
fn a_faulty_line_gets_its_problem_and_the_rest_go_on() {
    let long = format!(r#"{{"game":"tak","record":"{}"}}"#, "a".repeat(600_000));
    let output = call("/state", [b"{\n\"\xff\"\n", long.as_bytes(), b"\n{\"game\":\"tak\"}"].concat());
    let codes: Vec<Value> = replies(&output).iter().map(|reply| reply["code"].clone()).collect();
    assert_eq!(json!(codes), json!(["malformed_json", "malformed_json", "too_large", null]));
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(1), "error: 3 of 4 requests were refused\n"));
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let clean = call("state", "{\"game\":\"tak\"}\n{\"game\":\"tron\"}\n");
    let saved = "\u{feff}{\"game\":\"tak\"}\r\n\r\n \r\n{\"game\":\"tron\"}";
    for bytes in [saved.into(), saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        assert_eq!(succeeds(&call("state", bytes)), succeeds(&clean));
    }
    assert_eq!(replies(&clean).len(), 2);
}

#[test]
fn a_script_gets_each_reply_before_it_sends_the_next_request() {
    let mut process = program(&["call", "state"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    for game in ["tak", "quixo"] {
        writeln!(process.stdin.as_ref().unwrap(), "{}", json!({"game": game})).unwrap();
        assert_eq!(lines.next().unwrap().unwrap().parse::<Value>().unwrap()["game"], game);
    }
    assert!(process.wait().unwrap().success());
}

#[test]
fn the_route_is_checked_before_any_input_and_games_needs_none() {
    assert!(text(&run(&["call", "bestmove"]).stderr).contains("did you mean best-move?"));
    assert_eq!(replies(&run(&["call", "games"]))[0]["games"].as_array().unwrap().len(), 5);
}

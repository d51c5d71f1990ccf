use serde_json::json;

use crate::support::{Reply, Server};

#[track_caller]
fn assert_problem(reply: &Reply, status: u16, code: &str) {
    let problem = reply.json();
    assert_eq!(
        (reply.status, &problem["status"], &problem["code"]),
        (status, &json!(status), &json!(code)),
        "{problem}"
    );
    assert!(["type", "title", "detail"].iter().all(|field| problem[field].is_string()));
    assert_eq!(reply.header("content-type"), "application/problem+json");
    assert_eq!(reply.header("access-control-allow-origin"), "*");
    assert_eq!(reply.header("access-control-expose-headers"), "x-request-id,retry-after");
    assert_ne!(reply.header("x-request-id"), "");
}

#[test]
fn each_faulty_field_is_pointed_to_and_explained() {
    let server = Server::start();
    for (fields, code, pointer, words) in [
        (r#""game":"chess""#, "unknown_game", "/game", "quixo, jungle"),
        (r#""game":null"#, "invalid_request", "/game", "missing"),
        (r#""timems":5"#, "invalid_request", "/timems", "did you mean time_ms"),
        (r#""a/b":null"#, "invalid_request", "/a~1b", "unknown field"),
        (r#""time_ms":30001"#, "invalid_request", "/time_ms", "from 1 to 30000"),
        (r#""time_ms":"500""#, "invalid_request", "/time_ms", "\"500\""),
        (r#""level":"9""#, "invalid_request", "/level", "without the quotes"),
        (r#""legal_moves":"false""#, "invalid_request", "/legal_moves", "without the quotes"),
        (r#""rules":{"size":"4"}"#, "invalid_rules", "/rules/size", "without the quotes"),
        (r#""game":"Tic-Tac-Toe""#, "unknown_game", "/game", r#""game":"gomoku" with "rules":{"size":3}"#),
        (r#""game":"animalchess""#, "unknown_game", "/game", r#""game":"jungle""#),
        (r#""size":4"#, "invalid_request", "/size", "rules.size"),
        (r#""FEN":"3/3/3""#, "invalid_request", "/FEN", "send it as position"),
        (r#""difficulty":3"#, "invalid_request", "/difficulty", "send it as level"),
        (r#""multipv":3"#, "invalid_request", "/multipv", "send it as alternatives"),
        (r#""moves":"7,7""#, "illegal_move", "/moves/0", "named by its column"),
        (r#""moves":[[7,7]]"#, "invalid_request", "/moves/0", "named like"),
        (r#""depth":1.5"#, "invalid_request", "/depth", "whole number"),
        (r#""seed":-1"#, "invalid_request", "/seed", "from 0 to 4294967295"),
        (r#""algorithm":"magic""#, "invalid_request", "/algorithm", "alphabeta"),
        (r#""level":11"#, "invalid_request", "/level", "from 0 to 10"),
        (r#""goal":"balanse""#, "invalid_request", "/goal", "did you mean balance"),
        (r#""clock":60000"#, "invalid_request", "/clock", "remaining_ms"),
        (r#""clock":{"increment_ms":5}"#, "invalid_request", "/clock", "remaining_ms is missing"),
        (r#""clock":{"remaining_ms":-1}"#, "invalid_request", "/clock", "from 0 to"),
        (r#""level":3,"algorithm":"mcts""#, "invalid_request", "/level", "needs the algorithm auto"),
        (r#""alternatives":-1"#, "invalid_request", "/alternatives", "from 0 to 1000000"),
        (r#""to_move":1"#, "invalid_request", "/to_move", "board only"),
        (r#""position":"3/3/3","board":["3","3","3"]"#, "invalid_request", "/board", "both given"),
        (r#""moves":["a1a5",7]"#, "invalid_request", "/moves/1", "a string"),
        (r#""only_moves":" ""#, "invalid_request", "/only_moves", "empty"),
        (r#""rules":{"sise":4}"#, "invalid_rules", "/rules/sise", "did you mean size"),
        (r#""rules":{"size":6}"#, "invalid_rules", "/rules/size", "from 3 to 5"),
        (r#""position":"4/3/4 x""#, "invalid_position", "/position", "row 2"),
        (r#""board":[[true]]"#, "invalid_position", "/board", "row 1"),
        (r#""board":["3","3","3"],"to_move":3"#, "invalid_request", "/to_move", "2 players"),
        (r#""record":"1. a1""#, "invalid_position", "/record", "no known format"),
        (r#""moves":"a1a5 c3c5""#, "illegal_move", "/moves/1", "not on the edge"),
        (r#""only_moves":["a1a5","zz"]"#, "illegal_move", "/only_moves/1", "not a move"),
    ] {
        let reply = server.send("POST", "/best-move", &[], format!(r#"{{"game":"quixo",{fields}}}"#));
        assert_problem(&reply, 422, code);
        let problem = reply.json();
        assert_eq!(problem["pointer"], pointer);
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
        assert_eq!(problem["reason"].is_object(), code == "illegal_move");
    }
}

#[test]
fn faults_outside_the_fields_are_problems_too() {
    let server = Server::start();
    let post = |body: &str| server.send("POST", "/best-move", &[], body);
    assert_problem(&post(""), 400, "malformed_json");
    assert_problem(&post(r#"{"game":"quixo""#), 400, "malformed_json");
    assert_problem(&post(&"[".repeat(100_000)), 400, "malformed_json");
    assert_problem(&post("[]"), 422, "invalid_request");
    assert_problem(&post(&" ".repeat(1 << 20)), 413, "too_large");
    assert_problem(&post(&json!({"game": "quixo", "moves": "a1a5 ".repeat(5001)}).to_string()), 422, "invalid_request");
    assert_problem(&server.get("/bestmove"), 404, "not_found");
    assert_problem(&server.get("/docs/%ff"), 404, "not_found");
    assert_problem(&server.get("/best-move"), 405, "method_not_allowed");
    assert_eq!(server.get("/best-move").header("allow"), "POST");

    let finished = post(r#"{"game":"quixo","position":"xxx/oo./... o"}"#);
    assert_problem(&finished, 409, "game_over");
    assert_eq!(finished.json()["outcome"], json!({"winner": 1, "reason": "line", "cells": ["a3", "b3", "c3"]}));
}

#[test]
fn a_huge_name_is_not_sent_back() {
    let (server, name) = (Server::start(), "x".repeat(250_000));
    for (body, pointer) in
        [(json!({"game": "tak", &name: 1}), ""), (json!({"game": "tak", "rules": {&name: 1}}), "/rules")]
    {
        let reply = server.send("POST", "/state", &[], body.to_string());
        assert!(reply.status == 422 && reply.text.len() < 1_000, "{} bytes", reply.text.len());
        assert_eq!(reply.json()["pointer"], pointer);
    }
}

#[test]
fn the_limit_on_moves_counts_those_of_a_record_too() {
    let (server, shuffle) = (Server::start(), "e5- a1+ e4+ a2- ".repeat(1_249));
    let post = |moves: &str| {
        let body = json!({"game": "tak", "record": format!("[Size \"5\"]\n\na1 e5 b2 d4 {shuffle}"), "moves": moves});
        server.send("POST", "/state", &[], body.to_string())
    };
    assert_eq!(post("").status, 200);
    assert!(post("c3").json()["detail"].as_str().unwrap().contains("5001 moves together"));
}

#[test]
fn a_get_or_a_form_is_shown_a_curl_line_that_works() {
    let server = Server::start();
    for path in ["/best-move", "/validate-move", "/state", "/review", "/forced-win", "/puzzle", "/worst-move"] {
        for reply in [server.get(path), server.send("POST", path, &[], "game=tak&level=3")] {
            let detail = reply.json()["detail"].as_str().unwrap().to_owned();
            let (_, body) = detail.split_once(&format!("curl http://{}{path} -d ", server.address)).unwrap();
            assert_eq!(server.send("POST", path, &[], body.trim_matches('\'')).status, 200, "{detail}");
        }
    }
    let detail = server.send("GET", "/state", &[("Host", "a;reboot")], "").json()["detail"].take();
    assert!(detail.as_str().unwrap().contains("curl http://localhost:8001/state"), "{detail}");
}

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Server, with};

fn ranking(reply: &Value) -> Vec<&Value> {
    [reply].into_iter().chain(reply["alternatives"].as_array().unwrap()).collect()
}

#[test]
fn alternatives_are_ranked_distinct_and_have_legal_lines() {
    let server = Server::start();
    for game in server.get("/games").json()["games"].as_array().unwrap() {
        let before = server.post("/state", game["example"].clone());
        for algorithm in game["algorithms"].as_array().unwrap() {
            let limits = json!({"algorithm": algorithm, "alternatives": 4, "nodes": 8_000, "seed": 1});
            let reply = server.post("/best-move", with(&game["example"], limits));
            let ranking = ranking(&reply);
            let moves: HashSet<&Value> = ranking.iter().map(|entry| &entry["move"]).collect();
            assert_eq!([ranking.len(), moves.len()], [before["legal_moves"].as_array().unwrap().len().min(5); 2]);
            assert!(ranking.is_sorted_by_key(|entry| -entry["score"]["expected"].as_f64().unwrap()), "{reply}");
            for entry in ranking {
                assert_eq!(entry["line"][0], entry["move"]);
                server.post(
                    "/state",
                    with(&before["resume"], json!({"position": before["position"], "moves": entry["line"]})),
                );
            }
        }
    }
}

#[test]
fn each_alternative_has_its_own_proof() {
    let request = json!({"game": "gomoku", "position": "xx./oo./...", "alternatives": 15, "time_ms": 30_000});
    let reply = Server::start().post("/best-move", request);
    let proofs: Vec<&Value> = ranking(&reply).iter().map(|entry| &entry["score"]["proven"]).collect();
    assert_eq!(json!(proofs), json!(["win", "draw", "loss", "loss", "loss"]));
    assert_eq!(reply["alternatives"][0]["move"], "c2");
}

#[test]
fn a_second_fill_does_not_take_the_first_one_s_marks_for_its_own() {
    let request =
        json!({"game": "tron", "position": "..A...#B./#######../#######.. a", "alternatives": 1, "nodes": 50_000});
    let reply = Server::start().post("/best-move", request);
    let plies: Vec<&Value> = ranking(&reply).iter().map(|entry| &entry["score"]["plies"]).collect();
    assert_eq!((&reply["move"], json!(plies)), (&json!("RIGHT"), json!([7, 5])));
}

#[test]
fn a_level_plays_the_same_move_with_or_without_alternatives() {
    let server = Server::start();
    for seed in 0..5 {
        let request = json!({"game": "jungle", "level": 3, "seed": seed, "time_ms": 30_000});
        let with_hints = server.post("/best-move", with(&request, json!({"alternatives": 3})));
        assert_eq!(with_hints["move"], server.post("/best-move", request)["move"]);
    }
}

#[test]
fn the_tree_search_prefers_a_win_in_one_to_a_later_one() {
    let request = json!({"game": "gomoku", "moves": "h8 a1 h9 a3 h10 a5 h11 a7", "algorithm": "mcts", "nodes": 2_000});
    assert_eq!(Server::start().post("/best-move", request)["score"]["plies"], 1);
}

#[test]
fn a_large_number_gives_every_move_at_one_depth_and_mirrors_can_be_left_out() {
    let (server, request) = (
        Server::start(),
        json!({"game": "gomoku", "rules": {"size": 7}, "moves": "d4", "alternatives": 999, "depth": 2}),
    );
    let reply = server.post("/best-move", request.clone());
    assert_eq!(ranking(&reply).len(), 48);
    assert!(ranking(&reply)[1..].iter().all(|entry| entry["depth"] == 2));
    assert_eq!(ranking(&server.post("/best-move", with(&request, json!({"skip_mirrors": true})))).len(), 9);
}

#[test]
fn a_proven_line_runs_to_the_end_of_the_game() {
    let server = Server::start();
    for (game, position, moves) in [
        ("gomoku", json!(null), "h8 i9 g9 k9 h6 k5 e9 i10"),
        ("tron", json!("A9#9B/10#10/10#10/10#10/10#10/10#10/10#10/10########### a"), ""),
    ] {
        let start = json!({"game": game, "position": position, "moves": moves});
        let reply = server.post("/best-move", with(&start, json!({"nodes": 100_000})));
        let line: Vec<&str> = reply["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
        assert_eq!((&reply["score"]["plies"], &reply["score"]["proven"]), (&json!(line.len()), &json!("win")));
        let end = server.post("/state", with(&start, json!({"moves": format!("{moves} {}", line.join(" "))})));
        assert_eq!(end["outcome"]["winner"], reply["player"]);
    }
}

#[test]
fn a_returned_seed_repeats_the_search() {
    let (server, request) = (Server::start(), json!({"game": "quixo", "depth": 11, "threads": 1}));
    let first = server.post("/best-move", request.clone());
    let again = server.post("/best-move", with(&request, json!({"seed": first["search"]["seed"]})));
    assert_eq!((&again["line"], &again["search"]["nodes"]), (&first["line"], &first["search"]["nodes"]));
}

#[test]
fn threats_come_with_their_defences_and_explanations_in_the_caller_s_language() {
    let (server, four) =
        (Server::start(), json!({"game": "gomoku", "moves": "h8 h7 h9 a1 h10 a3 h11", "threats": true}));
    let threat = json!({"player": 1, "plies": 1, "move": "h12", "cells": ["h8", "h9", "h10", "h11", "h12"], "defences": ["h12"]});
    assert_eq!(server.post("/state", four.clone())["threats"], json!([threat]));
    let request = with(&four, json!({"depth": 2})).to_string();
    let reply = server.send("POST", "/best-move", &[("Accept-Language", "fr")], request).json();
    let why = json!({"code": "blocks", "message": "Empêche l’adversaire de gagner par h12.", "cells": ["h12"]});
    assert_eq!((&reply["explanation"], &reply["state"]["threats"]), (&why, &json!([])));
}

#[test]
fn a_service_may_allow_an_hour() {
    let limit = |flags| Server::with_flags(flags).get("/games").json()["limits"]["max_time_ms"].take();
    assert_eq!([limit(&[]), limit(&["--max-time-ms", "3600000"])], [30_000, 3_600_000]);
}

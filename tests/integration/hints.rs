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

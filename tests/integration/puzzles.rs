use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::support::{Server, run, succeeds, with};

fn sets() -> [Value; 7] {
    [
        json!({"game": "tak"}),
        json!({"game": "tak", "rules": {"size": 6}}),
        json!({"game": "gomoku"}),
        json!({"game": "gomoku", "rules": {"variant": "renju"}}),
        json!({"game": "jungle"}),
        json!({"game": "quixo"}),
        json!({"game": "tron"}),
    ]
}

#[test]
fn a_puzzle_of_each_set_and_difficulty_has_one_quickest_move_and_comes_again_by_its_id() {
    let server = Server::start();
    for (set, difficulty) in sets().iter().flat_map(|set| (1..=5).map(move |difficulty| (set, difficulty))) {
        let puzzle = server.post("/puzzle", with(set, json!({"difficulty": difficulty, "seed": 7})));
        assert_eq!(puzzle["difficulty"], difficulty);
        assert_eq!(server.post("/puzzle", json!({"id": puzzle["id"]})), puzzle);
        assert_ne!(puzzle["themes"], json!([]));
        let question = json!({"max_plies": puzzle["plies"], "all_moves": true, "nodes": 10_000_000});
        let proof = server.post("/forced-win", with(&puzzle["state"]["resume"], question));
        let only = json!([{"move": puzzle["line"][0], "plies": puzzle["plies"]}]);
        assert_eq!((&proof["moves"], &proof["has_all_moves"]), (&only, &json!(true)), "{}", puzzle["id"]);
    }
}

#[test]
fn a_released_id_keeps_its_puzzle() {
    let server = Server::start();
    for (id, position) in [
        ("tak5-bb4ccca2", "12,12,x,21,1/222121,2112,x,1S,111112C/212,22,2,1221C,x/x2,2,21,1/1S,2S,x,1,x 1 41"),
        ("tron-a889a686", "aaaaaa../aaaaaabb/aaaaabbb/aaaaabbb/aaa.bbbb/aaabbbbb/A..bbbbb/.Bbbbbbb a"),
    ] {
        assert_eq!(server.post("/puzzle", json!({"id": id}))["state"]["position"], position);
    }
}

#[test]
fn days_in_a_row_have_different_puzzles_however_the_date_is_written() {
    let server = Server::start();
    let id = |seed: Value| server.post("/puzzle", json!({"game": "quixo", "seed": seed}))["id"].to_string();
    let days = (1..=9).flat_map(|month| [1, 2, 28].map(|day| id(json!(20_270_000 + 100 * month + day))));
    assert_eq!(days.collect::<HashSet<_>>().len(), 27);
    assert_eq!(id(json!("2027-01-31")), id(json!(20_270_131)));
}

#[test]
fn a_puzzle_that_there_is_not_is_refused_with_what_there_is() {
    let server = Server::start();
    for (request, words) in [
        (json!({}), "game is missing"),
        (json!({"id": "tak5-0"}), "no puzzle"),
        (json!({"game": "tak", "rules": {"size": 7}}), r#"{"size":6,"komi":2}"#),
        (json!({"game": "tak", "difficulty": 6}), "from 1 to 5"),
    ] {
        let reply = server.send("POST", "/puzzle", &[], request.to_string());
        assert!(reply.status == 422 && reply.json()["detail"].as_str().unwrap().contains(words), "{request}");
    }
}

#[test]
fn a_win_that_a_player_missed_becomes_a_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    fs::write(&file, "[Game \"gomoku\"]\nh8 g8 i8 a1 j8 a3 k9 a5 k10 o1 k7 k6 a15 k8").unwrap();
    let output = run(&["puzzles", "--json", file.to_str().unwrap()]);
    let puzzles: Vec<Value> = succeeds(&output).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(puzzles.iter().any(|puzzle| puzzle["line"][0] == "k8" && puzzle["state"]["to_move"] == 1), "{puzzles:?}");
}

#[test]
fn self_play_gives_lines_in_the_form_of_a_set() {
    let output = run(&["puzzles", "--game", "quixo", "--rules", r#"{"size":3}"#, "--games", "8"]);
    let fields: Vec<usize> = succeeds(&output).lines().map(|line| line.split('\t').count()).collect();
    assert!(!fields.is_empty() && fields.iter().all(|&count| count == 3));
}

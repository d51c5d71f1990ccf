use std::collections::HashSet;

use serde_json::json;

use crate::support::{Server, with};

#[test]
fn every_level_below_ten_spends_its_own_budget_on_one_thread() {
    let server = Server::start();
    for (example, level) in server.examples().iter().flat_map(|example| (1..10).map(move |level| (example, level))) {
        let search =
            server.post("/best-move", with(example, json!({"level": level, "time_ms": 30_000})))["search"].take();
        assert_eq!((&search["stopped_by"], &search["threads"]), (&json!("level"), &json!(1)), "{example} {level}");
    }
    let limited = server.post("/best-move", json!({"game": "jungle", "level": 9, "nodes": 100}));
    assert_eq!(limited["search"]["stopped_by"], "nodes");
}

#[test]
fn the_seed_varies_a_low_level_among_plausible_moves() {
    let server = Server::start();
    let pick = |seed| {
        let reply = server.post("/best-move", json!({"game": "gomoku", "moves": "h8 i9 h9", "level": 1, "seed": seed}));
        reply["move"].as_str().unwrap().to_owned()
    };
    let moves: HashSet<String> = (0..40).map(pick).collect();
    assert!(moves.len() >= 5, "{moves:?}");
    for mv in moves {
        assert!(("e".."m").contains(&&mv[..1]) && (5..=12).contains(&mv[1..].parse().unwrap()), "{mv} is far off");
    }
}

#[test]
fn even_level_one_takes_a_win_and_never_crashes_by_choice() {
    let server = Server::start();
    for seed in 0..10 {
        let play =
            |request| server.post("/best-move", with(&request, json!({"level": 1, "seed": seed})))["move"].take();
        assert_eq!(play(json!({"game": "gomoku", "position": "xx./oo./..."})), "c3");
        assert_eq!(
            play(json!({"game": "tron", "rules": {"allow_crash": true}, "position": "aA../##../...B a"})),
            "RIGHT"
        );
    }
}

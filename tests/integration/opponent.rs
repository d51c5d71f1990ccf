use serde_json::{Value, json};

use crate::support::{Server, with};

#[test]
fn a_clock_sets_the_time_and_other_limits_still_hold() {
    let server = Server::start();
    let stop =
        |fields| server.post("/best-move", with(&json!({"game": "jungle"}), fields))["search"]["stopped_by"].take();
    assert_eq!(stop(json!({"clock": {"remaining_ms": 0}, "depth": 100})), "time");
    assert_eq!(stop(json!({"clock": {"remaining_ms": 9e15, "increment_ms": 9e15}, "time_ms": 5})), "time");
    assert_eq!(stop(json!({"clock": {"remaining_ms": 3_600_000, "increment_ms": null}, "depth": 2})), "depth");
}

#[test]
fn advice_comes_from_full_strength_whatever_is_asked_of_the_move() {
    let server = Server::start();
    for (position, resign, accept_draw) in [
        (json!({"game": "gomoku", "moves": "h8 a1 h9 o1 h10 a15 h11"}), true, true),
        (json!({"game": "gomoku", "moves": "h8 i9 g9 k9 h6 k5 e9 i10"}), false, false),
        (json!({"game": "gomoku", "rules": {"size": 3}, "moves": "b2 a1"}), false, true),
    ] {
        for how in [json!({}), json!({"level": 1}), json!({"algorithm": "random"}), json!({"only_moves": "c1"})] {
            let request = with(&with(&position, json!({"advice": true, "time_ms": 30_000})), how);
            let request =
                if request.get("only_moves").is_some() { with(&request, json!({"depth": 1})) } else { request };
            let advice = json!({"resign": resign, "accept_draw": accept_draw});
            assert_eq!(server.post("/best-move", request.clone())["advice"], advice, "{request}");
        }
    }
    assert!(server.post("/best-move", json!({"game": "tak", "level": 1})).get("advice").is_none());
}

#[test]
fn the_chance_of_a_draw_tells_a_dead_game_from_an_open_one() {
    let server = Server::start();
    let draw = |position| {
        server.post("/best-move", with(&position, json!({"depth": 9, "nodes": 30_000})))["score"]["draw"]
            .as_f64()
            .unwrap()
    };
    assert!(draw(json!({"game": "quixo"})) > 0.7);
    assert!((0.7..0.85).contains(&draw(json!({"game": "jungle"}))));
    assert!((0.01..0.3).contains(&draw(json!({"game": "tak"}))));
    assert_eq!(draw(json!({"game": "tak", "rules": {"komi": 2.5}})), 0.0);
    assert_eq!(draw(json!({"game": "gomoku", "rules": {"size": 3}, "moves": "b2 a1"})), 1.0);
    assert_eq!(draw(json!({"game": "gomoku", "position": "xx./oo./..."})), 0.0);
}

#[test]
fn balance_ranks_moves_by_their_distance_from_even() {
    let server = Server::start();
    let distance = |line: &Value| (line["score"]["expected"].as_f64().unwrap() - 0.5).abs();
    for position in [json!({"game": "gomoku", "moves": "h8 h9"}), json!({"game": "tak", "moves": "a1 e5 c3 b2"})] {
        let fields = json!({"goal": "balance", "alternatives": 4, "skip_mirrors": true, "nodes": 60_000, "threads": 1, "seed": 1});
        let reply = server.post("/best-move", with(&position, fields));
        let distances: Vec<f64> =
            [&reply].into_iter().chain(reply["alternatives"].as_array().unwrap()).map(distance).collect();
        assert!(distances.len() == 5 && distances[0] < 0.05, "{distances:?}");
        assert!(distances.windows(2).all(|pair| pair[0] <= pair[1] + 0.002), "{distances:?}");
    }
    // c3 wins and a1 loses, so only the block keeps the game even.
    let reply = server.post("/best-move", json!({"game": "gomoku", "position": "xx./oo./... x", "goal": "balance"}));
    assert_eq!((&reply["move"], &reply["score"]["proven"]), (&json!("c2"), &json!("draw")));
    let for_three = json!({"game": "gomoku", "rules": {"players": 3}, "goal": "balance"});
    assert_eq!(server.send("POST", "/best-move", &[], for_three.to_string()).json()["pointer"], "/goal");
}

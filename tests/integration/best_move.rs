use serde_json::{Value, json};

use crate::support::{Server, program, with};

#[test]
fn every_algorithm_of_every_game_answers_in_a_millisecond_with_a_legal_line() {
    let server = Server::start();
    for game in server.get("/games").json()["games"].as_array().unwrap() {
        let (example, before) = (&game["example"], server.post("/state", game["example"].clone()));
        for algorithm in game["algorithms"].as_array().unwrap() {
            let reply = server.post("/best-move", with(example, json!({"algorithm": algorithm, "time_ms": 1})));
            let checked = server.post("/validate-move", with(example, json!({"move": reply["move"]})));
            for field in ["move", "cells", "effects", "state"] {
                assert_eq!(reply[field], checked[field]);
            }
            assert_eq!((&reply["player"], &reply["line"][0]), (&before["to_move"], &reply["move"]));
            server.post("/state", json!({"game": game["id"], "position": before["position"], "moves": reply["line"]}));
        }
    }
}

#[test]
fn a_seeded_search_repeats_whatever_came_between() {
    let server = Server::start();
    let search = |request: &Value, seed: u32| {
        let mut reply = server.post("/best-move", with(request, json!({"nodes": 10_000, "threads": 1, "seed": seed})));
        reply["search"]["time_ms"].take();
        reply
    };
    let styles = [json!({}), json!({"algorithm": "mcts"}), json!({"level": 4}), json!({"alternatives": 2})];
    let requests: Vec<Value> =
        server.examples().iter().flat_map(|example| styles.iter().map(|style| with(example, style.clone()))).collect();
    let first: Vec<Value> = requests.iter().map(|request| search(request, 7)).collect();
    for (request, first) in requests.iter().zip(first) {
        search(request, 8);
        assert_eq!(search(request, 7), first);
    }
}

#[test]
fn the_seed_decides_a_random_move() {
    let server = Server::start();
    let pick =
        |seed| server.post("/best-move", json!({"game": "quixo", "algorithm": "Random", "seed": seed}))["move"].take();
    assert_eq!(pick(1), pick(1));
    assert!((2..10).any(|seed| pick(seed) != pick(1)));
}

#[test]
fn a_reply_names_what_stopped_it() {
    let server = Server::start();
    for (limits, cause) in [
        (json!({"depth": 3}), "depth"),
        (json!({"nodes": 500}), "nodes"),
        (json!({"time_ms": 5}), "time"),
        (json!({"only_moves": ["g3g4", "G3-G4"], "nodes": 5_000}), "nodes"),
        (json!({"position": "l6/7/7/7/7/7/7/d6/C6 w"}), "forced"),
        (json!({"algorithm": "random"}), "done"),
        (json!({"position": "7/7/3L3/7/7/7/7/7/c6 w", "time_ms": 30_000}), "proof"),
    ] {
        assert_eq!(server.post("/best-move", with(&json!({"game": "jungle"}), limits))["search"]["stopped_by"], cause);
    }
}

#[test]
fn the_score_is_for_the_player_who_moves() {
    let server = Server::start();
    let score = |position| {
        server.post("/best-move", json!({"game": "jungle", "position": position, "depth": 9}))["score"].take()
    };
    assert_eq!(score("7/7/3L3/7/7/7/7/7/c6 w"), json!({"expected": 1.0, "draw": 0.0, "proven": "win", "plies": 3}));
    assert_eq!(score("c6/3L3/7/7/7/7/7/7/7 b"), json!({"expected": 0.0, "draw": 0.0, "proven": "loss", "plies": 2}));
}

#[test]
fn only_moves_can_exclude_a_win() {
    let request =
        json!({"game": "jungle", "position": "c6/3L3/7/7/7/7/7/7/7 w", "only_moves": "d8c8 d8e8", "depth": 4});
    let reply = Server::start().post("/best-move", request);
    assert!(reply["move"] == "d8c8" || reply["move"] == "d8e8");
}

#[test]
fn the_server_s_maximum_cuts_a_search_short() {
    let mut command = program(&["serve"]);
    command.env("PORT", "0").env("BESTMOVE_MAX_TIME_MS", "5");
    let server = Server::launch(command);
    assert_eq!(server.get("/games").json()["limits"]["max_time_ms"], 5);
    assert_eq!(server.post("/best-move", json!({"game": "quixo", "depth": 100}))["search"]["stopped_by"], "time");
}

#[test]
fn a_client_that_leaves_frees_its_core() {
    let server = Server::start();
    let gets = |threads: u64| {
        let probe = json!({"game": "jungle", "depth": 2});
        (0..2000).any(|_| server.post("/best-move", probe.clone())["search"]["threads"] == threads)
    };
    let client = server.begin("/best-move", "*/*", json!({"game": "quixo", "time_ms": 30_000, "threads": 1}));
    assert!(gets(1), "a helper took the core of a running search");
    drop(client);
    assert!(gets(2), "the abandoned search kept its core");
}

#[test]
fn quixo_advisor_clients_work_unchanged() {
    let server = Server::start();
    let grid = json!([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [-1, -1, -1, -1, 0]]);
    let selecting =
        |x: i32, y: i32| json!({"grid": grid, "currentPlayer": -1, "selectedCube": {"coords": {"x": x, "y": y}}});
    let reply = server.post("/best-move", selecting(0, 4));
    assert_eq!(reply, json!({"CoordsStart": {"X": 0, "Y": 4}, "CoordsEnd": {"X": 4, "Y": 4}}));
    assert_eq!(server.post("/best-move", selecting(-1, -1))["CoordsEnd"]["X"], 4);
    assert_eq!(server.post("/best-move", json!({"Grid": grid, "Player": -1}))["CoordsEnd"]["X"], 4);

    for (body, pointer) in [(selecting(2, 2), "/selectedCube"), (json!({"Grid": [[7]], "Player": 1}), "/Grid")] {
        let reply = server.send("POST", "/best-move", &[], body.to_string());
        assert_eq!((reply.status, &reply.json()["pointer"]), (422, &json!(pointer)));
    }
}

#[test]
fn the_advisor_s_other_routes_give_the_best_move_and_the_worst() {
    let server = Server::start();
    // One move completes the top row, and another pushes the opponent's cube down to complete the bottom one.
    let body = json!({"Grid": [[0, 1, 1], [0, 0, -1], [-1, -1, 0]], "Player": 1});
    let outcome_after = |path: &str| {
        let reply = server.post(path, body.clone());
        let cell = |at: &serde_json::Value| {
            format!("{}{}", ["a", "b", "c"][at["Y"].as_u64().unwrap() as usize], 3 - at["X"].as_u64().unwrap())
        };
        let mv = cell(&reply["CoordsStart"]) + &cell(&reply["CoordsEnd"]);
        server.post("/state", json!({"game": "quixo", "board": body["Grid"], "to_move": 1, "moves": [mv]}))["outcome"]["winner"].take()
    };
    assert_eq!(
        ["/min-max-move", "/opponent-lose-move", "/worst-move"].map(outcome_after),
        [json!(1), json!(1), json!(2)]
    );

    let refusal = server.send("POST", "/worst-move", &[], r#"{"game":"quixo"}"#);
    assert_eq!((refusal.status, &refusal.json()["pointer"]), (422, &json!("/Grid")));
    assert_eq!(
        Server::with_flags(&["--api-key", "secret"]).send("POST", "/worst-move", &[], body.to_string()).status,
        401
    );
}

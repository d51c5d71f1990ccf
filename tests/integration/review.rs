use serde_json::{Value, json};

use crate::support::{Server, with};

fn verdicts(review: &Value) -> Vec<&str> {
    review["moves"].as_array().unwrap().iter().map(|entry| entry["verdict"].as_str().unwrap()).collect()
}

#[test]
fn a_planted_blunder_is_found() {
    // An edge is the one losing kind of answer to the centre.
    let request = json!({"game": "gomoku", "rules": {"size": 3}, "moves": "b2 b3 a1 c3 a3 a2 c1", "nodes": 1_000_000});
    let review = Server::start().post("/review", request);
    let blunder = &review["moves"][1];
    assert_eq!((&blunder["ply"], &blunder["player"], &blunder["verdict"]), (&json!(2), &json!(2), &json!("blunder")));
    assert_eq!((&blunder["score"]["proven"], &blunder["best"]["score"]["proven"]), (&json!("loss"), &json!("draw")));
    assert_eq!(blunder["loss"], 0.5);
    assert_eq!(
        review["players"][0],
        json!({"player": 1, "accuracy": 1.0, "rating": null, "inaccuracies": 0, "mistakes": 0, "blunders": 0})
    );
    assert_eq!(review["players"][1]["blunders"], 1);
    assert_eq!(review["state"]["outcome"]["winner"], 1);
}

#[test]
fn a_piece_left_to_be_taken_is_a_blunder_without_a_proof() {
    let request = json!({"game": "jungle", "position": "l5t/1d3c1/7/e6/7/L6/7/1C3D1/T5E w", "moves": "a4a5 a6a5", "nodes": 40_000});
    let review = Server::start().post("/review", request);
    assert_eq!(verdicts(&review), ["blunder", "best"]);
    assert_eq!(review["moves"][0]["score"]["proven"], json!(null));
}

#[test]
fn neither_a_forced_move_nor_a_slower_win_is_a_fault() {
    let server = Server::start();
    let cornered = json!({"game": "tron", "position": "A.#.../###..B a", "moves": "R U", "nodes": 10_000});
    assert_eq!(verdicts(&server.post("/review", cornered))[0], "forced");
    let dawdling = json!({"game": "jungle", "position": "c6/7/3L3/7/7/7/7/7/7 w", "moves": "d7c7", "nodes": 200_000});
    let review = server.post("/review", dawdling);
    assert_eq!((verdicts(&review), &review["moves"][0]["score"]["proven"]), (vec!["good"], &json!("win")));
}

#[test]
fn its_own_choice_is_never_a_fault() {
    let server = Server::start();
    for example in server.examples() {
        let limits = json!({"nodes": 6_000, "threads": 1, "seed": 3});
        let state = server.post("/state", example.clone());
        let review = |mv: &Value| {
            let game = json!({"game": state["game"], "position": state["position"], "moves": [mv]});
            server.post("/review", with(&game, limits.clone()))["moves"][0].take()
        };
        let suggested = review(&state["legal_moves"][0]["move"])["best"]["move"].take();
        let own = review(&suggested);
        assert_eq!((&own["verdict"], &own["loss"]), (&json!("best"), &json!(0.0)), "{example}");
    }
}

#[test]
fn a_long_game_of_three_is_reviewed_in_order_with_its_boards() {
    let server = Server::start();
    let cells: Vec<String> =
        (0..70).map(|index| format!("{}{}", char::from(b'a' + index % 10), index / 10 + 1)).collect();
    let game = json!({"game": "gomoku", "rules": {"size": 10, "players": 3, "win_length": 10}, "moves": cells});
    let review = server.post("/review", with(&game, json!({"boards": true, "time_ms": 50})));
    assert_eq!((verdicts(&review).len(), review["players"].as_array().unwrap().len()), (70, 3));
    for ply in [1, 64, 65, 70] {
        let entry = &review["moves"][ply - 1];
        assert_eq!((&entry["move"], &entry["player"]), (&json!(cells[ply - 1]), &json!((ply - 1) % 3 + 1)));
        assert_eq!(entry["board"], server.post("/state", with(&game, json!({"moves": cells[..ply]})))["board"]);
    }
}

#[test]
fn too_many_boards_are_refused() {
    let moves = ["R L ".repeat(45), "D U ".to_owned(), "L R ".repeat(30)].concat();
    let request = json!({"game": "tron", "rules": {"width": 64, "height": 64}, "moves": moves, "boards": true});
    let reply = Server::start().send("POST", "/review", &[], request.to_string());
    assert_eq!((reply.status, &reply.json()["pointer"]), (422, &json!("/boards")));
}

#[test]
fn a_move_in_a_lost_position_is_no_fault_on_any_budget() {
    let server = Server::start();
    for nodes in [200, 1_000, 5_000] {
        let moves = "h8 a1 h9 a3 h10 a5 h11 a7 o1 a9 h12";
        let review =
            server.post("/review", json!({"game": "gomoku", "moves": moves, "nodes": nodes, "threads": 1, "seed": 1}));
        assert_eq!((&review["moves"][7]["loss"], &review["moves"][9]["loss"]), (&json!(0.0), &json!(0.0)), "{nodes}");
    }
}

#[test]
fn moves_that_the_limits_do_not_reach_are_unreviewed_and_count_for_nothing() {
    let server = Server::start();
    let moves = ["R L ".repeat(40), "D U ".to_owned(), "L R ".repeat(40)].concat();
    let game = json!({"game": "tron", "rules": {"width": 64, "height": 64}, "moves": moves, "threads": 1});
    for (limits, fewest_reviewed) in [(json!({"nodes": 100}), 5), (json!({"time_ms": 1}), 0)] {
        let review = server.post("/review", with(&game, limits));
        let unreviewed = verdicts(&review).into_iter().take_while(|&verdict| verdict == "unreviewed").count();
        assert!((100..=162 - fewest_reviewed).contains(&unreviewed), "{unreviewed}");
        assert_eq!(review["moves"][0]["nodes"], 0);
        assert_eq!(review["players"][1]["accuracy"].as_f64().is_some_and(|accuracy| accuracy > 0.0), unreviewed < 162);
    }
}

#[test]
fn a_short_win_that_is_missed_or_allowed_is_a_fault_in_a_decided_game() {
    let server = Server::start();
    for (game, moves, ply, verdict, code) in [
        ("gomoku", "h8 a1 h9 o1 h10 a15 h11 o15 h12", 5, "mistake", "allows_win"),
        ("gomoku", "h8 a1 h9 a2 h10 a4 h11 o1 c12", 8, "mistake", "missed_win"),
        ("tak", "e5 a1 b1 a4 c1 Sc5 d1 Sa3 e1", 7, "blunder", "allows_win"),
    ] {
        let review = server.post("/review", json!({"game": game, "moves": moves, "nodes": 60_000}));
        let fault = &review["moves"][ply];
        assert_eq!((&fault["verdict"], &fault["explanation"]["code"]), (&json!(verdict), &json!(code)), "{fault}");
        assert!(review["players"][ply % 2]["accuracy"].as_f64().unwrap() < 0.9, "{}", review["players"]);
    }
}

#[test]
fn neighbouring_proofs_agree_and_the_same_limits_give_the_same_review() {
    let server = Server::start();
    let request = json!({"game": "gomoku", "moves": "h8 i9 g9 k9 h6 k5 e9 i10 f8 a1 g7 a3", "nodes": 40_000});
    let review = server.post("/review", request.clone());
    let mut proofs = 0;
    for pair in review["moves"].as_array().unwrap().windows(2) {
        let (played, position) = (&pair[0]["score"], &pair[1]["best"]["score"]);
        assert_eq!(played["plies"].as_u64(), position["plies"].as_u64().map(|plies| plies + 1), "{pair:?}");
        assert!(played["proven"].is_null() || played["proven"] != position["proven"]);
        assert_eq!(pair[0]["line"][0], pair[0]["move"]);
        proofs += usize::from(played["plies"].is_number());
    }
    assert!(
        proofs > 1 && review["search"]["nodes"].as_u64() > Some(35_000) && review["search"]["depth"].as_u64() > Some(1)
    );
    assert_eq!(server.post("/review", request)["moves"], review["moves"]);
}

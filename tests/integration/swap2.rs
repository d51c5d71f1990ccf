use std::collections::HashSet;

use serde_json::{Value, json};

use crate::matches::play;
use crate::support::{Engine, Server, with};

fn after(moves: &str) -> Value {
    json!({"game": "gomoku", "rules": {"opening": "swap2"}, "moves": moves})
}

#[test]
fn players_keep_their_numbers_through_each_phase() {
    let server = Server::start();
    for (moves, phase, to_move, colours, legal) in [
        ("h8 i9", "three_stones", 1, json!([]), 223),
        ("h8 i9 a1", "first_choice", 2, json!([]), 3),
        ("h8 i9 a1 white", "play", 2, json!(["black", "white"]), 222),
        ("h8 i9 a1 SWAP", "play", 1, json!(["white", "black"]), 222),
        ("h8 i9 a1 place_two", "two_stones", 2, json!([]), 222),
        ("h8 i9 a1 place_two b2 c3", "second_choice", 1, json!([]), 2),
        ("h8 i9 a1 place_two b2 c3 white", "play", 1, json!(["white", "black"]), 220),
        ("h8 i9 a1 place_two b2 c3 black d4", "play", 1, json!(["black", "white"]), 219),
    ] {
        let state = server.post("/state", after(moves));
        let found = json!([state["details"]["phase"], state["to_move"], state["details"]["colours"]]);
        assert_eq!((found, state["legal_moves"].as_array().unwrap().len()), (json!([phase, to_move, colours]), legal));
        assert_eq!(server.post("/state", state["resume"].clone()), state);
        assert_eq!(server.post("/state", json!({"game": "gomoku", "position": state["position"]})), state);
        let saved = server.post("/state", with(&after(moves), json!({"export": "pgn"})))["record"].take();
        assert_eq!(server.post("/state", json!({"game": "gomoku", "record": saved})), state);
    }
    let swapped = "h8 a1 h9 black a3 h10 a5 h11 a7";
    let reply = server.post("/best-move", after(swapped));
    assert_eq!((&reply["player"], &reply["state"]["outcome"]["winner"]), (&json!(2), &json!(2)));
    let threats = server.post("/state", with(&after("h8 a1 h9 black a3 h10 a5 h11"), json!({"threats": true})));
    assert_eq!(threats["threats"][0]["player"], 2);
}

#[test]
fn what_does_not_fit_the_phase_or_the_rules_is_refused() {
    let server = Server::start();
    for (moves, mv, code) in [
        ("h8 i9 a1", "b2", "must_choose"),
        ("h8", "black", "no_choice"),
        ("h8 i9 a1 place_two b2 c3", "place_two", "must_choose"),
    ] {
        assert_eq!(server.post("/validate-move", with(&after(moves), json!({"move": mv})))["reason"]["code"], code);
    }
    for (fields, cause) in [
        (json!({"rules": {"opening": "swap2", "players": 3}}), "needs 2 players"),
        (json!({"position": "x..../...../...../...../..... o place_two"}), "does not fit"),
        (json!({"export": "sgf"}), "use pgn"),
    ] {
        let problem = server.send("POST", "/state", &[], with(&after(""), fields).to_string());
        assert!(problem.status == 422 && problem.text.contains(cause), "{}", problem.text);
    }
}

#[test]
fn a_playok_file_keeps_its_choices_and_seats_under_swap2() {
    let server = Server::start();
    for (turns, moves) in [
        ("1. h8 i9 2. a1 black 3. b2", "h8 i9 a1 black b2"),
        ("1. h8 i9 2. a1 white 3. -- b2", "h8 i9 a1 white b2"),
        ("1. h8 i9 2. a1 b2 3. c3 -- 4. white d4", "h8 i9 a1 place_two b2 c3 white d4"),
    ] {
        let record = format!("[Black \"first\"]\n[White \"second\"]\n[Result \"1-0\"]\n\n{turns} 1-0");
        let history =
            server.post("/state", with(&after(""), json!({"record": record, "history": true})))["history"].take();
        assert_eq!(history["moves"], json!(moves.split(' ').collect::<Vec<_>>()));
        assert_eq!((&history["players"], &history["result"]["winner"]), (&json!(["first", "second"]), &json!(1)));
    }
}

#[test]
fn the_engine_proposes_varied_even_openings_and_takes_the_better_colour() {
    let server = Server::start();
    let search = |moves: &str, seed| {
        server.post("/best-move", with(&after(moves), json!({"nodes": 20_000, "threads": 1, "seed": seed})))
    };
    let mut openings = HashSet::new();
    for seed in 0..4 {
        let stones = (0..3)
            .fold(String::new(), |moves, _| format!("{moves} {}", search(&moves, seed)["move"].as_str().unwrap()));
        assert!((0.5..0.65).contains(&search(&stones, seed)["score"]["expected"].as_f64().unwrap()), "{stones}");
        openings.insert(stones);
    }
    assert_eq!(openings.len(), 4);
    assert_eq!(search("h8 a1 h9", 0)["move"], "black");
    assert_eq!(search("a1 h8 o15", 0)["move"], "white");
    let all = server.post("/best-move", with(&after("h8 a1 h9"), json!({"nodes": 20_000, "alternatives": 9})));
    assert_eq!(all["alternatives"].as_array().unwrap().len(), 2);
}

#[test]
fn a_review_faults_a_lopsided_proposal_and_the_worse_colour() {
    let review = Server::start().post("/review", with(&after("h8 l12 h9 white o1"), json!({"nodes": 200_000})));
    for (index, player) in [(2, 1), (3, 2)] {
        let mv = &review["moves"][index];
        assert_eq!((&mv["player"], &mv["verdict"]), (&json!(player), &json!("blunder")), "{mv}");
    }
    assert_eq!(review["moves"][3]["best"]["move"], "black");
}

#[test]
fn levels_play_it_in_a_match() {
    let (table, games) =
        play(r#"--game gomoku --rules {"opening":"swap2"} --games 4 --nodes 9999"#, &["level=0", "level=3"]);
    assert!(games.iter().all(|game| game["reason"] == "line"), "{table}");
}

#[test]
fn swap2board_gets_stones_or_a_swap() {
    let mut engine = Engine::start("gomocup");
    engine.ask("START 15\nINFO max_node 5000", "OK");
    let mut answer = |stones: &str| {
        let output = engine.ask(&format!("SWAP2BOARD\n{stones}DONE\nABOUT"), "name=");
        output.lines().rev().nth(1).unwrap().to_owned()
    };
    assert_eq!(answer("").split(' ').filter(|cell| cell.contains(',')).collect::<HashSet<_>>().len(), 3);
    assert_eq!(answer("7,7\n0,0\n7,8\n"), "SWAP");
    assert_eq!(answer("7,7\n0,0\n7,8\n14,0\n8,8\n"), "SWAP");
    for stones in ["0,0\n7,7\n14,14\n", "0,0\n7,7\n14,14\n7,8\n0,14\n"] {
        assert_eq!(answer(stones).split(',').filter(|number| number.parse::<u8>().is_ok()).count(), 2);
    }
    assert!(answer("7,7\n").starts_with("ERROR") && answer("7,7\n7,7\n1,1\n").starts_with("ERROR"));
}

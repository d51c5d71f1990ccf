use serde_json::json;

use crate::matches::{piped, play, tally};
use crate::support::{Engine, Server};

pub const RECORD: &str = "[Size \"4\"]\r\n[Komi \"2\"]\r\n\r\n1. a1 d4 {corners}\r\n2. c4 (2. c3) b1\r\n3. b4'\r\n";

#[test]
fn a_record_supplies_rules_and_moves_and_the_request_overrides_it() {
    let server = Server::start();
    let state = server.post("/state", json!({"game": "tak", "record": RECORD}));
    assert_eq!((&state["position"], &state["rules"]["komi"]), (&json!("x,1,1,1/x4/x4/2,2,x2 2 3"), &json!(2)));
    assert_eq!((&state["details"]["tak"], &state["details"]["flats"]), (&json!([1]), &json!([3, 2])));

    let state =
        server.post("/state", json!({"game": "tak", "record": RECORD, "rules": {"komi": 0.5}, "moves": "c1 a4"}));
    assert_eq!(state["rules"]["komi"], 0.5);
    assert_eq!(state["outcome"], json!({"winner": 1, "reason": "road", "cells": ["a4", "b4", "c4", "d4"]}));
}

#[test]
fn a_faulty_record_names_its_move_or_tag() {
    let server = Server::start();
    for (record, code, words) in [
        ("1. a1 e5 2. c3x", "illegal_move", "move 3, \"c3x\""),
        ("[Size \"9\"] 1. a1", "invalid_position", "from 3 to 8"),
        ("[Size \"4\"][TPS \"x3/x3/x3 1 1\"]", "invalid_position", "size is 4"),
    ] {
        let problem = server.send("POST", "/state", &[], json!({"game": "tak", "record": record}).to_string()).json();
        assert_eq!((&problem["code"], &problem["pointer"]), (&json!(code), &json!("/record")));
        assert!(problem["detail"].as_str().unwrap().contains(words), "{problem}");
    }
}

#[test]
fn both_tei_dialects_set_size_and_komi() {
    // The last placement wins on flats unless player 2 has komi.
    let ask = "position tps 1,2,1/2,1,2/1,2,x 1 5 moves\ngo depth 1";
    let mut engine = Engine::start("tei");
    assert!(engine.ask("tei", "teiok").contains("HalfKomi"));
    assert!(engine.ask(&format!("teinewgame 3\n{ask}"), "bestmove").ends_with("bestmove c1"));
    for set_up in ["teinewgame size 3 halfkomi 4", "setoption name HalfKomi value 4\nteinewgame 3"] {
        assert!(!Engine::start("tei").ask(&format!("{set_up}\n{ask}"), "bestmove").ends_with("bestmove c1"));
    }
    assert!(engine.ask("teinewgame 9\nisready", "readyok").contains("from 3 to 8"));
}

#[test]
fn a_new_tei_game_forgets_the_komi_and_pieces_of_the_last() {
    let mut engine = Engine::start("tei");
    let greeting = engine.ask("tei", "teiok");
    assert!(
        ["id name bestmove\n", "\nsize 3 4 5 6 7 8 halfkomi -20 ", "name Flats ", "name Caps "]
            .iter()
            .all(|it| greeting.contains(it))
    );
    let mut score =
        |set_up: &str, position: &str| engine.ask(&format!("{set_up}\nposition {position}\ngo depth 1"), "bestmove");
    let last_cell = "tps 1,2S,2/2S,1S,2S/2,1,x 1 5";
    assert!(!score("teinewgame size 3 halfkomi 4", last_cell).contains("solved win"));
    assert!(score("teinewgame size 3", last_cell).contains("score solved win 1 wdl 1000 0 0"));
    let opened = "startpos moves a1 c3";
    assert!(score("teinewgame size 4\nsetoption name Flats value 2", opened).contains("solved win 1"));
    assert!(score("teinewgame size 4", opened).contains("score cp"));
    assert!(score("setoption name Flats value 2\nteinewgame 4\nteinewgame 4", opened).contains("solved win 1"));
}

#[test]
fn tei_gives_the_service_s_chances_and_passes_over_unknown_words() {
    let mut engine = Engine::start("tei");
    let output = engine.ask("position startpos moves a1 e5 c3\ngo ponder depth 1 colour blue", "bestmove");
    let request = json!({"game": "tak", "moves": "a1 e5 c3", "depth": 1, "threads": 1, "alternatives": 1});
    let score = Server::start().post("/best-move", request)["score"].take();
    let [expected, draws] = ["expected", "draw"].map(|field| (score[field].as_f64().unwrap() * 1000.0).round());
    let wins = (expected - draws / 2.0).round();
    assert!(output.contains(&format!("wdl {wins} {draws} {} ", 1000.0 - wins - draws)), "{output}");
    // Without a limit, a search ends by itself once the position is solved.
    assert!(engine.ask("teinewgame 3\nposition tps 1,1,x/2,2,x/x3 1 3\ngo", "bestmove").ends_with("c3"));
    assert!(engine.ask("position tps 1,1,1/2,2,x/x3 2 3\ngo", "bestmove").ends_with("bestmove --"));
}

#[test]
fn a_game_without_the_swap_is_set_by_an_option_or_told_from_its_position() {
    let mut engine = Engine::start("tei");
    // Player 1 has a road in one only if the stone on a1 is theirs.
    let mut wins = |lines: &str| engine.ask(&format!("{lines}\ngo depth 1"), "bestmove").contains("solved win 1");
    let opening = "position startpos moves a1 c3 a2 c2";
    assert!(!wins(&format!("teinewgame 3\n{opening}")));
    assert!(wins("position startpos moves a1 c3 a1+ c2 a1 b2") && wins(opening));
    assert!(!wins(&format!("teinewgame 3\n{opening}")));
    assert!(wins("position tps x3/x3/1,x2 2 1 moves c3 a2 c2"));
    let options = "setoption name NoSwap value true\nsetoption name DoubleBlackStack value false";
    assert!(wins(&format!("{options}\nteinewgame 3\n{opening}")));
}

#[test]
fn a_tei_entrant_plays_whole_games() {
    let arguments = r#"--game tak --rules {"size":4,"komi":2} --games 2 --nodes 3000"#;
    let (table, _) = play(arguments, &[&piped("tei", "tei"), "algorithm=random"]);
    assert_eq!(tally(&table, "piped"), [2, 0, 0, 0, 0, 0], "{table}");
}

#[test]
fn a_blocked_spread_is_told_whether_a_wall_or_a_capstone_is_in_its_way() {
    let server = Server::start();
    for (spread, start) in [("2a1>", "The capstone on b1 blocks"), ("2a1+", "The wall on a2 blocks")] {
        let request = json!({"game": "tak", "position": "x5/x5/x5/2S,x4/11C,2C,x3 1 5", "move": spread});
        let message = server.post("/validate-move", request)["reason"]["message"].to_string();
        assert!(message.contains(start), "{message}");
    }
}

use serde_json::json;

use crate::matches::{piped, play, tally};
use crate::support::{Engine, Server};

pub const RECORD: &str = "Piskvorky 9x7, 11:11, 0\r\n5,4,120\r\n6,5,15\r\n-1\r\n";

/// Sends some lines, and returns the last line of the answer.
fn answer(engine: &mut Engine, lines: &str) -> String {
    let output = engine.ask(&format!("{lines}\nABOUT"), "name=");
    output.lines().rev().nth(1).unwrap().to_owned()
}

#[test]
fn a_gomocup_game_is_played_and_taken_back() {
    let mut engine = Engine::start("gomocup");
    assert_eq!(answer(&mut engine, "rectstart 9,7\r\nINFO timeout_turn 30000\r\nINFO max_node 2000\r"), "OK");
    let four_against_us = "BOARD\n0,1,2\n8,6,1\n1,1,2\n8,4,1\n2,1,2\n6,6,1\n3,1,2\nDONE";
    assert_eq!(answer(&mut engine, four_against_us), "4,1");
    assert_eq!(answer(&mut engine, "TAKEBACK 4,1"), "OK");
    assert_eq!(answer(&mut engine, "TAKEBACK 3,1\nTURN 4,1"), "3,1");
    assert_eq!(answer(&mut engine, "RESTART\nINFO timeout_turn 0\nBEGIN"), "4,3");
    engine.send("END");
    assert!(engine.exits_cleanly());
}

#[test]
fn the_rule_decides_whether_an_overline_wins() {
    let board = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,2\nDONE";
    let mut engine = Engine::start("gomocup");
    for (rule, cell) in [(0, "3,0"), (1, "4,5"), (4, "4,5"), (8, "3,0"), (9, "4,5")] {
        assert_eq!(answer(&mut engine, &format!("START 15\nINFO max_node 2000\nINFO rule {rule}\n{board}")), cell);
    }
}

#[test]
fn a_bad_gomocup_line_gets_an_error() {
    let mut engine = Engine::start("gomocup");
    for (line, start) in
        [("BEGIN", "ERROR"), ("START 99", "ERROR"), ("START 15\nTURN 15,0", "ERROR"), ("HELLO", "UNKNOWN")]
    {
        assert!(answer(&mut engine, line).starts_with(start), "{line}");
    }
}

#[test]
fn a_rule_that_is_not_played_gets_an_error_and_an_unknown_block_one_answer() {
    let mut engine = Engine::start("gomocup");
    for rule in ["2", "3", "5", "6", "10", "-1", "renju"] {
        assert!(answer(&mut engine, &format!("START 15\nINFO rule {rule}\nBEGIN")).starts_with("ERROR rule"), "{rule}");
    }
    let output = engine.ask("YXBOARD\n7,7,1\n8,8,2\nDONE\nHELLO\nABOUT", "name=");
    assert_eq!(output.lines().map(|line| &line[..4]).collect::<Vec<_>>(), ["UNKN", "UNKN", "name"]);
}

#[test]
fn nodes_or_a_depth_alone_decide_when_no_time_was_sent() {
    let search = |limit: &str| {
        let lines = format!("START 15\nINFO timeout_match 0\nINFO {limit}\nINFO time_left 2147483647\nTURN 0,0");
        Engine::start("gomocup").ask(&lines, "MESSAGE")
    };
    assert!(search("max_depth 3\nINFO thread_num 2").contains("depth 3 "));
    assert!(search("max_node 30000").contains("nodes 30000 "));
}

#[cfg(unix)]
#[test]
fn under_a_brain_s_name_it_speaks_gomocup() {
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let mut brain = crate::support::program(&[]);
    let brain = brain.arg0("engines/pbrain-bestmove.exe").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    brain.stdin.as_ref().unwrap().write_all(b"START 20\r\nEND\r\n").unwrap();
    assert_eq!(brain.wait_with_output().unwrap().stdout, b"OK\n");
}

#[test]
fn a_gomocup_entrant_plays_whole_games() {
    let arguments = r#"--game gomoku --rules {"variant":"renju"} --games 4 --nodes 2000 --concurrency 1"#;
    let (table, _) = play(arguments, &[&piped("gomocup", "gomocup"), "algorithm=random"]);
    assert_eq!(tally(&table, "piped"), [4, 0, 0, 0, 0, 0], "{table}");
}

#[test]
fn three_players_rotate_through_the_seats() {
    let arguments =
        r#"--game gomoku --rules {"size":9,"players":3,"win_length":4} --games 3 --nodes 2000 --opening-plies 0"#;
    let (table, games) = play(arguments, &["name=own", "name=one algorithm=random", "name=two algorithm=random"]);
    assert_eq!(tally(&table, "own")[0], 3, "{table}");
    let mut winners: Vec<_> = games.iter().map(|game| game["winner"].as_u64().unwrap()).collect();
    winners.sort_unstable();
    assert_eq!(winners, [1, 2, 3]);
}

#[test]
fn a_psq_file_counts_from_the_top_left_of_the_board_that_is_played() {
    let server = Server::start();
    for (rules, height) in [(json!({}), 7), (json!({"size": 15}), 15), (json!({"height": 5}), 5)] {
        let board = server.post("/state", json!({"game": "gomoku", "record": RECORD, "rules": rules}))["board"].take();
        assert_eq!((board.as_array().unwrap().len(), &board[3][4], &board[4][5]), (height, &json!("x"), &json!("o")));
    }
}

#[test]
fn a_renju_refusal_names_its_foul() {
    let server = Server::start();
    for (moves, foul, name) in [
        ("h8 a1 h9 a3 i10 a5 j10 a7", "h10", "double three"),
        ("h7 a1 h8 a3 h9 a5 i10 a7 j10 a9 k10 a11", "h10", "double four"),
        ("h7 a1 h8 a3 h9 a5 h11 a7 h12 a9", "h10", "overline"),
    ] {
        let request = json!({"game": "gomoku", "rules": {"variant": "renju"}, "moves": moves, "move": foul});
        let message = server.post("/validate-move", request)["reason"]["message"].to_string();
        let named = ["double three", "double four", "overline"].into_iter().filter(|kind| message.contains(kind));
        assert_eq!(named.collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn lines_are_counted_for_each_player() {
    let server = Server::start();
    let lines = |rules, moves| {
        server.post("/state", json!({"game": "gomoku", "rules": rules, "moves": moves}))["details"]["lines"].take()
    };
    assert_eq!(lines(json!({"win_length": 3, "lines_to_win": 2}), "a1 h8 c1 h9 e1 h10"), json!([0, 1]));
    let swapped = json!({"opening": "swap2", "lines_to_win": 2});
    assert_eq!(lines(swapped, "h8 a1 h9 black c1 h10 e1 h11 g1 h12"), json!([0, 1]));
}

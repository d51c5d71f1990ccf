use serde_json::{Value, json};

use crate::support::{Server, run, succeeds, with};

const TEXT: (&str, &str) = ("Accept", "text/plain");

fn read(server: &Server, path: &str, body: Value) -> String {
    let reply = server.send("POST", path, &[TEXT], body.to_string());
    assert_eq!((reply.status, reply.header("content-type")), (200, "text/plain; charset=utf-8"), "{}", reply.text);
    assert_eq!(reply.header("vary"), "accept");
    reply.text
}

#[test]
fn a_board_is_drawn_as_the_terminal_draws_it() {
    let server = Server::start();
    for game in ["tak", "gomoku", "tron", "jungle", "quixo"] {
        let played = run(&["play", game, "-s", "human", "-s", "human"]);
        let board = succeeds(&played).split("\n\n").nth(1).unwrap();
        let board: String = board.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        assert!(board.lines().count() > 5 && read(&server, "/state", json!({"game": game})).starts_with(&board));
    }
}

#[test]
fn a_search_tells_its_move_score_line_and_reason() {
    let (server, position) = (Server::start(), json!({"game": "gomoku", "position": "xx./oo./...", "depth": 3}));
    let why = server.post("/best-move", position.clone())["explanation"]["message"].take();
    let text = read(&server, "/best-move", with(&position, json!({"alternatives": 1})));
    let head = format!("Player 1 (x) plays c3.\n{}\nScore: win in 1 ply\nLine: c3\n", why.as_str().unwrap());
    assert!(text.starts_with(&head), "{text}");
    assert!(text.contains("\nAlternative  Score") && text.contains("  3 x  x  x\n"), "{text}");
    assert!(text.contains("Player 1 (x) wins: a line is complete."), "{text}");
}

#[test]
fn a_review_is_a_table_and_names_stay_on_their_line() {
    let game = json!({"game": "gomoku", "rules": {"size": 3}, "moves": "b2 b3 a1 c3 a3", "nodes": 20_000});
    let names = json!({"history": true, "players": ["Red\u{1b}[2J\nfox", ""]});
    let text = read(&Server::start(), "/review", with(&game, names));
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["Ply", "Player", "Move", "Score", "Verdict", "Better", "Why"]);
    assert!(rows[2].starts_with(&["2", "2", "b3", "loss"]) && rows[2].contains(&"blunder"), "{text}");
    assert!(text.contains("\nRed [2J fox (x): accuracy") && text.contains("\nPlayer 2 (o): accuracy"), "{text}");
}

#[test]
fn the_other_routes_answer_in_the_caller_s_language() {
    let (server, won) = (Server::start(), json!({"game": "gomoku", "position": "xx./oo./..."}));
    for (path, body, expected) in [
        ("/validate-move", with(&won, json!({"move": "C1"})), "c1 est légal."),
        ("/validate-move", with(&won, json!({"move": "a3"})), "Ce coup n’est pas légal."),
        ("/state", with(&won, json!({"threats": true, "legal_moves": true})), "menace de gagner par c2"),
        ("/state", json!({"game": "tak", "moves": "a1", "export": "ptn"}), "[Size \"5\"]"),
        ("/forced-win", won.clone(), "peut forcer le gain"),
        ("/picture", won.clone(), "  3 x  x  ."),
        ("/puzzle", json!({"game": "tak", "seed": 1}), "\nSolution"),
        ("/min-max-move", json!({"Grid": [[0, 0, 0], [0, 0, 0], [1, 1, 0]], "Player": 1}), "gain en 1"),
    ] {
        let reply = server.send("POST", path, &[TEXT, ("Accept-Language", "fr")], body.to_string());
        assert!(reply.text.contains(expected), "{path}: {}", reply.text);
    }
}

#[test]
fn an_error_is_one_sentence_with_its_status_and_headers() {
    let server = Server::with_flags(&["--api-key", "key"]);
    let refusal = server.send("POST", "/state", &[TEXT], "{}");
    assert_eq!((refusal.status, refusal.header("www-authenticate")), (401, "Bearer"));
    assert_eq!(refusal.text, "Error: this service needs an API key; send Authorization: Bearer KEY.\n");
    let body = json!({"game": "tak", "moves": ["\u{1b}[31m\na9"]}).to_string();
    let refusal = server.send("POST", "/best-move", &[TEXT, ("Authorization", "Bearer key")], body);
    assert_eq!((refusal.status, refusal.header("content-type")), (422, "text/plain; charset=utf-8"));
    assert_eq!(refusal.text.matches(char::is_control).collect::<String>(), "\n");
    let tie = server.send("POST", "/state", &[("Accept", "application/json, text/plain, */*")], "{}");
    assert_eq!(tie.json()["code"], "unauthorized");
}

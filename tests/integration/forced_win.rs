use serde_json::{Value, json};

use crate::support::{Server, with};

const QUIET_ROAD: &str = "2,2,x2,1/2,2,x,1,x/x,212,1,x2/x,1,1,x2/1,x4 2 8";
/// By junghyun397/mintaka.
const FOURS_FOR_175_PLIES: &str =
    "o3x7x1x/x4o3o2o1x/7o5o1/o10x2x/x11o2/o1o12/ooxo4x3o2/o1oo3x1o5/1x7o2x2/8o5x/x11x1x/13xo/x12x1/7x6o/xooo1x2x1x4 x";

fn ask(server: &Server, position: &Value, fields: Value) -> Value {
    server.post("/forced-win", with(&with(position, json!({"nodes": 600_000, "threads": 1})), fields))
}

fn winner_after(server: &Server, position: &Value, line: &Value) -> Value {
    server.post("/state", with(position, json!({"moves": line})))["outcome"]["winner"].take()
}

#[test]
fn a_quiet_win_is_found_by_any_move_and_denied_within_fewer_plies() {
    let (server, tak) = (Server::start(), json!({"game": "tak", "position": QUIET_ROAD}));
    let win = ask(&server, &tak, json!({}));
    assert_eq!(json!([win["player"], win["result"], win["plies"], win["is_shortest"]]), json!([2, "win", 5, true]));
    assert_eq!(winner_after(&server, &tak, &win["line"]), 2);
    let none = ask(&server, &tak, json!({"max_plies": 4}));
    assert_eq!(
        json!([none["result"], none["plies"], none["line"], none["has_all_moves"]]),
        json!(["none", null, [], true])
    );
    let unknown = ask(&server, &tak, json!({"nodes": 1}));
    assert_eq!(json!([unknown["result"], unknown["search"]["stopped_by"]]), json!(["unknown", "nodes"]));
    let best = server.post("/best-move", with(&tak, json!({"nodes": 200_000, "threads": 1, "seed": 1})));
    assert_eq!(best["score"]["plies"], 5);
}

#[test]
fn a_composed_win_by_fours_is_played_to_its_end() {
    let renju = json!({"game": "gomoku", "rules": {"variant": "renju"}, "position": FOURS_FOR_175_PLIES});
    let server = Server::start();
    let win = ask(&server, &renju, json!({"by": "fours"}));
    assert!(win["line"].as_array().unwrap().len() > 100);
    assert_eq!(winner_after(&server, &renju, &win["line"]), 1);
}

#[test]
fn another_player_is_asked_about_as_if_it_were_their_turn() {
    let (server, three) = (Server::start(), json!({"game": "gomoku", "moves": "h8 a1 i8 a3 j8"}));
    assert_eq!(ask(&server, &three, json!({"by": "fours"}))["result"], "none");
    let win = ask(&server, &three, json!({"player": 1, "max_plies": 3, "all_moves": true}));
    let mut moves: Vec<&str> = win["moves"].as_array().unwrap().iter().map(|it| it["move"].as_str().unwrap()).collect();
    moves.sort_unstable();
    assert_eq!((moves, &win["has_all_moves"], &win["player"]), (vec!["g8", "k8"], &json!(true), &json!(1)));
}

#[test]
fn a_position_that_would_draw_by_repetition_is_no_way_to_win() {
    let server = Server::start();
    let jungle = |moves: &str| json!({"game": "jungle", "position": "7/7/3L3/7/7/7/c6/7/7 w", "moves": moves});
    let wins_by_d8 = |moves: &str| {
        let reply = ask(&server, &jungle(moves), json!({"max_plies": 3, "all_moves": true}));
        reply["moves"].as_array().unwrap().iter().any(|winning| winning["move"] == "d7d8")
    };
    assert!(wins_by_d8("d7d8 a3a2 d8d7 a2a3"));
    assert!(!wins_by_d8("d7d8 a3a2 d8c8 a2a3 c8d8 a3a4 d8d7 a4a3"));
}

#[test]
fn a_question_that_a_position_cannot_have_is_refused() {
    let server = Server::start();
    for (request, status, words) in [
        (json!({"game": "tak", "by": "fours"}), 422, "Gomoku"),
        (json!({"game": "tron", "by": "threats"}), 422, "use any"),
        (json!({"game": "quixo", "by": "vcf"}), 422, "fours"),
        (json!({"game": "tak", "player": 2}), 422, "turn"),
        (json!({"game": "quixo", "player": 3}), 422, "from 1 to 2"),
        (json!({"game": "gomoku", "rules": {"opening": "swap2"}}), 422, "colours"),
        (json!({"game": "gomoku", "position": "xxx/oo./..."}), 409, "over"),
    ] {
        let reply = server.send("POST", "/forced-win", &[], request.to_string());
        assert!(reply.status == status && reply.json()["detail"].as_str().unwrap().contains(words), "{request}");
    }
}

#[test]
fn a_stream_tells_of_each_shorter_win() {
    let request = json!({"game": "tak", "position": QUIET_ROAD, "nodes": 600_000}).to_string();
    let reply = Server::start().send("POST", "/forced-win", &[("accept", "text/event-stream")], request);
    let events = reply.events();
    let ((name, result), progress) = events.split_last().unwrap();
    assert_eq!((*name, &result["plies"]), ("result", &progress.last().unwrap().1["plies"]));
    assert!(progress.is_sorted_by(|earlier, later| earlier.1["plies"].as_u64() > later.1["plies"].as_u64()));
}

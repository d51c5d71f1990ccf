use serde_json::json;

use crate::matches::{piped, play, tally};
use crate::support::{Engine, Server};

pub const RECORD: &str = "6 4\n######\n#1# 2#\n#   ##\n######\n";

#[test]
fn a_crash_lists_every_cell_that_it_frees() {
    let request = json!({"game": "tron", "position": "AB../aC.. a", "move": "up"});
    let reply = Server::start().post("/validate-move", request);
    assert_eq!((&reply["move"], &reply["cells"], &reply["fatal"]), (&json!("UP"), &json!(["a2"]), &json!(true)));
    assert_eq!(
        reply["effects"],
        json!([{"piece": "A", "from": "a2", "to": null}, {"piece": "a", "from": "a1", "to": null}])
    );
}

#[test]
fn only_tron_has_the_beam() {
    let server = Server::start();
    let reply = server.post("/best-move", json!({"game": "tron", "record": RECORD, "algorithm": "beam"}));
    assert_eq!((&reply["line"], &reply["search"]["algorithm"]), (&json!(["DOWN"]), &json!("beam")));
    let refused = server.send("POST", "/best-move", &[], r#"{"game":"tak","algorithm":"beam"}"#).json();
    assert_eq!(refused["pointer"], "/algorithm");
}

#[test]
fn codingame_remembers_trails_and_clears_those_of_the_dead() {
    let mut engine = Engine::start("codingame");
    // Player 1 has already moved, and its start shuts the corner to the right.
    assert_eq!(engine.ask("3 2\n1 2 1 3\n1 0 2 0\n0 0 0 0", ""), "DOWN");
    // Player 0 cannot have jumped, but the protocol takes its word. Only the cell to the right is left.
    assert_eq!(engine.ask("3 2\n1 2 0 2\n1 0 2 1\n0 0 0 1", ""), "RIGHT");
    // Player 1 is out, and player 0 already stands on its old head. The way out is over its old start.
    assert_eq!(engine.ask("3 2\n1 2 2 1\n-1 -1 -1 -1\n0 0 1 1", ""), "UP");
    assert!(engine.exits_cleanly());
}

#[test]
fn entrants_of_both_protocols_play_whole_games() {
    for (protocol, rules) in [("codingame", "{}"), ("tron2010", r#"{"simultaneous":true,"width":15,"height":15}"#)] {
        let arguments = format!("--game tron --rules {rules} --games 2 --margin-ms 60000 --concurrency 1");
        let (table, _) = play(&arguments, &[&piped(protocol, &format!("{protocol} --time-ms 1")), "algorithm=random"]);
        // Who wins depends on the clock, but no game may be forfeited.
        let tally = tally(&table, "piped");
        assert_eq!((tally[..3].iter().sum::<u32>(), &tally[3..]), (2, &[0, 0, 0][..]), "{table}");
    }
}

#[test]
fn a_proof_can_end_a_game_early() {
    let arguments = r#"--game tron --rules {"width":9,"height":9} --games 2 --nodes 500 --adjudicate 2000"#;
    let (table, games) = play(arguments, &["name=own", "algorithm=random"]);
    assert_eq!(tally(&table, "own")[0], 2, "{table}");
    assert!(games.iter().all(|game| game["reason"] == "proof"));
    let (_, games) = play(arguments, &["plays_out=true", "algorithm=random"]);
    assert!(games.iter().all(|game| game["reason"] == "last_alive"));
}

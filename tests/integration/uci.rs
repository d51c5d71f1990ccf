use crate::support::Engine;

#[test]
fn a_game_is_set_up_and_searched() {
    let mut engine = Engine::start("uci");
    assert!(engine.ask("uci", "uciok").contains("option name tiger_jumps type combo default both"));
    let output =
        engine.ask("ucinewgame\r\nposition fen 7/7/7/3L3/7/7/7/7/c6 w moves d6d7 a1a2\r\ngo depth 6", "bestmove");
    assert!(output.contains("score mate 2") && output.ends_with("bestmove d7d8"), "{output}");

    let quixo =
        "setoption name Game value Quixo\nsetoption name size value 3\nposition startpos moves\ngo nodes 5000000";
    assert!(engine.ask(quixo, "bestmove").contains("score mate 4"));
    assert!(engine.exits_cleanly());
}

#[test]
fn an_infinite_search_answers_isready_and_ends_at_stop() {
    let mut engine = Engine::start("uci");
    engine.ask("go infinite", "info depth 2");
    assert!(!engine.ask("isready", "readyok").contains("bestmove"));
    engine.ask("stop", "bestmove");
    engine.send("go infinite");
    assert!(engine.exits_cleanly());
}

#[test]
fn stop_quit_and_the_end_of_input_end_every_search_before_them() {
    for (protocol, waiting) in [("uci", "setoption name Hash value 1"), ("uci", "go depth 60"), ("tei", "teinewgame 6")]
    {
        let busy = || {
            let mut engine = Engine::start(protocol);
            engine.ask(&format!("go depth 60\n{waiting}"), "info depth 2");
            engine
        };
        let mut engine = busy();
        let moves = engine.ask("stop\nisready", "readyok").matches("bestmove").count();
        assert_eq!(moves, 1 + usize::from(waiting.starts_with("go")));
        assert!(engine.ask("go depth 5", "bestmove").contains("info depth 5"));
        busy().ask("quit", "bestmove");
        assert!(busy().exits_cleanly());
    }
}

#[test]
fn a_clock_that_has_run_out_still_gets_a_move() {
    let output =
        Engine::start("uci").ask("position startpos moves g3g4\ngo wtime 9999999 btime -5 winc 0 binc 0", "bestmove");
    assert!(!output.contains("(none)"), "{output}");
}

#[test]
fn the_hash_table_lasts_until_a_new_game() {
    let mut engine = Engine::start("uci");
    let mut nodes = |lines: &str| -> u64 {
        let output = engine.ask(&format!("{lines}\ngo depth 9"), "bestmove");
        output.rsplit_once(" nodes ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
    };
    let fresh = nodes("ucinewgame");
    assert!(nodes("position startpos") < fresh);
    assert_eq!(nodes("ucinewgame"), fresh);
}

#[test]
fn a_proof_does_not_outlive_a_repetition_that_voids_it() {
    // The way to the den passes through positions that have by then come up twice.
    let repeated =
        "position fen 7/7/3L3/7/7/7/7/c6/7 w moves d7d8 a2a1 d8d7 a1a2 d7d8 a2a1 d8d7 a1b1 d7d6 b1a1\ngo depth 8";
    let mut engine = Engine::start("uci");
    assert!(engine.ask("position fen 7/7/7/3L3/7/7/7/7/c6 w\ngo depth 8", "bestmove").contains("score mate 3"));
    assert!(!engine.ask(repeated, "bestmove").contains("score mate 3"));
}

#[test]
fn a_bad_line_gets_an_error_and_the_engine_carries_on() {
    let mut engine = Engine::start("uci");
    for (line, cause) in [
        ("hello", "unknown command"),
        ("setoption name Hash value lots", "from 1 to"),
        ("setoption name tiger_jump value both", "did you mean tiger_jumps"),
        ("go depth deep", "whole number"),
        ("position startpos moves a1a9", "is not legal"),
        ("go depth 1", "the last position was refused"),
    ] {
        let output = engine.ask(&format!("{line}\nisready"), "readyok");
        assert!(output.contains("info string error") && output.contains(cause), "{output}");
    }
    assert!(engine.ask("position startpos\ngo depth 1", "bestmove").contains("info depth 1"));
}

#[test]
fn multipv_gives_a_numbered_line_for_each_move() {
    let output = Engine::start("uci").ask("setoption name MultiPV value 3\nposition startpos\ngo depth 2", "bestmove");
    assert!((1..=3).all(|number| output.contains(&format!("info depth 2 multipv {number} score"))), "{output}");
}

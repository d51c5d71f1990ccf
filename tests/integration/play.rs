use std::io::Write;
use std::process::{Command, Stdio};

use crate::support::{program, run, text};

const NOUGHTS: [&str; 4] = ["--game", "gomoku", "--rules", r#"{"size":3}"#];
const TWO_PEOPLE: [&str; 4] = ["-s", "human", "-s", "human"];

fn command(flags: &[&[&str]]) -> Command {
    program(&[&["play"], flags.concat().as_slice()].concat())
}

/// All that a game prints, once it has exited with success.
#[track_caller]
fn transcript(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = process.wait_with_output().unwrap();
    assert!(output.status.success());
    text(&output.stdout).to_owned()
}

#[track_caller]
fn assert_in_order(transcript: &str, parts: &[&str]) {
    parts
        .iter()
        .fold(transcript, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in {rest}")).1);
}

#[test]
fn two_people_play_to_the_end_with_their_own_names_and_symbols() {
    let seats = ["-s", "human name='North Side' symbol=@", "-s", "name=South"];
    let game = transcript(&mut command(&[&NOUGHTS, &seats]), b"\xef\xbb\xbfA1\r\na1\n\xff\n\nb1\na2\nb2\na3\n");
    let parts =
        ["North Side (@) plays a1.", "a1 is already taken.", "is not a move", "South (o) plays b1.", "  1 @  o  ."];
    assert_in_order(&game, &parts);
    assert!(game.ends_with("North Side (@) wins: a line is complete.\n") && !game.contains('\x1b'), "{game}");
}

#[test]
fn by_default_a_human_moves_first_and_the_engine_answers() {
    let game = transcript(&mut command(&[&NOUGHTS, &["--time-ms", "30000"]]), "a1\nundo\nposition\nundo\nb2\n");
    assert_in_order(
        &game,
        &["Player 1 (x) plays a1.", "Engine 2 (o) plays b2.", ".../.../... x", "no move to take back", "plays b2."],
    );
}

#[test]
fn engines_play_every_game_to_its_end() {
    for (game, rules) in [
        ("quixo", r#"{"size":4}"#),
        ("jungle", "{}"),
        ("tak", r#"{"size":4}"#),
        ("gomoku", r#"{"size":7,"players":3,"win_length":4}"#),
        ("tron", r#"{"width":7,"height":6,"players":4,"simultaneous":true}"#),
    ] {
        let seats = ["-s", "engine algorithm=random", "--level", "2", "--seed", "1"];
        let game = transcript(&mut command(&[&["--game", game, "--rules", rules], &seats]), "");
        let result = game.lines().last().unwrap();
        assert!(result.contains(" wins: ") || result.contains(" drawn: "), "{result}");
    }
}

#[test]
fn tak_shows_stacks_and_reserves_and_calls_a_threat() {
    let flags = ["--game", "tak", "--position", "x3/x,212S,x/1,x,x 1 5", "--time-ms", "30000"];
    let game =
        transcript(&mut command(&[&flags, &TWO_PEOPLE]), "reserves\nb1\nc3\nmoves\nhint\nhint\nhint\nhelp\nquit\nc1\n");
    let parts =
        ["  2 .  212S .", "Player 1 (1): stones 8, capstones 0", "Tak! Player 1 (1)", "Sa3", "Play c1.", "undo"];
    assert_in_order(&game, &parts);
    assert!(!game.contains(" wins"));
}

#[test]
fn jungle_s_terrain_reads_with_and_without_colour() {
    let board = |when| transcript(&mut command(&[&["--game", "jungle", "--color", when]]), "");
    assert_in_order(&board("never"), &["  9 l  .  #  *  #  .  t", "  6 .  ~  ~  .  ~  ~  .", "    a  b  c"]);
    assert!(board("always").contains("\x1b[48;5;17m~"));
}

#[test]
fn a_waiting_direction_stays_hidden_until_the_round_is_over() {
    let flags = [
        "--game",
        "tron",
        "--rules",
        r#"{"simultaneous":true}"#,
        "--position",
        "A.../##.B",
        "-s",
        "engine",
        "-s",
        "human",
    ];
    let game = transcript(&mut command(&[&flags]), "position\nu\n");
    assert_in_order(
        &game,
        &["Engine 1 (A) has chosen.", "A.../##.B a\n", "Engine 1 (A) plays RIGHT.", "Player 2 (B) plays UP."],
    );
    assert!(!game.split_once("plays").unwrap().0.split_once("chosen").unwrap().1.contains("RIGHT"));
}

#[test]
fn the_language_comes_from_the_flag_or_else_the_locale() {
    let game =
        |flags: &[&str], input| transcript(command(&[&NOUGHTS, &TWO_PEOPLE, flags]).env("LANG", "fr_FR.UTF-8"), input);
    assert_in_order(&game(&[], "a1\na1\nannuler\nundo\n"), &["Joueur 1 (x) joue a1.", "déjà occupée", "aucun coup"]);
    assert_in_order(&game(&["--lang", "eo"], "helpo\n"), &["Ludanto 1", "konsilo"]);
}

#[test]
fn a_swap_changes_the_symbols_and_a_resignation_ends_the_game_and_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    let flags = ["gomoku", "--rules", r#"{"opening":"swap2"}"#, "--save", file.to_str().unwrap()];
    let game = transcript(&mut command(&[&flags, &TWO_PEOPLE]), "h8\ni9\na1\nblack\nb2\nresign\nc3\n");
    assert_in_order(
        &game,
        &["Choose one of: black, white, place_two.", "Player 1 (o) plays b2.", "Player 2 (x) resigns."],
    );
    assert!(game.ends_with("Player 1 (o) wins: the opponent resigned.\n"), "{game}");
    assert_in_order(&std::fs::read_to_string(file).unwrap(), &[r#"[Result "1-0"]"#, r#"[Termination "resignation"]"#]);
}

#[test]
fn a_faulty_seat_is_named_before_the_game_starts() {
    for (seat, cause) in [
        ("human level=3", "a human has no level"),
        ("engine level=11", "from 0 to 10"),
        ("engine algorithm=beam", "has no algorithm beam"),
        ("level=3 algorithm=mcts", "needs the algorithm auto"),
        ("symbol=o", "two seats have the symbol o"),
        ("engin", "did you mean engine"),
    ] {
        let output = run(&["play", "--game", "quixo", "-s", seat]);
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}

#[test]
fn the_suggested_move_is_on_the_board() {
    assert!(transcript(&mut command(&[&NOUGHTS]), "").starts_with("Type a move such as a1,"));
}

#[test]
fn a_seat_that_would_mislead_is_refused() {
    for (seat, cause) in [("human=no", "takes no value"), ("human symbol=.", "none of .~#*")] {
        assert!(text(&run(&["play", "--game", "tak", "-s", seat]).stderr).contains(cause), "{seat}");
    }
}

#[test]
fn a_saved_game_is_played_on_and_no_other_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let seats = ["-s", "name=North", "-s", "human"];
    let input = "a1\nsave my game.sgf\nb2\nsave my game.sgf\nsave notes.txt\n";
    let game = transcript(command(&[&NOUGHTS, &seats]).current_dir(&folder), input);
    assert_in_order(&game, &["saved in my game.sgf", "saved in my game.sgf", "notes.txt was not written"]);
    assert_eq!(std::fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");

    let flags = ["gomoku", "--file", "my game.sgf", "--save", "end.pgn"];
    assert_in_order(
        &transcript(command(&[&flags, &TWO_PEOPLE]).current_dir(&folder), "c3\n"),
        &["North (x) plays c3."],
    );
    assert!(std::fs::read_to_string(folder.path().join("end.pgn")).unwrap().contains("1. a1 b2 2. c3"));
}

#[test]
fn a_hint_says_why_and_a_review_names_the_faults() {
    let game = transcript(
        &mut command(&[&NOUGHTS, &TWO_PEOPLE, &["--time-ms", "5000"]]),
        "b2\nb3\na1\nhint\nhint\nhint\nreview\nrules\n",
    );
    let parts = [
        "1 of 3: The opponent threatens",
        "2 of 3: Place it",
        "3 of 3: Play c3. Stops",
        "2. Player 2 (o) played b3: a blunder.",
        "force a win",
        "accuracy 100%",
        "Open threes",
        "x  x",
    ];
    assert_in_order(&game, &parts);
}

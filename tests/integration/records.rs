use bestmove::{Engine, Error, PositionRequest, ReviewRequest};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::with;

const AWKWARD_NAME: &str = r#"a] "b" [c} {d) \ (;B[aa]"#;

pub fn state(request: &Value) -> Result<Value, Error> {
    Ok(json!(Engine::default().state(&PositionRequest::try_from(request.clone())?)?))
}

#[track_caller]
pub fn history(game: &str, record: &str) -> Value {
    state(&json!({"game": game, "record": record, "history": true})).unwrap()["history"].take()
}

#[track_caller]
pub fn assert_refused(request: Value, cause: &str) {
    let detail = state(&request).unwrap_err().detail;
    assert!(detail.contains(cause), "{detail}");
}

/// A game, and for some of its options a value that is allowed by itself.
fn any_rules() -> impl Strategy<Value = Value> {
    let options = |game: &'static str, options: Value| {
        let choose = |(name, values): (&String, &Value)| {
            (Just(name.clone()), proptest::option::of(select(values.as_array().unwrap().clone())))
        };
        let chosen: Vec<_> = options.as_object().unwrap().iter().map(choose).collect();
        chosen.prop_map(move |rules| json!({"game": game, "rules": rules.into_iter().collect::<Value>()})).boxed()
    };
    prop_oneof![
        options(
            "tak",
            json!({
                "size": [3, 4, 6, 8], "komi": [-1.5, 2], "stones": [3, 25], "capstones": [0, 2], "stones1": [4], "capstones2": [3],
                "opening": ["no_swap", "double_black_stack"], "repetition_draw": [true, false, false],
            })
        ),
        options(
            "gomoku",
            json!({
                "width": [5, 20, 26], "height": [6, 20], "variant": ["standard", "renju", "caro", "caro_overline"],
            })
        ),
        options("gomoku", json!({"size": [3, 7], "players": [3, 10], "win_length": [3], "lines_to_win": [0, 2]})),
        options(
            "tron",
            json!({
                "width": [4, 40], "height": [4, 9], "players": [3, 4], "simultaneous": [true], "trails_vanish": [false],
                "allow_crash": [true],
            })
        ),
        options("jungle", json!({"traps": ["any"], "tiger_jumps": ["vertical"], "repetition_draw": [false]})),
        options("quixo", json!({"size": [3, 4], "repetition_draw": [false]})),
    ]
}

fn played_on(start: &Value, choices: &[Index]) -> Value {
    let mut request = with(start, json!({"moves": []}));
    for choice in choices {
        let legal = state(&request).unwrap()["legal_moves"].take();
        let Some(legal) = legal.as_array().filter(|legal| !legal.is_empty()) else { break };
        request["moves"].as_array_mut().unwrap().push(choice.get(legal)["move"].clone());
    }
    request
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn a_saved_game_opens_as_it_was(
        start in any_rules(),
        before in prop_oneof![Just(Vec::new()), prop::collection::vec(any::<Index>(), 1..6)],
        choices in prop::collection::vec(any::<Index>(), 0..30),
        name in prop_oneof!["\\PC{0,12}", "[\\[\\]{}()\"\\\\;,0-9 \n-]{0,12}"],
    ) {
        let first = state(&played_on(&start, &before)).unwrap();
        let start = json!({"game": start["game"], "rules": first["rules"], "position": first["position"]});
        let asked = json!({"history": true, "players": [name, AWKWARD_NAME], "tags": {"Event": name, "Other": name}});
        let request = with(&played_on(&start, &choices), asked);
        for format in ["pgn", "ptn", "psq", "sgf"] {
            let saved = match state(&with(&request, json!({"export": format}))) {
                Ok(saved) => saved,
                Err(error) => {
                    prop_assert!(format != "pgn" && error.detail.ends_with("pgn"), "{error}");
                    continue;
                }
            };
            let opened = state(&json!({"game": start["game"], "record": saved["record"], "history": true}));
            let opened = opened.unwrap_or_else(|error| panic!("{error}\n{}", saved["record"]));
            for part in ["/rules", "/position", "/outcome", "/history/moves", "/history/start"] {
                prop_assert_eq!(opened.pointer(part), saved.pointer(part), "{}", saved["record"]);
            }
        }
    }
}

#[test]
fn names_tags_and_a_resignation_are_saved() {
    let told = json!({
        "players": [AWKWARD_NAME, "Zoë"], "tags": {"Event": "Spring [open]"}, "result": {"winner": 2, "reason": "resignation"},
    });
    for (game, format) in [("gomoku", "pgn"), ("gomoku", "sgf"), ("tak", "ptn")] {
        let saved = state(&with(&told, json!({"game": game, "moves": "a1 b2", "export": format}))).unwrap();
        let opened = history(game, saved["record"].as_str().unwrap());
        assert_eq!((&opened["tags"], &opened["result"]), (&told["tags"], &told["result"]), "{format}");
        assert_eq!(opened["players"][1], "Zoë");
        assert!(format == "ptn" || opened["players"][0] == AWKWARD_NAME, "{opened}");
    }
}

#[test]
fn a_format_that_cannot_hold_a_game_names_one_that_can() {
    let handicap = json!({"game": "gomoku", "position": "x4/5/5/5/5 x", "export": "psq"});
    assert_refused(handicap, "psq cannot hold a start from a position; use sgf or pgn");
    assert_refused(json!({"game": "gomoku", "rules": {"players": 3}, "export": "sgf"}), "players 3; use pgn");
    assert_refused(json!({"game": "jungle", "export": "ptn"}), "use pgn");
}

#[test]
fn a_review_is_saved_with_its_marks_and_better_lines() {
    let gomoku = json!({"game": "gomoku", "moves": "h8 a1 h9 a2 h10 a3 h11 a4 o1 a5"});
    let tak = json!({"game": "tak", "rules": {"size": 3}, "moves": "c1 a1 a2 c2 b1 c3"});
    for (game, format, mark, better) in
        [(&gomoku, "pgn", "o1??", "(h"), (&gomoku, "sgf", ";B[oo]BM[2]", ")(;B[h"), (&tak, "ptn", "b1??", "pv a3")]
    {
        let request = ReviewRequest::try_from(with(game, json!({"export": format, "nodes": 20_000, "seed": 1})));
        let review = Engine::default().review(&request.unwrap()).unwrap();
        let record = review.record.unwrap();
        assert!(record.contains(mark) && record.contains(better), "{record}");
        let opened = state(&json!({"game": game["game"], "record": record})).unwrap();
        assert_eq!(opened["position"], review.state.position);
    }
}

#[test]
fn a_psq_may_end_in_a_forfeit_and_sgf_and_xml_in_a_foul() {
    let psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,5\n8,8,5\n";
    let opened = history("gomoku", psq);
    assert_eq!(opened["moves"], json!(["h8", "i7"]));
    assert_eq!(opened["result"], json!({"winner": 2, "reason": "forfeit"}));
    assert_refused(json!({"game": "gomoku", "record": format!("{psq}1,1,0")}), "line 4: move 3");
    assert_refused(json!({"game": "gomoku", "record": "(;SZ[15];B[hh];W[hh])"}), "move 2");
    for text in [
        "(;RU[renju];B[hh];W[aa];B[ih];W[ca];B[ji];W[ao];B[jj];W[oo];B[jh])",
        "<game bresult='0'><move>h8 a15 i8 c15 j7 a1 j6 o1 j8</move></game>",
    ] {
        let opened = history("gomoku", text);
        assert_eq!(
            (&opened["result"], &opened["illegal_moves"][0]["move"]),
            (&json!({"winner": 2, "reason": "forfeit"}), &json!("j8"))
        );
    }
}

#[test]
fn a_psq_may_name_one_player() {
    assert_eq!(history("gomoku", "Piskvorky 9x9, 5:5, 0\n1,1,7\nbrain.exe\n-1\n")["players"], json!(["brain.exe", ""]));
}

#[test]
fn an_empty_turn_may_come_before_playok_s_choice_of_colour() {
    let opened = history("gomoku", r#"[Black "one"] [White "two"] 1. h8 i9 2. j10 a1 3. a3 -- 4. white -- 5. c5"#);
    assert_eq!((&opened["moves"][5], &opened["players"]), (&json!("c5"), &json!(["two", "one"])));
}

#[test]
fn a_file_of_several_games_needs_a_number() {
    let file = json!({"game": "gomoku", "record": "(;B[aa])\n(;B[bb];W[cc])", "history": true});
    assert_refused(file.clone(), "holds 2 games");
    assert_refused(with(&file, json!({"record_game": 3})), "holds 2 games");
    assert_eq!(state(&with(&file, json!({"record_game": 2}))).unwrap()["history"]["moves"], json!(["b14", "c13"]));
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_refused(json!({"game": "gomoku", "record": "Notes on the 15x15 board"}), "psq, SGF");
    assert_refused(
        json!({"game": "gomoku", "record": "(;RU[renju];B[hh];W[])", "rules": {"allow_pass": false}}),
        "no pass",
    );
    assert_refused(json!({"game": "tak", "record": "1. a1 f6"}), "add the Size tag");
    assert_refused(json!({"game": "tak", "record": "[Game \"quixo\"]"}), r#"send "game":"quixo""#);
}

#[test]
fn move_numbers_are_passed_over_and_tron_reads_a_compass() {
    for (game, typed, moves) in [
        ("jungle", "1. g3g4 a7a6 2.g4g5", json!(["g3g4", "a7a6", "g4g5"])),
        ("gomoku", "1.h8 2.i9", json!(["h8", "i9"])),
        ("tron", "1. north S 2. East w", json!(["UP", "DOWN", "RIGHT", "LEFT"])),
    ] {
        assert_eq!(state(&json!({"game": game, "moves": typed, "history": true})).unwrap()["history"]["moves"], moves);
    }
}

#[test]
fn history_says_who_moved_where_players_do_not_alternate() {
    let movers = |request| state(&with(&request, json!({"history": true}))).unwrap()["history"]["movers"].take();
    let swap2 = json!({"game": "gomoku", "rules": {"opening": "swap2"}, "moves": "h8 i9 j13 white g9 g8"});
    assert_eq!(movers(swap2), json!([1, 1, 1, 2, 2, 1]));
    let crash = json!({"game": "tron", "position": "A#B../##.../C.... a", "moves": "UP RIGHT RIGHT RIGHT"});
    assert_eq!(movers(crash), json!([1, 2, 3, 2]));
}

#[test]
fn a_file_of_several_games_says_how_many() {
    let count = |record| state(&json!({"game": "gomoku", "record": record})).unwrap_err().record_games;
    assert_eq!(count("(;B[aa])(;B[bb])(;B[cc])"), Some(3));
    assert_eq!(count("(;B[aa];W[aa])"), None);
}

#[test]
fn a_link_or_a_picture_is_called_what_it_is() {
    for game in ["tak", "gomoku", "tron", "jungle", "quixo"] {
        for field in ["position", "record"] {
            assert_refused(json!({"game": game, field: " https://example.org/games/1"}), "this is a link");
            assert_refused(json!({"game": game, field: "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR//"}), "this is not text");
        }
    }
    assert_refused(json!({"game": "tak", "position": "x3//x3 1 1"}), "a row has no cells");
}

#[test]
fn a_result_that_the_board_contradicts_is_refused() {
    let won = json!({"game": "gomoku", "moves": "h8 a1 h9 a2 h10 a3 h11 a4 h12", "export": "sgf"});
    for result in [json!({"winner": 2, "reason": "line"}), json!({"winner": null, "reason": "agreement"})] {
        assert_refused(with(&won, json!({"result": result})), "the board contradicts it");
    }
    assert_refused(with(&won, json!({"moves": "h8", "result": {"winner": 1, "reason": "line"}})), "shows no line");
    let saved =
        state(&json!({"game": "gomoku", "record": "[Result \"0-1\"] h8 a1 h9 a2 h10 a3 h11 a4 h12", "export": "sgf"}))
            .unwrap();
    assert!(saved["record"].as_str().unwrap().contains("RE[B+]") && saved["left_out"] == json!(["result"]), "{saved}");
}

#[test]
fn odd_names_and_a_termination_survive() {
    for (game, format) in [("gomoku", "pgn"), ("gomoku", "sgf"), ("gomoku", "psq"), ("tak", "ptn")] {
        for names in [["?", "-"], ["Al 'the Wall'", if format == "ptn" { "Bo" } else { "\"Bo\" \"B\"" }]] {
            let saved = state(&json!({"game": game, "moves": "a1", "players": names, "export": format})).unwrap();
            assert_eq!(history(game, saved["record"].as_str().unwrap())["players"], json!(names), "{format}");
        }
    }
    for format in ["ptn", "pgn"] {
        let file = json!({"game": "tak", "record": "[Termination \"adjourned\"]\n1. a1 e5 1-0", "export": format});
        assert!(state(&file).unwrap()["record"].as_str().unwrap().contains("[Termination \"adjourned\"]"), "{format}");
    }
}

#[test]
fn an_assumed_rule_is_not_stated_by_an_export() {
    for format in ["sgf", "psq", "pgn"] {
        let reopened = |rules: Value| {
            let saved =
                state(&json!({"game": "gomoku", "record": "(;B[hh])", "rules": rules, "export": format})).unwrap();
            history("gomoku", saved["record"].as_str().unwrap())["assumed_rules"].take()
        };
        assert_eq!(
            [reopened(json!({})), reopened(json!({"variant": "freestyle"}))],
            [json!(["variant"]), json!([])],
            "{format}"
        );
    }
}

#[test]
fn sgf_s_date_and_time_are_written_as_it_asks() {
    let saved =
        |tags: Value| state(&json!({"game": "gomoku", "tags": tags, "export": "sgf"})).unwrap()["record"].to_string();
    assert!(saved(json!({"Date": "2021.11.7", "TimeControl": "600"})).contains("DT[2021-11-07]TM[600]"));
    assert!(saved(json!({"Date": "spring", "TimeControl": "10+5"})).contains("GC[Date: spring\\nTimeControl: 10+5]"));
}

#[test]
fn a_faulty_game_does_not_spoil_the_others_of_its_file() {
    for (game, file) in [
        ("tak", "[Size \"5\"]\n1. a1 {oops\n[Size \"5\"]\n1. a1 {fine} e5"),
        ("tak", "[Size \"5\"]\n1. a1 (b1\n[Size \"5\"]\n1. a1 e5"),
        ("gomoku", "(;GM[4];B[aa];W[bb]\n(;GM[4];B[hh];W[ii])"),
    ] {
        assert_refused(json!({"game": game, "record": file, "record_game": 1}), "line ");
        let second = state(&json!({"game": game, "record": file, "record_game": 2, "history": true})).unwrap();
        assert_eq!(second["history"]["movers"], json!([1, 2]), "{file}");
    }
}

use bestmove::{Engine, ReviewRequest};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::records::{assert_refused, history, state};
use crate::support::with;

const LISTS: [&str; 4] = ["moves", "variations", "notes", "review"];

fn lists(history: &Value) -> Value {
    LISTS.iter().map(|&list| (list, history[list].clone())).collect()
}

fn played_on(start: &Value, mut moves: Vec<Value>, choices: &[Index]) -> Vec<Value> {
    for choice in choices {
        let legal = state(&with(start, json!({"moves": moves}))).unwrap()["legal_moves"].take();
        moves.extend(legal.as_array().filter(|legal| !legal.is_empty()).map(|legal| choice.get(legal)["move"].clone()));
    }
    moves
}

fn any_note() -> impl Strategy<Value = Value> {
    let text = prop_oneof!["\\PC{0,12}", "[\\[\\](){}\"\\\\;:%a1. \n-]{0,12}"];
    let mark = select(vec!["", "", "!", "??", "?!", "!?"]);
    let time = || proptest::option::of(0..10_000_000_u64);
    (mark, text, "[a-c /3w]{0,4}", time(), time()).prop_map(
        |(mark, text, name, clock, spent)| json!({"mark": mark, "comments": [text], "name": name, "clock_ms": clock, "spent_ms": spent}),
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn an_annotated_tree_survives_each_format_that_holds_one(
        (start, own_format) in select(vec![
            (json!({"game": "tak", "rules": {"size": 4}}), "ptn"),
            (json!({"game": "tak", "position": "2,x2/x,1,x/x2,1 2 7"}), "ptn"),
            (json!({"game": "gomoku", "rules": {"size": 6, "variant": "renju"}}), "sgf"),
            (json!({"game": "gomoku", "position": "x../.../... o", "rules": {"allow_pass": true}}), "sgf"),
            (json!({"game": "tron", "rules": {"players": 3}}), "pgn"),
            (json!({"game": "jungle"}), "pgn"),
        ]),
        game in prop::collection::vec(any::<Index>(), 1..8),
        branches in prop::collection::vec((any::<Index>(), any::<Index>(), prop::collection::vec(any::<Index>(), 1..4)), 0..6),
        remarks in prop::collection::vec((any::<Index>(), any::<Index>(), any_note()), 0..8),
        verdicts in prop::collection::vec((select(vec!["good", "inaccuracy", "blunder"]), 0..=1_000, any::<Index>()), 0..8),
    ) {
        // Each line's first ply, and its moves from the start.
        let (mut lines, mut variations) = (vec![(1, played_on(&start, Vec::new(), &game))], Vec::new());
        for (parent, ply, choices) in branches {
            let parent = parent.index(lines.len());
            let (first, moves) = &lines[parent];
            let ply = first + ply.index(moves.len() + 2 - first);
            let moves = played_on(&start, moves[..ply - 1].to_vec(), &choices);
            if moves.len() >= ply {
                variations.push(json!({"parent": parent, "ply": ply, "moves": moves[ply - 1..]}));
                lines.push((ply, moves));
            }
        }
        let places = remarks.into_iter().map(|(line, ply, note)| {
            let (variation, (first, moves)) = (line.index(lines.len()), line.get(&lines));
            ((variation, first + ply.index(moves.len() + 1 - first)), note)
        });
        let notes = std::collections::BTreeMap::from_iter(places);
        let notes = notes.iter().map(|((variation, ply), note)| with(note, json!({"variation": variation, "ply": ply})));
        let game = &lines[0].1;
        let review = verdicts.iter().take(game.len()).enumerate().map(|(index, (verdict, score, choice))| {
            let line = &played_on(&start, game[..index].to_vec(), &[*choice, *choice])[index..];
            let entry = json!({"ply": index + 1, "verdict": verdict, "expected": f64::from(*score) / 1_000.0});
            let fault = json!({"best_line": line, "best_expected": 0.875, "explanation": "Too slow - by far."});
            if *verdict == "good" { entry } else { with(&entry, fault) }
        });
        let (notes, review): (Value, Value) = (notes.collect(), review.collect());
        let tree = json!({"moves": game, "variations": variations, "notes": notes, "review": review, "history": true});

        for format in [own_format, "pgn"] {
            let saved = state(&with(&with(&start, tree.clone()), json!({"export": format}))).unwrap();
            let (record, kept) = (saved["record"].as_str().unwrap(), lists(&saved["history"]));
            prop_assert_eq!(&kept["review"], &review);
            let count = |lines: &[Value]| lines.iter().map(|line| line["moves"].as_array().unwrap().len()).sum::<usize>();
            prop_assert!(count(kept["variations"].as_array().unwrap()) >= count(&variations));
            let has_braces = format == "ptn" && notes.as_array().unwrap().iter().any(|note| note["comments"].to_string().contains(['{', '}']));
            prop_assert_eq!(saved["left_out"].as_array().unwrap().contains(&json!("punctuation")), has_braces);
            if !has_braces {
                prop_assert_eq!(&lists(&history(start["game"].as_str().unwrap(), record)), &kept, "{}", record);
            }
            prop_assert!(format != "sgf" || sgf_parse::parse(record).is_ok(), "{record}");
            let sent_back = state(&with(&with(&start, kept), json!({"export": format}))).unwrap();
            prop_assert_eq!(&sent_back["record"], &saved["record"]);
        }
    }
}

#[test]
fn ptn_s_branches_parentheses_marks_and_clocks_become_lists() {
    let opened = history(
        "tak",
        "[Size \"5\"]\n{Before}\n1. a1 e5 {clock2:4:32}\n2. c3'! {Centre} {Twice} c4 ({Or} d4 $2)\n3. b3\n\n\
        {idea}\n2. b2 b3\n3. b4\n\n{idea/2b1}\n2. -- d2 {Deep}\n\n3-1.3. a5 a4\n3-1.4. a3",
    );
    let expected = json!({
        "moves": ["a1", "e5", "c3", "c4", "b3"],
        "variations": [
            {"parent": 0, "ply": 3, "moves": ["b2", "b3", "b4"]},
            {"parent": 1, "ply": 4, "moves": ["d2"]},
            {"parent": 0, "ply": 4, "moves": ["d4"]},
            {"parent": 0, "ply": 5, "moves": ["a5", "a4", "a3"]},
        ],
        "notes": [
            {"variation": 0, "ply": 0, "comments": ["Before"]},
            {"variation": 0, "ply": 2, "clock_ms": 272_000},
            {"variation": 0, "ply": 3, "mark": "'!", "comments": ["Centre", "Twice"]},
            {"variation": 1, "ply": 3, "name": "idea"},
            {"variation": 2, "ply": 4, "comments": ["Deep"]},
            {"variation": 3, "ply": 4, "mark": "?", "comments": ["Or"]},
        ],
        "review": [],
    });
    assert_eq!(lists(&opened), expected);
}

#[test]
fn sgf_keeps_its_labels_and_other_formats_say_what_they_leave_out() {
    let file = "(;SZ[15]EV[Club];B[hh]LB[ih:A]LB[ig:B]TE[1]BL[59.5];C[Hm](;W[ih])(;W[ig]))";
    let saved = |format| state(&json!({"game": "gomoku", "record": file, "export": format})).unwrap();
    assert!(
        saved("sgf")["record"].as_str().unwrap().contains(";B[hh]TE[1]BL[59.5]C[Hm]LB[ih:A][ig:B](;W[ih])(;W[ig])")
    );
    let left_out = ["sgf", "pgn", "psq"].map(|format| saved(format)["left_out"].take());
    assert_eq!(
        json!(left_out),
        json!([[], ["sgf_properties"], ["clocks", "comments", "marks", "sgf_properties", "variations"]])
    );
}

#[test]
fn an_illegal_move_costs_only_the_rest_of_its_variation() {
    let file = "(;B[hh](;W[ii];B[jj])\n(;W[aa];B[hh];W[cc])\n(;W[zz])(;W[bb]C[Kept]))";
    let opened = state(&json!({"game": "gomoku", "record": file, "history": true, "export": "sgf"})).unwrap();
    let expected = json!([
        {"variation": 0, "ply": 2, "move": "W[zz]", "line": 3, "message": "\"W[zz]\" is off the board."},
        {"variation": 1, "ply": 3, "move": "h8", "line": 2, "message": "h8 is already taken."},
    ]);
    assert_eq!((&opened["history"]["illegal_moves"], &opened["left_out"]), (&expected, &json!(["illegal_moves"])));
    assert_eq!(opened["history"]["notes"], json!([{"variation": 2, "ply": 2, "comments": ["Kept"]}]));
}

#[test]
fn a_second_review_replaces_the_first_and_keeps_the_owner_s_notes() {
    let (gomoku, tak) = ("h8 a1 h9 a2 h10 a3 h11 a4 o1?? {Oh no} (h12) a5", "[Size \"3\"] c1 a1 a2 c2 b1! {Oh no} c3");
    for (game, file, format) in [("gomoku", gomoku, "sgf"), ("gomoku", gomoku, "pgn"), ("tak", tak, "ptn")] {
        let review = |file: &str| {
            let request = json!({"game": game, "record": file, "export": format, "history": true, "nodes": 20_000});
            json!(Engine::default().review(&ReviewRequest::try_from(request).unwrap()).unwrap())
        };
        let (first, own) = (review(file), history(game, file));
        let record = first["record"].as_str().unwrap();
        let read_back = history(game, record);
        assert_eq!(review(record)["record"], record);
        assert_eq!([&read_back["notes"], &read_back["variations"]], [&own["notes"], &own["variations"]]);
        assert_eq!(read_back["review"], first["state"]["history"]["review"]);
        assert!(read_back["review"].to_string().contains("best_line"), "{record}");
        let without_search = json!({"game": game, "record": file, "review": read_back["review"], "export": format});
        assert_eq!(state(&without_search).unwrap()["record"], record);
    }
}

#[test]
fn reviews_that_version_0_1_saved_are_read_as_reviews() {
    let review =
        json!([{"ply": 2, "verdict": "blunder", "expected": 0.123, "best_line": ["b2", "c3"], "best_expected": 0.55}]);
    for (game, file) in [
        ("tak", "[Size \"5\"]\n\n1. a1 e5?? {87.7% blunder, better 45.0% pv b2 c3 (bestmove)}\n"),
        ("gomoku", "[Game \"gomoku\"]\n\n1. a1 e5?? {12.3% blunder (bestmove)} (b2 c3 {55.0%}) *\n"),
        ("gomoku", "(;FF[4]GM[4]SZ[5]\n;B[ae] (;W[ea]BM[2]C[12.3% blunder (bestmove)] )(;W[bd]C[55.0%];B[cc]) )\n"),
    ] {
        assert_eq!(
            lists(&history(game, file)),
            json!({"moves": ["a1", "e5"], "variations": [], "notes": [], "review": review})
        );
    }
}

#[test]
fn a_faulty_entry_of_a_list_is_named() {
    for (fields, cause) in [
        (json!({"notes": [{"ply": 1, "comment": "Typo"}]}), "notes[0]: unknown field \"comment\""),
        (json!({"notes": [{"ply": 3, "mark": "!"}]}), "its line runs from 0 to 2"),
        (json!({"notes": [{"ply": 1, "mark": "{"}]}), "mark is"),
        (json!({"notes": [{"ply": 1, "sgf_properties": ["LB[aa:A];B[bb]"]}]}), "sgf cannot hold"),
        (json!({"variations": [{"parent": 1, "ply": 1, "moves": ["a1"]}]}), "an earlier variation"),
        (json!({"review": [{"ply": 1, "verdict": "good", "expected": 2}]}), "from 0 to 1"),
    ] {
        assert_refused(with(&json!({"game": "gomoku", "moves": "h8 i9", "export": "sgf"}), fields), cause);
    }
}

#[test]
fn variations_may_be_nested_to_any_depth() {
    let moves = ["e5<", "a1>", "d5>", "b1<"].iter().cycle().take(8_001);
    let nested: String = moves.clone().zip(moves.skip(1)).map(|(mv, next)| format!("({mv} {next} ")).collect();
    let file = json!({"game": "tak", "record": format!("1. a1 e5 2. e5< {nested}{}", ")".repeat(8_000))});
    let saved = state(&with(&file, json!({"export": "pgn"}))).unwrap();
    assert_eq!(history("tak", saved["record"].as_str().unwrap())["variations"][7_999]["parent"], 7_999);
    assert_refused(with(&file, json!({"export": "ptn"})), "nested so deeply; use pgn");
}

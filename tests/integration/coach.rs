use serde_json::{Value, json};

use crate::support::{Server, run, succeeds, with};

const LANGUAGES: [&str; 6] = ["en", "fr", "es", "eo", "ja", "zh"];

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn review(server: &Server, game: &str, moves: &str) -> Value {
    server.post("/review", json!({"game": game, "moves": moves, "nodes": 20_000 * moves.split(' ').count()}))
}

#[test]
fn a_fault_is_told_what_was_wrong_and_the_better_move_what_it_does() {
    let server = Server::start();
    for (game, moves, code, words, better) in [
        ("gomoku", "h8 a1", "far_from_play", "7 cells away", None),
        ("gomoku", "h8 i9 h9 a1 h10 a2", "allows_win", "Does not stop the threat of h", None),
        ("gomoku", "h8 a1 h9 a2 h10 a3 h11 a4 o15", "allows_win", "It also misses h", Some("wins")),
        ("tak", "c3", "poor_opening", "4 neighbours", None),
        ("tak", "e5 a1 b1 a4 c1 Sc5 d1 Sa3", "allows_win", "wins at once with e1", None),
    ] {
        let review = review(&server, game, moves);
        let fault = items(&review["moves"]).last().unwrap();
        assert_eq!(fault["explanation"]["code"], code, "{fault}");
        assert!(fault["explanation"]["message"].as_str().unwrap().contains(words), "{fault}");
        assert!(better.is_none_or(|code| fault["best"]["explanation"]["code"] == code), "{fault}");
    }
    let hanging =
        json!({"game": "jungle", "position": "l6/7/3e3/7/3T3/7/7/2C1D2/6E w", "moves": "d5d6", "nodes": 20_000});
    let fault = &server.post("/review", hanging)["moves"][0];
    assert!(fault["explanation"]["message"].as_str().unwrap().contains("the tiger"), "{fault}");
}

#[test]
fn a_block_whose_move_still_wins_only_delays_and_a_tinue_has_its_length() {
    let server = Server::start();
    let why =
        |request: Value| server.post("/best-move", with(&request, json!({"nodes": 50_000})))["explanation"].take();
    let moves = "h8 f6 e7 e5 g6 e4 e3 d6 f4 c7 g5 d2 h6 i7 g8 b8 a9 g9 f8";
    let renju = json!({"game": "gomoku", "rules": {"variant": "renju"}, "moves": moves, "only_moves": "i8"});
    assert_eq!(why(renju)["code"], "delays");
    assert_eq!(why(json!({"game": "gomoku", "moves": "h8 h7 h9 a1 h10 a3 h11"}))["code"], "blocks");
    let tinue = why(json!({"game": "tak", "position": "2,2,x3/x5/1,1,1,x2/x2,1,x2/2,x4 1 5"}));
    assert!(tinue["code"] == "tinue" && tinue["message"].as_str().unwrap().contains("a road within "), "{tinue}");
}

#[test]
fn key_moments_come_worst_first_and_one_fault_does_not_ruin_a_winner_s_accuracy() {
    let server = Server::start();
    let game = review(&server, "gomoku", "h8 i9 a1 j8 a15 k7 o1 b5 o15 c2 a8");
    let losses: Vec<f64> = items(&game["key_moments"])
        .iter()
        .map(|ply| game["moves"][ply.as_u64().unwrap() as usize - 1]["loss"].as_f64().unwrap())
        .collect();
    assert!((3..=5).contains(&losses.len()) && losses.is_sorted_by(|left, right| left >= right), "{losses:?}");
    assert!(items(&game["moves"]).iter().all(|mv| mv["loss"].as_f64().unwrap() <= losses[0]));

    // The elephant has all the time it needs, and once passes the den by.
    let moves =
        "a3a4 g9g8 a4a5 g8g7 a5a6 g7g6 a6a7 g6g7 a7a8 g7g6 a8a9 g6g7 a9b9 g7g6 b9c9 g6g7 c9c8 g7g6 c8d8 g6g7 d8d9";
    let request = json!({"game": "jungle", "position": "6c/7/7/7/7/7/E6/2L1T2/7 w", "moves": moves, "nodes": 200_000});
    let winner = &server.post("/review", request)["players"][0];
    assert!((0.6..1.0).contains(&winner["accuracy"].as_f64().unwrap()), "{winner}");
    assert_eq!(review(&server, "tak", "a1 e5")["players"][0]["rating"], Value::Null);
}

#[test]
fn hints_lead_to_the_move_in_three_steps_in_every_game() {
    let server = Server::start();
    for game in items(&server.get("/games").json()["games"]) {
        let reply = server.post("/best-move", with(&game["example"], json!({"hints": true, "nodes": 2_000})));
        let [idea, place, last] = items(&reply["hints"]) else { panic!("{reply}") };
        let names_the_move = |hint: &Value| {
            hint["message"].as_str().unwrap().contains(&format!(" {}.", reply["move"].as_str().unwrap()))
        };
        assert!(!names_the_move(idea) && names_the_move(last), "{reply}");
        assert!(items(&place["cells"]).contains(&reply["cells"][0]) && last["cells"] == reply["cells"], "{reply}");
    }
    let block = json!({"game": "gomoku", "moves": "h8 h7 h9 a1 h10 a3 h11", "hints": true, "nodes": 100});
    let hints = server.post("/best-move", block.clone())["hints"].take();
    assert!(hints[0]["message"].as_str().unwrap().contains("threatens to win") && items(&hints[1]["cells"]).len() == 9);
    assert!(server.post("/best-move", with(&block, json!({"hints": false}))).get("hints").is_none());
}

#[test]
fn the_rules_and_options_are_in_every_language_and_their_examples_can_be_played() {
    let server = Server::start();
    let mut texts = Vec::new();
    for language in LANGUAGES {
        let games = server.send("GET", "/games", &[("accept-language", language)], "").json();
        for game in items(&games["games"]) {
            let options =
                items(&game["options"]).iter().flat_map(|option| items(&option["choices"]).iter().chain([option]));
            for (entry, sentence) in
                options.map(|it| (it, "help")).chain(items(&game["how_to_play"]).iter().map(|it| (it, "text")))
            {
                assert!(entry[sentence].as_str().unwrap().ends_with(['.', '。']), "{language} {entry}");
                assert!(!entry["title"].as_str().unwrap().starts_with("rule-"), "{language} {entry}");
            }
        }
        texts.push(games["games"][0]["how_to_play"][0]["text"].to_string());
    }
    assert!((1..texts.len()).all(|index| !texts[..index].contains(&texts[index])));

    let mut endings = Vec::new();
    for game in items(&server.get("/games").json()["games"]) {
        for section in items(&game["how_to_play"]) {
            let example = json!({"game": game["id"], "rules": section["rules"], "position": section["position"]});
            assert_eq!(server.post("/state", example.clone())["outcome"], Value::Null, "{section}");
            let end = server.post("/state", with(&example, json!({"moves": section["moves"]})));
            endings.extend(
                end["outcome"]["reason"].as_str().map(|reason| format!("{reason} {}", end["outcome"]["winner"])),
            );
            assert_eq!(section["title"] == "Renju’s fouls", end["details"]["forbidden"]["e5"] == "double_three");
        }
    }
    let told = "line 1, line 2, repetition null, den 1, repetition null, road 1, flats 1, line 1, last_alive 1, all_crashed null";
    assert_eq!(endings.join(", "), told);
}

#[test]
fn a_level_s_rating_plays_as_that_level_and_one_between_two_mixes_them() {
    let server = Server::start();
    for game in items(&server.get("/games").json()["games"]) {
        let ratings: Vec<u64> = items(&game["levels"]).iter().map(|level| level["rating"].as_u64().unwrap()).collect();
        assert!(ratings.len() == 10 && ratings.is_sorted_by(|left, right| left < right), "{ratings:?}");
        let depths = |strength: Value| -> Vec<Value> {
            let request =
                |seed| with(&with(&game["example"], strength.clone()), json!({"seed": seed, "time_ms": 30_000}));
            (0..12)
                .map(|seed| server.post("/best-move", request(seed)))
                .map(|it| json!([it["search"]["depth"], it["move"]]))
                .collect()
        };
        let [lower, upper] = [1, 2].map(|level| depths(json!({"level": level})));
        assert_eq!(depths(json!({"rating": ratings[1]})), lower);
        let between = depths(json!({"rating": (ratings[1] + ratings[2]) / 2}));
        assert!(between != lower && between != upper, "{between:?}");
        assert!((0..12).all(|seed| between[seed] == lower[seed] || between[seed] == upper[seed]));
    }
    let both = server.send("POST", "/best-move", &[], json!({"game": "tak", "level": 1, "rating": 900}).to_string());
    assert_eq!((both.status, &both.json()["pointer"]), (422, &json!("/rating")));
}

#[test]
fn resigning_is_not_advised_against_a_level_that_would_not_find_the_win() {
    let server = Server::start();
    // Black wins by force, but only with moves that a beginner does not see.
    let lost = json!({"game": "gomoku", "moves": "h8 a1 i9 o1 j8", "advice": true, "seed": 1, "time_ms": 30_000});
    let resigns = |how| server.post("/best-move", with(&lost, how))["advice"]["resign"].take();
    assert_eq!([json!({"level": 0}), json!({"rating": 700}), json!({"nodes": 100})].map(resigns), [false, false, true]);
}

#[test]
fn calibrate_prints_ratings_that_rise_from_the_anchor() {
    let rules = r#"{"size":4}"#;
    let flags = ["--games", "4", "--reviews", "1", "--review-nodes", "300", "--nodes", "50", "--opening-plies", "0"];
    let output = run(&[&["calibrate", "--game", "tak", "--rules", rules, "--max-plies", "16"], &flags[..]].concat());
    let levels = succeeds(&output).split("levels: ").nth(1).and_then(|rest| rest.split_inclusive(']').next()).unwrap();
    let levels: Vec<u32> = serde_json::from_str(levels).unwrap();
    assert!(levels.len() == 10 && levels[1] == 800 && levels.is_sorted_by(|left, right| left < right), "{levels:?}");
}

use std::collections::HashSet;

use serde_json::json;

use crate::matches::play;
use crate::support::{Server, with};

#[test]
fn every_level_below_ten_spends_its_own_budget_on_one_thread() {
    let server = Server::start();
    for (example, level) in server.examples().iter().flat_map(|example| (0..10).map(move |level| (example, level))) {
        let search =
            server.post("/best-move", with(example, json!({"level": level, "time_ms": 30_000})))["search"].take();
        assert_eq!((&search["stopped_by"], &search["threads"]), (&json!("level"), &json!(1)), "{example} {level}");
    }
    let limited = server.post("/best-move", json!({"game": "jungle", "level": 9, "nodes": 100}));
    assert_eq!(limited["search"]["stopped_by"], "nodes");
}

#[test]
fn the_seed_varies_a_low_level_among_plausible_moves() {
    let server = Server::start();
    let pick = |seed| {
        let reply = server.post("/best-move", json!({"game": "gomoku", "moves": "h8 i9 h9", "level": 1, "seed": seed}));
        reply["move"].as_str().unwrap().to_owned()
    };
    let moves: HashSet<String> = (0..40).map(pick).collect();
    assert!(moves.len() >= 5, "{moves:?}");
    for mv in moves {
        assert!(("e".."m").contains(&&mv[..1]) && (5..=12).contains(&mv[1..].parse().unwrap()), "{mv} is far off");
    }
}

#[test]
fn even_level_one_takes_a_win_and_never_crashes_by_choice() {
    let server = Server::start();
    for seed in 0..10 {
        let choice =
            |request| server.post("/best-move", with(&request, json!({"level": 1, "seed": seed})))["move"].take();
        assert_eq!(choice(json!({"game": "gomoku", "position": "xx./oo./..."})), "c3");
        assert_eq!(
            choice(json!({"game": "tron", "rules": {"allow_crash": true}, "position": "aA../##../...B a"})),
            "RIGHT"
        );
    }
}

#[test]
fn only_level_zero_misses_a_win_in_one_or_a_threat_and_not_always() {
    let server = Server::start();
    for (position, is_win) in [
        (json!({"game": "gomoku", "moves": "h8 h7 h9 a1 h10 a3 h11 a5"}), true),
        (json!({"game": "gomoku", "moves": "h8 h7 h9 a1 h10 a3 h11"}), false),
        (json!({"game": "gomoku", "position": "xx./oo./... x"}), true),
        (json!({"game": "tak", "position": "x5/x5/1,1,1,1,x/x5/2,2,2,x2 1 5"}), true),
        (json!({"game": "tak", "position": "x5/x5/1,1,1,1,x/x5/2,2,2,x2 2 4"}), false),
        (json!({"game": "jungle", "position": "l6/3C3/7/7/7/7/E6/7/7 w"}), true),
        (json!({"game": "jungle", "position": "l6/2dC3/7/7/7/7/E6/7/7 b"}), false),
        (json!({"game": "quixo", "position": "xxxx./...../...../...../ooo.. x"}), true),
    ] {
        let misses = |level: u8| {
            let is_missed = |seed: &u32| {
                let score =
                    server.post("/best-move", with(&position, json!({"level": level, "seed": seed})))["score"].take();
                if is_win { score["plies"] != 1 } else { score["plies"] == 2 }
            };
            (0..30).filter(is_missed).count()
        };
        assert!((3..=18).contains(&misses(0)) && misses(1) == 0, "{position}: {}", misses(0));
    }
}

#[test]
fn low_levels_head_for_the_goal() {
    let start = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&start, r#"{"game":"jungle","position":"7/7/3c3/7/7/7/E1W1P1R/1C3D1/T5L w"}"#).unwrap();
    let flags = format!("--game jungle --games 20 --max-plies 80 --nodes 9999 --openings {}", start.path().display());
    let (_, games) = play(&flags, &["level=1", "name=other level=1"]);
    assert!(games.iter().filter(|game| game["winner"] == 1).count() >= 18, "{games:?}");

    let (_, games) = play("--game tak --games 20 --opening-plies 0 --nodes 9999", &["level=1", "level=2"]);
    assert!(games.iter().filter(|game| game["reason"] == "road").count() >= 10);
    let early = games.iter().flat_map(|game| game["request"]["moves"].as_array().unwrap().iter().take(10));
    assert!(early.filter(|mv| mv.as_str().unwrap().starts_with('S')).count() < 10);
}

#[test]
fn the_seed_varies_the_opening_at_full_strength_among_good_moves() {
    let server = Server::start();
    for game in [json!({"game": "tak"}), json!({"game": "jungle"}), json!({"game": "gomoku", "moves": "h8"})] {
        let search = |more| server.post("/best-move", with(&with(&game, json!({"depth": 4, "threads": 1})), more));
        let replies: Vec<_> = (0..16).map(|seed| search(json!({"seed": seed}))).collect();
        assert!(replies.iter().map(|reply| reply["move"].to_string()).collect::<HashSet<_>>().len() >= 3, "{game}");
        let best = search(json!({"alternatives": 1, "seed": 0}))["score"]["expected"].as_f64().unwrap();
        assert!(replies.iter().all(|reply| reply["score"]["expected"].as_f64().unwrap() > best - 0.06), "{game}");
        assert_eq!(search(json!({"seed": 3}))["move"], replies[3]["move"]);
    }
}

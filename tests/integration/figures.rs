//! Wherever a limit on nodes falls, the figures in a reply are true.

use bestmove::{Call, Engine};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::with;

fn ask(route: &str, request: &Value) -> Value {
    let reply = Engine::default().call(Call::new(route, request.to_string().as_bytes()));
    assert_eq!(reply.status, 200, "{request}: {}", reply.body);
    reply.body.parse().unwrap()
}

fn search(position: &Value, fields: Value) -> Value {
    ask("best-move", &with(position, with(&json!({"threads": 1, "seed": 1, "legal_moves": false}), fields)))
}

/// The unfinished positions of a weak game, up to so many.
fn weak_game(start: Value, seed: u32, plies: usize) -> Vec<Value> {
    let next = |position: &Value| {
        let mut state = search(position, json!({"level": 3, "nodes": 60, "seed": seed}))["state"].take();
        state["outcome"].is_null().then(|| state["resume"].take())
    };
    std::iter::successors(Some(start), next).take(plies).collect()
}

/// A reply's own move, and then its alternatives.
fn ranking(reply: &Value) -> Vec<&Value> {
    [reply].into_iter().chain(reply["alternatives"].as_array().unwrap()).collect()
}

fn expected(entry: &Value) -> f64 {
    entry["score"]["expected"].as_f64().unwrap()
}

fn line(entry: &Value) -> &[Value] {
    entry["line"].as_array().unwrap()
}

fn after(position: &Value, line: &[Value]) -> Value {
    let moves = [position["moves"].as_array().map_or(&[][..], Vec::as_slice), line].concat();
    ask("state", &with(position, json!({"moves": moves, "legal_moves": false})))
}

fn duels() -> impl Strategy<Value = Value> {
    select(vec![
        json!({"game": "gomoku"}),
        json!({"game": "gomoku", "rules": {"variant": "renju"}}),
        json!({"game": "tak"}),
        json!({"game": "jungle"}),
        json!({"game": "quixo"}),
    ])
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_line_is_as_long_as_the_search_saw(start in duels(), seed: u32, plies in 2..12_usize, nodes in 1..6_000_u64, alternatives in 0..2) {
        let position = weak_game(start, seed, plies).pop().unwrap();
        let reply = search(&position, json!({"nodes": nodes, "alternatives": 2 * alternatives}));
        // Reductions shorten the best line too, and a position that comes back ends it.
        let least = (reply["search"]["depth"].as_u64().unwrap() as usize).div_ceil(2).min(4);
        for entry in ranking(&reply).into_iter().filter(|entry| entry["score"]["proven"].is_null()) {
            prop_assert!(line(entry).len() >= least || !after(&position, line(entry))["outcome"].is_null(), "{reply}");
        }
    }

    #[test]
    fn a_proven_line_ends_in_its_result(
        start in select(vec![json!({"game": "gomoku", "rules": {"variant": "renju"}}), json!({"game": "gomoku"}), json!({"game": "tak", "rules": {"size": 4}})]),
        seed: u32,
        back in 0..10_usize,
        nodes in 1..4_000_u64,
        alternatives in 0..2,
    ) {
        let game = weak_game(start, seed, 40);
        let position = &game[game.len().saturating_sub(back + 1)];
        let reply = search(position, json!({"nodes": nodes, "alternatives": 3 * alternatives}));
        for entry in ranking(&reply).into_iter().filter(|entry| entry["score"]["plies"].is_u64()) {
            let winner = after(position, line(entry))["outcome"]["winner"].take();
            prop_assert!(winner.is_u64() && (winner == reply["player"]) == (entry["score"]["proven"] == "win"), "{position}: {entry}");
            prop_assert!(line(entry).len() as u64 <= entry["score"]["plies"].as_u64().unwrap(), "{position}: {entry}");
        }
    }

    /// A low level sees the opening of Tak, with its swapped stones, least well.
    #[test]
    fn a_level_s_score_is_about_that_of_its_move_at_full_strength(level in 0..7, seed: u32, plies in 1..5_usize, nodes in 600..9_000_u64) {
        let position = weak_game(json!({"game": "tak"}), seed, plies).pop().unwrap();
        let reply = search(&position, json!({"level": level, "seed": seed, "nodes": nodes}));
        let truth = search(&position, json!({"only_moves": [reply["move"]], "nodes": 3_000}));
        prop_assert!((expected(&reply) - expected(&truth)).abs() < 0.2, "{position}: {reply}");
        prop_assert!(reply["search"]["nodes"].as_u64().unwrap() <= nodes);
    }

    #[test]
    fn in_tron_a_crash_is_lost_and_the_order_follows_the_scores(
        (players, simultaneous) in (2..4, any::<bool>()),
        algorithm in select(vec!["auto", "auto", "mcts", "beam"]),
        (seed, plies) in (any::<u32>(), 3..24_usize),
        nodes in prop_oneof![1..10_u64, 10..1_500_u64],
    ) {
        let rules = json!({"width": 6, "height": 6, "players": players, "simultaneous": simultaneous, "allow_crash": true});
        let position = weak_game(json!({"game": "tron", "rules": rules}), seed, plies).pop().unwrap();
        let reply = search(&position, json!({"nodes": nodes, "alternatives": 3, "algorithm": algorithm}));
        let (ranking, board) = (ranking(&reply), ask("state", &position)["board"].take());
        prop_assert_eq!(ranking.len(), 4);
        prop_assert!(ranking.windows(2).all(|pair| expected(pair[0]) >= expected(pair[1])), "{position}: {reply}");
        for entry in ranking.iter().filter(|entry| is_crash(&board, &reply["player"], &entry["move"])) {
            // Only where all crash in one round is it no loss.
            prop_assert!(entry["score"]["proven"] == "loss" || (simultaneous && expected(entry) <= 0.5 && expected(&reply) >= 0.3), "{position}: {entry}");
        }
    }
}

fn is_crash(board: &Value, player: &Value, direction: &Value) -> bool {
    let head = ["A", "B", "C"][player.as_u64().unwrap() as usize - 1];
    let index = (0..36).find(|index| board[index / 6][index % 6] == head).unwrap();
    let (down, right) = match direction.as_str().unwrap() {
        "UP" => (-1, 0),
        "DOWN" => (1, 0),
        "LEFT" => (0, -1),
        _ => (0, 1),
    };
    board[(index / 6).wrapping_add_signed(down)][(index % 6).wrapping_add_signed(right)] != ""
}

#[test]
fn a_crash_is_proven_lost_however_it_is_asked_about() {
    for simultaneous in [false, true] {
        let position =
            json!({"game": "tron", "rules": {"allow_crash": true, "simultaneous": simultaneous}, "moves": "UP UP"});
        for fields in
            [json!({"nodes": 1}), json!({"level": 1}), json!({"algorithm": "mcts"}), json!({"algorithm": "random"})]
        {
            assert_eq!(search(&position, with(&fields, json!({"only_moves": ["DOWN"]})))["score"]["proven"], "loss");
        }
        let balanced =
            search(&position, json!({"goal": "balance", "only_moves": "DOWN UP", "alternatives": 3, "nodes": 50}));
        assert_eq!((&balanced["move"], &balanced["alternatives"][0]["move"]), (&json!("UP"), &json!("DOWN")));
        assert_eq!(balanced["alternatives"][0]["score"]["proven"], "loss");
    }
}

#[test]
fn a_line_is_not_left_over_from_a_slower_win() {
    let board = "15/2x2o2x6/2xx3x7/2xo3o7/3oo1x8/3x1x1x7/2x2o2o6/1oo4o7/6xo7/5o9/15/15/15/15/15 x";
    let position = json!({"game": "gomoku", "rules": {"variant": "renju"}, "position": board});
    assert_eq!(after(&position, line(&search(&position, json!({"nodes": 15_000}))))["outcome"]["winner"], 1);
}

#[test]
fn every_step_of_swap2_has_its_alternatives_however_few_the_nodes() {
    for (moves, count) in
        [("", 5), ("h8", 5), ("h8 h9", 5), ("h8 h9 k5", 2), ("h8 h9 k5 place_two", 5), ("h8 h9 k5 white", 5)]
    {
        for fields in [json!({"nodes": 1}), json!({"nodes": 300}), json!({"level": 1})] {
            let position = json!({"game": "gomoku", "rules": {"opening": "swap2"}, "moves": moves, "alternatives": 5});
            assert_eq!(ranking(&search(&position, fields)).len(), 1 + count, "{moves}");
        }
    }
}

#[test]
fn a_player_with_no_reviewed_move_has_no_accuracy() {
    let accuracies = |request: Value| {
        let review = ask("review", &with(&json!({"game": "gomoku"}), request));
        [0, 1].map(|player| review["players"][player]["accuracy"].is_f64())
    };
    assert_eq!(accuracies(json!({"moves": "h8 i9 h9 a1 h10 a2 a3", "nodes": 1})), [false, false]);
    assert_eq!(accuracies(json!({"moves": "h8", "nodes": 5_000})), [true, false]);
}

#[test]
fn an_empty_array_is_absent_whatever_the_other_fields() {
    let plain = search(&json!({"game": "quixo"}), json!({"depth": 2}));
    for field in ["board", "moves", "only_moves", "players"] {
        for other in [json!({}), json!({"record": null})] {
            assert_eq!(
                search(&with(&other, json!({"game": "quixo", field: []})), json!({"depth": 2}))["line"],
                plain["line"]
            );
        }
    }
}

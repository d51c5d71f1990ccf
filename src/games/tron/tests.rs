use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::Tron;
use super::cells::{Cells, Large, Small};
use super::direction::{Direction, Point};
use super::strategy::state::TronNode;
use crate::common::{Game, MoveCode, Notation, Player, Position, ProvenResult, Rng};
use crate::games::testing::*;
use crate::search::mcts::MctsNode;
use crate::search::{Algorithm, Job, Limits, Node, Playable, RootScore, Settings, Stage, choose_move, perft};

fn at(text: &str) -> Tron {
    position(json!({}), text)
}

fn at_once(text: &str) -> Tron {
    position(json!({"simultaneous": true}), text)
}

fn start(rules: Value) -> Tron {
    position(rules, "")
}

fn unfinished(start: &Tron, games: u64) -> impl Iterator<Item = Tron> {
    (0..games).flat_map(|seed| random_game(start, seed)).filter(|game| game.ending().is_none())
}

/// Inside a simultaneous round, the node is the one that the first mover's search reaches. Its two sides are the
/// players only in a duel.
fn node_of(tron: &Tron) -> Option<TronNode<Small>> {
    let first = if tron.waiting.is_empty() { tron.mover } else { tron.alive().next()? };
    let mut node = TronNode::new(tron, first);
    tron.waiting.iter().for_each(|&direction| _ = node.play(direction));
    (tron.waiting.is_empty() || !node.is_multiplayer()).then_some(node)
}

#[test]
fn conformance() {
    let conceivable = ["UP", "down", "L", "r", "NORTH", ""].map(String::from);
    for (players, simultaneous) in [2, 3, 4].into_iter().flat_map(|players| [(players, false), (players, true)]) {
        for (trails_vanish, allow_crash) in [(true, false), (false, false), (true, true)] {
            let start = start(json!({"width": 6, "height": 5, "players": players, "simultaneous": simultaneous,
                "trails_vanish": trails_vanish, "allow_crash": allow_crash}));
            conforms(&start, 10, &conceivable);
            hooks_hold(&start, 10, node_of);
        }
    }
    conforms(&start(json!({"width": 64, "height": 64, "players": 4})), 1, &conceivable);
}

#[test]
fn perft_counts() {
    // Self-avoiding walks on an open plane number 4, 12, 36 and 100.
    assert_eq!([4, 7, 8].map(|depth| perft(&at(""), depth)), [12 * 12, 100 * 36, 100 * 100]);
}

#[test]
fn both_layouts_see_the_same_position() {
    let starts = [(4, false), (4, true), (2, false), (2, true)].map(|(players, at_once)| {
        start(json!({"width": 32, "height": 24, "players": players, "simultaneous": at_once}))
    });
    for tron in starts.iter().flat_map(|start| unfinished(start, 3)) {
        let (small, large) = (TronNode::<Small>::new(&tron, tron.mover), TronNode::<Large>::new(&tron, tron.mover));
        assert_eq!((value_of(&small), small.proven_result()), (value_of(&large), large.proven_result()));
    }
}

#[test]
fn searches_agree_with_minimax() {
    let start = start(json!({"width": 5, "height": 4}));
    for tron in unfinished(&start, 15) {
        let truth = minimax(&tron, tron.mover, 20).unwrap();
        for algorithm in [Algorithm::Auto, Algorithm::Alphabeta] {
            for threads in [1, 3] {
                let report = with_job(&tron, Limits { threads, ..Limits::NONE }, |job| {
                    choose_move(&tron, &Job { settings: Settings { algorithm, ..job.settings }, ..job })
                });
                let text = tron.write_position();
                match (report.score, truth) {
                    (RootScore::Win(claimed), ProvenResult::Win(plies)) => {
                        let next = after(tron.clone(), report.line[0].name());
                        assert!(
                            claimed >= plies
                                && matches!(minimax(&next, tron.mover, claimed - 1), Some(ProvenResult::Win(_))),
                            "{text}"
                        );
                    }
                    (RootScore::Loss(claimed), ProvenResult::Loss(plies)) => assert!(claimed >= plies, "{text}"),
                    (RootScore::Estimate { .. }, _) if tron.count_moves() == 1 => {}
                    other => panic!("{text}: {other:?}"),
                }
            }
        }
    }
}

#[test]
fn wins_are_converted() {
    converts_wins(&start(json!({"width": 6, "height": 5})), 15);
}

/// The best result, 1, 0 or -1, that the mover can be sure of when each round's rival sees their move.
fn assured(tron: &Tron, me: Player) -> i32 {
    if let Some(ending) = tron.ending() {
        return ending.winner.map_or(0, |winner| if winner == me { 1 } else { -1 });
    }
    let results = tron.moves().into_iter().map(|direction| assured(&after(tron.clone(), direction.name()), me));
    if tron.mover == me { results.max() } else { results.min() }.unwrap()
}

#[test]
fn simultaneous_proofs_hold_whatever_the_rival_chooses() {
    let mut proofs = [0; 3];
    for tron in unfinished(&start(json!({"width": 4, "height": 4, "simultaneous": true})), 60) {
        let committing_first = |mover| assured(&Tron { mover, waiting: Default::default(), ..tron.clone() }, mover);
        let (least, most) = (committing_first(tron.mover), -committing_first(tron.mover.opponent()));
        let claim = match think(&tron, 200_000).score {
            RootScore::Win(_) => 1,
            RootScore::Draw => 0,
            RootScore::Loss(_) => -1,
            _ => {
                assert_ne!(least, 1, "{}", tron.write_position());
                continue;
            }
        };
        assert_eq!((least, most), (claim, claim), "{}", tron.write_position());
        proofs[(claim + 1) as usize] += 1;
    }
    assert!(proofs.iter().all(|&count| count > 0));
}

#[test]
fn the_waiting_direction_never_changes_the_move() {
    for board in ["7/7/2A1B2/7/7 b", "7/7/2A1B2/3C3/7 b", "2#2/1A#B1/2#2 b"] {
        let reports = Direction::ALL.map(|waiting| think(&at_once(&format!("{board} {}", waiting.name())), 5_000));
        assert!(reports.iter().all(|report| *report == reports[0] && report.line.len() == 1), "{board}");
    }
}

#[test]
fn a_head_on_draw_is_avoided_when_ahead_and_taken_when_nothing_is_better() {
    let chosen = |text| think(&at_once(text), 20_000).line[0];
    assert_eq!(chosen("...####/...A.B./...#### a"), Direction::Left);
    assert_eq!(chosen("####.##/##.A.B#/####### a"), Direction::Right);
}

#[test]
fn no_algorithm_crashes_while_it_has_a_safe_move() {
    for simultaneous in [false, true] {
        let start = start(json!({"width": 5, "height": 5, "players": 3, "simultaneous": simultaneous}));
        for (mut tron, seed) in unfinished(&start, 6).zip(0..) {
            tron.rules.allow_crash = true;
            let has_safe_move = Direction::ALL.iter().any(|&direction| tron.is_safe(tron.mover, direction));
            for algorithm in Algorithm::ALL {
                let report = with_job(&tron, Limits { nodes: Some(300), ..Limits::NONE }, |job| {
                    choose_move(&tron, &Job { settings: Settings { algorithm, seed, ..job.settings }, ..job })
                });
                assert_eq!(tron.is_safe(tron.mover, report.line[0]), has_safe_move, "{}", tron.write_position());
            }
        }
    }
}

fn longest_walk(free: Large, head: Point) -> u32 {
    let steps = Direction::ALL.map(|direction| head.step(direction)).into_iter().filter(|&next| free.contains(next));
    steps.map(|next| 1 + longest_walk(free - Large::only(next), next)).max().unwrap_or(0)
}

#[test]
fn the_beam_finds_the_longest_path_of_a_small_region() {
    for tron in unfinished(&start(json!({"width": 6, "height": 4})), 20).filter(|tron| tron.count_moves() > 1) {
        let report = with_job(&tron, Limits::NONE, |job| {
            choose_move(&tron, &Job { settings: Settings { algorithm: Algorithm::Beam, ..job.settings }, ..job })
        });
        let head = tron.heads[tron.mover.index()].unwrap();
        assert_eq!(report.depth, longest_walk(tron.free, head), "{}", tron.write_position());
    }
}

#[test]
fn a_cut_off_player_waits_by_the_trail_that_will_vanish() {
    // The corridor is longer to the left, but B is about to crash, and only the right end touches its trail.
    let board = "......A...bbbbbB./##########bbbbbb#/#################/C................ a";
    let chosen =
        |trails_vanish| think(&position::<Tron>(json!({"trails_vanish": trails_vanish}), board), 5_000).line[0];
    assert_eq!([true, false].map(chosen), [Direction::Right, Direction::Left]);
}

#[test]
fn in_a_crowd_a_way_to_the_weakest_players_trail_is_worth_much() {
    let value = |wall| {
        let board =
            format!("A.......{wall}bbbbbbb/........{wall}bbbbbB./################/C.............../..############## a");
        let tron = at(&board);
        value_of(&TronNode::<Small>::new(&tron, tron.mover))
    };
    assert!(value('b') > value('#') + 30);
}

#[test]
fn two_rivals_are_rewarded_by_their_room_and_a_crashed_player_not_at_all() {
    let rewards = |node: &TronNode<Small>| node.rewards(&mut evaluator_for(node));
    let tron = at("A........../###########/B......####/###########/C...####### a");
    let [_, richer, poorer, _] = rewards(&TronNode::new(&tron, tron.mover));
    assert!((richer / poorer - 2.0).abs() < 0.3, "{richer} {poorer}");

    let tron = at("A#########/##########/B.......##/##########/C...#D.... a");
    let mut node = TronNode::new(&tron, tron.mover);
    node.play(Direction::Up);
    assert_eq!(rewards(&node)[0], 0.0);
}

#[test]
fn a_duel_is_sampled_unless_it_is_small_or_has_a_depth() {
    let algorithm = |rules, limits| start(rules).algorithm_for(Algorithm::Auto, limits);
    assert_eq!(algorithm(json!({}), Limits::NONE), Algorithm::Mcts);
    assert_eq!(algorithm(json!({"width": 7, "height": 7}), Limits::NONE), Algorithm::Alphabeta);
    assert_eq!(algorithm(json!({}), Limits { depth: Some(9), ..Limits::NONE }), Algorithm::Alphabeta);
}

#[test]
fn a_line_played_lazily_ends_in_the_same_analysis() {
    for (players, simultaneous) in [(2, false), (2, true), (3, false), (3, true)] {
        let start = start(json!({"width": 8, "height": 7, "players": players, "simultaneous": simultaneous}));
        let (first, mut rng) = (TronNode::<Small>::new(&start, start.mover), Rng::seed_from_u64(1));
        let seen =
            |node: &TronNode<Small>| (node.hash(), node.analysis.race, node.analysis.cells_in_play, value_of(node));
        for _ in 0..10 {
            let (mut eager, mut line) = (first.clone(), Vec::new());
            while eager.proven_result().is_none() {
                assert_eq!(seen(&played_lazily(&first, &line)), seen(&eager), "{line:?}");
                line.push(*eager.moves().choose(&mut rng).unwrap());
                eager.play(line[line.len() - 1]);
            }
            assert_eq!(played_lazily(&first, &line).proven_result(), eager.proven_result());
        }
    }
}

fn played_lazily(first: &TronNode<Small>, line: &[Direction]) -> TronNode<Small> {
    let mut node = first.clone();
    for (ply, &direction) in line.iter().enumerate() {
        node.play_lazily(direction, line.len() - 1 - ply).unwrap_or_else(|| node.play(direction));
    }
    node
}

#[test]
fn the_policy_shuns_a_dead_end() {
    let node = node_of(&at("..#......../..A.......B/#.#......../.#......... a")).unwrap();
    let mut listed = Vec::new();
    node.generate(Stage::Quiet, None, &mut evaluator_for(&node).list(&mut listed));
    listed.sort_unstable();
    let order: Vec<Direction> = listed.iter().map(|scored| Direction::from_code(scored.code())).collect();
    assert_eq!(order, [Direction::Left, Direction::Right]);
    assert!(node.prior(1, listed[1].score() - listed[0].score()) < 0.2);
}

#[test]
fn three_in_contact_are_sampled_unless_a_win_is_near() {
    let report = think(&start(json!({"width": 12, "height": 12, "players": 3})), 2_000);
    assert_eq!((report.algorithm, report.nodes), (Algorithm::Mcts, 2_000));
    let report = think(&position::<Tron>(json!({"trails_vanish": false}), "B.#...../#A....../C.#..... a"), 2_000);
    assert!(matches!((report.algorithm, report.score), (Algorithm::Alphabeta, RootScore::Win(_))), "{report:?}");
}

#[test]
fn a_crash_frees_the_trail_unless_the_rules_keep_it() {
    for (trails_vanish, text) in [(true, "Bb../.C.. c"), (false, "aB../aC.. b")] {
        let game = after(
            position::<Tron>(json!({"trails_vanish": trails_vanish}), "AB../aC.. a"),
            if trails_vanish { "UP LEFT" } else { "UP" },
        );
        assert_eq!((game.write_position().as_str(), game.details()["eliminated"].take()), (text, json!([1])));
    }
    assert_eq!(judge(&at("AB./... a"), "RIGHT"), "crash");
}

#[test]
fn a_round_takes_effect_with_its_last_move() {
    assert_eq!(after(at_once("A..B/.... a"), "R").write_position(), "A..B/.... b RIGHT");
    assert_eq!(after(at_once("A..B/.... a"), "R L").write_position(), "aABb/.... a");
    assert_eq!(result(&after(at_once("A.B/... a"), "R L")), Some((0, "all_crashed")));
    let game = after(position::<Tron>(json!({"simultaneous": true, "trails_vanish": false}), "A.B./C..D b"), "L R L R");
    assert_eq!((game.write_position().as_str(), game.details()["eliminated"].take()), ("a.b./cCDd c", json!([2, 1])));
}

#[test]
fn maps_are_read_as_saved() {
    let record = record_of::<Tron>("\u{feff}4 2 \r\n#1  \r\n# 2#  \r\n\r\n").unwrap();
    assert_eq!(
        (record.position.unwrap().as_str(), Value::from(record.rules)),
        ("#A../#.B#", json!({"simultaneous": true}))
    );
    for (text, fault) in
        [("#1 2#", "first line"), ("3 2\n1 2", "has 1 rows"), ("3 2\n1 2\n#x#", "row 2"), ("3 1\n12", "has 2 cells")]
    {
        assert!(record_of::<Tron>(text).unwrap_err().contains(fault), "{text}");
    }
}

#[test]
fn bad_positions_name_their_cause() {
    for (rules, text, cause) in [
        (json!({}), "AA./..B a", "two heads, on a2 and b2"),
        (json!({}), "Ax./..B a", "b2 holds \"x\""),
        (json!({}), "Ac./..B c", "player 3 is to move, but is out"),
        (json!({}), "Aa./..B", "the player to move"),
        (json!({}), "A../..B b UP", "rules.simultaneous is false"),
        (json!({"simultaneous": true}), "A../..B b UP UP", "the most is 1"),
        (json!({"players": 2}), "A.C/..B a", "the board has player 3"),
    ] {
        assert_refused::<Tron>(rules, text, cause);
    }
}

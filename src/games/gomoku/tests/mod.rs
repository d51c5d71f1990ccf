mod fouls;
mod literal;

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::five::Five;
use super::grid::Spot;
use super::windows::Windows;
use super::{Gomoku, LETTERS, Swap2};
use crate::common::{Game, Notation, Position};
use crate::games::testing::*;
use crate::search::{Job, Limits, Node, Playable, RootScore, StoppedBy, choose_move, perft};

/// Stones close together, where random play soon makes threats.
const CROWDED: &str = "......./..x.o../.xo.x../..ox.../.x..oo./...o.x./....... x";

const VARIANTS: [&str; 5] = ["freestyle", "standard", "renju", "caro", "caro_overline"];

fn start(rules: Value) -> Gomoku {
    position(rules, "")
}

fn cells(game: &Gomoku) -> Vec<String> {
    let board = crate::common::Dimensions::square(game.dimensions().width.max(game.dimensions().height) + 1);
    board.rows_from_top().flatten().map(|cell| cell.to_string()).collect()
}

fn literal(game: &Gomoku) -> literal::Board {
    let letter = |spot: Spot| game.letter_at(spot.cell()).unwrap_or('.');
    literal::Board(game.rules.spots().map(|spot| (point(spot), letter(spot))).collect())
}

fn point(spot: Spot) -> literal::Point {
    (spot.cell().column as i32, spot.cell().row as i32)
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })
}

fn general_rules() -> [Value; 7] {
    [
        json!({"size": 3}),
        json!({"width": 6, "height": 4, "win_length": 4, "variant": "standard"}),
        json!({"size": 5, "win_length": 3, "players": 3}),
        json!({"size": 6, "win_length": 3, "lines_to_win": 3}),
        json!({"size": 5, "win_length": 3, "players": 3, "lines_to_win": 0}),
        json!({"width": 26, "height": 3, "win_length": 3, "players": 10}),
        json!({"width": 3, "height": 26, "win_length": 26}),
    ]
}

#[test]
fn conformance() {
    for start in general_rules().map(start) {
        conforms(&start, 5, &cells(&start));
        hooks_hold(&start, 5, |game| Some(Windows::new(game)));
    }
    for variant in VARIANTS {
        let start: Gomoku = position(json!({"variant": variant}), CROWDED);
        conforms(&start, 5, &cells(&start));
        hooks_hold(&start, 12, |game| Some(Five::new(game)));
    }
}

#[test]
fn swap2_conforms() {
    let rules = json!({"size": 6, "opening": "swap2"});
    let mut moves = cells(&start(json!({"size": 6})));
    moves.extend(["black", "white", "place_two"].map(String::from));
    let start: Swap2 = position(rules, "");
    conforms(&start, 20, &moves);
    assert_eq!(perft(&start, 5), 36 * 35 * 34 * 3 * 33);
}

#[test]
fn perft_counts() {
    assert_eq!([5, 6, 9].map(|depth| perft(&start(json!({"size": 3})), depth)), [15_120, 54_720, 127_872]);
}

#[test]
fn incremental_shapes_equal_fresh_ones_up_to_the_largest_board() {
    for variant in VARIANTS {
        let games = random_game(&start(json!({"size": 26, "variant": variant})), 1);
        let mut node = Five::new(&games[0]);
        for pair in games.windows(2) {
            node.play(pair[0].empty_spots().find(|&spot| !pair[1].grid.is_empty(spot)).unwrap());
            let fresh = Five::new(&pair[1]);
            assert_eq!(
                (value_of(&node), node.proven_result(), node.threat()),
                (value_of(&fresh), fresh.proven_result(), fresh.threat())
            );
        }
    }
}

/// The value, for the player to move, of a board of 20 by 20 with these stones, each moved by `place`.
fn value_with(stones: &[(usize, usize)], place: impl Fn(usize, (usize, usize)) -> (usize, usize)) -> i32 {
    let mut game = start(json!({"size": 20}));
    for (index, &stone) in stones.iter().enumerate() {
        let (column, row) = place(index, stone);
        game.play(Spot::new(column, row));
    }
    value_of(&Five::new(&game))
}

#[test]
fn the_model_sees_the_edge_and_how_far_apart_shapes_are_but_no_direction() {
    // The first player has two open twos, and the second has nothing.
    let stones = [(9, 9), (19, 19), (10, 9), (19, 0), (8, 11), (0, 19), (8, 12), (19, 10)];
    let own = |by: fn(usize, (usize, usize)) -> (usize, usize)| {
        value_with(&stones[..4], |index, stone| if index % 2 == 0 { by(index, stone) } else { stone })
    };
    assert!(own(|_, stone| stone) > own(|_, (column, _)| (column, 0)) + 100);
    let together = value_with(&stones, |_, stone| stone);
    assert_ne!(
        together,
        value_with(&stones, |index, (column, row)| if [4, 6].contains(&index) {
            (column + 6, row + 2)
        } else {
            (column, row)
        })
    );
    assert_eq!(together, value_with(&stones, |_, (column, row)| (19 - row, column)));
}

#[test]
fn fouls_match_the_literal_rules() {
    let stone = prop::sample::select("xxxxo.........".chars().collect::<Vec<_>>());
    let kinds = std::cell::RefCell::new(BTreeSet::new());
    let checked = runner(150).run(&prop::collection::vec(stone, 81), |stones| {
        let text = stones.chunks(9).map(String::from_iter).collect::<Vec<_>>().join("/") + " x";
        let Ok(game) = try_position::<Gomoku>(json!({"variant": "renju"}), &text) else { return Ok(()) };
        let (board, node) = (literal(&game), Five::new(&game));
        for spot in game.empty_spots() {
            let foul = board.foul(point(spot));
            prop_assert_eq!(game.foul(spot).map(|foul| foul.name()), foul, "{} in {}", spot.cell(), text);
            prop_assert_eq!(node.is_legal(spot), foul.is_none(), "{} in {}", spot.cell(), text);
            kinds.borrow_mut().insert(foul);
        }
        Ok(())
    });
    checked.unwrap();
    assert_eq!(kinds.into_inner().len(), 4);
}

#[test]
fn wins_match_the_literal_rules() {
    let fives = VARIANTS.map(|variant| json!({"size": 7, "variant": variant}));
    let rules = prop::sample::select([&general_rules()[..5], &fives].concat());
    let checked = runner(150).run(&(rules, any::<u64>()), |(rules, seed)| {
        for game in random_game(&start(rules.clone()), seed) {
            let (board, variant) = (literal(&game), rules["variant"].as_str().unwrap_or("freestyle"));
            let lines: Vec<usize> = LETTERS[..game.players()]
                .iter()
                .map(|&stone| board.lines(stone, variant, game.rules.win_length))
                .collect();
            let best = *lines.iter().max().unwrap();
            let leader = (lines.iter().filter(|&&count| count == best).count() == 1)
                .then(|| lines.iter().position(|&count| count == best).unwrap() as u8 + 1);
            let expected = match game.rules.lines_to_win {
                0 => (game.empty == 0).then(|| (leader.unwrap_or(0), "board_full")),
                needed if best >= needed => Some((leader.unwrap(), "line")),
                _ => game.moves().is_empty().then_some((0, "board_full")),
            };
            prop_assert_eq!(result(&game), expected, "{}", game.write_position());
        }
        Ok(())
    });
    checked.unwrap();
}

#[test]
fn searches_agree_with_minimax() {
    agrees_with_minimax(&start(json!({"size": 4, "win_length": 3})), 10, 5);
    agrees_with_minimax(&start(json!({"size": 4, "win_length": 3, "lines_to_win": 2})), 10, 5);
    for variant in VARIANTS {
        agrees_with_minimax(&position::<Gomoku>(json!({"variant": variant}), CROWDED), 3, 4);
    }
}

#[test]
fn two_passes_in_a_row_draw_and_the_search_knows_it() {
    let passing = |variant: &str, text: &str| position::<Gomoku>(json!({"variant": variant, "allow_pass": true}), text);
    assert_eq!(result(&after(passing("renju", ""), "pass h8 pass PASS")), Some((0, "passes")));
    assert_eq!(judge(&start(json!({})), "pass"), "unreadable");
    // Black has passed with an open four.
    let report = think(&passing("freestyle", "7/7/1xxxx2/7/o1o1o2/7/7 o pass"), 10_000);
    assert_eq!((report.line[0], report.score.expected()), (Spot::PASS, 0.5));
    for variant in ["standard", "renju"] {
        for text in [CROWDED, &format!("{CROWDED} pass")] {
            hooks_hold(&passing(variant, text), 4, |game| Some(Five::new(game)));
        }
    }
    let small = start(json!({"size": 3, "allow_pass": true}));
    hooks_hold(&small, 30, |game| Some(Windows::new(game)));
    agrees_with_minimax(&small, 10, 5);
    let swap2: Swap2 = position(json!({"opening": "swap2", "allow_pass": true}), "");
    assert_eq!([judge(&swap2, "pass"), judge(&after(swap2.clone(), "h8 i9 a1 white"), "pass")], ["unreadable", "ok"]);
}

#[test]
fn wins_are_converted() {
    for variant in ["freestyle", "renju", "caro"] {
        converts_wins(&position::<Gomoku>(json!({"variant": variant}), CROWDED), 8);
    }
}

#[test]
fn small_boards_are_solved() {
    for (rules, score) in [
        (json!({"size": 3}), RootScore::Draw),
        (json!({"width": 4, "height": 3, "win_length": 3}), RootScore::Win(7)),
        (json!({"size": 4}), RootScore::Draw),
    ] {
        let report = think(&start(rules), 20_000_000);
        assert_eq!((report.score, report.stopped_by), (score, StoppedBy::Proof));
    }
}

#[test]
fn a_board_with_no_line_left_to_make_is_a_proven_draw() {
    let game: Gomoku = position(json!({"players": 3}), "xo.../..xo./o...x/.xo../...xo x");
    assert_eq!(think(&game, 20_000).score, RootScore::Draw);
}

fn best(game: &Gomoku, nodes: u64) -> String {
    game.write_move(think(game, nodes).line[0])
}

#[test]
fn a_lost_side_still_blocks() {
    let game = after(start(json!({})), "h8 a1 i8 a3 j8 a5 k8");
    assert!(["g8", "l8"].contains(&best(&game, 10_000).as_str()));
}

#[test]
fn a_double_three_at_the_horizon_counts_as_won_whatever_fours_can_put_it_off() {
    let moves = "h1 g2 g4 e4 h5 f3 d5 i4 e6 f5 f6 g6 d3 f7 j5 h6 g7 h8 i8 k5 j7 i6 j6 j8 k7 i7 k9 f4 g5 f2 f1";
    let game = after(start(json!({})), moves);
    let moves = [game.read_move("h2").unwrap()];
    let score = |depth| {
        with_job(&game, Limits { depth: Some(depth), ..Limits::NONE }, |job| game.think(&Job { moves: &moves, ..job }))
            .score
    };
    assert!(score(1).expected() > 0.99 && !score(1).is_proof(), "{:?}", score(1));
    assert!(matches!(score(12), RootScore::Win(_)));
}

#[test]
fn black_plays_a_legal_move_when_its_only_block_is_a_foul() {
    let game = after(start(json!({"variant": "renju"})), "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1");
    assert_eq!((judge(&game, "g7"), game.details()["forbidden"]["g7"].as_str()), ("forbidden", Some("double_three")));
    let report = think(&game, 10_000);
    assert_eq!((judge(&game, &game.write_move(report.line[0])), report.score), ("ok", RootScore::Loss(2)));
}

#[test]
fn without_its_good_moves_it_stays_near_the_play() {
    let game = after(start(json!({})), "h8 i9");
    let moves = ["a1", "o15", "f9", "a15"].map(|text| game.read_move(text).unwrap());
    let limits = Limits { nodes: Some(20_000), ..Limits::NONE };
    let report = with_job(&game, limits, |job| choose_move(&game, &Job { moves: &moves, ..job }));
    assert_eq!(game.write_move(report.line[0]), "f9");
}

#[test]
fn among_many_it_takes_its_win_and_blocks_the_next_player() {
    let at = |text| position::<Gomoku>(json!({"players": 3, "win_length": 4}), text);
    for nodes in [1, 20_000] {
        assert_eq!(best(&at("xxx.../ooo.../aaa.../6/6/6 o"), nodes), "d5");
        assert_eq!(best(&at("xx..../ooo.../aaa.../6/6/x5 x"), nodes), "d5");
    }
}

#[test]
fn at_a_large_table_it_blocks_when_the_others_are_too_few() {
    // Player 3 has two cells to win on, and only player 2 moves in between.
    let game: Gomoku = position(json!({"players": 5, "win_length": 4}), "x5x/o5o/1aaa3/7/b5b/7/c2x2c x");
    let report = think(&game, 20_000);
    assert!(["a5", "e5"].contains(&game.write_move(report.line[0]).as_str()), "{report:?}");
    assert_eq!(report.algorithm, crate::search::Algorithm::Mcts);
}

#[test]
fn moves_may_run_together() {
    assert_eq!(Gomoku::split_moves("H8i9j10é1"), ["H8", "i9", "j10é1"]);
}

#[test]
fn bad_rules_and_positions_name_their_cause() {
    for (rules, text, cause) in [
        (json!({"variant": "renju", "players": 3}), "", "needs 2 players"),
        (json!({"variant": "caro", "size": 4}), "", "win_length of 5"),
        (json!({"variant": "standard", "lines_to_win": 0}), "", "needs the variant freestyle"),
        (json!({"size": 4, "win_length": 5}), "", "longer side is 4"),
        (json!({"size": 4, "width": 5}), "", "size is 4, but the width is 5"),
        (json!({"size": 4}), "3/3/3", "size is 4, but the width is 3"),
        (json!({}), "xxx/ooo/3 x", "both won"),
        (json!({}), "xx./3/3", "the player to move"),
        (json!({}), "xoa/3/3 x", "rules.players is 2"),
        (json!({}), "3/4/3", "row 2"),
    ] {
        assert_refused::<Gomoku>(rules, text, cause);
    }
}

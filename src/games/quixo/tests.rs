use serde_json::json;

use super::Quixo;
use crate::analysis::rank_moves;
use crate::common::{Game, Notation};
use crate::games::testing::*;
use crate::search::{Job, Limits, RootScore, Settings, StoppedBy, perft};

fn start(size: usize) -> Quixo {
    position(json!({"size": size}), "")
}

fn at(text: &str) -> Quixo {
    position(json!({}), text)
}

#[test]
fn conformance() {
    for size in 3..=5 {
        conforms(&start(size), 12, &cell_pairs(start(size).dimensions()));
        hooks_hold(&start(size), 20, |game| Some(game.clone()));
    }
}

#[test]
fn perft_counts() {
    assert_eq!(perft(&start(3), 5), 1_572_096);
    assert_eq!(perft(&at("....x/o...o/...../...../x..ox o"), 4), 1_462_868);
}

#[test]
fn searches_agree_with_minimax() {
    agrees_with_minimax(&start(3), 12, 5);
    agrees_with_minimax(&start(5), 6, 3);
}

#[test]
fn wins_are_converted() {
    converts_wins(&start(3), 5);
    converts_wins(&start(4), 5);
}

#[test]
fn the_smallest_board_is_won_in_seven() {
    let game = start(3);
    let report = with_job(&game, Limits::NONE, |job| {
        rank_moves(&game, &Job { settings: Settings { is_for_reply: true, ..job.settings }, ..job })
    });
    assert_eq!((report.score, report.stopped_by, report.line.len()), (RootScore::Win(7), StoppedBy::Proof, 7));
}

#[test]
fn each_illegal_move_has_its_reason() {
    let game = after(start(5), "a1a5");
    for (text, code) in
        [("c3c5", "not_on_edge"), ("a5a1", "not_yours"), ("e1e1", "bad_destination"), ("e1e3", "bad_destination")]
    {
        assert_eq!(judge(&game, text), code, "{text}");
    }
}

#[test]
fn completing_both_lines_loses() {
    assert_eq!(result(&after(at("xxxxo/oooo./...../...../..... x"), "e4e5")), Some((2, "line")));
}

#[test]
fn effects_follow_the_taken_cube_with_those_that_slide() {
    let game = at(".o.x./...../...../...../..... x");
    let shifts = game.shifts(game.read_move("a5e5").unwrap());
    let written = shifts.iter().map(|shift| format!("{} {} {}", shift.piece, shift.from.unwrap(), shift.to.unwrap()));
    assert_eq!(written.collect::<Vec<_>>(), ["x a5 e5", "o b5 a5", "x d5 c5"]);
}

#[test]
fn bad_positions_name_their_cause() {
    assert_refused::<Quixo>(json!({}), "x../.o./...", "the player to move");
    assert_refused::<Quixo>(json!({}), "x../.z./... x", "b2 holds \"z\"");
    assert_refused::<Quixo>(json!({}), "..../..../.... x", "must be square");
    assert_refused::<Quixo>(json!({}), "6/6/6/6/6/6 x", "from 3 to 5");
    assert_refused::<Quixo>(json!({"size": 4}), "3/3/3 x", "size is 4, but the position's size is 3");
}

#[test]
fn the_trainer_s_symmetries_are_the_board_s() {
    let at = |text: &str| position::<Quixo>(json!({}), text);
    mirrors_hold(
        &at("xo.../..x../o..../...../...ox x"),
        &[at("...ox/..x../....o/...../xo... x"), at("x.o../o..../.x.../....o/....x x")],
    );
    mirrors_hold(&at("xo../..x./o.../.... o"), &[at("..ox/.x../...o/.... o")]);
}

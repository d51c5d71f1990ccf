//! Tests of the search's machinery. Each game tests its proofs against minimax.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::json;

use super::search;
use crate::common::{Notation, Position};
use crate::games::gomoku::Gomoku;
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::games::testing::{position, random_game, think, value_of, with_job};
use crate::search::{Job, Limits, Node, Override, Playable, Report, RootScore, Score, Settings, StoppedBy};

fn negamax<N: Node>(node: &mut N, depth: u32, ply: usize) -> Score {
    match node.proven_result() {
        Some(proven_result) => Score::proven(proven_result, ply),
        None if depth == 0 => Score::estimate(value_of(node)),
        None => {
            let scores = node.moves().into_iter().map(|mv| {
                let undo = node.play(mv);
                let score = -negamax(node, depth - 1, ply + 1);
                node.undo(mv, undo);
                score
            });
            scores.max().unwrap()
        }
    }
}

#[test]
fn without_guesses_the_score_is_that_of_negamax() {
    let overrides: Vec<Override> = Override::all_off();
    for mut game in random_game(&position::<Jungle>(json!({}), ""), 1).into_iter().step_by(10).take(15) {
        let report = with_job(&game, Limits { depth: Some(3), ..Limits::NONE }, |job| {
            search(&game, &Job { settings: Settings { overrides: &overrides, ..job.settings }, ..job })
        });
        assert_eq!(report.score, RootScore::of(negamax(&mut game, 3, 0), |value| game.win_chance(value)));
    }
}

#[test]
fn without_guesses_each_line_has_the_score_of_negamax() {
    let overrides = Override::all_off();
    for (mut game, alternatives) in
        random_game(&position::<Jungle>(json!({}), ""), 2).into_iter().step_by(10).zip([1, 4, 9].repeat(4))
    {
        let report = with_job(&game, Limits { depth: Some(3), ..Limits::NONE }, |job| {
            search(&game, &Job { settings: Settings { overrides: &overrides, alternatives, ..job.settings }, ..job })
        });
        let mut scores: Vec<_> = game
            .moves()
            .into_iter()
            .map(|mv| {
                let undo = game.play(mv);
                let score = -negamax(&mut game, 2, 1);
                game.undo(mv, undo);
                (mv, score)
            })
            .collect();
        scores.sort_by_key(|&(_, score)| -score);
        let judge = |score| RootScore::of(score, |value| game.win_chance(value));
        let ranking = report.into_ranking();
        assert_eq!(ranking.len(), scores.len().min(alternatives + 1));
        for (line, &(_, score)) in ranking.iter().zip(&scores) {
            assert_eq!((line.score, line.depth), (judge(score), 3));
            assert!(scores.contains(&(line.line[0], score)));
        }
    }
}

#[test]
fn policy_pruning_spares_the_nodes_beyond_its_depth() {
    let game: Jungle = position(json!({}), "");
    let nodes = |depth: u32| {
        let pruning = ["policy_pruning=1", "pv_policy_pruning=1", &format!("policy_pruning_depth={depth}")];
        let overrides = [Override::all_off(), pruning.map(|text| text.parse().unwrap()).into()].concat();
        with_job(&game, Limits { depth: Some(4), ..Limits::NONE }, |job| {
            search(&game, &Job { settings: Settings { overrides: &overrides, ..job.settings }, ..job }).nodes
        })
    };
    assert_eq!(nodes(0), nodes(4));
    assert!(nodes(4) < nodes(3) && nodes(3) < nodes(1));
}

#[test]
fn each_limit_is_kept_and_named() {
    let game: Jungle = position(json!({}), "");
    let run = |limits| with_job(&game, limits, |job| search(&game, &job));
    for nodes in [1, 127, 1000] {
        let report = run(Limits { nodes: Some(nodes), ..Limits::NONE });
        assert_eq!((report.nodes, report.stopped_by), (nodes, StoppedBy::Nodes));
    }
    let report = run(Limits { depth: Some(5), threads: 3, ..Limits::NONE });
    assert_eq!((report.depth, report.stopped_by), (5, StoppedBy::Depth));
    assert!(report.threads > 1);
    assert_eq!(run(Limits { deadline: Some(std::time::Instant::now()), ..Limits::NONE }).stopped_by, StoppedBy::Time);
}

#[test]
fn a_win_that_runs_into_a_third_repetition_is_no_proof() {
    let game: Jungle = position(json!({}), "7/7/3L3/7/7/7/7/7/c6 w");
    let mut on_trap = game.clone();
    on_trap.play(game.read_move("d7d8").unwrap());
    let score = |drawing: &[u64]| {
        let limits = Limits { nodes: Some(50_000), ..Limits::NONE };
        with_job(&game, limits, |job| search(&game, &Job { drawing, ..job })).score
    };
    assert_eq!(score(&[]), RootScore::Win(3));
    assert_ne!(score(&[on_trap.hash()]), RootScore::Win(3));
}

#[test]
fn a_limit_on_nodes_is_met_exactly_wherever_it_falls() {
    let game: Jungle = position(json!({}), "");
    for nodes in 400..600 {
        let report = with_job(&game, Limits { nodes: Some(nodes), ..Limits::NONE }, |job| search(&game, &job));
        assert_eq!(report.nodes, nodes);
    }
}

#[test]
fn contempt_shuns_a_repetition_but_reports_it_as_even() {
    let (game, overrides): (Quixo, _) = (position(json!({}), ""), ["contempt=2000".parse().unwrap()]);
    let run = |moves: &[_], drawing: &[u64]| {
        with_job(&game, Limits { depth: Some(2), ..Limits::NONE }, |job| {
            search(&game, &Job { moves, drawing, settings: Settings { overrides: &overrides, ..job.settings }, ..job })
        })
    };
    let (favourite, mut next) = (run(&game.moves(), &[]).line[0], game.clone());
    next.play(favourite);
    assert_ne!(run(&game.moves(), &[next.hash()]).line[0], favourite);
    assert_eq!(run(&[favourite], &[next.hash()]).score, RootScore::estimate(0, 0.5));
}

#[test]
fn a_soft_limit_on_nodes_finishes_its_iteration() {
    let game: Jungle = position(json!({}), "");
    let run = |limits| with_job(&game, limits, |job| search(&game, &job));
    let soft = run(Limits { soft_nodes: Some(1_000), ..Limits::NONE });
    let to_depth = |depth| run(Limits { depth: Some(depth), ..Limits::NONE });
    assert_eq!(soft, Report { stopped_by: StoppedBy::Nodes, ..to_depth(soft.depth) });
    assert!(to_depth(soft.depth - 1).nodes < 1_000 && soft.nodes >= 1_000);
}

#[test]
fn a_search_that_ends_just_after_its_favourite_is_refuted_gives_a_searched_move_with_its_own_score() {
    let mut game: Gomoku = position(json!({}), "");
    for text in "j6 j10 e8 h7 e9 e6 g6 i6 f5 e7 g8".split(' ') {
        game.play(game.read_move(text).unwrap());
    }
    let mut refuted = 0;
    for nodes in (1_000..2_000).step_by(25) {
        let report = think(&game, nodes);
        let alone = with_job(&game, Limits { depth: Some(4), ..Limits::NONE }, |job| {
            game.think(&Job { moves: &report.line[..1], ..job })
        });
        let text = game.write_move(report.line[0]);
        assert!(!matches!(alone.score, RootScore::Loss(..=6)), "{text} at {nodes} nodes");
        refuted += usize::from(!report.score.is_proof() && report.score.expected() < 1e-6);
    }
    assert!(refuted > 0);
}

#[test]
fn a_search_with_no_nodes_to_spare_scores_its_move_and_not_the_position_before() {
    for mut game in random_game(&position::<Jungle>(json!({}), ""), 3).into_iter().take(20) {
        let report = with_job(&game, Limits { nodes: Some(1), ..Limits::NONE }, |job| search(&game, &job));
        game.play(report.line[0]);
        assert!(matches!(report.score, RootScore::Estimate { value, .. } if value == -value_of(&game)));
    }
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// Without guesses a search is negamax, so a score shows which move it belongs to, and at what depth.
    #[test]
    fn wherever_the_limit_falls_each_move_has_its_own_score(
        ply in 0..60_usize,
        nodes in 1..1_500_u64,
        alternatives in select(vec![0, 0, 2, 30]),
    ) {
        let (mut game, overrides) = (random_game(&position::<Jungle>(json!({}), ""), 4).swap_remove(ply), Override::all_off());
        let report = with_job(&game, Limits { nodes: Some(nodes), depth: Some(3), ..Limits::NONE }, |job| {
            search(&game, &Job { settings: Settings { overrides: &overrides, alternatives, ..job.settings }, ..job })
        });
        for Report { line, score, depth, .. } in report.into_ranking() {
            let RootScore::Estimate { value, .. } = score else { continue };
            let undo = game.play(line[0]);
            let truth = -negamax(&mut game, line.len() as u32 - 1, 1);
            game.undo(line[0], undo);
            // The move may have been searched at the next depth, which the others were not.
            prop_assert!((depth.max(1)..=depth + 1).contains(&(line.len() as u32)), "{line:?} at depth {depth}");
            prop_assert_eq!(value, truth.value());
        }
    }
}

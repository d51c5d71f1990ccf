//! Tests of the tree's machinery. Each game tests its proofs against minimax.

use serde_json::json;

use super::search;
use crate::games::jungle::Jungle;
use crate::games::quixo::Quixo;
use crate::games::testing::{position, with_job};
use crate::search::{Job, Limits, RootScore, Settings, StoppedBy, TranspositionTable};

#[test]
fn each_limit_is_kept_and_named() {
    let game: Jungle = position(json!({}), "");
    let run = |limits| with_job(&game, limits, |job| search(&game, &job));
    for nodes in [1, 127, 5000] {
        let report = run(Limits { nodes: Some(nodes), ..Limits::NONE });
        assert_eq!((report.nodes, report.stopped_by), (nodes, StoppedBy::Nodes));
    }
    let report = run(Limits { depth: Some(6), threads: 3, ..Limits::NONE });
    assert_eq!(report.stopped_by, StoppedBy::Depth);
    assert!(report.threads > 1);
    assert_eq!(run(Limits { deadline: Some(std::time::Instant::now()), ..Limits::NONE }).stopped_by, StoppedBy::Time);
}

#[test]
fn a_full_tree_goes_on_sampling() {
    let (game, table): (Quixo, _) = (position(json!({}), ""), TranspositionTable::new(0));
    let report = with_job(&game, Limits { nodes: Some(100_000), ..Limits::NONE }, |job| {
        search(&game, &Job { settings: Settings { table: &table, ..job.settings }, ..job })
    });
    assert_eq!((report.nodes, report.stopped_by), (100_000, StoppedBy::Nodes));
}

#[test]
fn a_proof_is_carried_to_the_root() {
    let game: Jungle = position(json!({}), "7/7/7/3L3/7/7/7/7/c6 w");
    let report = with_job(&game, Limits { nodes: Some(1_000_000), ..Limits::NONE }, |job| search(&game, &job));
    assert_eq!((report.score, report.stopped_by), (RootScore::Win(5), StoppedBy::Proof));
}

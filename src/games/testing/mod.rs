//! The suites that every game runs.

mod conformance;
mod hooks;
mod oracle;
mod proofs;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde_json::Value;

pub(crate) use conformance::{cell_pairs, conforms};
pub(crate) use hooks::hooks_hold;
pub(crate) use oracle::{agrees_with_minimax, converts_wins, endgames, minimax};

use super::lab::Lab;
use crate::common::record::Record;
use crate::common::{Game, GivenRules, Rng, SetupError, Start};
use crate::network::{Evaluator, Model, ModelSpec};
use crate::scheduling::Cores;
use crate::search::{Job, Limits, Node, Playable, Report, Settings, TranspositionTable, choose_move};

/// Sets up a position, or the start if `position` is empty.
pub(crate) fn try_position<G: Game>(rules: Value, position: &str) -> Result<G, SetupError> {
    let rules = GivenRules::read(rules.as_object().expect("an object"), G::SPEC.rules)?;
    G::set_up(if position.is_empty() { Start::Initial } else { Start::Text(position) }, &rules)
}

#[track_caller]
pub(crate) fn position<G: Game>(rules: Value, position: &str) -> G {
    try_position(rules, position).unwrap()
}

#[track_caller]
pub(crate) fn after<G: Game>(mut game: G, moves: &str) -> G {
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).unwrap_or_else(|refusal| panic!("{text}: {refusal:?}")));
    }
    game
}

pub(crate) fn record_of<G: Game>(text: &str) -> Result<Record, String> {
    crate::engine::records::read(G::SPEC, text, None, &GivenRules::default())
        .map_err(|error| error.detail.trim_start_matches("record: ").to_owned())
}

pub(crate) fn moves_of(record: &Record) -> Vec<&str> {
    record.tree.main_line().into_iter().map(|id| record.tree[id].text.as_str()).collect()
}

/// The reason code against a move, or `ok`.
pub(crate) fn judge<G: Game>(game: &G, text: &str) -> &'static str {
    game.read_move(text).map_or_else(|refusal| refusal.code, |_| "ok")
}

/// The winner's number, or 0 in a draw, and the reason.
pub(crate) fn result<G: Game>(game: &G) -> Option<(u8, &'static str)> {
    game.ending().map(|ending| (ending.winner.map_or(0, |winner| winner.number()), ending.reason))
}

#[track_caller]
pub(crate) fn assert_refused<G: Game>(rules: Value, position: &str, cause: &str) {
    let detail = try_position::<G>(rules, position).err().unwrap().into_detail();
    assert!(detail.contains(cause), "{position}: {detail}");
}

/// Every position of a random game, cut off if it grows long.
pub(crate) fn random_game<G: Game>(start: &G, seed: u64) -> Vec<G> {
    let mut rng = Rng::seed_from_u64(seed);
    let next = |game: &G| {
        let mut next = game.clone();
        next.play(*game.moves().choose(&mut rng).filter(|_| game.ending().is_none())?);
        Some(next)
    };
    std::iter::successors(Some(start.clone()), next).take(400).collect()
}

pub(crate) fn evaluator_for(node: &impl Node) -> Evaluator<'static> {
    Evaluator::new(node.model_spec().map_or(Model::none(), ModelSpec::model))
}

/// The evaluation by the embedded model, with no memory of other positions.
pub(crate) fn value_of(node: &impl Node) -> i32 {
    node.evaluate(&mut evaluator_for(node))
}

/// Checks that the symmetries declared to the trainer turn a position's features into those of each of its `images`.
pub(crate) fn mirrors_hold<G: Lab>(game: &G, images: &[G]) {
    let sorted = |mut inputs: Vec<_>| {
        inputs.sort_unstable();
        inputs
    };
    let inputs = |game: &G| {
        let sight = game.extractor().unwrap().features(None, false).inputs;
        sight.unwrap().iter().map(|input| (input.feature(), input.count())).collect::<Vec<_>>()
    };
    let (mirrors, own) = ((game.extractor().unwrap().spec().training_spec)().mirrors, inputs(game));
    let mirrored =
        |mirror: &Vec<u16>| sorted(own.iter().map(|&(feature, count)| (mirror[usize::from(feature)], count)).collect());
    let seen: Vec<_> = mirrors.iter().map(mirrored).collect();
    for image in images {
        assert!(seen[1..].contains(&sorted(inputs(image))), "{}", image.write_position());
    }
}

/// Lends out a job for all the moves of a position.
pub(crate) fn with_job<G: Game, R>(game: &G, limits: Limits, run: impl FnOnce(Job<'_, G::Move>) -> R) -> R {
    let (table, cores) = (TranspositionTable::new(1 << 20), Cores::new(limits.threads));
    let _core = cores.claim(crate::scheduling::Priority::Normal);
    run(Job { moves: &game.moves(), drawing: &[], settings: Settings::new(limits, &table, &cores), progress: &|_| () })
}

pub(crate) fn think<G: Playable>(game: &G, nodes: u64) -> Report<G::Move> {
    with_job(game, Limits { nodes: Some(nodes), ..Limits::NONE }, |job| choose_move(game, &job))
}

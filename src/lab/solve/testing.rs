//! Small tables for tests, and the checks that each solvable game runs.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{Goal, Plan, Solved};
use crate::common::{Game, ProvenResult};
use crate::tablebase::{Entry, Part, Tablebases};

pub(crate) fn quixo_3x3() -> Goal {
    Goal::quixo(json!({"size": 3}).as_object().expect("an object"), None).unwrap()
}

pub(crate) fn jungle_with_two_pieces(rules: &Value) -> Goal {
    Goal::jungle(rules.as_object().expect("an object"), Some(2)).unwrap()
}

pub(crate) fn solve_into<'a>(directory: &'a Path, goal: &'a Goal) -> Vec<Solved<'a>> {
    let mut layers = Vec::new();
    let keep = |solved| {
        layers.push(solved);
        Ok(())
    };
    Plan::new(goal, directory).carry_out(&ProgressBar::hidden(), keep).unwrap();
    layers
}

/// Solves the goals in a temporary directory. The mappings outlive it.
pub(crate) fn tables_of(goals: &[Goal]) -> Tablebases {
    let directory = tempfile::tempdir().unwrap();
    for goal in goals {
        solve_into(directory.path(), goal);
    }
    Tablebases::open(directory.path()).unwrap()
}

/// Quixo 3x3, and Jungle with two pieces under the default rules. They are made once for all tests.
pub(crate) fn small_tables() -> &'static Tablebases {
    static TABLES: LazyLock<Tablebases> =
        LazyLock::new(|| tables_of(&[quixo_3x3(), jungle_with_two_pieces(&json!({}))]));
    &TABLES
}

pub(crate) fn successors<G: Game>(game: &G) -> impl Iterator<Item = G> {
    game.moves().into_iter().map(|mv| {
        let mut next = game.clone();
        next.play(mv);
        next
    })
}

pub(crate) fn entry_of(result: ProvenResult) -> Entry {
    match result {
        ProvenResult::Win(plies) => Entry::win(plies),
        ProvenResult::Loss(plies) => Entry::loss(plies),
        ProvenResult::Draw => Entry::DRAW,
    }
}

/// Checks that a result follows from the game's ending, or from the results after its moves.
#[track_caller]
pub(crate) fn follows_from_the_rules<G: Game>(game: &G, probe: impl Fn(&G) -> Option<ProvenResult>) {
    let expected = match game.ending() {
        Some(ending) => Some(if ending.winner == Some(game.to_move()) { Entry::win(0) } else { Entry::loss(0) }),
        None => successors(game).map(|next| entry_of(probe(&next).expect("a result")).before_move()).max(),
    };
    assert_eq!(probe(game), expected.and_then(Entry::result), "{}", game.write_position());
}

/// The part that holds an index of a layer, and where it starts.
pub(crate) fn part_at<P: Part>(parts: &[P], index: usize) -> (&P, usize) {
    let mut starts = parts.iter().scan(0, |end, part| Some((part, std::mem::replace(end, *end + part.entries()))));
    starts.find(|(part, start)| index < start + part.entries()).expect("an index of the layer")
}

/// Checks the moves of a layer's parts against the game's own, forwards and backwards, without solving them.
/// `index_of` numbers the positions of the layer.
#[track_caller]
pub(crate) fn moves_agree<G: Game, P: Part>(game: &G, parts: &[P], index_of: impl Fn(&G) -> Option<usize>) {
    let (index, text) = (index_of(game).expect("a position of the layer"), game.write_position());
    let (part, start) = part_at(parts, index);
    let after = |index: usize| {
        let mut found = BTreeSet::new();
        part.all_successors(&part.position(index - start), |next| {
            found.insert(start + next);
            true
        });
        found
    };
    let before = |index: usize| {
        let mut found = Vec::new();
        part.for_each_predecessor(&part.position(index - start), |previous| found.push(start + previous));
        found
    };
    assert_ne!(part.boards(index - start, &part.position(index - start)), 0, "{text}");
    assert_eq!(after(index), successors(game).filter_map(|next| index_of(&next)).collect(), "{text}");
    assert!(after(index).into_iter().all(|next| before(next).contains(&index)), "{text}");
    assert!(before(index).into_iter().all(|previous| after(previous).contains(&index)), "{text}");
}

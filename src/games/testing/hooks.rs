//! What the search assumes of a game's hooks, checked against its rules.

use std::collections::HashMap;

use super::{evaluator_for, minimax, random_game, value_of};
use crate::common::{Game, MoveCode, ProvenResult};
use crate::network::Evaluator;
use crate::search::{Node, Stage};

/// Claims further off than this are too slow to check.
const DEEPEST_CLAIM: usize = 4;

/// Checks `games` random games. `node_of` gives the node that the player to move would search, if there is one.
pub(crate) fn hooks_hold<G: Game, N: Node<Move = G::Move>>(start: &G, games: u64, node_of: impl Fn(&G) -> Option<N>) {
    // A game may pass from one model to another as players drop out.
    let mut evaluators = HashMap::new();
    for game in (0..games).flat_map(|seed| random_game(start, seed)).filter(|game| game.ending().is_none()) {
        let Some(node) = node_of(&game) else { continue };
        let (me, text) = (game.to_move(), game.write_position());
        let evaluator =
            evaluators.entry(node.model_spec().map(|spec| spec.name)).or_insert_with(|| evaluator_for(&node));
        match node.proven_result() {
            None => {
                stages_cover_the_moves(&game, &node, evaluator);
                assert_eq!(node.evaluate(evaluator), value_of(&node), "{text} after other positions");
            }
            Some(ProvenResult::Win(plies @ ..=DEEPEST_CLAIM)) => {
                assert!(matches!(minimax(&game, me, plies), Some(ProvenResult::Win(_))), "{text}");
            }
            Some(ProvenResult::Loss(plies @ ..=DEEPEST_CLAIM)) => {
                assert!(matches!(minimax(&game, me, plies), Some(ProvenResult::Loss(_))), "{text}");
            }
            Some(_) => {}
        }
        for mv in game.moves() {
            let (mut next, mut child) = (game.clone(), node.clone());
            next.play(mv);
            let undo = child.play(mv);
            if let Some(ending) = next.ending() {
                let wins = ending.winner.map(|winner| (winner == me) == (child.side() == node.side()));
                let expected = wins
                    .map_or(ProvenResult::Draw, |wins| if wins { ProvenResult::Win(0) } else { ProvenResult::Loss(0) });
                assert_eq!(child.proven_result(), Some(expected), "{text} then {mv:?}");
                let is_foreseen = ending.winner != Some(me) || node.proven_result() == Some(ProvenResult::Win(1));
                assert!(is_foreseen || !node.detects_wins_in_one(), "{text} then {mv:?}");
            }
            child.undo(mv, undo);
            assert_eq!(
                (child.hash(), child.proven_result()),
                (node.hash(), node.proven_result()),
                "{text} after undoing {mv:?}"
            );
        }
    }
}

fn stages_cover_the_moves<G: Game, N: Node<Move = G::Move>>(game: &G, node: &N, evaluator: &mut Evaluator<'_>) {
    let (threat, text) = (node.threat(), game.write_position());
    let mut listed = Vec::new();
    Stage::ALL.into_iter().for_each(|stage| node.generate(stage, threat, &mut evaluator.list(&mut listed)));
    let mut unlisted = game.moves();
    for mv in listed.iter().map(|scored| G::Move::from_code(scored.code())) {
        assert!(node.is_legal(mv) && node.history_slot(mv) < N::HISTORY_SLOTS, "{text}: {mv:?}");
        let index = unlisted.iter().position(|&legal| legal == mv);
        unlisted.swap_remove(index.unwrap_or_else(|| panic!("{text}: {mv:?} is illegal or listed twice")));
    }
    for mv in unlisted {
        let threat = threat.unwrap_or_else(|| panic!("{text}: {mv:?} is not listed"));
        let mut next = game.clone();
        next.play(mv);
        let result = minimax(&next, game.to_move(), threat.plies - 1);
        assert!(matches!(result, Some(ProvenResult::Loss(_))), "{text}: {mv:?} is left out, but does not lose");
    }
}

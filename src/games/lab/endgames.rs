//! Positions that tablebases hold, found by random play so that no engine has a say in them.

use rand::seq::SliceRandom;

use crate::common::{Game, ProvenResult, Rng};
use crate::tablebase::Probe;

/// Long enough to fill Quixo's board, and short enough that much of a walk has a few blanks.
const PLIES_PER_WALK: usize = 200;

/// Every legal move with its result for the mover, if the tablebase holds them all.
pub(crate) fn exact_moves<G: Game>(game: &G, tablebase: &dyn Probe<G>) -> Option<Vec<(G::Move, ProvenResult)>> {
    let exact = |mv| {
        let result = match tablebase.probe(&after(game, mv))? {
            ProvenResult::Win(plies) => ProvenResult::Loss(plies + 1),
            ProvenResult::Loss(plies) => ProvenResult::Win(plies + 1),
            ProvenResult::Draw => ProvenResult::Draw,
        };
        Some((mv, result))
    };
    game.moves().into_iter().map(exact).collect()
}

/// The first position of one random walk in which a move spoils the result, and whose win, or slowest loss after such
/// a move, takes at least `min_plies`.
pub(crate) fn walk<G: Game>(start: &G, tablebase: &dyn Probe<G>, min_plies: usize, rng: &mut Rng) -> Option<G> {
    let results = |game: &G| exact_moves(game, tablebase).into_iter().flatten().map(|(_, result)| result);
    let is_wanted = |game: &G| match tablebase.probe(game) {
        Some(ProvenResult::Win(plies)) => {
            plies >= min_plies && results(game).any(|result| !matches!(result, ProvenResult::Win(_)))
        }
        Some(ProvenResult::Draw) => {
            results(game).any(|result| matches!(result, ProvenResult::Loss(plies) if plies >= min_plies))
        }
        Some(ProvenResult::Loss(_)) | None => false,
    };
    let walk = std::iter::successors(Some(start.clone()), |game| random_step(game, rng));
    walk.take(PLIES_PER_WALK).skip(1).find(is_wanted)
}

/// The position after a random move that does not end the game.
fn random_step<G: Game>(game: &G, rng: &mut Rng) -> Option<G> {
    let mut moves = game.moves();
    moves.shuffle(rng);
    moves.into_iter().map(|mv| after(game, mv)).find(|next| next.ending().is_none())
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.play(mv);
    next
}

//! What each rival would do if the player to move did nothing.

use super::short_wins::{Exhausted, HORIZON};
use super::{Analysable, ShortWins};
use crate::common::{Cell, Player};

pub(crate) struct Threat<G: Analysable> {
    /// The position with the rival to move.
    pub position: G,
    pub mv: G::Move,
    pub plies: usize,
    pub cells: Vec<Cell>,
    /// The moves after which the rival has no win within `plies`.
    pub defences: Vec<G::Move>,
}

/// Each rival's quickest win, the most urgent first. A win in one is found or the work runs out. A slower one is left
/// out if the work does not reach.
pub(crate) fn threats<G: Analysable>(game: &G, solver: &mut ShortWins<'_>) -> Result<Vec<Threat<G>>, Exhausted> {
    let (rivals, mut threats) = (rivals(game), Vec::new());
    for position in &rivals {
        for plies in 1..=horizon(game) {
            match threat(game, position, plies, rivals.len() == 1, solver) {
                Ok(None) => continue,
                Ok(Some(threat)) => threats.push(threat),
                Err(Exhausted) if plies == 1 => return Err(Exhausted),
                Err(Exhausted) => {}
            }
            break;
        }
    }
    Ok(threats)
}

/// The position with each of the mover's rivals to move, in the order of play.
pub(super) fn rivals<G: Analysable>(game: &G) -> Vec<G> {
    let player = |offset| Player::from_index((game.to_move().index() + offset) % game.players());
    (1..game.players()).filter_map(|offset| game.with_turn(player(offset))).collect()
}

/// Among three or more, only a win in one is sure to come before another player's move.
pub(super) fn horizon<G: Analysable>(game: &G) -> usize {
    if game.players() > 2 && rivals(game).len() > 1 { 1 } else { HORIZON }
}

/// The mover's quickest win within so many plies, and its length.
pub(super) fn quickest_win<G: Analysable>(
    game: &G,
    most_plies: usize,
    solver: &mut ShortWins<'_>,
) -> Result<Option<(G::Move, usize)>, Exhausted> {
    for plies in 1..=most_plies {
        if let Some(mv) = solver.winning_move(game, plies)? {
            return Ok(Some((mv, plies)));
        }
    }
    Ok(None)
}

fn threat<G: Analysable>(
    game: &G,
    position: &G,
    plies: usize,
    is_duel: bool,
    solver: &mut ShortWins<'_>,
) -> Result<Option<Threat<G>>, Exhausted> {
    let Some(mv) = solver.winning_move(position, plies)? else { return Ok(None) };
    let defences = match is_duel {
        true => solver.escapes(game, plies, usize::MAX)?,
        false => defences_against(game, position.to_move(), mv, solver)?,
    };
    Ok(Some(Threat {
        position: position.clone(),
        mv,
        plies,
        cells: winning_cells(position, mv, plies, solver)?,
        defences,
    }))
}

/// The moves that leave one of several rivals without a win in one, such as `winning`.
fn defences_against<G: Analysable>(
    game: &G,
    rival: Player,
    winning: G::Move,
    solver: &mut ShortWins<'_>,
) -> Result<Vec<G::Move>, Exhausted> {
    let mut defences = Vec::new();
    for mv in solver.list(game)? {
        let mut next = game.clone();
        next.play(mv);
        let holds = match (next.ending(), next.with_turn(rival)) {
            (Some(ending), _) => ending.winner != Some(rival),
            (None, Some(next)) if solver.list(&next)?.contains(&winning) && wins_at_once(&next, winning) => false,
            (None, Some(next)) => quickest_win(&next, 1, solver)?.is_none(),
            (None, None) => true,
        };
        defences.extend(holds.then_some(mv));
    }
    Ok(defences)
}

fn wins_at_once<G: Analysable>(game: &G, mv: G::Move) -> bool {
    let mut next = game.clone();
    next.play(mv);
    next.ending().is_some_and(|ending| ending.winner == Some(game.to_move()))
}

/// The line, road or den of one way in which the win could go, or else the cells of its first move.
fn winning_cells<G: Analysable>(
    position: &G,
    first: G::Move,
    plies: usize,
    solver: &mut ShortWins<'_>,
) -> Result<Vec<Cell>, Exhausted> {
    let (mut future, mut next) = (position.clone(), Some(first));
    for left in (0..plies).rev() {
        let Some(mv) = next.filter(|_| future.ending().is_none()) else { break };
        future.play(mv);
        next = match future.to_move() == position.to_move() {
            _ if future.ending().is_some() => None,
            true => quickest_win(&future, left, solver)?.map(|win| win.0),
            false => solver.list(&future)?.first().copied(),
        };
    }
    let cells = future.ending().map(|ending| ending.cells).filter(|cells| !cells.is_empty());
    Ok(cells.unwrap_or_else(|| position.touched(first)))
}

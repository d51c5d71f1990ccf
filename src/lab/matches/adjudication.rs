//! Judges a game by a short search.

use crate::common::Player;
use crate::engine::{Session, table_bytes};
use crate::scheduling::Cores;
use crate::search::{Limits, RootScore, Settings, TranspositionTable};

/// The worth of an unfinished game to the player to move, by a short search.
pub(super) fn judge(session: &dyn Session, nodes: u64) -> RootScore {
    let (table, cores) = (TranspositionTable::new(table_bytes(None, None, Some(nodes))), Cores::new(1));
    session.choose(Settings::new(Limits { nodes: Some(nodes), ..Limits::NONE }, &table, &cores), None).score
}

pub(super) fn proven_winner(session: &dyn Session, mover: Player, nodes: u64) -> Option<Player> {
    match judge(session, nodes) {
        RootScore::Win(_) => Some(mover),
        RootScore::Loss(_) if session.players() == 2 => Some(mover.opponent()),
        _ => None,
    }
}

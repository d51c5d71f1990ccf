//! When to resign, and when to take a draw.

use super::{Advice, AnyMove, Session, table_bytes};
use crate::scheduling::Table;
use crate::search::{Algorithm, Level, Limits, Objective, Report, RootScore, Settings, TranspositionTable};

/// A shorter search is trusted with a resignation only if it has a proof.
const FEWEST_NODES_TO_RESIGN: u64 = 2_000;
/// The `expected` below which a game is given up.
const HOPELESS: f64 = 0.005;
/// The least lead over an even share that is worth playing on for.
const EDGE: f64 = 0.02;
/// A level converts a win if it wins this many games from the position, or all that its nodes reach.
const PLAYOUTS: u32 = 24;
const FEWEST_PLAYOUTS: u32 = 4;
const NODES_FOR_PLAYOUTS: u64 = 60_000;
/// What a move of a playout costs beside its nodes.
const NODES_PER_MOVE: u64 = 100;
const BYTES_FOR_PLAYOUTS: usize = 64 << 10;

impl Advice {
    /// The most nodes of a search that is made only for advice.
    const NODES: u64 = 30_000;

    /// Of [`search`](Self::search).
    pub(super) fn most_nodes(may_play_out: bool) -> u64 {
        Self::NODES + if may_play_out { NODES_FOR_PLAYOUTS } else { 0 }
    }

    /// The memory of [`search`](Self::search).
    pub(super) fn bytes() -> usize {
        table_bytes(None, None, Some(Self::NODES))
    }

    /// By a short search of all moves at full strength, in up to a quarter of the time. Its own table keeps what it
    /// learns from a low level.
    pub(super) fn search(session: &dyn Session, settings: Settings<'_>, rating: Option<u32>) -> Self {
        // Of a rating's two levels, the weaker decides.
        let level = rating.map_or(settings.level, |rating| session.ratings().lowest_level_for(rating));
        let limits = Limits { deadline: settings.limits.part(4).deadline, nodes: Some(Self::NODES), ..Limits::NONE };
        let settings = Settings {
            objective: Objective::Best,
            algorithm: Algorithm::Auto,
            level: Level::FULL,
            alternatives: 0,
            is_for_reply: false,
            varies_opening: false,
            is_impartial: true,
            table: &TranspositionTable::new(Self::bytes()),
            limits,
            ..settings
        };
        let advice = Self::of(&session.choose(settings, None), session);
        // From where it sees combinations, a level wins what so short a search gives up.
        let resign = advice.resign && (!level.misjudges() || is_converted(session, Settings { level, ..settings }));
        Self { resign, ..advice }
    }

    /// `best` is a search of all moves at full strength.
    pub(super) fn of(best: &Report<AnyMove>, session: &dyn Session) -> Self {
        // Elsewhere the search takes the worst case, which is far gloomier than the truth.
        let is_duel = session.players() == 2 && !session.is_simultaneous();
        let resign = match best.score {
            RootScore::Loss(_) | RootScore::Out => true,
            RootScore::Estimate { expected, .. } => {
                is_duel && expected < HOPELESS && best.nodes >= FEWEST_NODES_TO_RESIGN
            }
            RootScore::Win(_) | RootScore::Draw => false,
        };
        let even = 1.0 / session.players() as f64;
        Self { resign, accept_draw: best.score == RootScore::Draw || best.score.expected() < even + EDGE }
    }
}

/// Whether the mover loses each game that the settings' level plays on from here, on all sides.
fn is_converted(session: &dyn Session, settings: Settings<'_>) -> bool {
    let (mut table, mut nodes) = (TranspositionTable::new(BYTES_FOR_PLAYOUTS), 0);
    for playout in 0..PLAYOUTS {
        let mut future = session.fork();
        while future.ending().is_none() {
            if nodes >= NODES_FOR_PLAYOUTS || !settings.limits.has_time() || settings.control.is_stopped() {
                return playout >= FEWEST_PLAYOUTS;
            }
            table.clear();
            let seed = settings.seed.wrapping_add(playout);
            let chosen = future.choose(Settings { seed, table: &table, is_impartial: false, ..settings }, None);
            nodes += (chosen.nodes + NODES_PER_MOVE) * future.node_cost();
            future.play(chosen.line[0]);
        }
        if future.ending().is_some_and(|ending| ending.winner.is_none() || ending.winner == session.to_move()) {
            return false;
        }
    }
    true
}

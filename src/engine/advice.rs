//! When to resign, and when to take a draw.

use super::{Advice, AnyMove, Session, table_bytes};
use crate::search::{Algorithm, Level, Limits, Objective, Report, RootScore, Settings, TranspositionTable};

/// A shorter search is trusted with a resignation only if it has a proof.
const FEWEST_NODES_TO_RESIGN: u64 = 2_000;
/// The `expected` below which a game is given up.
const HOPELESS: f64 = 0.005;
/// The least lead over an even share that is worth playing on for.
const EDGE: f64 = 0.02;

impl Advice {
    /// The most nodes of a search that is made only for advice.
    pub(super) const NODES: u64 = 30_000;

    /// The memory of [`search`](Self::search).
    pub(super) fn bytes() -> usize {
        table_bytes(None, None, Some(Self::NODES))
    }

    /// A short search of all moves at full strength, in up to a quarter of the time. Its own table keeps what it learns
    /// from a low level.
    pub(super) fn search(session: &dyn Session, settings: Settings<'_>) -> Report<AnyMove> {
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
        session.choose(settings, None)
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

//! Games of one model against itself.

use anyhow::bail;
use rand::RngExt;

use super::{GameLimits, Start};
use crate::common::Rng;
use crate::engine::{AnyMove, Session, table_bytes};
use crate::lab::dataset::{SelfPlayGame, Share, SidePosition, Turn, revise};
use crate::network::{ModelSpec, POINTS_PER_LOGIT, Weights, logistic};
use crate::scheduling::{Cores, Table};
use crate::search::{Algorithm, Level, Limits, Override, Report, RootScore, Settings, TranspositionTable};

/// Exploration moves show the model what follows a mistake, but the result then says nothing of the moves before. So
/// only one game in so many has any, and there one move in so many is one.
const GAMES_PER_EXPLORING: u32 = 4;
const MOVES_PER_EXPLORATION: u32 = 25;
/// An opening is drawn again if its expected score is further than this from even, and after so many the last stands.
const MOST_IMBALANCE: f32 = 0.25;
const OPENINGS_TO_WEIGH: usize = 16;
/// With rules under which so many random openings all end the game, there is nothing to learn.
const MOST_OPENINGS: usize = 1_000;
/// Adjudication: a game for two is won once a player has had this share for so many plies running.
const DECISIVE_SHARE: f32 = 0.98;
const DECISIVE_PLIES: usize = 4;
/// An iteration may run on to so many times the soft limit.
const HARD_LIMIT_FACTOR: u64 = 10;

pub(super) struct SelfPlay<'a> {
    spec: &'static ModelSpec,
    weights: Option<&'a Weights>,
    nodes: u64,
    overrides: Vec<Override>,
    /// It is kept through a game, so it has room for several searches.
    table: TranspositionTable,
    rng: &'a mut Rng,
}

impl<'a> SelfPlay<'a> {
    /// For one game under the rules of `origin`.
    pub fn new(
        origin: &dyn Session,
        spec: &'static ModelSpec,
        weights: Option<&'a Weights>,
        nodes: u64,
        rng: &'a mut Rng,
    ) -> Self {
        let table = TranspositionTable::new(table_bytes(None, None, Some(nodes.saturating_mul(16))));
        Self { spec, weights, nodes, overrides: origin.lab().self_play_overrides(), table, rng }
    }

    /// Random moves, from half to twice as many as in a match.
    pub fn opening(&mut self, origin: &dyn Session) -> anyhow::Result<Start> {
        let usual = origin.lab().random_opening(None, false, self.rng).1.len();
        for attempt in 1..=MOST_OPENINGS {
            let plies = self.rng.random_range(usual / 2..=2 * usual);
            let (position, moves) =
                origin.lab().self_play_start(self.rng).lab().random_opening(Some(plies), false, self.rng);
            let start = Start { position, moves };
            let session = start.after_opening();
            if session.ending().is_none() && (attempt >= OPENINGS_TO_WEIGH || self.is_balanced(session.as_ref())) {
                return Ok(start);
            }
        }
        bail!("under these rules, games end within their random openings")
    }

    fn is_balanced(&mut self, session: &dyn Session) -> bool {
        self.table.clear();
        let report = self.search(session, Level::FULL);
        (expected(&report, session.players()) - 1.0 / session.players() as f32).abs() <= MOST_IMBALANCE
    }

    /// The turns and results of a game from here. `None` if it was cancelled.
    pub fn play(&mut self, mut session: Box<dyn Session>, limits: GameLimits<'_>) -> Option<SelfPlayGame> {
        let (players, explores) = (session.players(), self.rng.random_ratio(1, GAMES_PER_EXPLORING));
        let (mut turns, mut shares) = (Vec::new(), vec![1.0 / players as f32; players]);
        let (mut plies_without_model, mut decisive_plies) = (0, [0; 2]);
        let mut winner = None;
        while let Some(mover) = session.to_move() {
            if limits.is_cancelled() {
                return None;
            }
            self.table.next_generation();
            let report = self.search(session.as_ref(), Level::FULL);
            let (best, share) = (report.line[0], expected(&report, players));
            revise(&mut shares, mover, share);
            // The results are the last scores, so each player who is left gets one more search before the game stops.
            plies_without_model += usize::from(self.has_no_more_to_teach(session.as_ref(), report.algorithm));
            if turns.len() >= limits.max_plies || plies_without_model == players - 1 {
                break;
            }
            let is_open = !report.score.is_proof() && report.algorithm != Algorithm::Beam;
            let has_side = is_open && self.rng.random_bool(limits.side_share);
            let side = has_side.then(|| self.side_position(session.as_ref(), best)).flatten();
            let is_exploring = is_open && explores && self.rng.random_ratio(1, MOVES_PER_EXPLORATION);
            let mv = if is_exploring { self.search(session.as_ref(), Level::NOISY).line[0] } else { best };
            turns.push(Turn { score: Share::new(share), mv: mv.code(), is_exploration: mv != best, side });
            session.play(mv);
            for (plies, &share) in decisive_plies.iter_mut().zip(&shares) {
                *plies = if players == 2 && share >= DECISIVE_SHARE && mv == best { *plies + 1 } else { 0 };
            }
            winner = decisive_plies.iter().position(|&plies| plies == DECISIVE_PLIES);
            if winner.is_some() {
                break;
            }
        }
        if let Some(ending) = session.ending() {
            shares.fill(1.0 / players as f32);
            winner = ending.winner.map(|winner| winner.index());
        }
        if let Some(winner) = winner {
            shares = (0..players).map(|player| f32::from(player == winner)).collect();
        }
        Some(SelfPlayGame { turns, results: shares.into_iter().map(Share::new).collect(), ..SelfPlayGame::default() })
    }

    /// Whether the model will not be asked again: a player has dropped out, or two players are walled in.
    fn has_no_more_to_teach(&self, session: &dyn Session, algorithm: Algorithm) -> bool {
        match session.players() {
            2 => algorithm == Algorithm::Beam,
            _ => !session.lab().model_spec().is_ok_and(|spec| spec.name == self.spec.name),
        }
    }

    /// The position after a poor move, if that is not `best` and the game goes on.
    fn side_position(&mut self, session: &dyn Session, best: AnyMove) -> Option<SidePosition> {
        let mv = self.search(session, Level::NOISY).line[0];
        let mut next = (mv != best).then(|| session.fork())?;
        next.play(mv);
        next.to_move()?;
        let reply = self.search(next.as_ref(), Level::FULL);
        let score = Share::new(expected(&reply, next.players()));
        Some(SidePosition { mv: mv.code(), best_reply: reply.line[0].code(), score })
    }

    fn search(&mut self, session: &dyn Session, level: Level) -> Report<AnyMove> {
        let plain = Limits { nodes: Some(self.nodes), ..Limits::NONE };
        // The other searches have no iteration to finish.
        let limits = if session.algorithm_for(Algorithm::Auto, plain) == Algorithm::Alphabeta {
            let hard_limit = self.nodes.max(session.count_moves()).saturating_mul(HARD_LIMIT_FACTOR);
            Limits { soft_nodes: Some(self.nodes), nodes: Some(hard_limit), ..plain }
        } else {
            plain
        };
        let cores = Cores::new(1);
        let settings = Settings {
            level,
            seed: self.rng.random(),
            weights: self.weights,
            // A poor move is picked among all, so nothing may be pruned for it.
            overrides: if level == Level::FULL { &self.overrides } else { &[] },
            is_impartial: true,
            ..Settings::new(limits, &self.table, &cores)
        };
        session.choose(settings, None)
    }
}

/// The share of a win on the model's own scale. On the one that a game reports, the points would drift from one
/// generation to the next. With more than two players, a tree search's samples are already on that scale.
fn expected(report: &Report<AnyMove>, players: usize) -> f32 {
    let share = match report.score {
        RootScore::Estimate { value, .. } if players == 2 || report.algorithm != Algorithm::Mcts => {
            logistic(value, POINTS_PER_LOGIT.into())
        }
        score => score.expected(),
    };
    share as f32
}

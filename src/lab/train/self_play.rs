//! Games of one model against itself.

use anyhow::bail;
use rand::RngExt;

use super::record::{Aside, Record, revise};
use crate::engine::{self, AnyMove, PositionRequest, Session, table_bytes};
use crate::lab::hooks;
use crate::lab::matches::openings::Opening;
use crate::search::learned::{Model, POINTS_PER_LOGIT, logistic};
use crate::search::{Algorithm, Cores, Level, Limits, Report, Rng, RootScore, Settings, TranspositionTable};

/// One move in so many is a beginner's, so that the model also meets the positions that follow a mistake.
const MOVES_PER_DETOUR: u32 = 25;
/// An opening is drawn again if its expected score is further than this from even, and after so many the last stands.
const MOST_IMBALANCE: f32 = 0.25;
const OPENINGS_TO_WEIGH: usize = 16;
/// With rules under which so many random openings all end the game, there is nothing to learn.
const MOST_OPENINGS: usize = 1_000;

pub(super) struct SelfPlay<'a> {
    pub model: &'a Model,
    pub nodes: u64,
    pub max_plies: usize,
    pub has_asides: bool,
}

impl SelfPlay<'_> {
    /// Random moves, from half to twice as many as in a match.
    pub fn opening(&self, start: &PositionRequest, rng: &mut Rng) -> anyhow::Result<Opening> {
        let origin = engine::open(start)?;
        let usual = hooks::random_opening(origin.as_ref(), None, false, rng).1.len();
        for attempt in 1..=MOST_OPENINGS {
            let (start, moves) =
                hooks::random_opening(origin.as_ref(), Some(rng.random_range(usual / 2..=2 * usual)), true, rng);
            let opening = Opening { start, moves };
            let session = opening.session();
            let mut is_balanced = || {
                let report = self.search(session.as_ref(), Level::FULL, &self.table(), rng);
                (expected(&report) - 1.0 / session.players() as f32).abs() <= MOST_IMBALANCE
            };
            if session.ending().is_none() && (attempt >= OPENINGS_TO_WEIGH || is_balanced()) {
                return Ok(opening);
            }
        }
        bail!("under these rules, games end within their random openings")
    }

    pub fn play(&self, start: &PositionRequest, rng: &mut Rng) -> anyhow::Result<Record> {
        let opening = self.opening(start, rng)?;
        let (mut session, mut table, mut record) = (opening.session(), self.table(), Record::new(opening));
        let players = session.players();
        let (mut shares, mut idle_plies) = (vec![1.0 / players as f32; players], 0);
        while let Some(mover) = session.to_move() {
            table.next_generation();
            let mut report = self.search(session.as_ref(), Level::FULL, &table, rng);
            let share = expected(&report);
            revise(&mut shares, mover, share);
            // A few more plies give everyone who is left a share to end on.
            idle_plies += usize::from(self.has_no_more_to_teach(session.as_ref(), report.algorithm));
            if record.moves.len() >= self.max_plies || idle_plies == players - 1 {
                break;
            }
            let is_open = !report.score.is_proof() && report.algorithm != Algorithm::Beam;
            if is_open && self.has_asides {
                record.asides.extend(self.aside(session.as_ref(), record.moves.len(), report.line[0], &table, rng));
            }
            if is_open && rng.random_ratio(1, MOVES_PER_DETOUR) {
                let detour = self.search(session.as_ref(), Level::NOISY, &table, rng);
                record.detours.extend((detour.line[0] != report.line[0]).then_some(record.expected.len()));
                report = detour;
            }
            record.moves.push(session.write(report.line[0]));
            session.play(report.line[0]);
            record.expected.push(Record::share(share));
        }
        if let Some(ending) = session.ending() {
            shares.fill(if ending.winner.is_some() { 0.0 } else { 1.0 / players as f32 });
            if let Some(winner) = ending.winner {
                revise(&mut shares, winner, 1.0);
            }
        }
        Ok(Record { outcomes: shares.into_iter().map(Record::share).collect(), ..record })
    }

    /// Whether the model will not be asked again: a player has dropped out, or two players are walled in.
    fn has_no_more_to_teach(&self, session: &dyn Session, algorithm: Algorithm) -> bool {
        match session.players() {
            2 => algorithm == Algorithm::Beam,
            _ => !hooks::model_spec(session).is_ok_and(|spec| spec.name == self.model.name),
        }
    }

    /// The position after a beginner's move, if that is not `best` and the game goes on.
    fn aside(
        &self,
        session: &dyn Session,
        after: usize,
        best: AnyMove,
        table: &TranspositionTable,
        rng: &mut Rng,
    ) -> Option<Aside> {
        let mistake = self.search(session, Level::NOISY, table, rng).line[0];
        let mut next = (mistake != best).then(|| session.fork())?;
        next.play(mistake);
        next.to_move()?;
        let reply = self.search(next.as_ref(), Level::FULL, table, rng);
        let moves = [session.write(mistake), next.write(reply.line[0])];
        Some(Aside { after, moves, expected: Record::share(expected(&reply)) })
    }

    /// It is kept through a game, so it has room for several searches.
    fn table(&self) -> TranspositionTable {
        TranspositionTable::new(table_bytes(None, None, Some(self.nodes.saturating_mul(4))))
    }

    fn search(
        &self,
        session: &dyn Session,
        level: Level,
        table: &TranspositionTable,
        rng: &mut Rng,
    ) -> Report<AnyMove> {
        let (limits, cores) = (Limits { nodes: Some(self.nodes), ..Limits::NONE }, Cores::new(1));
        let settings = Settings {
            level,
            seed: rng.random(),
            model: Some(self.model),
            is_impartial: true,
            ..Settings::new(limits, table, &cores)
        };
        session.choose(settings, None)
    }
}

/// The share of a win on the model's own scale. On the one that a game reports, the points would drift from round to
/// round. A tree search has only the mean of its samples, which are on that scale.
fn expected(report: &Report<AnyMove>) -> f32 {
    let share = match report.score {
        RootScore::Estimate { value, .. } if report.algorithm != Algorithm::Mcts => {
            logistic(value, POINTS_PER_LOGIT.into())
        }
        score => score.expected(),
    };
    share as f32
}

//! Games of one model against itself.

use anyhow::bail;
use rand::RngExt;

use super::record::{Aside, Record};
use crate::engine::{self, Session, table_bytes};
use crate::game::Player;
use crate::games::logistic;
use crate::lab::matches::openings::Opening;
use crate::search::learned::{Model, POINTS_PER_LOGIT};
use crate::search::{Chance, Cores, Judgement, Level, Limits, Report, Settings, Table};
use crate::{Algorithm, PositionRequest};

/// One move in so many is a beginner's, so that the model also meets the positions that follow a mistake.
const MOVES_PER_DETOUR: u32 = 25;
/// An opening is drawn again if its expected score is further than this from even, and after so many the last stands.
const MOST_IMBALANCE: f64 = 0.25;
const OPENINGS_TO_WEIGH: usize = 8;
/// With rules under which so many random openings all end the game, there is nothing to learn.
const MOST_OPENINGS: usize = 1_000;

pub(super) struct Sparring<'a> {
    pub model: &'a Model,
    pub nodes: u64,
    pub max_plies: usize,
    pub has_asides: bool,
}

impl Sparring<'_> {
    /// Random moves, from half to twice as many as in a match.
    pub fn opening(&self, start: &PositionRequest, chance: &mut Chance) -> anyhow::Result<Opening> {
        let origin = engine::open(start)?;
        let usual = origin.random_opening(None, false, chance).1.len();
        for attempt in 1..=MOST_OPENINGS {
            let (start, moves) = origin.random_opening(Some(chance.random_range(usual / 2..=2 * usual)), true, chance);
            let opening = Opening { start, moves };
            let session = opening.session();
            let mut is_balanced = || {
                let report = self.search(session.as_ref(), Level::FULL, &self.table(), chance);
                (expected(report.judgement) - 0.5).abs() <= MOST_IMBALANCE
            };
            if session.ending().is_none() && (attempt >= OPENINGS_TO_WEIGH || is_balanced()) {
                return Ok(opening);
            }
        }
        bail!("under these rules, games end within their random openings")
    }

    pub fn play(&self, start: &PositionRequest, chance: &mut Chance) -> anyhow::Result<Record> {
        let opening = self.opening(start, chance)?;
        let (mut session, mut table, Opening { start, moves }) = (opening.session(), self.table(), opening);
        let (scores, detours, asides) = Default::default();
        let mut record = Record {
            game: start.game,
            rules: start.rules,
            position: start.position,
            moves,
            expected: scores,
            detours,
            asides,
            outcome: 0,
        };
        while let Some(mover) = session.to_move() {
            table.grow_older();
            let mut report = self.search(session.as_ref(), Level::FULL, &table, chance);
            record.outcome = expected_by_first(mover, report.judgement);
            // A beam search does not ask the model, so the rest of such a game would teach nothing.
            if record.moves.len() >= self.max_plies || report.algorithm == Algorithm::Beam {
                return Ok(record);
            }
            if self.has_asides && !report.judgement.is_proof() {
                record.asides.extend(self.aside(session.as_ref(), record.moves.len(), &report.line[0], &table, chance));
            }
            if !report.judgement.is_proof() && chance.random_ratio(1, MOVES_PER_DETOUR) {
                let detour = self.search(session.as_ref(), Level::BEGINNER, &table, chance);
                record.detours.extend((detour.line[0] != report.line[0]).then_some(record.expected.len()));
                report = detour;
            }
            session.play(session.read(&report.line[0]).expect("a search gives a legal move"));
            record.moves.push(report.line.swap_remove(0));
            record.expected.push(record.outcome);
        }
        let winner = session.ending().and_then(|ending| ending.winner);
        Ok(Record { outcome: Record::share(winner.map_or(0.5, |winner| f64::from(winner == Player::FIRST))), ..record })
    }

    /// The position after a beginner's move, if that is not `best` and the game goes on.
    fn aside(
        &self,
        session: &dyn Session,
        after: usize,
        best: &str,
        table: &Table,
        chance: &mut Chance,
    ) -> Option<Aside> {
        let slip = self.search(session, Level::BEGINNER, table, chance).line.swap_remove(0);
        let mut session = (slip != best).then(|| session.fork())?;
        session.play(session.read(&slip).expect("a search gives a legal move"));
        let mover = session.to_move()?;
        let mut reply = self.search(session.as_ref(), Level::FULL, table, chance);
        Some(Aside {
            after,
            moves: [slip, reply.line.swap_remove(0)],
            expected: expected_by_first(mover, reply.judgement),
        })
    }

    /// It is kept through a game, so it has room for several searches.
    fn table(&self) -> Table {
        Table::new(table_bytes(None, None, Some(self.nodes.saturating_mul(4))))
    }

    fn search(&self, session: &dyn Session, level: Level, table: &Table, chance: &mut Chance) -> Report<String> {
        let (limits, cores) = (Limits { nodes: Some(self.nodes), ..Limits::NONE }, Cores::new(1));
        let settings = Settings {
            level,
            seed: chance.random(),
            model: Some(self.model),
            is_impartial: true,
            ..Settings::new(limits, table, &cores)
        };
        session.choose(settings, None)
    }
}

fn expected_by_first(mover: Player, judgement: Judgement) -> u16 {
    Record::share(if mover == Player::FIRST { expected(judgement) } else { 1.0 - expected(judgement) })
}

/// The share of a win on the model's own scale. On the one that a game reports, the points would drift from round to round.
fn expected(judgement: Judgement) -> f64 {
    match judgement {
        Judgement::Estimate { value, .. } => logistic(value, POINTS_PER_LOGIT.into()),
        proof => proof.expected(),
    }
}

//! A review request: every move of a game, weighed against the best one.

mod agreement;
mod analysis;
mod finding;
mod positions;
mod reply;
mod summary;

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

use super::session::{STEPS_FOR_THREATS, Subject};
use super::setup::Opened;
use super::task::{Asked, ResolvedLimits, Task, Watcher};
use super::work::Work;
use super::{
    Engine, Error, Grade, Language, ReviewRequest, Score, SearchInfo, WorkLimit, cost, grade, registry, setup,
};
use crate::common::{Meter, Player};
use crate::scheduling::{Control, Table};
use crate::search::{Algorithm, Limits, Loan, Settings, StoppedBy};
use analysis::Analysis;
use finding::{Finding, verdict};
use positions::Positions;
pub(crate) use reply::ReviewProgress;
pub use reply::{PlayerSummary, Review, ReviewedMove, Suggestion};
pub(crate) use summary::mean_error;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// The most cells in all the boards of one reply, which is enough for any game on 30x20 or 26x26.
const MOST_CELLS: usize = 500_000;
/// A move's explanation gets so many steps, and as many as its searches had nodes.
const STEPS_PER_MOVE: usize = 8_000;
/// Of one search.
const LARGEST_TABLE: usize = 8 << 20;

pub(crate) struct ReviewTask {
    positions: Positions,
    language: Language,
    end: Opened,
    resolved: ResolvedLimits,
    reply: Work,
    has_boards: bool,
}

impl ReviewTask {
    /// Every move as it stands until a search reaches it.
    fn unreviewed(&self) -> Vec<ReviewedMove> {
        let mut session = self.positions.before(0);
        let play = |(index, &mv): (usize, &_)| {
            let unreviewed = ReviewedMove::unreviewed(index + 1, session.to_move()?, session.write(mv));
            session.play(mv);
            Some(ReviewedMove { board: self.has_boards.then(|| session.board()), ..unreviewed })
        };
        self.positions.moves.iter().enumerate().map_while(play).collect()
    }

    /// A move with what the searches have found, if they have reached it.
    fn judged(&self, unreviewed: &ReviewedMove, finding: &Finding, control: Control<'_>) -> Option<ReviewedMove> {
        let (found, session) = (finding.steadied()?, self.positions.before(unreviewed.ply as usize - 1));
        let mut budget = self.resolved.solver_budget(STEPS_PER_MOVE + finding.nodes as usize, self.reply, control);
        let (played, best, verdict) = (&found.played, &found.best, verdict(&found));
        let mut explain = |subject| session.explain(subject, self.language, &mut budget);
        let (explanation, better) = match verdict.is_fault() {
            true => (explain(Subject::Fault { played, best }), explain(Subject::Better { played, best })),
            false => (explain(Subject::Choice(played)), None),
        };
        let line = session.write_line(&best.line);
        Some(ReviewedMove {
            score: Score::of(played.score),
            line: session.write_line(&played.line),
            depth: played.depth,
            nodes: finding.nodes,
            best: Suggestion { mv: line[0].clone(), score: Score::of(best.score), line, explanation: better },
            loss: grade::loss(best.score, played.score),
            verdict,
            explanation,
            ..unreviewed.clone()
        })
    }

    /// How many searches may run at once in the memory of a table of this size, and the bytes for each.
    fn share_memory(&self, table_bytes: usize) -> (usize, usize) {
        let threads = (table_bytes / LARGEST_TABLE).clamp(1, self.resolved.limits.threads);
        (threads, table_bytes.min(LARGEST_TABLE))
    }

    /// The part of the limits that is spent.
    fn progress(&self, analysis: &Analysis<'_>) -> f64 {
        let by_nodes =
            self.resolved.limits.nodes.map_or(0.0, |limit| analysis.nodes.load(Relaxed) as f64 / limit as f64);
        by_nodes.max(self.resolved.arrival.elapsed().div_duration_f64(self.resolved.time))
    }

    fn summary(&self, analysis: &Analysis<'_>, moves: &[ReviewedMove], stopped_by: StoppedBy) -> SearchInfo {
        let mut depths: Vec<u32> =
            moves.iter().filter(|mv| mv.verdict != Grade::Unreviewed).map(|mv| mv.depth).collect();
        depths.sort_unstable();
        SearchInfo {
            algorithm: Algorithm::Auto,
            depth: depths.get(depths.len() / 2).copied().unwrap_or(0),
            nodes: analysis.nodes.load(Relaxed),
            time_ms: self.resolved.arrival.elapsed().as_millis() as u64,
            threads: analysis.most_threads.load(Relaxed) as u32,
            seed: self.resolved.seed,
            stopped_by,
            version: env!("CARGO_PKG_VERSION").into(),
        }
    }
}

impl Task for ReviewTask {
    type Request = ReviewRequest;
    type Progress = ReviewProgress;
    type Reply = Review;

    fn resolve_limits(engine: &Engine, request: &ReviewRequest, arrival: Instant) -> Result<ResolvedLimits, Error> {
        let ReviewRequest { time_ms, nodes, threads, seed, .. } = *request;
        // Threads would race for a limit on nodes.
        let threads = if nodes.is_some() {
            threads.map_or(1, |threads| threads.min(1))
        } else {
            threads.unwrap_or(engine.threads().min(1_024) as u32)
        };
        let asked = Asked {
            time_ms,
            clock: None,
            default_time: DEFAULT_TIME,
            depth: None,
            nodes,
            threads: Some(threads),
            seed: seed.or(Some(0)),
        };
        ResolvedLimits::new(engine, registry::find(&request.position.game)?.spec.id, arrival, &asked, |limits| limits)
    }

    fn prepare(request: &ReviewRequest, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error> {
        let (mut start, mut moves, mut movers) = (None, Vec::new(), Vec::new());
        let end = setup::replay(&request.position, limit, |session, mv| {
            start.get_or_insert_with(|| session.fork());
            moves.push(mv);
            movers.push(session.to_move());
        })?;
        let start = start.unwrap_or_else(|| end.session.fork());
        start.meter().inspect(|meter| meter.restart(Meter::UNLIMITED));
        let has_boards = request.boards == Some(true);
        let cells = if has_boards { moves.len() * end.session.board().concat().len() } else { 0 };
        if cells > MOST_CELLS {
            let detail = format!("the boards would have {cells} cells; the most is {MOST_CELLS}, so leave boards out");
            return Err(Error::invalid("boards", detail));
        }
        // A move takes about a millisecond to review, and only those that are reached cost much to write.
        let lines = moves.len().min(resolved.time.as_millis() as usize);
        let reply = Work {
            moves: moves.len() + end.session.count_moves() as usize,
            cells,
            steps: 0,
            lines,
            has_threats: end.lists_threats,
        };
        let (positions, language) = (Positions::new(start, moves, movers), request.position.language);
        let (nodes, last_moves) = (resolved.limits.nodes, end.session.count_moves() as usize);
        let explained = lines.min(nodes.map_or(usize::MAX, |nodes| nodes as usize));
        let cost = cost::of_nodes(nodes, end.session.node_cost().max(positions.before(0).node_cost()))
            .saturating_add(cost::of_reply(reply, STEPS_PER_MOVE * explained, last_moves));
        Ok(Self {
            positions,
            language,
            end,
            resolved: resolved.leaving_time_for(reply).costing(cost),
            reply,
            has_boards,
        })
    }

    fn resolved(&self) -> &ResolvedLimits {
        &self.resolved
    }

    fn working_bytes(&self, table_bytes: usize) -> usize {
        // Any position on the way may call for a beam, in a game that has one.
        let (threads, bytes) = self.share_memory(table_bytes);
        threads * self.end.session.working_bytes(Algorithm::Beam, bytes) + self.reply.bytes()
    }

    fn run(mut self, engine: &Engine, table: &Loan, watcher: Watcher<'_, ReviewProgress>) -> Result<Review, Error> {
        let (mut moves, control) = (self.unreviewed(), watcher.control);
        let settings = engine.settings(&self.resolved, table, control);
        // Each search makes a table of its own, for which this one has booked the memory.
        let (threads, table_bytes) = self.share_memory(table.bytes());
        let limits = Limits { threads, ..settings.limits };
        let analysis = Analysis::new(&self.positions, Settings { limits, ..settings }, table_bytes);

        // Each move is announced once, from the last backwards, in step with the limits.
        let (total, mut done) = (moves.len(), 0);
        let mut announce = |due: usize, judged: &dyn Fn(usize) -> Option<ReviewedMove>| {
            while let Some(hear) = watcher.progress.filter(|_| done < due.min(total))
                && let Some(reviewed) = judged(total - 1 - done)
            {
                done += 1;
                if reviewed.verdict != Grade::Unreviewed {
                    hear(ReviewProgress { done, total, reviewed: ReviewedMove { board: None, ..reviewed } });
                }
            }
        };
        let judged = |moves: &[ReviewedMove], index: usize| {
            let finding = analysis.findings()[index].clone();
            self.judged(&moves[index], &finding, control)
        };
        let core = settings.cores.claim(settings.priority);
        let stopped_by = analysis
            .run(&mut || announce((self.progress(&analysis) * total as f64) as usize, &|index| judged(&moves, index)));
        drop(core);
        // If time runs out, it is the sound moves that go unexplained.
        let mut order: Vec<usize> = (0..total).rev().collect();
        let is_fault = |finding: &Finding| finding.steadied().is_some_and(|found| verdict(&found).is_fault());
        order.sort_by_cached_key(|&index| !is_fault(&analysis.findings()[index]));
        for index in order.into_iter().take_while(|_| !control.is_stopped()) {
            if let Some(reviewed) = judged(&moves, index) {
                moves[index] = reviewed;
            }
        }
        if control.is_stopped() {
            return Err(Error::stopped());
        }
        announce(total, &|index| Some(moves[index].clone()));

        let search = self.summary(&analysis, &moves, stopped_by);
        let (ratings, key_moments) = (registry::find(self.resolved.game)?.ratings, summary::key_moments(&moves));
        let players = (0..self.end.session.players()).map(Player::from_index);
        let players = players.map(|player| PlayerSummary::of(player, &moves, ratings)).collect();
        self.end.log.iter_mut().for_each(|log| log.add_review(moves.iter().map(ReviewedMove::assessment)));
        let mut state = self.end.into_state(self.resolved.solver_budget(STEPS_FOR_THREATS, self.reply, control));
        Ok(Review {
            moves,
            players,
            key_moments,
            search,
            record: state.record.take(),
            left_out: state.left_out.take(),
            state,
        })
    }
}

//! A best-move request.

use std::any::Any;
use std::time::Duration;

use web_time::Instant;

use super::move_field::MoveField;
use super::ranges::{ALTERNATIVES, DEPTH, LEVEL, RATING};
use super::reply::SearchProgress;
use super::session::{AnyMove, STEPS_FOR_AN_EXPLANATION, STEPS_FOR_THREATS, Subject};
use super::setup::Opened;
use super::task::{Asked, DEFAULT_TIME, ResolvedLimits, Task, Watcher};
use super::work::Work;
use super::{
    Advice, Alternative, BestMove, BestMoveRequest, Clock, Engine, Error, Explanation, Grade, Language, Moves, Score,
    SearchInfo, Session, WorkLimit, cost, registry, setup,
};
use crate::analysis::nodes_at_level;
use crate::common::Player;
use crate::search::solver::SolverBudget;
use crate::search::{Algorithm, Level, Loan, Objective, Report, Settings, StoppedBy};

/// A reply's explanations share the steps of one, so many more for each line, and as many as its search had nodes.
const STEPS_PER_LINE: usize = 500;

pub(crate) struct Search {
    game: Opened,
    player: Player,
    only: Option<Vec<AnyMove>>,
    objective: Objective,
    algorithm: Algorithm,
    /// For a rating, the one that makes this move.
    level: Level,
    rating: Option<u32>,
    alternatives: usize,
    wants_advice: bool,
    wants_hints: bool,
    language: Language,
    resolved: ResolvedLimits,
    reply: Work,
}

/// Checks the fields that say how to search. For a rating, the level is the stronger of the two that may play.
fn method_of(request: &BestMoveRequest) -> Result<(Algorithm, Level, usize), Error> {
    let algorithm = request.algorithm.unwrap_or_default();
    let game = registry::find(&request.position.game)?;
    game.check_algorithm(algorithm).map_err(|detail| Error::invalid("algorithm", detail))?;
    LEVEL.check(request.level.map(u64::from))?;
    RATING.check(request.rating.map(u64::from))?;
    let (field, level) = match (request.level, request.rating) {
        (Some(_), Some(_)) => {
            return Err(Error::invalid("rating", "rating takes the place of level; leave one of them out"));
        }
        (None, Some(rating)) => ("rating", game.ratings.highest_level_for(rating)),
        (level, None) => ("level", level.and_then(Level::new).unwrap_or(Level::FULL)),
    };
    level.check_algorithm(algorithm).map_err(|detail| Error::invalid(field, detail))?;
    Ok((algorithm, level, ALTERNATIVES.check(request.alternatives.map(u64::from))?.unwrap_or(0) as usize))
}

impl Search {
    pub fn seeking(self, objective: Objective) -> Self {
        Self { objective, ..self }
    }

    /// Whether its own result shows what the position is worth.
    fn is_at_full_strength(&self) -> bool {
        (self.objective, self.algorithm, self.level) == (Objective::Best, Algorithm::Auto, Level::FULL)
            && self.only.is_none()
            && self.resolved.limits.depth.is_none()
            && self.resolved.limits.nodes.is_none()
    }

    fn steps_to_explain(&self) -> usize {
        STEPS_FOR_AN_EXPLANATION * (1 + usize::from(self.wants_hints)) + STEPS_PER_LINE * self.reply.lines
    }

    /// About the most time that it takes, with all that is done for it.
    fn cost(&self) -> Duration {
        let (session, limits) = (self.game.session.as_ref(), self.resolved.limits);
        let moves = session.count_moves() as usize;
        let lines = if self.objective == Objective::Best { self.reply.lines } else { moves };
        let is_bounded = session.is_bounded_by_depth(self.algorithm, limits);
        let nodes = if is_bounded { cost::nodes_of_alphabeta(limits, moves, lines) } else { limits.nodes };
        // A level searches fewer nodes where they are slow.
        let at_level = cost::of_nodes(nodes_at_level(self.level, self.reply.lines - 1), 1);
        let advice = if self.searches_for_advice() {
            Advice::most_nodes(self.level.misjudges() || self.rating.is_some())
        } else {
            0
        };
        cost::of_nodes(nodes, session.node_cost())
            .min(at_level)
            .saturating_add(cost::of_nodes(Some(advice), session.node_cost()))
            .saturating_add(cost::of_reply(self.reply, self.steps_to_explain(), moves))
    }

    fn searches_for_advice(&self) -> bool {
        self.wants_advice && !self.is_at_full_strength()
    }

    fn info(&self, report: &Report<AnyMove>) -> SearchInfo {
        self.resolved.info(report.algorithm, report.depth, report.nodes, report.threads, report.stopped_by)
    }

    fn progress(&self, report: &Report<AnyMove>) -> SearchProgress {
        let (score, search) = (Score::of(report.score), self.info(report));
        let line = self.game.session.write_line(&report.line);
        let alternatives = report.alternatives.iter().map(|report| self.alternative(report, None)).collect();
        SearchProgress { mv: line[0].clone(), score, line, alternatives, search }
    }

    fn alternative(&self, report: &Report<AnyMove>, explanation: Option<Explanation>) -> Alternative {
        let (played, line) = (self.game.session.describe(report.line[0]).0, self.game.session.write_line(&report.line));
        Alternative { played, score: Score::of(report.score), line, depth: report.depth, explanation }
    }
}

impl Task for Search {
    type Request = BestMoveRequest;
    type Progress = SearchProgress;
    type Reply = BestMove;

    fn resolve_limits(engine: &Engine, request: &BestMoveRequest, arrival: Instant) -> Result<ResolvedLimits, Error> {
        let (game, (_, level, _)) = (registry::find(&request.position.game)?, method_of(request)?);
        DEPTH.check(request.depth.map(u64::from))?;
        let BestMoveRequest { time_ms, depth, nodes, threads, seed, .. } = *request;
        let clock = request.clock.map(Clock::allowance).transpose()?;
        let asked = Asked { time_ms, clock, default_time: DEFAULT_TIME, depth, nodes, threads, seed };
        ResolvedLimits::new(engine, game.spec.id, arrival, &asked, |limits| level.restrict(limits))
    }

    fn prepare(request: &BestMoveRequest, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error> {
        let (algorithm, level, alternatives) = method_of(request)?;
        let mut game = setup::replay(&request.position, limit, |_, _| ())?;
        let Opened { session, lists_legal_moves, lists_threats, .. } = &mut game;
        let Some((player, any_move)) = session.to_move().zip(session.legal_moves().first().copied()) else {
            return Err(setup::game_over(session.as_ref()));
        };
        let level = request.rating.map_or(level, |rating| session.level_for(rating, resolved.seed));
        let (objective, players) = (Objective::from(request.goal.unwrap_or_default()), session.players());
        if objective == Objective::Balance && players != 2 {
            return Err(Error::invalid("goal", format!("the goal balance needs a game for 2 players, not {players}")));
        }
        // The state after any move takes about as much work as the one in the reply.
        let reply = limit.play(session.fork().as_mut(), any_move)?;
        let mut only = limit.apply(session.as_mut(), |session| read_only_moves(request, session))?.0;
        if request.skip_mirrors == Some(true) {
            only = Some(session.without_mirrors(&only.unwrap_or_else(|| session.legal_moves())));
            only.iter_mut().for_each(|moves| moves.sort_unstable());
        }
        let lines = if alternatives == 0 { 1 } else { (alternatives + 1).min(session.count_moves() as usize) };
        let reply = Work {
            moves: if *lists_legal_moves { reply.moves } else { 0 },
            lines,
            has_threats: *lists_threats,
            ..reply
        };
        let needs_tree = session.algorithm_for(algorithm, level.restrict(resolved.limits)) == Algorithm::Mcts;
        let resolved = if needs_tree { resolved.for_a_tree() } else { resolved }.leaving_time_for(reply);
        let (wants_advice, language) = (request.advice == Some(true), request.position.language);
        let search = Self {
            game,
            player,
            only,
            objective,
            algorithm,
            level,
            rating: request.rating,
            alternatives,
            wants_advice,
            wants_hints: request.hints == Some(true),
            language,
            resolved,
            reply,
        };
        Ok(Self { resolved: resolved.costing(search.cost()), ..search })
    }

    fn resolved(&self) -> &ResolvedLimits {
        &self.resolved
    }

    fn working_bytes(&self, table_bytes: usize) -> usize {
        let advice = if self.wants_advice { Advice::bytes() } else { 0 };
        self.game.session.working_bytes(self.algorithm, table_bytes) + self.reply.bytes() + advice
    }

    fn continues(&self, snapshot: &dyn Any) -> bool {
        self.is_at_full_strength() && self.game.session.continues(snapshot)
    }

    fn run(mut self, engine: &Engine, table: &Loan, watcher: Watcher<'_, SearchProgress>) -> Result<BestMove, Error> {
        let settings = Settings {
            objective: self.objective,
            algorithm: self.algorithm,
            level: self.level,
            alternatives: self.alternatives,
            varies_opening: true,
            ..engine.settings(&self.resolved, table, watcher.control)
        };
        let (search, hear) = (&self, watcher.progress);
        let progress = hear.map(|hear| move |report: &Report<AnyMove>| hear(search.progress(report)));
        let progress = progress.as_ref().map(|progress| progress as _);
        let session = self.game.session.as_ref();
        let early_advice = self.searches_for_advice().then(|| Advice::search(session, settings, self.rating));
        let report = session.rank(self.only.as_deref(), settings, progress);
        let advice = early_advice.or_else(|| self.wants_advice.then(|| Advice::of(&report, session)));

        let steps = self.steps_to_explain().saturating_add(report.nodes as usize);
        let mut budget = self.resolved.solver_budget(steps, self.reply, watcher.control);
        // A level may have passed over a better move.
        let best =
            report.alternatives.first().filter(|other| other.score.is_better_than(report.score)).unwrap_or(&report);
        let hints = self.wants_hints.then(|| session.hints(&report, self.language, &mut budget));
        let mut explain = |played: &Report<AnyMove>| {
            let is_fault = Grade::of(best.score, played.score).is_fault();
            let subject = if is_fault { Subject::Fault { played, best } } else { Subject::Choice(played) };
            session.explain(subject, self.language, &mut budget)
        };
        let explanation = explain(&report);
        let alternatives = report.alternatives.iter().map(|other| self.alternative(other, explain(other))).collect();
        let (mv, line) = (report.line[0], self.game.session.write_line(&report.line));
        let (played, effects) = self.game.session.describe(mv);
        self.game.play(mv, WorkLimit::FULL)?;
        // A search that is done early may have met rules too costly to apply, and stored a wrong result.
        if self.is_at_full_strength() && report.stopped_by != StoppedBy::Done && self.game.session.to_move().is_some() {
            table.keep_for(self.game.session.snapshot());
        }
        let mut search = self.info(&report);
        let state = self.game.into_state(SolverBudget { steps: STEPS_FOR_THREATS, ..budget });
        // Any of the searches may be the one that was cut short, or else the explanations or the threats.
        if watcher.control.is_stopped() {
            search.stopped_by = StoppedBy::Shutdown;
        }
        Ok(BestMove {
            played,
            effects,
            player: self.player.number(),
            score: Score::of(report.score),
            explanation,
            alternatives,
            advice,
            hints,
            state,
            search,
            line,
        })
    }
}

fn read_only_moves(request: &BestMoveRequest, session: &dyn Session) -> Result<Option<Vec<AnyMove>>, Error> {
    let Some(moves) = request.only_moves.as_ref().filter(|moves| **moves != Moves::List(Vec::new())) else {
        return Ok(None);
    };
    let field = MoveField::split("only_moves", Some(moves), session, request.position.language)?;
    if field.moves.is_empty() {
        return Err(Error::invalid("only_moves", "only_moves is empty; name at least one move, or leave it out"));
    }
    let mut moves = (0..field.moves.len()).map(|index| field.read(index, session)).collect::<Result<Vec<_>, _>>()?;
    moves.sort_unstable();
    Ok(Some(moves))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;

    use serde_json::{Value, json};

    use super::*;
    use crate::common::Position;
    use crate::games::jungle::Jungle;
    use crate::games::quixo::Quixo;
    use crate::scheduling::{Control, Priority};
    use crate::search::Node;

    /// Whether the search of `next` would find its position in its table, after a search of the move before.
    fn is_warm(first: Value, next: Value) -> bool {
        let request = |fields: Value| {
            let mut request = json!({"game": "jungle", "position": "7/7/7/7/3L3/7/c6/7/7 w", "time_ms": 1_000});
            request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
            BestMoveRequest::try_from(request).unwrap()
        };
        let (engine, next) = (Engine::default(), request(next));
        assert_eq!(Search::answer(&engine, &request(first)).unwrap().played.mv, "d5d6");
        let resolved = Search::resolve_limits(&engine, &next, Instant::now()).unwrap();
        let search = Search::prepare(&next, resolved, WorkLimit::FULL).unwrap();
        let hash = search.game.session.snapshot().downcast_ref::<Jungle>().unwrap().hash();
        search.borrow_table(&engine).unwrap().probe(hash).is_some()
    }

    #[test]
    fn a_request_s_priority_follows_all_that_it_costs() {
        let stacks = "S,x6,S/x,S,x4,S,x/x2,S,x2,S,x2/x3,S,S,x3/x3,S,S,x3/x8/x8/x8 1 60".replace('S', "22221111");
        for (request, priority) in [
            (json!({"game": "gomoku", "level": 9}), Priority::High),
            (json!({"game": "gomoku", "level": 1, "alternatives": 5, "threats": true}), Priority::High),
            (json!({"game": "gomoku", "depth": 2}), Priority::High),
            (json!({"game": "gomoku", "alternatives": 999, "time_ms": 100}), Priority::High),
            (json!({"game": "gomoku", "level": 9, "alternatives": 16}), Priority::Normal),
            (json!({"game": "gomoku", "level": 9, "advice": true}), Priority::Normal),
            (json!({"game": "gomoku", "rules": {"size": 26}, "depth": 1, "alternatives": 999}), Priority::Normal),
            (json!({"game": "tron", "rules": {"width": 64, "height": 64}, "nodes": 5_000}), Priority::Normal),
            (json!({"game": "gomoku", "rules": {"opening": "swap2"}, "moves": "h8", "depth": 1}), Priority::Low),
            (json!({"game": "gomoku", "depth": 2, "algorithm": "mcts"}), Priority::Low),
            (json!({"game": "tak", "position": stacks, "depth": 2, "alternatives": 9_999}), Priority::Low),
        ] {
            let read = BestMoveRequest::try_from(request.clone()).unwrap();
            let resolved = Search::resolve_limits(&Engine::default(), &read, Instant::now()).unwrap();
            assert_eq!(
                Search::prepare(&read, resolved, WorkLimit::FULL).unwrap().resolved.priority,
                priority,
                "{request}"
            );
        }
    }

    #[test]
    fn the_search_for_the_worst_move_obeys_the_stop_signal() {
        let (engine, nodes) = (Engine::default(), AtomicU64::new(0));
        let request = BestMoveRequest::try_from(json!({"game": "quixo", "nodes": 440_000, "threads": 1})).unwrap();
        let resolved = Search::resolve_limits(&engine, &request, Instant::now()).unwrap();
        let search = Search::prepare(&request, resolved, WorkLimit::FULL).unwrap().seeking(Objective::Worst);
        let control = Control { stop_signal: &|| nodes.load(Relaxed) >= 25_000, nodes: Some(&nodes) };
        let table = search.borrow_table(&engine).unwrap();
        let reply = search.run(&engine, &table, Watcher { control, progress: None }).unwrap();
        assert_eq!(reply.search.stopped_by, StoppedBy::Shutdown);
        // Each of 16 moves gets a search, which looks at the signal once in so many nodes.
        assert!(nodes.into_inner() <= 25_000 + 16 * Quixo::POLL_INTERVAL);
    }

    #[test]
    fn only_a_timed_search_of_the_same_game_s_next_move_inherits_a_table() {
        let moves = "d5d6 a3a2";
        assert!(is_warm(json!({}), json!({"moves": moves})));
        assert!(!is_warm(json!({}), json!({"moves": moves, "nodes": 100_000_000, "threads": 1})));
        assert!(!is_warm(json!({"nodes": 100_000_000}), json!({"moves": moves})));
        assert!(!is_warm(json!({}), json!({"moves": moves, "rules": {"tiger_jumps": "horizontal"}})));
        assert!(!is_warm(json!({}), json!({"moves": "d5d6"})));
    }
}

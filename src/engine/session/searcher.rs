//! Searches of a session's position, in the light of its history.

use std::any::Any;
use std::sync::Arc;

use super::{AnyMove, GameSession, Referee};
use crate::analysis::{self, Analysable, Comparison, WinBy, WinSought};
use crate::common::mix;
use crate::network::ModelSpec;
use crate::scheduling::with_search_stack;
use crate::search::solver::Answer;
use crate::search::{Algorithm, Job, Level, Limits, Playable, Ratings, Report, Settings};
use crate::tablebase::TablebaseAccess;

/// Hears of each depth that a search completes.
pub(crate) type Progress<'a> = Option<&'a (dyn Fn(&Report<AnyMove>) + Sync)>;

pub(crate) trait Searcher {
    /// Searches an unfinished game, among the sorted `only` if given.
    fn rank(&self, only: Option<&[AnyMove]>, settings: Settings<'_>, progress: Progress<'_>) -> Report<AnyMove>;

    /// [Weighs](analysis::compare) a move against the best one, on a core that the caller holds.
    fn compare(
        &self,
        mv: AnyMove,
        proof: Option<&Report<AnyMove>>,
        settings: Settings<'_>,
    ) -> (Option<Comparison<AnyMove>>, u64);

    /// The kinds of forced win that can be asked about.
    fn kinds_of_win(&self) -> &'static [WinBy];

    /// Looks for the mover's forced win in an unfinished game. `progress` hears of each shorter one.
    fn forced_win(&self, sought: WinSought, settings: Settings<'_>, progress: &(dyn Fn(&Answer) + Sync)) -> Answer;

    /// The move that the policy likes best.
    fn policy_move(&self, settings: Settings<'_>) -> Option<AnyMove>;

    fn ratings(&self) -> &'static Ratings;

    /// The level that makes this position's move for a rating.
    fn level_for(&self, rating: u32, seed: u32) -> Level;

    /// Every model that its searches may use.
    fn models(&self) -> Vec<&'static ModelSpec>;

    /// The search that would run.
    fn algorithm_for(&self, asked: Algorithm, limits: Limits) -> Algorithm;

    /// The most memory that a search takes beside a transposition table of this size.
    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize;

    /// Whether a limit on depth bounds the work.
    fn is_bounded_by_depth(&self, asked: Algorithm, limits: Limits) -> bool;

    /// About how many times longer a node takes than under the default rules.
    fn node_cost(&self) -> u64;

    /// The hashes of the positions whose return would draw.
    fn drawing(&self) -> Vec<u64>;

    /// This game just after a search and its move, for [`continues`](Self::continues).
    fn snapshot(&self) -> Box<dyn Any + Send + Sync>;

    /// Whether this is a snapshot's game one move on, so that the search's entries still hold. A caller can make two
    /// hashes equal, so the positions are compared in full.
    fn continues(&self, snapshot: &dyn Any) -> bool;

    /// Searches for one move among all.
    fn choose(&self, settings: Settings<'_>, progress: Progress<'_>) -> Report<AnyMove> {
        self.rank(None, settings, progress)
    }
}

impl<G: Analysable> Searcher for GameSession<G> {
    fn rank(&self, only: Option<&[AnyMove]>, settings: Settings<'_>, progress: Progress<'_>) -> Report<AnyMove> {
        let (_core, settings) = (settings.cores.claim(settings.priority), self.with_repetitions(settings));
        let mut moves = self.typed_moves();
        if let Some(only) = only {
            moves.retain(|&mv| only.binary_search(&AnyMove::of(mv)).is_ok());
        }
        let progress = |report: &Report<G::Move>| progress.map_or((), |hear| hear(&self.finished(report)));
        let job = Job { moves: &moves, drawing: &self.drawing(), settings, progress: &progress };
        self.finished(&with_search_stack(|| analysis::rank_moves(&self.game, &job)))
    }

    fn compare(
        &self,
        mv: AnyMove,
        proof: Option<&Report<AnyMove>>,
        settings: Settings<'_>,
    ) -> (Option<Comparison<AnyMove>>, u64) {
        let settings = self.with_repetitions(settings);
        let job = Job { moves: &self.typed_moves(), drawing: &self.drawing(), settings, progress: &|_| () };
        let proof = proof.map(|proof| proof.map_lines(&|line| line.iter().map(|mv| mv.typed()).collect()));
        let (comparison, nodes) = with_search_stack(|| analysis::compare(&self.game, &job, mv.typed(), proof));
        let erase = |Comparison { best, played, is_forced, is_solved }| Comparison {
            best: self.finished(&best),
            played: self.finished(&played),
            is_forced,
            is_solved,
        };
        (comparison.map(erase), nodes)
    }

    fn kinds_of_win(&self) -> &'static [WinBy] {
        analysis::kinds_of_win(&self.game)
    }

    fn forced_win(&self, sought: WinSought, settings: Settings<'_>, progress: &(dyn Fn(&Answer) + Sync)) -> Answer {
        let (_core, settings) = (settings.cores.claim(settings.priority), self.with_repetitions(settings));
        with_search_stack(|| analysis::forced_win(&self.game, sought, &self.drawing(), settings, progress))
    }

    fn policy_move(&self, settings: Settings<'_>) -> Option<AnyMove> {
        analysis::policy_move(&self.game, settings).map(AnyMove)
    }

    fn ratings(&self) -> &'static Ratings {
        G::RATINGS
    }

    fn level_for(&self, rating: u32, seed: u32) -> Level {
        G::RATINGS.level_for(rating, mix(self.game.hash() ^ u64::from(seed)))
    }

    fn models(&self) -> Vec<&'static ModelSpec> {
        self.game.models()
    }

    fn algorithm_for(&self, asked: Algorithm, limits: Limits) -> Algorithm {
        self.game.algorithm_for(asked, limits)
    }

    fn working_bytes(&self, algorithm: Algorithm, table_bytes: usize) -> usize {
        self.game.working_bytes(algorithm, table_bytes)
    }

    fn is_bounded_by_depth(&self, asked: Algorithm, limits: Limits) -> bool {
        self.game.is_bounded_by_depth(asked, limits)
    }

    fn node_cost(&self) -> u64 {
        self.game.node_cost()
    }

    fn drawing(&self) -> Vec<u64> {
        self.seen_twice.iter().map(|game| game.hash()).collect()
    }

    fn snapshot(&self) -> Box<dyn Any + Send + Sync> {
        Box::new(self.game.clone())
    }

    fn continues(&self, snapshot: &dyn Any) -> bool {
        /// Other searches wait while the moves are tried.
        const MOST_MOVES: u64 = 1_000;
        let earlier = snapshot.downcast_ref::<G>().filter(|earlier| earlier.rules() == self.game.rules());
        // A repetition that now draws could break a stored proof.
        let earlier = earlier.filter(|_| self.seen_twice.is_empty() && self.players() == 2);
        let Some(earlier) = earlier.filter(|earlier| earlier.count_moves() <= MOST_MOVES) else { return false };
        let (mut game, hash) = (earlier.clone(), self.game.hash());
        earlier.moves().into_iter().any(|mv| {
            let undo = game.play(mv);
            let is_this = game.hash() == hash && game.write_position() == self.game.write_position();
            game.undo(mv, undo);
            is_this
        })
    }
}

impl<G: Playable> GameSession<G> {
    fn with_repetitions<'a>(&self, settings: Settings<'a>) -> Settings<'a> {
        let add = |access: TablebaseAccess<'a>, game: &Arc<G>| {
            access.with_repetition(game.to_move(), game.probe(access.tablebases))
        };
        Settings { tablebases: settings.tablebases.map(|access| self.seen_twice.iter().fold(access, add)), ..settings }
    }

    /// Cuts each line where a repetition would end the game, and gives it its chance of a draw.
    fn finished(&self, report: &Report<G::Move>) -> Report<AnyMove> {
        let mut future = Self { occurrences: self.occurrences.clone(), ..Self::new(self.game.clone()) };
        let line = report.line.iter().map(|&mv| AnyMove::of(mv));
        let line: Vec<AnyMove> =
            line.take_while(|&mv| future.ending.is_none().then(|| future.play(mv)).is_some()).collect();
        let draws_at_once = line.len() == 1 && future.ending.is_some_and(|ending| ending.winner.is_none());
        let rate = if draws_at_once { 1.0 } else { self.game.draw_rate() };
        let Report { score, algorithm, depth, nodes, threads, stopped_by, .. } = *report;
        let score = score.with_draw_rate(rate, self.game.players());
        let alternatives = report.alternatives.iter().map(|report| self.finished(report)).collect();
        Report { line, score, algorithm, depth, nodes, threads, stopped_by, alternatives }
    }
}

//! How the opening is played. Whoever chooses takes the better colour, so whoever places stones gets the worse one, and
//! does best to leave them even.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Move, Phase, Swap2};
use crate::analysis::most_balanced;
use crate::common::{Position, Rng, mix};
use crate::games::gomoku::Gomoku;
use crate::games::gomoku::grid::Spot;
use crate::network::ModelSpec;
use crate::search::{
    ALWAYS_RANKED, Algorithm, Job, Limits, Playable, Ratings, Report, RootScore, Settings, SkillTable,
};

/// A stone that is not the last of its turn is drawn at random, and the last one evens the game. So many are tried.
const DRAWS: usize = 3;
/// The nodes that show whether such a stone can be evened.
const NODES_TO_TRY: u64 = 10_000;
/// Drawn stones keep within so many steps of the others.
const SPREAD: usize = 3;

impl Playable for Swap2 {
    const RATINGS: &'static Ratings = Gomoku::RATINGS;

    fn models(&self) -> Vec<&'static ModelSpec> {
        self.game.models()
    }

    fn think(&self, job: &Job<'_, Move>) -> Report<Move> {
        match (self.phase, self.game.stones()) {
            (Phase::Play { .. }, _) => self.search_stones(job, &as_stones, |job| self.game.think(job)),
            (Phase::FirstChoice | Phase::SecondChoice, _) => self.choose(job),
            (_, 2 | 4) => {
                let count = job.settings.alternatives + 1;
                self.search_stones(job, &as_offer, |job| most_balanced(&self.game, job, count))
            }
            _ => self.draw_stone(job),
        }
    }

    fn is_bounded_by_depth(&self, asked: Algorithm, limits: Limits) -> bool {
        self.black().is_some() && self.game.is_bounded_by_depth(asked, limits)
    }

    fn skill_table(&self) -> &'static SkillTable {
        self.game.skill_table()
    }

    fn draw_rate(&self) -> f64 {
        self.game.draw_rate()
    }
}

impl Swap2 {
    /// Runs a search of the inner game, among the job's stones, or all if it has none.
    fn search_stones(
        &self,
        job: &Job<'_, Move>,
        translate: &(dyn Fn(&Report<Spot>) -> Report<Move> + Sync),
        search: impl FnOnce(&Job<'_, Spot>) -> Report<Spot>,
    ) -> Report<Move> {
        let spots: Vec<Spot> = job.moves.iter().filter_map(|mv| mv.spot()).collect();
        let moves = &if spots.is_empty() { self.game.moves() } else { spots };
        let progress = &|report: &Report<Spot>| (job.progress)(&translate(report));
        translate(&search(&Job { moves, drawing: &[], settings: job.settings, progress }))
    }

    /// One search for white, who is to move, scores both colours. Placing two is worth an even game at most, so it is
    /// searched only on request.
    fn choose(&self, job: &Job<'_, Move>) -> Report<Move> {
        let count = job.settings.alternatives + 1;
        let colours: Vec<Move> = job.moves.iter().copied().filter(|&mv| mv != Move::PlaceTwo).collect();
        let weighs_placing = colours.len() < count.min(job.moves.len());
        let (mut ranking, mut nodes) = (Vec::new(), 0);
        if !colours.is_empty() {
            let limits = job.settings.limits.part(1 + usize::from(weighs_placing));
            let job = Job { settings: Settings { alternatives: 0, limits, ..job.settings }, ..*job };
            let translate =
                |white: &Report<Spot>| best_of(colours.iter().map(|&mv| as_choice(mv, white)).collect(), count);
            let report = self.search_stones(&job, &translate, |job| self.game.think(job));
            (nodes, ranking) = (report.nodes, report.into_ranking());
        }
        if weighs_placing {
            ranking.push(self.after(Move::PlaceTwo, &job.within(job.settings.limits.without(nodes))));
            nodes += ranking[ranking.len() - 1].nodes;
        }
        Report { nodes, ..best_of(ranking, count) }
    }

    /// Tries a few of the job's stones, which the seed draws, and takes the one that can be evened best.
    fn draw_stone(&self, job: &Job<'_, Move>) -> Report<Move> {
        let (Settings { limits, alternatives, .. }, mut nodes) = (job.settings, 0);
        let stones = self.drawn(job.moves, job.settings.seed);
        let tries = stones.len().min(DRAWS.max(alternatives + 1));
        let mut ranking = Vec::new();
        for (index, &stone) in stones[..tries].iter().enumerate() {
            if index >= ALWAYS_RANKED.min(alternatives + 1) && job.limits_after(nodes).is_none() {
                break;
            }
            let part = limits.without(nodes).part(tries - index);
            // A stone that is judged alone deserves the whole search.
            ranking.push(self.after(stone, &job.within(if tries > 1 { part.at_most(NODES_TO_TRY) } else { part })));
            nodes += ranking[index].nodes;
        }
        Report { nodes, ..best_of(ranking, alternatives + 1) }
    }

    /// Stones in an order that the seed draws: first those near the others, and off the edge.
    fn drawn(&self, stones: &[Move], seed: u32) -> Vec<Move> {
        let (board, mut stones) = (self.game.rules.dimensions, stones.to_vec());
        let placed: Vec<Spot> = self.game.rules.spots().filter(|&spot| !self.game.grid.is_empty(spot)).collect();
        let is_apt = |spot: Spot| {
            (1..board.width - 1).contains(&spot.cell().column)
                && (1..board.height - 1).contains(&spot.cell().row)
                && placed.iter().map(|&other| spot.steps_to(other)).min().is_none_or(|steps| steps <= SPREAD)
        };
        stones.shuffle(&mut Rng::seed_from_u64(self.hash() ^ mix(seed.into())));
        stones.sort_by_cached_key(|mv| !mv.spot().is_some_and(is_apt));
        stones
    }

    /// Scores a move after which its player places a stone.
    fn after(&self, mv: Move, job: &Job<'_, Move>) -> Report<Move> {
        let mut next = self.clone();
        next.play(mv);
        let mut moves = next.moves();
        if next.game.stones() == 1 {
            moves = next.drawn(&moves, job.settings.seed)[..1].to_vec();
        }
        let settings = Settings { alternatives: 0, ..job.settings };
        let report = next.think(&Job { moves: &moves, settings, progress: &|_| (), ..*job });
        // Other stones might have followed, so nothing is proven.
        let score =
            if report.score.is_proof() { RootScore::estimate(0, report.score.expected()) } else { report.score };
        Report { line: [mv].into_iter().chain(report.line).collect(), score, ..report }
    }
}

fn as_stones(report: &Report<Spot>) -> Report<Move> {
    report.map_lines(&|line| line.iter().copied().map(Move::Stone).collect())
}

/// A colour's worth, from a search for white.
fn as_choice(colour: Move, white: &Report<Spot>) -> Report<Move> {
    let score = match (white.score, colour == Move::White) {
        (RootScore::Win(plies), true) | (RootScore::Loss(plies), false) => RootScore::Win(plies + 1),
        (RootScore::Loss(plies), true) | (RootScore::Win(plies), false) => RootScore::Loss(plies + 1),
        (RootScore::Estimate { value, expected, .. }, false) => RootScore::estimate(-value, 1.0 - expected),
        (score, _) => score,
    };
    let report = as_stones(white);
    Report { line: [colour].into_iter().chain(report.line).collect(), score, ..report }
}

/// The worth of black's last stones to their player, who will be left with the worse colour.
fn as_offer(black: &Report<Spot>) -> Report<Move> {
    let mut report = as_stones(black);
    report.line.insert(1, if black.score.expected() > 0.5 { Move::Black } else { Move::White });
    let score = match black.score {
        RootScore::Win(plies) | RootScore::Loss(plies) => RootScore::Loss(plies + 1),
        RootScore::Estimate { value, .. } => RootScore::estimate(-value.abs(), 0.5 - black.score.imbalance()),
        score => score,
    };
    Report { score, alternatives: black.alternatives.iter().map(as_offer).collect(), ..report }
}

fn best_of(mut ranking: Vec<Report<Move>>, count: usize) -> Report<Move> {
    Report::sort(&mut ranking);
    ranking.truncate(count);
    Report::from_ranking(ranking)
}

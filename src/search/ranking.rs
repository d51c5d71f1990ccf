//! The chosen move with its runners-up, whatever the algorithm.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::analysis::without_mirrors;
use super::choice::{choose_move, search_moves, sensible_moves};
use super::proof_line::complete_proofs;
use super::{Algorithm, Job, Level, Limits, Objective, Playable, Report, Rng, Settings, most_balanced};

/// So many moves get a score however soon the limits end. Further ones are left out if the limits do not reach them.
pub(super) const ALWAYS_RANKED: usize = 16;
/// A move that puts its own player out needs no more.
const NODES_FOR_A_CRASH: u64 = 200;

/// Carries out a job. The report holds the work for all its lines.
pub(crate) fn rank_moves<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let Settings { objective, level, alternatives, .. } = job.settings;
    let count = alternatives.min(job.moves.len() - 1);
    let is_varied = job.settings.varies_opening && game.has_just_begun() && job.drawing.is_empty();
    let job = &Job { settings: Settings { alternatives: 0, varies_opening: false, ..job.settings }, ..*job };
    let mut report = if objective == Objective::Worst {
        let mut ranking = search_each(game, job);
        let nodes = ranking.iter().map(|report| report.nodes).sum();
        Report { nodes, ..ranking.swap_remove(ranking.len() - 1) }
    } else if objective == Objective::Balance {
        most_balanced(game, job, count + 1)
    } else if level == Level::FULL && count == 0 && is_varied {
        choose_varied(game, job)
    } else if level == Level::FULL || count == 0 {
        best_lines(game, job, count + 1)
    } else {
        choose_at_level(game, job, count)
    };
    complete_proofs(game, job, &mut report);
    report
}

/// Searches one of each set of mirror images, which the seed picks.
fn choose_varied<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let mut moves = job.moves.to_vec();
    moves.shuffle(&mut Rng::seed_from_u64(job.settings.seed.into()));
    let settings = Settings { varies_opening: true, ..job.settings };
    choose_move(game, &Job { moves: &without_mirrors(game, &moves), settings, ..*job })
}

/// A level chooses as it would alone. It looks no further at the other moves, but ranks them without noise.
fn choose_at_level<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let Settings { level, limits, .. } = job.settings;
    let chosen = choose_move(game, &job.within(limits.part(2)));
    let others: Vec<G::Move> = job.moves.iter().copied().filter(|&mv| mv != chosen.line[0]).collect();
    let own = level.in_game(game).restrict(Limits { nodes: None, ..limits });
    let nodes = own.nodes.unwrap_or(0) * count.min(ALWAYS_RANKED) as u64;
    let limits = Limits { nodes: limits.without(chosen.nodes).at_most(nodes).nodes, ..own };
    let settings = Settings { limits, level: Level::FULL, tablebases: None, ..job.settings };
    let runners_up = best_lines(game, &Job { moves: &others, settings, progress: &|_| (), ..*job }, count);
    Report { nodes: chosen.nodes + runners_up.nodes, alternatives: runners_up.into_ranking(), ..chosen }
}

/// The best `count` moves. Those that put their own player out come last.
pub(super) fn best_lines<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let sensible = sensible_moves(game, job.moves);
    let wanted = count.min(sensible.len());
    let mut best = if wanted == 1 {
        choose_move(game, job)
    } else if game.algorithm_for(job.settings.algorithm, job.settings.limits) == Algorithm::Alphabeta {
        let settings = Settings { alternatives: wanted - 1, is_impartial: true, ..job.settings };
        search_moves(game, &Job { moves: &sensible, settings, ..*job })
    } else {
        one_by_one(game, &Job { moves: &sensible, ..*job }, wanted)
    };
    Report::sort(&mut best.alternatives);
    for &mv in job.moves.iter().filter(|mv| wanted < count && !sensible.contains(mv)).take(count - wanted) {
        let limits = Limits { threads: 1, ..job.settings.limits.at_most(NODES_FOR_A_CRASH) };
        best.alternatives.push(search_moves(game, &Job { moves: &[mv], progress: &|_| (), ..job.within(limits) }));
    }
    best
}

/// For the searches that have no MultiPV. Half the limits pick the moves, and then each gets an equal search.
fn one_by_one<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let (limits, mut moves, mut nodes) = (job.settings.limits, job.moves.to_vec(), 0);
    let searches_all = count > ALWAYS_RANKED || count == moves.len();
    let picks = if searches_all { 1 } else { count };
    for place in 0..picks {
        let part = limits.without(nodes).part(if searches_all { count } else { 2 * picks - place });
        let progress = if place == 0 { job.progress } else { &|_: &Report<G::Move>| () };
        let pick = search_moves(game, &Job { moves: &moves[place..], progress, ..job.within(part) });
        nodes += pick.nodes;
        moves[place..].sort_by_key(|&mv| mv != pick.line[0]);
    }
    moves.truncate(if searches_all { moves.len() } else { count });
    let mut ranking = search_each(game, &Job { moves: &moves, ..job.within(limits.without(nodes)) });
    nodes += ranking.iter().map(|report| report.nodes).sum::<u64>();
    ranking.truncate(count);
    Report { nodes, ..Report::from_ranking(ranking) }
}

/// Searches each move by itself, for an equal part of the limits. The best comes first.
fn search_each<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Vec<Report<G::Move>> {
    let (limits, mut nodes, mut ranking) = (job.settings.limits, 0, Vec::new());
    for (index, moves) in job.moves.chunks(1).enumerate() {
        if index >= ALWAYS_RANKED && (limits.after(nodes).is_none() || (job.settings.interrupted)()) {
            break;
        }
        let part = limits.without(nodes).part(job.moves.len() - index);
        ranking.push(search_moves(game, &Job { moves, progress: &|_| (), ..job.within(part) }));
        nodes += ranking[index].nodes;
    }
    Report::sort(&mut ranking);
    ranking
}

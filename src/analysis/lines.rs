//! The best few moves with their lines, whatever the algorithm.

use crate::search::{
    ALWAYS_RANKED, Algorithm, Job, Playable, Report, Settings, choose_move, search_moves, sensible_moves, suicide,
};

/// The best `count` moves. They are in the order of their scores.
pub(super) fn best_lines<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let sensible = sensible_moves(game, job.moves);
    let wanted = count.min(sensible.len());
    let best = if wanted == 1 {
        choose_move(game, job)
    } else if game.algorithm_for(job.settings.algorithm, job.settings.limits) == Algorithm::Alphabeta {
        let settings = Settings { alternatives: wanted - 1, is_impartial: true, ..job.settings };
        search_moves(game, &Job { moves: &sensible, settings, ..*job })
    } else {
        one_by_one(game, &Job { moves: &sensible, ..*job }, wanted)
    };
    let mut best = with_suicides(game, job, best.sorted(), count);
    Report::sort(&mut best.alternatives);
    best
}

/// Fills a ranking up to `count` with the job's moves that put their own player out, unless it is of those alone.
pub(super) fn with_suicides<G: Playable>(
    game: &G,
    job: &Job<'_, G::Move>,
    mut best: Report<G::Move>,
    count: usize,
) -> Report<G::Move> {
    if !game.is_suicidal(best.line[0]) {
        let suicides = job.moves.iter().filter(|&&mv| game.is_suicidal(mv)).take(count - 1 - best.alternatives.len());
        best.alternatives.extend(suicides.map(|&mv| suicide(game, job, mv)));
    }
    best
}

/// For the searches that have no MultiPV. Half the limits pick the moves, and then each gets an equal search.
fn one_by_one<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let (limits, mut moves, mut nodes) = (job.settings.limits, job.moves.to_vec(), 0);
    let searches_all = count > ALWAYS_RANKED || count == moves.len();
    let picks = if searches_all { 1 } else { count };
    for place in (0..picks).take_while(|_| !job.settings.control.is_stopped()) {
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
pub(super) fn search_each<G: Playable>(game: &G, job: &Job<'_, G::Move>) -> Vec<Report<G::Move>> {
    let (limits, mut nodes, mut ranking) = (job.settings.limits, 0, Vec::new());
    for (index, moves) in job.moves.chunks(1).enumerate() {
        if index >= ALWAYS_RANKED && job.limits_after(nodes).is_none() {
            break;
        }
        let part = limits.without(nodes).part(job.moves.len() - index);
        ranking.push(search_moves(game, &Job { moves, progress: &|_| (), ..job.within(part) }));
        nodes += ranking[index].nodes;
    }
    Report::sort(&mut ranking);
    ranking
}

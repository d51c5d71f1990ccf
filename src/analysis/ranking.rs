//! The chosen move with its runners-up, for a job's goal and level.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::levels::choose_at_level;
use super::lines::{best_lines, search_each};
use super::proof_line::complete_proofs;
use super::{Analysable, most_balanced, without_mirrors};
use crate::common::Rng;
use crate::search::{Job, Level, Objective, Report, Settings, choose_move};

/// Carries out a job. The report holds the work for all its lines.
pub(crate) fn rank_moves<G: Analysable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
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
    } else if level != Level::FULL {
        choose_at_level(game, job, count)
    } else if count == 0 && is_varied {
        choose_varied(game, job)
    } else {
        best_lines(game, job, count + 1)
    };
    complete_proofs(game, job, &mut report);
    report
}

/// Searches one of each set of mirror images, which the seed picks.
fn choose_varied<G: Analysable>(game: &G, job: &Job<'_, G::Move>) -> Report<G::Move> {
    let mut moves = job.moves.to_vec();
    moves.shuffle(&mut Rng::seed_from_u64(job.settings.seed.into()));
    let settings = Settings { varies_opening: true, ..job.settings };
    choose_move(game, &Job { moves: &without_mirrors(game, &moves), settings, ..*job })
}

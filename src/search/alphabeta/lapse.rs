//! Level 0 sometimes sees neither a threat nor its own win in one.

use rand::RngExt;

use super::candidates::{gumbel, rng_for, salience};
use crate::common::ProvenResult;
use crate::search::ordering::Candidate;
use crate::search::{Job, Node, Stage, metering};

const TURNS_PER_LAPSE: u32 = 3;
/// Only so many of the most plausible moves are tried.
const MOST_TRIES: usize = 32;

/// A plausible move that misses what there is to see, if the job's level has a lapse here.
pub(super) fn lapse<N: Node>(node: &N, job: &Job<'_, N::Move>) -> Option<N::Move> {
    let (settings, mut rng) = (&job.settings, rng_for(node, &job.settings));
    if !settings.level.has_lapses() || !rng.random_ratio(1, TURNS_PER_LAPSE) {
        return None;
    }
    let mut node = metering::metered(node);
    let has_win = node.proven_result() == Some(ProvenResult::Win(1));
    if !has_win && node.threat().is_none() {
        return None;
    }
    let tuning = settings.level.weaken(N::TUNING);
    let mut appeals: Vec<(f64, N::Move)> = Candidate::ignoring_threats(&node, job.moves, settings)
        .iter()
        .filter(|root| root.stage != Stage::Unlikely)
        .map(|root| (salience(root.stage, root.policy_gap, &tuning) + gumbel(&mut rng), root.mv))
        .collect();
    appeals.sort_by(|left, right| right.0.total_cmp(&left.0));
    appeals.iter().take(MOST_TRIES).map(|&(_, mv)| mv).find(|&mv| {
        let undo = node.play(mv);
        let misses = match node.proven_result() {
            Some(ProvenResult::Win(0) | ProvenResult::Loss(0)) => false,
            Some(ProvenResult::Win(_)) => true,
            _ => has_win,
        };
        node.undo(mv, undo);
        misses
    })
}

//! The simultaneous duel: an even-handed search chooses, and one-sided ones prove.

use super::arena::Arena;
use super::{limits_to_confirm, without_doubtful_proof};
use crate::game::Position;
use crate::games::tron::board::Tron;
use crate::games::tron::cells::Cells;
use crate::games::tron::direction::Direction;
use crate::search::{Job, Judgement, Report, alphabeta, search};

pub(super) fn duel<C: Cells>(tron: &Tron, arena: &Arena<C>, job: &Job<'_, Direction>) -> Report<Direction> {
    let fair = arena.even_handed(job.settings.tweaks);
    let progress = |report: &Report<Direction>| (job.progress)(&without_doubtful_proof(&fair, report.clone()));
    let likely = search(&fair, &Job { progress: &progress, ..*job });
    let Some(limits) = job.settings.limits.after(likely.nodes).filter(|_| likely.judgement.is_proof()) else {
        return without_doubtful_proof(&fair, likely);
    };
    // With the end in sight, see what holds even if the rival foresees every move.
    let sure = search(arena, &Job { progress: &|_| (), ..job.within(limits) });
    let sure = Report { nodes: likely.nodes + sure.nodes, ..sure };
    match sure.judgement {
        Judgement::Win(_) => sure,
        Judgement::Loss(_) | Judgement::Draw if let Some(confirmed) = confirm::<C>(tron, job, &sure) => confirmed,
        _ => without_doubtful_proof(&fair, Report { nodes: sure.nodes, ..likely }),
    }
}

/// Checks a loss or draw by letting the rival commit first.
fn confirm<C: Cells>(tron: &Tron, job: &Job<'_, Direction>, report: &Report<Direction>) -> Option<Report<Direction>> {
    let rival = tron.alive().find(|&player| player != tron.mover)?;
    // A crash needs no guessing, and the rival's search would not know that no other move is on offer.
    if job.moves.iter().all(|&direction| !tron.is_safe(tron.mover, direction)) {
        return Some(report.clone());
    }
    let arena = Arena::<C>::new(tron, rival, job.settings.tweaks);
    let job = job.within(limits_to_confirm(job.settings.limits, report.nodes)?);
    let theirs = alphabeta::search(&arena, &Job { moves: &arena.moves(), progress: &|_| (), ..job });
    let judgement = match (report.judgement, theirs.judgement) {
        (Judgement::Loss(_), Judgement::Win(plies)) => Judgement::Loss(plies),
        (Judgement::Draw, Judgement::Draw) => Judgement::Draw,
        _ => return None,
    };
    Some(Report { judgement, nodes: report.nodes + theirs.nodes, ..report.clone() })
}

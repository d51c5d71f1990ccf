//! A level's move, with true figures. The level only chooses: its score and its runners-up are those of full strength.

use super::lines::best_lines;
use crate::search::{Job, Level, Limits, Playable, Report, Settings, TranspositionTable, choose_move, search_moves};

/// The searches at full strength have a table of their own, since the level's entries hold its misjudgements.
const BYTES_PER_NODE: usize = 32;
const LARGEST_TABLE: usize = 256 << 10;

/// The most nodes that a level's move and so many runners-up take, where a node takes the usual time.
pub(crate) fn nodes_at_level(level: Level, alternatives: usize) -> Option<u64> {
    Some(level.nodes()? * (1 + u64::from(level.misjudges())) + level.nodes_for_runners_up(alternatives)?)
}

/// A level chooses as it would alone, and `count` runners-up are ranked beside its move.
pub(super) fn choose_at_level<G: Playable>(game: &G, job: &Job<'_, G::Move>, count: usize) -> Report<G::Move> {
    let (level, limits) = (game.fit_level(job.settings.level), job.settings.limits);
    let rescores = job.settings.is_for_reply && level.misjudges();
    if !rescores && count == 0 {
        return choose_move(game, job);
    }
    let quiet = Job { progress: &|_| (), ..*job };
    // If nodes are few, a quarter is kept for the score.
    let to_choose = if count > 0 { limits.part(2) } else { limits.without(limits.nodes.unwrap_or(0) / 4) };
    let mut chosen = choose_move(game, &if rescores { quiet } else { *job }.within(to_choose));

    let (nodes, nodes_for_runners_up) =
        level.nodes().zip(level.nodes_for_runners_up(count)).expect("a level has a budget");
    let table = TranspositionTable::new(LARGEST_TABLE.min(BYTES_PER_NODE * (nodes + nodes_for_runners_up) as usize));
    let settings = Settings { level: Level::FULL, tablebases: None, table: &table, is_impartial: true, ..job.settings };
    let in_earnest =
        |limits: Limits| Job { settings: Settings { limits: Limits { threads: 1, ..limits }, ..settings }, ..quiet };
    if let Some(left) = job.limits_after(chosen.nodes).filter(|_| rescores && !chosen.score.is_proof()) {
        let job = in_earnest(Limits { depth: None, ..left.part(1 + count.min(1)).at_most(nodes) });
        let judged = search_moves(game, &Job { moves: &chosen.line[..1], ..job });
        chosen.nodes += judged.nodes;
        if judged.score.is_proof() || judged.depth >= chosen.depth {
            (chosen.score, chosen.line) = (judged.score, judged.line);
        }
    }
    if rescores {
        (job.progress)(&chosen);
    }
    if count > 0 {
        let others: Vec<G::Move> = job.moves.iter().copied().filter(|&mv| mv != chosen.line[0]).collect();
        let job = in_earnest(limits.without(chosen.nodes).at_most(nodes_for_runners_up));
        let runners_up = best_lines(game, &Job { moves: &others, ..job }, count);
        chosen.nodes += runners_up.nodes;
        chosen.alternatives = runners_up.into_ranking();
    }
    chosen
}

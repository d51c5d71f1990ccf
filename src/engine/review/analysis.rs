//! Spends a review's time, in rounds that each search twice as many nodes as the last.
//!
//! A move whose verdict is in doubt takes part in every round, and the others follow some rounds behind. Each search has
//! one thread, a fresh transposition table and a limit on nodes, so its result does not depend on timing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use web_time::Instant;

use super::finding::{FIRST_USEFUL_ROUND, Finding};
use super::positions::Positions;
use crate::analysis::Comparison;
use crate::common::mix;
use crate::engine::{AnyMove, WorkLimit, table_bytes, tree_bytes};
use crate::scheduling::{Control, Table};
use crate::search::{Algorithm, Limits, Report, Settings, StoppedBy, TranspositionTable};

const NODES_OF_FIRST_ROUND: u64 = 16;
const LAST_ROUND: u32 = 48;

pub(super) struct Analysis<'a> {
    pub positions: &'a Positions,
    settings: Settings<'a>,
    /// The largest table of one search.
    table_bytes: usize,
    findings: Mutex<Vec<Finding>>,
    pub nodes: AtomicU64,
    pub most_threads: AtomicUsize,
}

impl<'a> Analysis<'a> {
    pub fn new(positions: &'a Positions, settings: Settings<'a>, table_bytes: usize) -> Self {
        let findings = Mutex::new(vec![Finding::default(); positions.moves.len()]);
        Self { positions, settings, table_bytes, findings, nodes: AtomicU64::new(0), most_threads: AtomicUsize::new(1) }
    }

    pub fn findings(&self) -> MutexGuard<'_, Vec<Finding>> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs rounds until the limits end. `between_searches` is called on this thread.
    pub fn run(&self, between_searches: &mut dyn FnMut()) -> StoppedBy {
        let limits = self.settings.limits;
        // The rest is for making the last proofs agree.
        let (now, part) = (Instant::now(), limits.part(25));
        let deadline = limits.deadline.zip(part.deadline).map(|(end, part)| end - part.saturating_duration_since(now));
        let limits = Limits { deadline, nodes: limits.nodes.map(|nodes| nodes - nodes / 10), ..limits };
        for round in [0].into_iter().chain(FIRST_USEFUL_ROUND..=LAST_ROUND) {
            let findings = self.findings();
            let due: Vec<(usize, u32)> =
                findings.iter().enumerate().rev().filter_map(|(index, it)| Some((index, it.due(round)?))).collect();
            if findings.iter().all(Finding::is_settled) {
                return StoppedBy::Done;
            }
            drop(findings);
            self.share_out(&due, limits, between_searches);
            self.make_proofs_agree();
            if !limits.has_time() || self.settings.control.is_stopped() {
                return StoppedBy::Time;
            } else if limits.after(self.nodes.load(Relaxed)).is_none() {
                return StoppedBy::Nodes;
            }
        }
        StoppedBy::Done
    }

    /// Searches the moves on this thread, and on any cores that are idle.
    fn share_out(&self, due: &[(usize, u32)], limits: Limits, between_searches: &mut dyn FnMut()) {
        let (next, threads) = (&AtomicUsize::new(0), &AtomicUsize::new(1));
        let search_next = move |interrupted: &(dyn Fn() -> bool + Sync)| {
            let Some(&(index, round)) = due.get(next.fetch_add(1, Relaxed)) else { return false };
            // A move without a verdict is tried again at once, so that short limits still give the last moves theirs.
            let has_verdict =
                || self.findings()[index].due(round).is_none() || self.findings()[index].comparison.is_some();
            (round..=LAST_ROUND)
                .map(|round| self.search(index, round, limits, interrupted))
                .find(|&goes_on| !goes_on || has_verdict())
                == Some(true)
        };
        thread::scope(|scope| {
            while search_next(self.settings.control.stop_signal) {
                between_searches();
                while threads.load(Relaxed) < limits.threads.min(due.len().saturating_sub(next.load(Relaxed)))
                    && let Some(core) = self.settings.cores.borrow_idle()
                {
                    self.most_threads.fetch_max(threads.fetch_add(1, Relaxed) + 1, Relaxed);
                    let core = Mutex::new(core);
                    let help = move || {
                        let yields =
                            || core.lock().is_ok_and(|mut core| core.yields()) || self.settings.control.is_stopped();
                        while search_next(&yields) {}
                        threads.fetch_sub(1, Relaxed);
                    };
                    if thread::Builder::new().name("review-helper".into()).spawn_scoped(scope, help).is_err() {
                        break;
                    }
                }
            }
        });
    }

    /// Weighs one move with a round's nodes. It is false if the limits have ended.
    fn search(&self, index: usize, round: u32, limits: Limits, interrupted: &(dyn Fn() -> bool + Sync)) -> bool {
        let Some(left) = limits.after(self.nodes.load(Relaxed)).filter(|_| !interrupted()) else { return false };
        let (mut session, Finding { proof, .. }) = (self.positions.before(index), self.findings()[index].clone());
        if !WorkLimit::REVIEWED.admits(session.as_mut()) {
            self.findings()[index].is_too_costly = true;
            return true;
        }
        let wanted = NODES_OF_FIRST_ROUND << round;
        let limits = Limits { threads: 1, ..left.at_most(wanted) };
        let mut bytes = table_bytes(None, None, limits.nodes);
        if session.algorithm_for(Algorithm::Auto, limits) == Algorithm::Mcts {
            bytes = tree_bytes(bytes);
        }
        let Ok(table) = TranspositionTable::try_new(bytes.min(self.table_bytes)) else { return false };
        let control = Control { stop_signal: interrupted, ..self.settings.control };
        let seed = mix(u64::from(self.settings.seed) << 32 | u64::from(round)) as u32;
        let settings = Settings { limits, seed, table: &table, control, ..self.settings };
        let (comparison, nodes) = session.compare(self.positions.moves[index], proof.as_ref(), settings);
        self.nodes.fetch_add(nodes.max(1), Relaxed);

        let finding = &mut self.findings()[index];
        let is_cut = |report: &Report<AnyMove>| matches!(report.stopped_by, StoppedBy::Time | StoppedBy::Shutdown);
        let is_whole = |found: &Comparison<AnyMove>| {
            limits.nodes == Some(wanted) && !is_cut(&found.best) && !is_cut(&found.played)
        };
        if let Some(found) =
            comparison.filter(|found| is_whole(found) || finding.comparison.is_none() || nodes > 2 * finding.nodes)
        {
            finding.record(found, round);
        }
        finding.nodes += nodes;
        true
    }

    /// Searches a move again, now that its proof is known. The search is short, and later rounds deepen it.
    pub fn search_again(&self, index: usize) {
        const LONGEST_ROUND: u32 = 11;
        let earlier = std::mem::take(&mut self.findings()[index].comparison);
        let round = self.findings()[index].round.min(LONGEST_ROUND);
        self.search(index, round, self.settings.limits, self.settings.control.stop_signal);
        let comparison = &mut self.findings()[index].comparison;
        *comparison = comparison.take().or(earlier);
    }
}

//! The engine's side of a whole game: one transposition table, kept from move to move.

use crate::engine::{AnyMove, Session};
use crate::scheduling::{Control, Cores, Table};
use crate::search::{Limits, Report, Settings, TranspositionTable};

type Listener<'a> = &'a (dyn Fn(&Report<String>) + Sync);

pub(crate) struct Thinker {
    table: TranspositionTable,
    threads: usize,
    pub alternatives: usize,
    pub seed: u32,
    /// The positions that would have drawn in the last search, which the table's proofs steer clear of.
    drawing: Vec<u64>,
}

impl Thinker {
    pub const DEFAULT_MEGABYTES: usize = 16;
    pub const MOST_MEGABYTES: usize = 16_384;
    pub const MOST_LINES: usize = 1_024;
    pub const MOST_THREADS: usize = 1_024;

    pub fn new(threads: usize) -> Self {
        Self {
            table: TranspositionTable::new(Self::DEFAULT_MEGABYTES << 20),
            threads,
            alternatives: 0,
            seed: 0,
            drawing: Vec::new(),
        }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    pub fn set_megabytes(&mut self, megabytes: usize) -> Result<(), String> {
        self.table = TranspositionTable::try_new(megabytes << 20)
            .map_err(|fault| format!("cannot have {megabytes} MB: {fault}"))?;
        Ok(())
    }

    /// Forgets the last game, whose rules may have been different.
    pub fn new_game(&mut self) {
        self.table.clear();
    }

    /// Searches an unfinished game, and writes its lines out.
    pub fn think(
        &mut self,
        session: &dyn Session,
        limits: Limits,
        interrupted: &(dyn Fn() -> bool + Sync),
        progress: Option<Listener<'_>>,
    ) -> Report<String> {
        let avoided = std::mem::replace(&mut self.drawing, session.drawing());
        if !self.drawing.iter().all(|position| avoided.contains(position)) {
            self.table.clear();
        }
        self.table.next_generation();
        let (limits, cores) = (Limits { threads: self.threads, ..limits }, Cores::new(self.threads));
        let write = |report: &Report<AnyMove>| report.map_lines(&|line| session.write_line(line));
        let progress = progress.map(|hear| move |report: &Report<AnyMove>| hear(&write(report)));
        let settings = Settings {
            control: Control::stopped_by(interrupted),
            alternatives: self.alternatives,
            seed: self.seed,
            ..Settings::new(limits, &self.table, &cores)
        };
        write(&session.choose(settings, progress.as_ref().map(|hear| hear as _)))
    }
}

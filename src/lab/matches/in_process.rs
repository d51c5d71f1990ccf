//! An entrant that is this build. Like the service, it starts each move with an empty hash table.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use super::entrant::Style;
use crate::State;
use crate::engine::table_bytes;
use crate::protocol::{Contestant, Fault, Turn};
use crate::search::{Cores, Settings, TablePool, Tweak};

pub(super) struct InProcess {
    style: Style,
    tweaks: Vec<Tweak>,
    tables: TablePool,
}

impl InProcess {
    pub fn new(style: Style, tweaks: Vec<Tweak>) -> Self {
        Self { style, tweaks, tables: TablePool::default() }
    }
}

impl Contestant for InProcess {
    fn new_game(&mut self, _: &State) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<String, Fault> {
        let limits = self.style.limits(turn.allowance, Instant::now());
        let table = self.tables.take(table_bytes(self.style.time(turn.allowance), limits.depth, limits.nodes));
        let cores = Cores::new(limits.threads);
        let settings = Settings {
            algorithm: self.style.algorithm,
            seed: turn.seed,
            tweaks: &self.tweaks,
            ..Settings::new(limits, &table, &cores)
        };
        let report = catch_unwind(AssertUnwindSafe(|| turn.session.choose(None, settings, None)));
        self.tables.give_back(table);
        report.map(|mut report| report.line.swap_remove(0)).map_err(|_| Fault::Crash("the search panicked".into()))
    }
}

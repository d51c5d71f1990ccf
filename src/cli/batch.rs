//! The flags of a command that answers many requests at once.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::tables::TablesArgs;
use crate::engine::{DEFAULT_MEMORY_MB, Engine, LEAST_MEMORY_MB};

#[derive(clap::Args)]
pub(super) struct BatchArgs {
    /// The threads to use [default: one for each core]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    tables: TablesArgs,
}

impl BatchArgs {
    /// An engine with memory for a search on each thread, which grants all the time that a request may ask for.
    pub fn engine(&self) -> anyhow::Result<Engine> {
        let engine = self.threads.into_iter().fold(Engine::default(), Engine::with_threads);
        let memory_mb = DEFAULT_MEMORY_MB.max(2 * engine.threads() * LEAST_MEMORY_MB);
        self.tables.equip(engine.with_memory_mb(memory_mb).with_max_time(Duration::MAX))
    }
}

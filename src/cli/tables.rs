//! The flag that gives an engine its tablebases.

use std::path::PathBuf;

use anyhow::Context;

use crate::engine::Engine;

#[derive(clap::Args)]
pub(super) struct TablesArgs {
    /// A directory of tablebases, made by the solve command [default: none]
    #[arg(long, env = "BESTMOVE_TABLES", value_name = "DIR")]
    tables: Option<PathBuf>,
}

impl TablesArgs {
    pub fn equip(&self, engine: Engine) -> anyhow::Result<Engine> {
        let Some(directory) = &self.tables else {
            tracing::info!("no exact tables; make them with `bestmove solve`, and name their directory in --tables");
            return Ok(engine);
        };
        engine.with_tables(directory).with_context(|| format!("cannot read the tables in {}", directory.display()))
    }
}

//! `bestmove serve`.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;
use clap::value_parser;
use tracing_appender::non_blocking::WorkerGuard;

use super::tables::TablesArgs;
use crate::engine::{DEFAULT_MAX_TIME_MS, DEFAULT_MEMORY_MB, Engine, LEAST_MEMORY_MB, MAX_TIME_MS};
use crate::server;
use crate::server::{ApiKey, Origin, Policy};

const DEFAULT_PORT: u16 = 8001;

#[derive(clap::Args)]
pub(super) struct Address {
    /// The address to listen on; 0.0.0.0 admits other machines
    #[arg(long, env = "BESTMOVE_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 takes a free one [default: $PORT, or 8001]
    #[arg(long, env = "BESTMOVE_PORT")]
    port: Option<u16>,
}

impl Address {
    pub fn host(&self) -> &str {
        self.host.trim().trim_matches(['[', ']'])
    }

    pub fn port(&self) -> anyhow::Result<u16> {
        match (self.port, std::env::var("PORT").unwrap_or_default().trim()) {
            (Some(port), _) => Ok(port),
            (None, "") => Ok(DEFAULT_PORT),
            (None, text) => text.parse().ok().with_context(|| format!("PORT is {text:?}; it must be from 0 to 65535")),
        }
    }
}

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    address: Address,
    #[command(flatten)]
    tables: TablesArgs,
    /// The cores that searches share [default: all that the process may use]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Cut every search to this many milliseconds
    #[arg(long, env = "BESTMOVE_MAX_TIME_MS", value_name = "N", default_value_t = DEFAULT_MAX_TIME_MS,
        value_parser = value_parser!(u64).range(1..=MAX_TIME_MS))]
    max_time_ms: u64,
    /// Mebibytes for the transposition tables and trees of all searches together
    #[arg(long, env = "BESTMOVE_MEMORY_MB", value_name = "N", default_value_t = DEFAULT_MEMORY_MB as u32,
        value_parser = value_parser!(u32).range(LEAST_MEMORY_MB as i64..))]
    memory_mb: u32,
    /// Refuse searches beyond this many at once [default: 48 for each core]
    #[arg(long, env = "BESTMOVE_MAX_SEARCHES", value_name = "N")]
    max_searches: Option<NonZeroUsize>,
    /// Refuse work on connections beyond this many
    #[arg(long, env = "BESTMOVE_MAX_CONNECTIONS", value_name = "N", default_value_t = Policy::MAX_CONNECTIONS,
        value_parser = value_parser!(u32).range(1..=1_000_000))]
    max_connections: u32,
    /// Milliseconds for a request's head to arrive, and again for its body
    #[arg(long, env = "BESTMOVE_READ_TIMEOUT_MS", value_name = "N", default_value_t = Policy::READ_TIMEOUT_MS,
        value_parser = value_parser!(u32).range(1..))]
    read_timeout_ms: u32,
    /// Milliseconds until an idle connection is closed
    #[arg(long, env = "BESTMOVE_IDLE_TIMEOUT_MS", value_name = "N", default_value_t = Policy::IDLE_TIMEOUT_MS,
        value_parser = value_parser!(u32).range(1..))]
    idle_timeout_ms: u32,
    /// A web origin that may call; repeat it, or separate several by commas [default: any]
    #[arg(long, env = "BESTMOVE_CORS_ORIGIN", value_name = "URL", value_delimiter = ',')]
    cors_origin: Vec<Origin>,
    /// A key that POST requests may bear; repeat it, or separate several by commas [default: none is needed]
    #[arg(
        long,
        env = "BESTMOVE_API_KEY",
        value_name = "KEY",
        value_delimiter = ',',
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    api_key: Vec<String>,
    /// What to log: error, warn, info or debug
    #[arg(long, env = "BESTMOVE_LOG", value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
    /// How to log [default: text on a terminal, otherwise json]
    #[arg(long, env = "BESTMOVE_LOG_FORMAT", value_name = "FORMAT", ignore_case = true)]
    log_format: Option<LogFormat>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Json,
    Text,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (policy, host, port) = (self.policy()?, self.address.host(), self.address.port()?);
        let _log = self.start_logging();
        let engine = self.tables.equip(self.engine())?;
        tokio::runtime::Runtime::new()?.block_on(async {
            let shutdown = super::signals::termination()?;
            let listener =
                server::listen(host, port).await.with_context(|| format!("cannot listen on {host}:{port}"))?;
            tracing::info!("listening on http://{}", listener.local_addr()?);
            server::serve(listener, engine, policy, shutdown).await;
            Ok(())
        })
    }

    fn start_logging(&self) -> WorkerGuard {
        let (is_terminal, (writer, guard)) = (io::stderr().is_terminal(), server::log::writer());
        let logs = tracing_subscriber::fmt().with_max_level(self.log).with_target(false).with_writer(writer);
        match self.log_format.unwrap_or(if is_terminal { LogFormat::Text } else { LogFormat::Json }) {
            LogFormat::Json => logs.json().flatten_event(true).init(),
            LogFormat::Text => logs.with_ansi(is_terminal).init(),
        }
        std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string())));
        guard
    }

    fn engine(&self) -> Engine {
        let engine = Engine::default().with_max_time(Duration::from_millis(self.max_time_ms));
        self.threads.into_iter().fold(engine.with_memory_mb(self.memory_mb as usize), Engine::with_threads)
    }

    fn policy(&self) -> anyhow::Result<Policy> {
        // Checked here, because the argument parser would print a key that it refuses.
        let api_keys = self.api_key.iter().map(|key| ApiKey::new(key)).collect::<Result<_, _>>();
        Ok(Policy {
            api_keys: api_keys.map_err(anyhow::Error::msg)?,
            origins: self.cors_origin.clone(),
            max_searches: self.max_searches,
            max_connections: self.max_connections as usize,
            read_timeout: Duration::from_millis(self.read_timeout_ms.into()),
            idle_timeout: Duration::from_millis(self.idle_timeout_ms.into()),
        })
    }
}

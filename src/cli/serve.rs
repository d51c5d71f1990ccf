//! `bestmove serve`.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;

use crate::engine::MAX_TIME_MS;
use crate::{Engine, server};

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
    /// The cores that searches share [default: all that the process may use]
    #[arg(long, env = "BESTMOVE_THREADS", value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Cut every search to this many milliseconds
    #[arg(long, env = "BESTMOVE_MAX_TIME_MS", value_name = "N", default_value_t = MAX_TIME_MS,
        value_parser = clap::value_parser!(u64).range(1..=MAX_TIME_MS))]
    max_time_ms: u64,
    /// What to log: error, warn, info or debug
    #[arg(long, env = "BESTMOVE_LOG", value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let logs = tracing_subscriber::fmt().with_max_level(self.log).with_target(false);
        logs.with_writer(io::stderr).with_ansi(io::stderr().is_terminal()).init();
        std::panic::set_hook(Box::new(|panic| tracing::error!(panic = panic.to_string())));

        let mut engine = Engine::default().with_max_time(Duration::from_millis(self.max_time_ms));
        if let Some(threads) = self.threads {
            engine = engine.with_threads(threads);
        }
        let (host, port) = (self.address.host(), self.address.port()?);
        tokio::runtime::Runtime::new()?.block_on(async {
            let shutdown = super::signals::termination()?;
            let listener =
                TcpListener::bind((host, port)).await.with_context(|| format!("cannot listen on {host}:{port}"))?;
            tracing::info!("listening on http://{}", listener.local_addr()?);
            server::serve(listener, engine, shutdown).await;
            Ok(())
        })
    }
}

//! `bestmove health`, for images that hold no other program to probe with.

use std::time::Duration;

use anyhow::Context;

use super::serve::Address;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    address: Address,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let host = match self.address.host() {
            "0.0.0.0" => "127.0.0.1".to_owned(),
            "::" => "[::1]".to_owned(),
            host if host.contains(':') => format!("[{host}]"),
            host => host.to_owned(),
        };
        let url = format!("http://{host}:{}/readyz", self.address.port()?);
        let request = ureq::get(&url).config().proxy(None).timeout_global(Some(Duration::from_secs(2))).build();
        request.call().with_context(|| format!("{url} is not ready"))?;
        Ok(())
    }
}

//! Whom the service serves, how many at once, and how long it waits for them.

use std::num::NonZeroUsize;
use std::time::Duration;

use super::{ApiKey, Origin};

/// With more, a search of half a second would get under 10 ms of a core.
const SEARCHES_PER_CORE: usize = 48;

pub(crate) struct Policy {
    /// With none, no key is needed.
    pub api_keys: Vec<ApiKey>,
    /// With none, any origin may call.
    pub origins: Vec<Origin>,
    pub max_searches: Option<NonZeroUsize>,
    pub max_connections: usize,
    /// For a request's head, and again for its body.
    pub read_timeout: Duration,
    /// Between the requests of one connection.
    pub idle_timeout: Duration,
}

impl Policy {
    pub const MAX_CONNECTIONS: u32 = 2_048;
    pub const READ_TIMEOUT_MS: u32 = 10_000;
    /// Longer than load balancers keep an idle connection, so that they are the ones to close it.
    pub const IDLE_TIMEOUT_MS: u32 = 75_000;

    pub(super) fn most_searches(&self, cores: usize) -> usize {
        self.max_searches.map_or(cores.saturating_mul(SEARCHES_PER_CORE), NonZeroUsize::get)
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            api_keys: Vec::new(),
            origins: Vec::new(),
            max_searches: None,
            max_connections: Self::MAX_CONNECTIONS as usize,
            read_timeout: Duration::from_millis(Self::READ_TIMEOUT_MS.into()),
            idle_timeout: Duration::from_millis(Self::IDLE_TIMEOUT_MS.into()),
        }
    }
}

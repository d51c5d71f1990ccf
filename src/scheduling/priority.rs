//! Which searches go first when cores, memory or slots are short.

use std::time::Duration;

/// The shorter a search is, the more of the reserves it may use, so long ones never shut it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// A level, or any other search of about a tenth of a second at most.
    High,
    /// Up to a second, which is the default.
    Normal,
    Low,
}

impl Priority {
    /// For a request that takes at most so long, with all that is done for it.
    pub fn of(time: Duration) -> Self {
        match time.as_millis() {
            ..=100 => Self::High,
            101..=1_000 => Self::Normal,
            _ => Self::Low,
        }
    }
}

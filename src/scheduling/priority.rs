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
    pub fn of(time: Duration, is_small: bool) -> Self {
        match time.as_millis() {
            _ if is_small => Self::High,
            ..=100 => Self::High,
            101..=1_000 => Self::Normal,
            _ => Self::Low,
        }
    }
}

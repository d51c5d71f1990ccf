//! A request's clock.

use std::time::Duration;

use serde::Serialize;

use super::Error;
use super::fields::{Fields, Name, mistyped, whole};
use super::ranges::{INCREMENT_MS, REMAINING_MS};
use crate::search::Allowance;

/// A player's time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Clock {
    /// What is on it as the request is sent.
    pub remaining_ms: u64,
    /// What is added after each move. The default is 0.
    pub increment_ms: Option<u64>,
}

impl Clock {
    /// A clock that gains `increment_ms` with each move.
    pub fn new(remaining_ms: u64, increment_ms: u64) -> Self {
        Self { remaining_ms, increment_ms: Some(increment_ms) }
    }

    pub(super) fn read(fields: &mut Fields, name: Name) -> Result<Option<Self>, Error> {
        let Some(clock) = fields.take(name) else { return Ok(None) };
        if !clock.is_object() {
            return Err(mistyped(name, &clock, r#"an object such as {"remaining_ms":60000,"increment_ms":1000}"#));
        }
        let fault = |detail: &str| Error::invalid(name, format!("clock: {detail}"));
        let times = |fields: &mut Fields| [REMAINING_MS, INCREMENT_MS].map(|time| fields.read(time.name, whole));
        let [remaining_ms, increment_ms] = Fields::read_all(clock, times).map_err(|error| fault(&error.detail))?;
        Ok(Some(Self { remaining_ms: remaining_ms.ok_or_else(|| fault("remaining_ms is missing"))?, increment_ms }))
    }

    pub(super) fn allowance(self) -> Result<Allowance, Error> {
        let time = |ms: Option<u64>| Duration::from_millis(ms.unwrap_or(0));
        let (left, increment) = (REMAINING_MS.check(Some(self.remaining_ms))?, INCREMENT_MS.check(self.increment_ms)?);
        Ok(Allowance::over_network(time(left), time(increment)))
    }
}

//! Keeps a search on time where the rules themselves can be slow.

use crate::common::{Meter, Position};

/// The [steps](Meter) that the rules may take between two looks at the clock.
const LIMIT: u64 = 5_000;
/// After so many, the search looks at the clock early.
const STEPS_PER_POLL: u64 = 1_000;

/// A copy of a position for one thread to search.
pub(super) fn metered<P: Position>(position: &P) -> P {
    let copy = position.clone();
    copy.meter().inspect(|meter| meter.restart(LIMIT));
    copy
}

#[inline(always)]
pub(super) fn is_poll_due(meter: Option<&Meter>) -> bool {
    meter.is_some_and(|meter| meter.steps() > STEPS_PER_POLL)
}

/// Renews the limit, unless the rules have given up. They may then have let an illegal move pass, so the search must
/// end.
pub(super) fn renew(meter: Option<&Meter>) -> bool {
    meter.is_none_or(|meter| {
        let has_held = !meter.is_spent();
        if has_held {
            meter.restart(LIMIT);
        }
        has_held
    })
}

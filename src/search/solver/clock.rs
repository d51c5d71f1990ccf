//! What limits the solver's work.

use web_time::Instant;

use crate::common::Meter;
use crate::scheduling::Control;
use crate::search::counter::NodeCounter;

const STEPS_PER_LOOK: usize = 8;

pub(crate) trait Clock {
    /// Counts a move, and tells whether the work may go on. `meter` has the work of slow rules.
    fn tick(&mut self, meter: Option<&Meter>) -> bool;
}

/// What the solver may spend beside a request's search.
#[derive(Clone, Copy)]
pub(crate) struct SolverBudget<'a> {
    /// About the moves that it may play.
    pub steps: usize,
    pub deadline: Instant,
    pub control: Control<'a>,
}

impl SolverBudget<'_> {
    /// Whether the time is up, or the caller wants no more.
    pub fn is_over(&self) -> bool {
        Instant::now() >= self.deadline || self.control.is_stopped()
    }

    /// Takes so many steps, and tells whether they were there.
    pub fn spend(&mut self, steps: usize) -> bool {
        let Some(left) = self.steps.checked_sub(steps) else { return false };
        self.steps = left;
        self.control.count(steps as u64);
        let looks_at_the_clock = steps > 1 || left.is_multiple_of(STEPS_PER_LOOK);
        !(looks_at_the_clock && self.is_over())
    }
}

impl Clock for SolverBudget<'_> {
    fn tick(&mut self, meter: Option<&Meter>) -> bool {
        self.spend(1) && !meter.is_some_and(Meter::is_spent)
    }
}

impl Clock for NodeCounter<'_> {
    fn tick(&mut self, meter: Option<&Meter>) -> bool {
        self.count(meter);
        !self.stopped
    }
}

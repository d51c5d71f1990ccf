//! How long a search sleeps between its turns, when there is not enough processor time for all.
//!
//! Left to the operating system, a search whose time is up would wait behind all the others to say so. One that
//! sleeps is woken at its deadline, and finds few ahead of it. And under a CPU quota, searches that ran freely would
//! spend each period's share early, after which the kernel stops the whole process until the next period.

use std::ops::Range;
use std::time::Duration;

use super::Priority;

/// The shortest turn, and the shortest sleep.
pub(super) const TURN: Duration = Duration::from_millis(1);
/// Each sleep is stretched at random, or searches that began together would go on waking together.
pub(super) const JITTER: Range<f64> = 0.5..1.5;
/// A turn that seems longer was spent waiting, or outside a search.
const LONGEST_TURN: Duration = Duration::from_millis(10);
/// Searches leave the rest of a quota to the threads that read requests and write replies.
const SHARE_OF_QUOTA: f64 = 0.9;

/// The threads that want to run, and the processor time that there is for them.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub cores: usize,
    /// In cores.
    pub quota: Option<f64>,
    pub threads: usize,
    /// Those of them that have a high priority.
    pub urgent: usize,
}

impl Load {
    /// The share of the time that a thread may run. The urgent ones together get half of all there is, or more.
    fn duty_cycle(self, priority: Priority) -> f64 {
        // The operating system shares a core well between two.
        if self.quota.is_none() && self.threads <= 2 * self.cores {
            return 1.0;
        }
        let supply = self.quota.map_or(f64::MAX, |quota| SHARE_OF_QUOTA * quota).min(self.cores as f64);
        let (threads, urgent) = (self.threads.max(1) as f64, self.urgent.min(self.threads) as f64);
        let urgent_duty = (supply / threads).max(supply / 2.0 / urgent.max(1.0)).min(1.0);
        match priority {
            Priority::High => urgent_duty,
            _ if threads <= urgent => urgent_duty,
            Priority::Normal | Priority::Low => ((supply - urgent * urgent_duty) / (threads - urgent)).min(1.0),
        }
    }

    /// The sleep that a turn of this length has earned, however short.
    pub fn sleep_after(self, turn: Duration, priority: Priority) -> Duration {
        turn.min(LONGEST_TURN).mul_f64(1.0 / self.duty_cycle(priority) - 1.0)
    }

    /// Whether a turn of this length is over.
    pub fn ends_turn(self, turn: Duration, priority: Priority) -> bool {
        turn >= LONGEST_TURN || (turn >= TURN && self.sleep_after(turn, priority) >= TURN)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::common::Rng;

    const TICK: Duration = Duration::from_micros(250);
    /// The kernel's period of 100 ms.
    const PERIOD: usize = 400;

    /// Runs the threads on a simulated clock, from the same instant and each with a core of its own, as on a large
    /// host. Returns which of them ran in each tick, once they have settled.
    fn simulate(load: Load) -> Vec<Vec<bool>> {
        let mut rng = Rng::seed_from_u64(1);
        let mut turn_starts = vec![Duration::ZERO; load.threads];
        let mut tick = |now: Duration| {
            let runs = |(index, start): (usize, &mut Duration)| {
                let priority = if index < load.urgent { Priority::High } else { Priority::Low };
                if let Some(turn) = now.checked_sub(*start).filter(|&turn| load.ends_turn(turn, priority)) {
                    *start = now + load.sleep_after(turn, priority).mul_f64(rng.random_range(JITTER));
                }
                *start <= now
            };
            turn_starts.iter_mut().enumerate().map(runs).collect()
        };
        (0..20 * PERIOD as u32).map(|index| tick(TICK * index)).collect::<Vec<_>>().split_off(2 * PERIOD)
    }

    /// In cores over one period.
    fn used(ticks: &[Vec<bool>]) -> f64 {
        ticks.iter().flatten().filter(|&&runs| runs).count() as f64 / PERIOD as f64
    }

    #[test]
    fn searches_use_most_of_a_quota_and_it_lasts_nine_tenths_of_every_period() {
        for (cores, quota) in [(1, 0.5), (1, 1.0), (1, 1.5), (2, 2.0), (8, 8.0)] {
            for (threads, urgent) in [(cores, 0), (2 * cores, 0), (2 * cores, 1), (10 * cores, 3), (48 * cores, 0)] {
                for period in simulate(Load { cores, quota: Some(quota), threads, urgent }).chunks(PERIOD) {
                    let (early, all) = (used(&period[..PERIOD * 9 / 10]), used(period));
                    assert!(early <= quota && all > 0.6 * quota.min(cores as f64), "{threads} use {all} of {quota}");
                }
            }
        }
    }

    #[test]
    fn an_urgent_search_gets_a_core_whatever_the_others_hold() {
        for period in simulate(Load { cores: 2, quota: None, threads: 97, urgent: 1 }).chunks(PERIOD) {
            assert!(period.iter().all(|tick| tick[0]) && (1.5..2.5).contains(&used(period)));
        }
    }

    #[test]
    fn without_a_quota_searches_sleep_only_past_two_to_a_core() {
        let sleep = |threads| Load { cores: 2, quota: None, threads, urgent: 0 }.sleep_after(TURN, Priority::Low);
        assert_eq!([1, 4, 8, 64].map(sleep), [0, 0, 3, 31].map(|turns| turns * TURN));
    }
}

//! From the time that a player has to the limits of one search.

use std::time::Duration;

use web_time::Instant;

use super::Limits;

/// Kept back for the pipe and the referee.
const OVERHEAD: Duration = Duration::from_millis(2);
/// Kept back from a whole game's clock, against stalls of the machine.
const RESERVE: Duration = Duration::from_millis(50);
/// Over a network, each move also costs a round trip, and some take much longer.
const ROUND_TRIP: Duration = Duration::from_millis(25);
const NETWORK_RESERVE: Duration = Duration::from_millis(100);
/// The moves that the clock is divided among, when the end is unknown.
const HORIZON: u32 = 24;

/// What a player may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowance {
    PerMove(Duration),
    Clock { left: Duration, increment: Duration, moves_to_go: Option<u32> },
    Nodes(u64),
}

impl Allowance {
    /// What is left of a clock that also runs while requests and replies travel.
    pub fn over_network(left: Duration, increment: Duration) -> Self {
        let reserve = NETWORK_RESERVE + ROUND_TRIP.saturating_sub(increment) * HORIZON;
        Self::Clock {
            left: left.saturating_sub(reserve),
            increment: increment.saturating_sub(ROUND_TRIP),
            moves_to_go: None,
        }
    }

    /// The time to aim for, and the most to take.
    pub fn times(self) -> Option<(Duration, Duration)> {
        match self {
            Self::PerMove(time) => Some((time, time)),
            Self::Clock { left, increment, moves_to_go } => {
                let usable = left - RESERVE.min(left / 2);
                let moves = moves_to_go.map_or(HORIZON, |moves| moves.clamp(1, HORIZON));
                let aim = usable / moves + increment.min(usable) * 3 / 4;
                let most = (aim * 5 / 2).min(if moves == 1 { usable } else { usable / 2 });
                Some((aim.min(most), most))
            }
            Self::Nodes(_) => None,
        }
    }

    /// Tightens `limits` for a search that starts at `now`.
    pub fn restrict(self, limits: Limits, now: Instant) -> Limits {
        match (self, self.times()) {
            (Self::Nodes(nodes), _) => {
                Limits { nodes: Some(limits.nodes.map_or(nodes, |own| own.min(nodes))), ..limits }
            }
            (_, Some((aim, most))) => {
                let deadline = now + (most - OVERHEAD.min(most / 20));
                Limits {
                    deadline: Some(limits.deadline.map_or(deadline, |own| own.min(deadline))),
                    // A depth takes about as long as all before it, so one begun this late ends near the aim.
                    soft_deadline: (aim < most).then(|| now + aim * 2 / 3),
                    ..limits
                }
            }
            (_, None) => limits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_over_a_network_outlasts_a_long_game_with_slow_round_trips() {
        for (base, increment, round_trip) in [(1_000, 10, 8), (10_000, 100, 80), (180_000, 2_000, 300)] {
            let [mut left, increment, round_trip] = [base, increment, round_trip].map(Duration::from_millis);
            for _ in 0..500 {
                let (_, most) = Allowance::over_network(left, increment).times().unwrap();
                left = left.checked_sub(most.max(Duration::from_millis(1)) + round_trip).unwrap() + increment;
            }
        }
    }

    #[test]
    fn a_clock_is_never_overdrawn() {
        for (left, increment) in [(0, 0), (1, 5000), (30, 100), (1000, 0), (60_000, 600)] {
            for moves_to_go in [None, Some(0), Some(1), Some(40)] {
                let [left, increment] = [left, increment].map(Duration::from_millis);
                let (aim, most) = Allowance::Clock { left, increment, moves_to_go }.times().unwrap();
                assert!(aim <= most && most <= left && (most < left || left.is_zero()), "{left:?} {increment:?}");
            }
        }
    }
}

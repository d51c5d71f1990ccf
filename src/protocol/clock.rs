//! From the time that a player has to the limits of one search.

use std::time::{Duration, Instant};

use crate::search::Limits;

/// Kept back for the pipe and the referee.
const OVERHEAD: Duration = Duration::from_millis(2);
/// Kept back from a whole game's clock, against stalls of the machine.
const RESERVE: Duration = Duration::from_millis(50);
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

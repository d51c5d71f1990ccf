//! Playing strengths below the full one.
//!
//! A lower level looks less far, and misjudges each move at the root by a seeded amount. The amounts follow the
//! Gumbel distribution, so a move's chance falls off exponentially with how much worse it is: small slips are
//! common, and nonsense is rare.

use super::{Algorithm, Limits, Report, StoppedBy, Tuning};
use crate::game::mix;

/// From 1, which a beginner can beat, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u8);

struct Handicap {
    depth: Option<u32>,
    nodes: u64,
    /// The size of its slips, in thousandths of the game's [`Tuning::slip`].
    slip: i32,
}

const HANDICAPS: [Handicap; 9] = [
    Handicap { depth: Some(1), nodes: 1_000, slip: 1_000 },
    Handicap { depth: Some(2), nodes: 1_000, slip: 680 },
    Handicap { depth: Some(2), nodes: 1_500, slip: 440 },
    Handicap { depth: Some(3), nodes: 2_000, slip: 300 },
    Handicap { depth: Some(4), nodes: 3_000, slip: 200 },
    Handicap { depth: Some(5), nodes: 4_000, slip: 130 },
    Handicap { depth: Some(6), nodes: 6_000, slip: 80 },
    Handicap { depth: None, nodes: 8_000, slip: 50 },
    Handicap { depth: None, nodes: 20_000, slip: 25 },
];

/// Lower levels do not play captures out, and do not look for chains of threats.
const FIRST_TO_SEE_EXCHANGES: u8 = 3;
const FIRST_TO_SEE_COMBINATIONS: u8 = 7;

impl Level {
    pub const FULL: Self = Self(10);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.0).contains(&number).then_some(Self(number))
    }

    fn handicap(self) -> Option<&'static Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1)
    }

    pub fn check_algorithm(self, algorithm: Algorithm) -> Result<(), String> {
        if self == Self::FULL || algorithm == Algorithm::Auto {
            return Ok(());
        }
        Err(format!("level {} needs the algorithm auto, not {}; leave one of them out", self.0, algorithm.name()))
    }

    /// The stricter of `limits` and the level's own.
    pub fn restrict(self, limits: Limits) -> Limits {
        self.handicap().map_or(limits, |handicap| Limits {
            depth: limits.depth.into_iter().chain(handicap.depth).min(),
            threads: 1,
            ..limits.at_most(handicap.nodes)
        })
    }

    /// Names the level as what ended a search, if its limit came before the one in `asked`.
    pub(super) fn claim_stop<M>(self, asked: Limits, report: Report<M>) -> Report<M> {
        let is_own = self.handicap().is_some_and(|handicap| match report.stopped_by {
            StoppedBy::Depth => handicap.depth.is_some_and(|own| asked.depth.is_none_or(|depth| own <= depth)),
            StoppedBy::Nodes => asked.nodes.is_none_or(|nodes| handicap.nodes <= nodes),
            _ => false,
        });
        if is_own { Report { stopped_by: StoppedBy::Level, ..report } } else { report }
    }

    /// A game's parameters as this level plays with them.
    pub(super) fn weaken(self, tuning: Tuning) -> Tuning {
        let from = |first: u8, value: i32| if self.0 >= first { value } else { 0 };
        Tuning {
            slip: self.handicap().map_or(0, |handicap| tuning.slip * handicap.slip / 1_000),
            // Windows around the last score would have to allow for the slips.
            aspiration: from(Self::FULL.0, tuning.aspiration),
            quiescence: from(FIRST_TO_SEE_EXCHANGES, tuning.quiescence),
            threat_extension: from(FIRST_TO_SEE_EXCHANGES, tuning.threat_extension),
            root_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.root_threat_search),
            leaf_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.leaf_threat_search),
            ..tuning
        }
    }
}

/// By how much the move with this code is overrated in the position with this hash.
pub(super) fn misjudgement(slip: i32, seed: u32, hash: u64, code: u32) -> i32 {
    /// Twice this must fit between the largest estimate and the first proof.
    const LARGEST: f64 = 1_400.0;
    if slip == 0 {
        return 0;
    }
    let uniform =
        ((mix(hash ^ mix(u64::from(seed) << 32 | u64::from(code))) >> 12) as f64 + 0.5) / (1_u64 << 52) as f64;
    (f64::from(slip) * -(-uniform.ln()).ln()).clamp(-LARGEST, LARGEST) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_is_one_slip_worse_is_chosen_e_times_less_often() {
        let prefers_worse = |&seed: &u32| misjudgement(100, seed, 7, 1) - 100 > misjudgement(100, seed, 7, 2);
        let worse = (0..20_000).filter(prefers_worse).count() as f64;
        assert!(((20_000.0 - worse) / worse - std::f64::consts::E).abs() < 0.15, "{worse}");
    }
}

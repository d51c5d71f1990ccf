//! Playing strengths below the full one.
//!
//! A lower level looks less far, and adds seeded noise to each move at the root. The amounts follow the
//! Gumbel distribution, so a move's chance falls off exponentially with how much worse it is: small errors are
//! common, and nonsense is rare.

use super::{Algorithm, Limits, Playable, Report, StoppedBy, Tuning};
use crate::common::mix;

/// From 1, which a beginner can beat, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    number: u8,
    /// None at full strength.
    skill: Option<Skill>,
    node_cost: u64,
}

/// A level's depth, and its root noise in thousandths of the game's [`Tuning::root_noise`].
type Skill = (u32, i32);

/// Levels 1 to 9, spaced by matches so that each scores about 70% or more against the one below.
pub(crate) type SkillTable = [Skill; 9];

pub(crate) const DEFAULT_SKILL_TABLE: SkillTable =
    [(1, 1_000), (2, 800), (3, 680), (3, 350), (4, 260), (5, 170), (6, 105), (7, 55), (99, 18)];

/// The budgets of levels 1 to 9, in every game under its default rules.
const NODES: [u64; 9] = [1_000, 1_000, 2_000, 2_500, 3_000, 4_000, 6_000, 10_000, 20_000];

/// Lower levels do not play captures out, and do not look for chains of threats.
const FIRST_TO_SEE_EXCHANGES: u8 = 3;
const FIRST_TO_SEE_COMBINATIONS: u8 = 7;

impl Level {
    pub const FULL: Self = Self { number: 10, skill: None, node_cost: 1 };
    pub const BEGINNER: Self = Self { number: 1, skill: Some(DEFAULT_SKILL_TABLE[0]), node_cost: 1 };

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.number).contains(&number).then(|| Self { number, ..Self::FULL }.on(&DEFAULT_SKILL_TABLE))
    }

    /// The same level on a game's own skill table.
    fn on(self, skill_table: &SkillTable) -> Self {
        Self { skill: skill_table.get(usize::from(self.number) - 1).copied(), ..self }
    }

    /// The same level for a position's game and board.
    pub(super) fn in_game<G: Playable>(self, game: &G) -> Self {
        if self == Self::FULL { self } else { Self { node_cost: game.node_cost(), ..self.on(&G::SKILL_TABLE) } }
    }

    /// The most depth and nodes.
    fn budget(self) -> Option<(u32, u64)> {
        self.skill.map(|(depth, _)| (depth, NODES[usize::from(self.number) - 1] / self.node_cost))
    }

    pub fn check_algorithm(self, algorithm: Algorithm) -> Result<(), String> {
        if self == Self::FULL || algorithm == Algorithm::Auto {
            return Ok(());
        }
        Err(format!("level {} needs the algorithm auto, not {}; leave one of them out", self.number, algorithm.name()))
    }

    /// The stricter of `limits` and the level's own.
    pub fn restrict(self, limits: Limits) -> Limits {
        self.budget().map_or(limits, |(own_depth, nodes)| Limits {
            depth: Some(limits.depth.map_or(own_depth, |depth| depth.min(own_depth))),
            threads: 1,
            ..limits.at_most(nodes)
        })
    }

    /// Names the level as what ended a search, if its limit came before the one in `asked`.
    pub(super) fn claim_stop<M>(self, asked: Limits, report: Report<M>) -> Report<M> {
        let is_own = self.budget().is_some_and(|(own_depth, own_nodes)| match report.stopped_by {
            StoppedBy::Depth => asked.depth.is_none_or(|depth| own_depth <= depth),
            StoppedBy::Nodes => asked.nodes.is_none_or(|nodes| own_nodes <= nodes),
            _ => false,
        });
        if is_own { Report { stopped_by: StoppedBy::Level, ..report } } else { report }
    }

    /// A game's parameters as this level plays with them.
    pub(super) fn weaken(self, tuning: Tuning) -> Tuning {
        let from = |first: u8, value: i32| if self.number >= first { value } else { 0 };
        Tuning {
            root_noise: self.skill.map_or(0, |(_, root_noise)| tuning.root_noise * root_noise / 1_000),
            // Windows around the last score would have to allow for the noise.
            aspiration: from(Self::FULL.number, tuning.aspiration),
            // The noise may favour any move.
            pv_policy_pruning: from(Self::FULL.number, tuning.pv_policy_pruning),
            quiescence: from(FIRST_TO_SEE_EXCHANGES, tuning.quiescence),
            threat_extension: from(FIRST_TO_SEE_EXCHANGES, tuning.threat_extension),
            slow_threat_extension: from(FIRST_TO_SEE_COMBINATIONS, tuning.slow_threat_extension),
            root_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.root_threat_search),
            leaf_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.leaf_threat_search),
            ..tuning
        }
    }
}

/// By how much the move with this code is overrated in the position with this hash.
pub(super) fn root_noise(root_noise: i32, seed: u32, hash: u64, code: u32) -> i32 {
    /// Twice this must fit between the largest estimate and the first proof.
    const LARGEST: f64 = 1_400.0;
    if root_noise == 0 {
        return 0;
    }
    let uniform =
        ((mix(hash ^ mix(u64::from(seed) << 32 | u64::from(code))) >> 12) as f64 + 0.5) / (1_u64 << 52) as f64;
    (f64::from(root_noise) * -(-uniform.ln()).ln()).clamp(-LARGEST, LARGEST) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_is_worse_by_the_noise_is_chosen_e_times_less_often() {
        let prefers_worse = |&seed: &u32| root_noise(100, seed, 7, 1) - 100 > root_noise(100, seed, 7, 2);
        let worse = (0..20_000).filter(prefers_worse).count() as f64;
        assert!(((20_000.0 - worse) / worse - std::f64::consts::E).abs() < 0.15, "{worse}");
    }
}

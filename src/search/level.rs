//! Playing strengths below the full one.
//!
//! A lower level plays as a weaker person does. It considers only a few plausible moves, looks less far, misjudges a
//! little, and likes moves that head for the game's goal.

use super::{Algorithm, Limits, Report, StoppedBy, Tuning};

/// From 0, for children, to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    number: u8,
    /// None at full strength.
    skill: Option<Skill>,
    node_cost: u64,
}

/// How well a level plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skill {
    depth: u32,
    /// How many moves it considers, or 0 for all that are plausible.
    candidates: i32,
    /// In thousandths of the game's [`Tuning::root_noise`].
    noise: i32,
    /// In thousandths of the game's [`Tuning::goal_bonus`].
    goal_bonus: i32,
}

impl Skill {
    pub const fn new(depth: u32, candidates: i32, noise: i32, goal_bonus: i32) -> Self {
        Self { depth, candidates, noise, goal_bonus }
    }
}

/// Levels 0 to 9, spaced by matches so that each scores about 70% or more against the one below.
pub(crate) type SkillTable = [Skill; 10];

pub(crate) const DEFAULT_SKILL_TABLE: SkillTable = [
    Skill::new(1, 6, 2_200, 1_000),
    Skill::new(1, 8, 1_500, 1_000),
    Skill::new(2, 8, 1_100, 900),
    Skill::new(3, 8, 900, 800),
    Skill::new(3, 10, 480, 600),
    Skill::new(4, 10, 290, 450),
    Skill::new(5, 12, 170, 250),
    Skill::new(6, 16, 100, 100),
    Skill::new(7, 0, 55, 0),
    Skill::new(99, 0, 18, 0),
];

/// The budgets of levels 0 to 9, where a node takes the usual time.
const NODES: [u64; 10] = [1_000, 1_000, 1_000, 2_000, 2_500, 3_000, 4_000, 6_000, 10_000, 20_000];

/// Lower levels do not play captures out, and do not look for chains of threats.
const FIRST_TO_SEE_EXCHANGES: u8 = 3;
const FIRST_TO_SEE_COMBINATIONS: u8 = 7;

impl Level {
    pub const FULL: Self = Self { number: 10, skill: None, node_cost: 1 };
    /// One noisy ply among all moves, for the varied mistakes that training needs.
    pub const NOISY: Self = Self { number: 1, skill: Some(Skill::new(1, 0, 1_000, 0)), node_cost: 1 };

    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::FULL.number).then(|| Self { number, ..Self::FULL }.on(&DEFAULT_SKILL_TABLE))
    }

    /// The same level on a game's own skill table.
    fn on(self, skill_table: &SkillTable) -> Self {
        Self { skill: skill_table.get(usize::from(self.number)).copied(), ..self }
    }

    /// The same level in a game, where a node takes `node_cost` times as long as usual.
    pub(super) fn in_game(self, skill_table: &SkillTable, node_cost: u64) -> Self {
        match self {
            Self::FULL => self,
            Self::NOISY => Self { node_cost, ..self },
            _ => Self { node_cost, ..self.on(skill_table) },
        }
    }

    /// Whether it sometimes sees neither a threat nor its own win in one.
    pub(super) fn has_lapses(self) -> bool {
        self.number == 0
    }

    /// The most depth and nodes.
    fn budget(self) -> Option<(u32, u64)> {
        self.skill.map(|skill| (skill.depth, NODES[usize::from(self.number)] / self.node_cost))
    }

    pub fn check_algorithm(self, algorithm: Algorithm) -> Result<(), String> {
        if self == Self::FULL || algorithm == Algorithm::Auto {
            return Ok(());
        }
        Err(format!("level {} needs the algorithm auto, not {}; leave one of them out", self.number, algorithm.name()))
    }

    /// The stricter of `limits` and the level's own.
    pub fn restrict(self, limits: Limits) -> Limits {
        let depth = limits.depth.into_iter().chain(self.skill.map(|skill| skill.depth)).min();
        Limits { depth, ..self.restrict_nodes(limits) }
    }

    /// The same at any depth, for a search at full strength on the level's behalf.
    pub fn restrict_nodes(self, limits: Limits) -> Limits {
        self.nodes().map_or(limits, |nodes| Limits { threads: 1, ..limits.at_most(nodes) })
    }

    /// The most nodes of one of its searches.
    pub fn nodes(self) -> Option<u64> {
        self.budget().map(|(_, nodes)| nodes)
    }

    /// As many nodes for each as for its own move, but no more in all than the highest level has.
    pub fn nodes_for_runners_up(self, count: usize) -> Option<u64> {
        self.nodes().map(|nodes| (nodes * count as u64).min(NODES[NODES.len() - 1] / self.node_cost))
    }

    /// Whether it sees too little for its own score of a move to be a fair one.
    pub fn misjudges(self) -> bool {
        self.number < FIRST_TO_SEE_COMBINATIONS
    }

    /// Names the level as what ended a search, if its limit came before the one in `asked`.
    pub fn claim_stop<M>(self, asked: Limits, report: Report<M>) -> Report<M> {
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
        let Skill { candidates, noise, goal_bonus, .. } = self.skill.unwrap_or(Skill::new(0, 0, 0, 0));
        Tuning {
            candidates,
            // A weaker player also has a poorer eye for which moves deserve a look.
            policy_temperature: tuning.policy_temperature * (500 + noise) / 1_000,
            root_noise: tuning.root_noise * noise / 1_000,
            goal_bonus: tuning.goal_bonus * goal_bonus / 1_000,
            finishing_bonus: if matches!(self, Self::FULL | Self::NOISY) {
                0
            } else {
                tuning.finishing_bonus * (100 + goal_bonus) / 1_100
            },
            // A weak player does not play for a draw, and the noise would drown the usual amount.
            contempt: tuning.contempt * (1_000 + 7 * noise) / 1_000,
            variety: from(Self::FULL.number, tuning.variety),
            // Windows around the last score would have to allow for the noise.
            aspiration: from(Self::FULL.number, tuning.aspiration),
            // The noise may favour any move.
            pv_policy_pruning: from(Self::FULL.number, tuning.pv_policy_pruning),
            quiescence: from(FIRST_TO_SEE_EXCHANGES, tuning.quiescence),
            threat_extension: from(FIRST_TO_SEE_EXCHANGES, tuning.threat_extension),
            slow_threat_extension: from(FIRST_TO_SEE_COMBINATIONS, tuning.slow_threat_extension),
            root_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.root_threat_search),
            short_win_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.short_win_search),
            leaf_threat_search: from(FIRST_TO_SEE_COMBINATIONS, tuning.leaf_threat_search),
            ..tuning
        }
    }
}

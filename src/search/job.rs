//! What a search is asked to do, and when it must stop.

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::learned::{Model, Weights};
use super::{Algorithm, Cores, Level, Node, Override, Priority, Report, TablebaseAccess, TranspositionTable};

/// The first limit reached ends the search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub deadline: Option<Instant>,
    /// Under a game clock, the time after which no deeper iteration starts.
    pub soft_deadline: Option<Instant>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// In self-play, the nodes after which alpha-beta starts no deeper iteration.
    pub soft_nodes: Option<u64>,
    pub threads: usize,
}

impl Limits {
    /// One thread that never stops.
    pub const NONE: Self =
        Self { deadline: None, soft_deadline: None, depth: None, nodes: None, soft_nodes: None, threads: 1 };

    pub fn has_time(self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    /// Whether a tree search would get so many samples. A depth says nothing of that.
    pub fn allows_samples(self, samples: u64) -> bool {
        self.depth.is_none() && self.nodes.is_none_or(|nodes| nodes >= samples)
    }

    /// What is left after a search of `nodes`, if anything.
    pub fn after(self, nodes: u64) -> Option<Self> {
        let nodes = self.nodes.map(|limit| limit.saturating_sub(nodes));
        (self.has_time() && nodes != Some(0)).then_some(Self { nodes, ..self })
    }

    /// The same, but always with at least one node.
    pub fn without(self, nodes: u64) -> Self {
        Self { nodes: self.nodes.map(|limit| limit.saturating_sub(nodes).max(1)), ..self }
    }

    /// One of so many equal parts of the time and nodes from now on.
    pub fn part(self, parts: usize) -> Self {
        let now = Instant::now();
        let deadline = self.deadline.map(|deadline| now + deadline.saturating_duration_since(now) / parts as u32);
        Self { deadline, nodes: self.nodes.map(|nodes| (nodes / parts as u64).max(1)), ..self }
    }

    /// These limits, with no more than so many nodes.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |limit| limit.min(nodes))), ..self }
    }
}

/// Which move to look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// The strongest.
    #[default]
    Best,
    /// The one that leaves a game for two nearest to even.
    Balance,
}

/// A [`Goal`], or one that requests cannot name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    Best,
    Balance,
    Worst,
}

impl From<Goal> for Objective {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Best => Self::Best,
            Goal::Balance => Self::Balance,
        }
    }
}

/// How to search, whatever the game.
#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub objective: Objective,
    pub algorithm: Algorithm,
    pub level: Level,
    pub limits: Limits,
    pub priority: Priority,
    pub seed: u32,
    /// How many runners-up are wanted.
    pub alternatives: usize,
    /// Whether a proven line is to be played out to the end of the game.
    pub completes_proofs: bool,
    /// Whether, in the opening, the seed chooses among mirror images and among moves as good as the best.
    pub varies_opening: bool,
    pub overrides: &'a [Override],
    /// Whether a draw is worth the same to both sides, as it must be where their searches share a transposition table.
    pub is_impartial: bool,
    /// Stands in for the embedded weights of the same name.
    pub weights: Option<&'a Weights>,
    pub table: &'a TranspositionTable,
    pub cores: &'a Cores,
    pub tablebases: Option<TablebaseAccess<'a>>,
    /// Whether the caller wants the best move so far, at once.
    pub interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Settings<'a> {
    /// The model that a search of `node` is to use.
    pub fn model_for(&self, node: &impl Node) -> &'a Model {
        let Some(spec) = node.model_spec() else { return Model::none() };
        self.weights.filter(|weights| weights.name == spec.name).map_or_else(|| spec.model(), |weights| &weights.model)
    }

    pub fn new(limits: Limits, table: &'a TranspositionTable, cores: &'a Cores) -> Self {
        Self {
            objective: Objective::Best,
            algorithm: Algorithm::Auto,
            level: Level::FULL,
            limits,
            priority: Priority::Normal,
            seed: 0,
            alternatives: 0,
            completes_proofs: false,
            varies_opening: false,
            overrides: &[],
            is_impartial: false,
            weights: None,
            table,
            cores,
            tablebases: None,
            interrupted: &|| false,
        }
    }
}

/// One search of an unfinished position.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a, M> {
    /// The legal moves to choose among: at least one.
    pub moves: &'a [M],
    /// The hashes of earlier positions whose return would draw the game.
    pub drawing: &'a [u64],
    pub settings: Settings<'a>,
    /// Hears of each completed depth.
    pub progress: &'a (dyn Fn(&Report<M>) + Sync),
}

impl<M: Copy> Job<'_, M> {
    /// The same job for one line.
    pub fn without_alternatives(&self) -> Self {
        Self { settings: Settings { alternatives: 0, ..self.settings }, ..*self }
    }

    /// The same job under other limits.
    pub fn within(&self, limits: Limits) -> Self {
        Self { settings: Settings { limits, ..self.settings }, ..*self }
    }
}

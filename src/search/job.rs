//! What a search is asked to do.

use serde::{Deserialize, Serialize};

use super::{Algorithm, Level, Limits, Node, Override, Report, TranspositionTable};
use crate::network::{Evaluator, Model, Weights};
use crate::scheduling::{Control, Cores, Priority};
use crate::tablebase::TablebaseAccess;

/// So many moves get a score however soon the limits end. Further ones are left out if the limits do not reach them.
pub(crate) const ALWAYS_RANKED: usize = 16;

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
    /// Whether a caller reads the score and the line. A proof is then played out to the end of the game, and a low
    /// level's move is scored at full strength.
    pub is_for_reply: bool,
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
    pub control: Control<'a>,
}

impl<'a> Settings<'a> {
    /// An evaluator with the model that a search of `node` is to use.
    pub fn evaluator(&self, node: &impl Node) -> Evaluator<'a> {
        Evaluator::new(node.model_spec().map_or(Model::none(), |spec| {
            let own = self.weights.filter(|weights| weights.name == spec.name);
            own.map_or_else(|| spec.model(), |weights| &weights.model)
        }))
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
            is_for_reply: false,
            varies_opening: false,
            overrides: &[],
            is_impartial: false,
            weights: None,
            table,
            cores,
            tablebases: None,
            control: Control::NONE,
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

    /// What is left of its limits after so many nodes, unless that is nothing or it has been told to stop.
    pub fn limits_after(&self, nodes: u64) -> Option<Limits> {
        self.settings.limits.after(nodes).filter(|_| !self.settings.control.is_stopped())
    }

    /// The same job under other limits.
    pub fn within(&self, limits: Limits) -> Self {
        Self { settings: Settings { limits, ..self.settings }, ..*self }
    }
}

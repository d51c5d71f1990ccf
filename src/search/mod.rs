//! Searches that know no game. A game takes part by implementing [`Node`] and [`Playable`].

pub(crate) mod alphabeta;
pub(crate) mod beam;
mod budget;
mod choice;
mod clock;
mod helpers;
mod job;
mod level;
mod limits;
pub(crate) mod mcts;
mod memory;
mod metering;
mod node;
mod ordering;
mod perft;
mod playable;
mod probe;
mod report;
mod score;
mod transposition;
mod tuning;

pub(crate) use budget::Budget;
pub(crate) use choice::{choose_move, search, search_by, search_moves, sensible_moves, suicide};
pub(crate) use clock::Allowance;
pub use job::Goal;
pub(crate) use job::{ALWAYS_RANKED, Job, Objective, Settings};
pub(crate) use level::{DEFAULT_SKILL_TABLE, Level, Skill, SkillTable};
pub(crate) use limits::Limits;
pub(crate) use node::{Node, Stage, Threat};
pub(crate) use perft::perft;
pub(crate) use playable::{OPENING_TURNS, Playable};
pub use report::{Algorithm, StoppedBy};
pub(crate) use report::{Report, RootScore};
pub(crate) use score::Score;
pub(crate) use transposition::{Loan, TranspositionTable};
pub(crate) use tuning::{Override, Parameter, Tuning};

//! Searches that know no game. A game takes part by implementing [`Node`] and [`Playable`].

pub(crate) mod alphabeta;
pub(crate) mod analysis;
mod balance;
pub(crate) mod beam;
mod budget;
mod choice;
mod clock;
mod cores;
pub(crate) mod cpu;
mod helpers;
mod job;
pub(crate) mod learned;
mod level;
pub(crate) mod mcts;
mod memory;
mod metering;
mod move_list;
mod node;
mod ordering;
mod pacing;
mod perft;
mod playable;
mod pool;
mod priority;
mod probe;
mod proof_line;
mod ranking;
mod report;
mod review;
mod score;
mod stack;
mod transposition;
mod tuning;

pub(crate) use balance::most_balanced;
pub(crate) use budget::Budget;
#[cfg(test)]
pub(crate) use choice::choose_move;
pub(crate) use choice::{search, search_by};
pub(crate) use clock::Allowance;
pub(crate) use cores::Cores;
pub use job::Goal;
pub(crate) use job::{Job, Limits, Objective, Settings};
pub(crate) use learned::Evaluator;
pub(crate) use level::{DEFAULT_SKILL_TABLE, Level, Skill, SkillTable};
pub(crate) use move_list::MoveSink;
pub(crate) use node::{Node, Stage, Threat};
pub(crate) use perft::perft;
pub(crate) use playable::{OPENING_TURNS, Playable};
pub(crate) use pool::{Demand, Loan, MemoryPool};
pub(crate) use priority::Priority;
pub(crate) use probe::TablebaseAccess;
pub(crate) use ranking::rank_moves;
pub use report::{Algorithm, StoppedBy};
pub(crate) use report::{Report, RootScore};
pub(crate) use review::{Comparison, compare};
pub(crate) use score::Score;
pub(crate) use stack::with_search_stack;
pub(crate) use transposition::TranspositionTable;
pub(crate) use tuning::{Override, Parameter, Tuning};

/// The source of every random choice. Its stream is stable, so a seed means the same everywhere.
pub(crate) type Rng = rand_xoshiro::Xoshiro256PlusPlus;

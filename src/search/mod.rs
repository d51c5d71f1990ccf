//! Searches that know no game. A game takes part by implementing [`Node`] and [`Playable`].

pub(crate) mod alphabeta;
pub(crate) mod beam;
mod budget;
mod choice;
mod cores;
pub(crate) mod cpu;
mod crew;
mod exact;
mod job;
pub(crate) mod learned;
mod level;
pub(crate) mod mcts;
mod memory;
mod metering;
mod node;
mod ordering;
mod pacing;
mod perft;
mod playable;
mod pool;
mod priority;
mod report;
mod review;
mod score;
mod table;
mod tuning;

pub(crate) use budget::Budget;
#[cfg(test)]
pub(crate) use choice::choose_move;
pub(crate) use choice::{rank_moves, search};
pub(crate) use cores::Cores;
pub(crate) use exact::Library;
pub(crate) use job::{Goal, Job, Limits, Settings};
pub(crate) use learned::Evaluator;
pub(crate) use level::{Ladder, Level};
pub(crate) use node::{MoveList, Node, Stage, Threat, Verdict};
pub(crate) use perft::perft;
pub(crate) use playable::{Playable, random_line};
pub(crate) use pool::{Demand, Loan, TablePool};
pub(crate) use priority::Priority;
pub use report::{Algorithm, StoppedBy};
pub(crate) use report::{Judgement, Report};
pub(crate) use review::{Comparison, compare};
pub(crate) use score::Score;
pub(crate) use table::Table;
pub(crate) use tuning::{Tuning, Tweak};

/// The source of every random choice. Its stream is stable, so a seed means the same everywhere.
pub(crate) type Chance = rand_xoshiro::Xoshiro256PlusPlus;

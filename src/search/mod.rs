//! Searches that know no game. A game takes part by implementing [`Node`] and [`Playable`].

pub(crate) mod alphabeta;
pub(crate) mod beam;
mod cores;
pub(crate) mod cpu;
mod job;
pub(crate) mod maxn;
mod node;
mod perft;
mod playable;
mod pool;
mod report;
mod score;
mod table;
mod tuning;

pub(crate) use cores::Cores;
pub(crate) use job::{Budget, Job, Limits, Settings};
pub(crate) use node::{MoveList, Node, Stage, Threat, Verdict};
pub(crate) use perft::perft;
pub(crate) use playable::{Playable, choose_move};
pub(crate) use pool::TablePool;
pub use report::{Algorithm, StoppedBy};
pub(crate) use report::{Judgement, Report};
pub(crate) use score::Score;
pub(crate) use table::Table;
pub(crate) use tuning::{Tuning, Tweak};

/// The source of every random choice. Its stream is stable, so a seed means the same everywhere.
pub(crate) type Chance = rand_xoshiro::Xoshiro256PlusPlus;

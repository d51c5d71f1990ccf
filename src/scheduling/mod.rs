//! Shares the machine among concurrent searches: its cores, its memory, and who goes first.

mod control;
mod cores;
mod pacing;
mod pool;
mod priority;
mod stack;

pub(crate) use control::Control;
pub(crate) use cores::{Cores, Lease};
pub(crate) use pool::{Demand, Loan, MemoryPool, Table};
pub(crate) use priority::Priority;
pub(crate) use stack::{search_thread, with_search_stack};

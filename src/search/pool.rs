//! Keeps a few hash tables between searches, which saves faulting their pages in again.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Table;

/// Bounds what an idle process holds on to.
const MOST_IDLE_BYTES: usize = 12 << 20;

#[derive(Default)]
pub(crate) struct TablePool {
    idle: Mutex<VecDeque<Table>>,
}

impl TablePool {
    /// An empty table, as [`Table::new`] would give.
    pub fn take(&self, bytes: usize) -> Table {
        let mut idle = self.lock();
        let index = idle.iter().position(|table| table.bytes() == Table::rounded(bytes));
        index.and_then(|index| idle.remove(index)).unwrap_or_else(|| Table::new(bytes))
    }

    /// Clears a table for the next search, or frees it. This is slow enough to do after replying.
    pub fn give_back(&self, mut table: Table) {
        if table.bytes() > MOST_IDLE_BYTES {
            return;
        }
        table.clear();
        let mut idle = self.lock();
        idle.push_back(table);
        while idle.iter().map(Table::bytes).sum::<usize>() > MOST_IDLE_BYTES {
            idle.pop_front();
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Table>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Lends out transposition tables, within a bound on the memory of all searches together.
//!
//! An idle table is empty, or still holds what one game's last search learned, for that game's next move.

use std::any::Any;
use std::collections::VecDeque;
use std::io;
use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::Priority;

/// A few tables are kept between searches, which saves faulting their pages in again.
const MOST_IDLE_BYTES: usize = 12 << 20;
/// No table is shrunk below this.
const SMALLEST_SHARE: usize = 32 << 10;
/// A loan over this size leaves more of the pool to others.
const LARGE_LOAN: usize = 4 << 20;

/// What the pool lends. Its size is a power of two.
pub(crate) trait Table: Sized {
    /// The size that a table gets when `bytes` are asked for.
    fn rounded(bytes: usize) -> usize;

    /// An empty table of at most `bytes`.
    fn try_new(bytes: usize) -> io::Result<Self>;

    fn bytes(&self) -> usize;

    fn clear(&mut self);

    /// Keeps the entries for another search, but lets new ones replace them.
    fn next_generation(&mut self);
}

/// The memory that a search would like.
pub(crate) struct Demand<'a> {
    pub table_bytes: usize,
    /// Whether a smaller table will do. It will not if the search is to be repeatable.
    pub is_flexible: bool,
    pub priority: Priority,
    /// What the search takes beside a table of some size.
    pub working_bytes: &'a dyn Fn(usize) -> usize,
    /// Whether the search follows on from a game for which a table was [kept](Loan::keep_for).
    pub continues: &'a dyn Fn(&dyn Any) -> bool,
}

type Game = Box<dyn Any + Send + Sync>;

struct Idle<T> {
    table: T,
    /// Without one, the table is empty.
    game: Option<Game>,
}

pub(crate) struct MemoryPool<T> {
    /// What the searches may take, the idle tables aside.
    bytes: usize,
    idle_bytes: usize,
    ledger: Mutex<Ledger<T>>,
}

struct Ledger<T> {
    /// The oldest first.
    idle: VecDeque<Idle<T>>,
    loans: usize,
    lent_bytes: usize,
}

impl<T: Table> Ledger<T> {
    fn idle_bytes(&self) -> usize {
        self.idle.iter().map(|idle| idle.table.bytes()).sum()
    }
}

impl<T: Table> MemoryPool<T> {
    pub fn new(bytes: usize) -> Arc<Self> {
        let idle_bytes = MOST_IDLE_BYTES.min(bytes / 16);
        let ledger = Mutex::new(Ledger { idle: VecDeque::new(), loans: 0, lent_bytes: 0 });
        Arc::new(Self { bytes: bytes - idle_bytes, idle_bytes, ledger })
    }

    /// A table that is empty unless the search continues its game, or `None` if the memory is spent or the system has none.
    ///
    /// Each further search gets a smaller part of what is free, so under load tables are small and none is refused.
    pub fn lend(self: &Arc<Self>, demand: &Demand<'_>) -> Option<Loan<T>> {
        let mut ledger = self.lock();
        let free = self.bytes - ledger.lent_bytes;
        let share = if demand.is_flexible { free / (2 * ledger.loans + 2) } else { self.bytes / 2 };
        let cost = |size: usize| size + (demand.working_bytes)(size);
        let fits = |bytes: usize| bytes + self.reserve(bytes, demand.priority) <= free;
        let mut size = T::rounded(demand.table_bytes);
        while size > SMALLEST_SHARE && (cost(size) > share || (demand.is_flexible && !fits(cost(size)))) {
            size /= 2;
        }
        let bytes = Some(cost(size)).filter(|&bytes| fits(bytes))?;
        ledger.loans += 1;
        ledger.lent_bytes += bytes;
        let find = |is_wanted: &dyn Fn(Option<&Game>) -> bool| {
            ledger.idle.iter().position(|idle| idle.table.bytes() == size && is_wanted(idle.game.as_ref()))
        };
        let own = find(&|game| game.is_some_and(|game| (demand.continues)(game.as_ref())));
        // Another game's table is taken only if this one's return would push one out anyway.
        let is_crowded = ledger.idle_bytes() + size > self.idle_bytes;
        let index = own.or_else(|| find(&|game| game.is_none())).or_else(|| find(&|_| is_crowded));
        let kept = index.and_then(|index| ledger.idle.remove(index));
        drop(ledger);
        let kept = kept.map(|Idle { mut table, game }| {
            if own.is_some() {
                table.next_generation();
            } else if game.is_some() {
                table.clear();
            }
            table
        });
        let table = kept.or_else(|| T::try_new(size).ok());
        // A loan without a table is dropped here, which takes it off the ledger.
        let loan = Loan { table, game: OnceLock::new(), bytes, pool: self.clone() };
        loan.table.is_some().then_some(loan)
    }

    /// What a loan must leave free, for searches that are shorter or smaller.
    fn reserve(&self, bytes: usize, priority: Priority) -> usize {
        let sixteenths = match priority {
            Priority::High => 0,
            Priority::Normal => 1,
            Priority::Low => 2,
        };
        self.bytes / 16 * (sixteenths + if bytes > LARGE_LOAN { 2 } else { 0 })
    }

    pub fn lent_bytes(&self) -> usize {
        self.lock().lent_bytes
    }

    fn lock(&self) -> MutexGuard<'_, Ledger<T>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A table, until dropped. Dropping it is slow enough to do after replying.
pub(crate) struct Loan<T: Table> {
    table: Option<T>,
    game: OnceLock<Game>,
    bytes: usize,
    pool: Arc<MemoryPool<T>>,
}

impl<T: Table> Loan<T> {
    /// Keeps the table's entries for a search that [continues](Demand::continues) this game.
    pub fn keep_for(&self, game: Game) {
        self.game.get_or_init(|| game);
    }
}

impl<T: Table> Deref for Loan<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.table.as_ref().expect("the table is taken only on drop")
    }
}

impl<T: Table> Drop for Loan<T> {
    fn drop(&mut self) {
        let mut table = self.table.take().filter(|table| table.bytes() <= self.pool.idle_bytes);
        let game = self.game.take();
        table.iter_mut().filter(|_| game.is_none()).for_each(T::clear);
        let mut surplus = Vec::new();
        let mut ledger = self.pool.lock();
        ledger.loans -= 1;
        ledger.lent_bytes -= self.bytes;
        ledger.idle.extend(table.map(|table| Idle { table, game }));
        while ledger.idle_bytes() > self.pool.idle_bytes {
            // Unmapped only once the lock is released.
            surplus.push(ledger.idle.pop_front());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const MIB: usize = 1 << 20;

    type Pool = MemoryPool<Fake>;

    struct Fake {
        bytes: usize,
        is_used: Cell<bool>,
    }

    impl Table for Fake {
        fn rounded(bytes: usize) -> usize {
            1 << bytes.ilog2()
        }

        fn try_new(bytes: usize) -> io::Result<Self> {
            (bytes <= 1 << 30).then(|| Self { bytes, is_used: false.into() }).ok_or(io::ErrorKind::OutOfMemory.into())
        }

        fn bytes(&self) -> usize {
            self.bytes
        }

        fn clear(&mut self) {
            self.is_used.set(false);
        }

        fn next_generation(&mut self) {}
    }

    fn largest(is_flexible: bool) -> Demand<'static> {
        Demand {
            table_bytes: 64 * MIB,
            is_flexible,
            priority: Priority::Low,
            working_bytes: &|table| table / 2,
            continues: &|_| false,
        }
    }

    #[test]
    fn a_crowd_shares_the_memory_and_returns_it() {
        let pool = Pool::new(256 * MIB);
        let loans: Vec<_> = (0..96).map(|_| pool.lend(&largest(true)).unwrap()).collect();
        assert_eq!(loans[0].bytes(), 64 * MIB);
        assert!(loans.iter().map(|loan| Table::bytes(&**loan) * 3 / 2).sum::<usize>() <= 256 * MIB);
        drop(loans);
        assert_eq!(pool.lent_bytes(), 0);
    }

    #[test]
    fn a_table_keeps_its_entries_only_for_the_game_that_goes_on() {
        let pool = Pool::new(256 * MIB);
        // Whether a game's search finds the table that its last one left.
        let is_warm = |name: &'static str, table_bytes| {
            let continues = |game: &dyn Any| game.downcast_ref() == Some(&name);
            let loan = pool.lend(&Demand { table_bytes, continues: &continues, ..largest(true) }).unwrap();
            let found = loan.is_used.replace(true);
            loan.keep_for(Box::new(name));
            found
        };
        assert_eq!(["a", "b", "a", "b"].map(|name| is_warm(name, MIB)), [false, false, true, true]);
        // Only one table of this size is kept.
        assert_eq!(["a", "a", "b", "a"].map(|name| is_warm(name, 8 * MIB)), [false, true, false, false]);
    }

    #[test]
    fn a_table_that_the_system_refuses_is_not_lent() {
        let pool = Pool::new(usize::MAX);
        assert!(pool.lend(&Demand { table_bytes: usize::MAX / 4, ..largest(true) }).is_none());
        assert_eq!((pool.lent_bytes(), pool.lock().loans), (0, 0));
    }

    #[test]
    fn a_repeatable_search_gets_the_same_table_or_none() {
        let pool = Pool::new(64 * MIB);
        let loans: Vec<_> = std::iter::from_fn(|| pool.lend(&largest(false))).collect();
        assert_eq!(loans.iter().map(|loan| Table::bytes(&**loan)).collect::<Vec<_>>(), [16 * MIB]);
    }

    #[test]
    fn searches_that_take_all_they_can_leave_room_for_shorter_and_smaller_ones() {
        let (pool, mut loans) = (Pool::new(256 * MIB), Vec::new());
        for (priority, table_bytes) in
            [(Priority::Low, 8 * MIB), (Priority::Low, MIB), (Priority::Normal, MIB), (Priority::High, MIB / 4)]
        {
            let before = loans.len();
            loans.extend(std::iter::from_fn(|| pool.lend(&Demand { table_bytes, priority, ..largest(false) })));
            assert!(loans.len() >= before + 8, "{priority:?} gets {}", loans.len() - before);
        }
    }
}

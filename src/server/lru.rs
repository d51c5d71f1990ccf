//! A bound on something that slow clients can hold, such as memory. The least recently active holders make way, so
//! those that stall cannot shut a newcomer out.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

pub(super) struct Lru {
    limit: usize,
    /// A holder of no more than this is neither counted nor evicted.
    allowance: usize,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    used: usize,
    clock: u64,
    /// By the time of their last growth.
    holders: BTreeMap<u64, (usize, Arc<Notify>)>,
}

impl Lru {
    pub fn new(limit: usize, allowance: usize) -> Arc<Self> {
        Arc::new(Self { limit, allowance, ledger: Mutex::default() })
    }

    /// An empty hold. Its owner must drop it once `evicted` is notified.
    pub fn hold(self: &Arc<Self>, evicted: Arc<Notify>) -> Hold {
        Hold { lru: self.clone(), amount: 0, key: None, evicted }
    }

    fn lock(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Hold {
    lru: Arc<Lru>,
    amount: usize,
    key: Option<u64>,
    evicted: Arc<Notify>,
}

impl Hold {
    pub fn amount(&self) -> usize {
        self.amount
    }

    pub fn resize(&mut self, amount: usize) {
        self.amount = amount;
        if self.key.is_none() && amount <= self.lru.allowance {
            return;
        }
        let mut ledger = self.lru.lock();
        ledger.used -= self.key.take().and_then(|key| ledger.holders.remove(&key)).map_or(0, |holder| holder.0);
        if amount <= self.lru.allowance {
            return;
        }
        while ledger.used + amount > self.lru.limit
            && let Some((_, (freed, evicted))) = ledger.holders.pop_first()
        {
            ledger.used -= freed;
            evicted.notify_one();
        }
        ledger.used += amount;
        ledger.clock += 1;
        let key = *self.key.insert(ledger.clock);
        ledger.holders.insert(key, (amount, self.evicted.clone()));
    }

    pub async fn evicted(&self) {
        self.evicted.notified().await;
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_least_recently_active_make_way_and_small_holders_never_do() {
        let lru = Lru::new(100, 10);
        let mut holds = [0; 4].map(|_| lru.hold(Arc::default()));
        for (index, amount) in [(0, 10), (1, 30), (2, 40), (1, 50), (3, 40)] {
            holds[index].resize(amount);
        }
        assert_eq!(holds.each_ref().map(|hold| hold.evicted().now_or_never().is_some()), [false, false, true, false]);
        assert_eq!(lru.lock().used, 90);
        drop(holds);
        assert_eq!(lru.lock().used, 0);
    }
}

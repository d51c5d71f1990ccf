//! The moves that some thread is searching now, so that another can take the next one instead (simplified ABDADA).
//!
//! It is only advice. A collision or a race makes two threads search one move, or one search it later.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1 << 12;

pub(super) struct Abdada(Box<[AtomicU64]>);

/// Lasts until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Abdada {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    /// `None` if the key is claimed already.
    #[inline(always)]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = &self.0[key as usize % SLOTS];
        (slot.load(Relaxed) != key).then(|| {
            slot.store(key, Relaxed);
            Claim(slot)
        })
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_claimed_once_until_it_is_let_go() {
        let abdada = Abdada::new();
        let first = abdada.claim(7);
        assert!(first.is_some() && abdada.claim(7).is_none() && abdada.claim(8).is_some());
        drop(first);
        assert!(abdada.claim(7).is_some());
    }
}

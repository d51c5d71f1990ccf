//! The moves that some thread is searching now, so that another can take the next one instead (simplified ABDADA).
//!
//! It is only advice. A collision or a race makes two threads search one move, or one search it later.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1 << 12;

pub(super) struct Abdada(Box<[AtomicU64]>);

pub(super) enum Claim<'a> {
    /// It lasts until it is dropped.
    Held(&'a AtomicU64),
    /// Another thread is searching the move.
    Refused,
    Unneeded,
}

impl Abdada {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline(always)]
    pub fn claim(&self, key: u64) -> Claim<'_> {
        let slot = &self.0[key as usize % SLOTS];
        if slot.load(Relaxed) == key {
            return Claim::Refused;
        }
        slot.store(key, Relaxed);
        Claim::Held(slot)
    }
}

impl Claim<'_> {
    #[inline(always)]
    pub fn is_refused(&self) -> bool {
        matches!(self, Self::Refused)
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Self::Held(slot) = self {
            slot.store(0, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_claimed_once_until_it_is_let_go() {
        let abdada = Abdada::new();
        let first = abdada.claim(7);
        assert!(!first.is_refused() && abdada.claim(7).is_refused() && !abdada.claim(8).is_refused());
        drop(first);
        assert!(!abdada.claim(7).is_refused());
    }
}

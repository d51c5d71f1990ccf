//! What a connection is doing, and so how long it is kept.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::Policy;
use super::lru::{Hold, Lru};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    ReadingHead,
    ReadingBody,
    Working,
    Replying,
    Idle,
}

pub(super) struct Connection {
    read_timeout: Duration,
    idle_timeout: Duration,
    longest_search: Duration,
    status: Mutex<Status>,
    /// Notified when it must make way for others.
    pub evicted: Arc<Notify>,
    /// Notified when a request has been read whole.
    pub request_read: Notify,
}

pub(super) struct Status {
    pub phase: Phase,
    pub since: Instant,
    /// Since when the client has taken none of what there is to send.
    pub blocked_since: Option<Instant>,
    /// The first byte of the next reply is already on its way.
    pub has_sent_ahead: bool,
    /// The bytes of replies that may still be in memory.
    pub unsent: Hold,
}

impl Connection {
    pub fn new(policy: &Policy, longest_search: Duration, unsent_replies: &Arc<Lru>) -> Arc<Self> {
        let evicted = Arc::<Notify>::default();
        let status = Mutex::new(Status {
            phase: Phase::ReadingHead,
            since: Instant::now(),
            blocked_since: None,
            has_sent_ahead: false,
            unsent: unsent_replies.hold(evicted.clone()),
        });
        let Policy { read_timeout, idle_timeout, .. } = *policy;
        Arc::new(Self { read_timeout, idle_timeout, longest_search, status, evicted, request_read: Notify::new() })
    }

    pub fn enter(&self, phase: Phase) {
        let mut status = self.status();
        (status.phase, status.since) = (phase, Instant::now());
    }

    /// Moves on to `next`, if it is in `phase`.
    pub fn advance(&self, phase: Phase, next: Phase) {
        if self.status().phase == phase {
            self.enter(next);
        }
    }

    /// Counts bytes of a reply, until the client has taken it all.
    pub fn book_unsent(&self, bytes: usize) {
        let unsent = &mut self.status().unsent;
        unsent.resize(unsent.amount() + bytes);
    }

    /// Since when it has been waiting for its client, unless the client is waiting for the service.
    pub fn stalled_since(&self) -> Option<Instant> {
        let status = self.status();
        match status.phase {
            Phase::ReadingHead | Phase::ReadingBody | Phase::Idle => Some(status.since),
            Phase::Working | Phase::Replying => status.blocked_since,
        }
    }

    pub async fn times_out(&self) {
        // A deadline that comes forward is never nearer than this when it does.
        let shortest = self.read_timeout.min(self.idle_timeout);
        while let Some(left) = self.deadline().checked_duration_since(Instant::now()) {
            tokio::time::sleep(left.min(shortest)).await;
        }
    }

    fn deadline(&self) -> Instant {
        let status = self.status();
        let timeout = match status.phase {
            Phase::ReadingHead => self.read_timeout,
            Phase::Idle => self.idle_timeout,
            // Bodies and searches have limits of their own, so only a client that does not read gets this far.
            Phase::ReadingBody | Phase::Working | Phase::Replying => {
                self.read_timeout + self.longest_search + self.idle_timeout
            }
        };
        status.since + timeout
    }

    pub fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

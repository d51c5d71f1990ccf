//! Runs searches off the HTTP runtime, a bounded number at once.
//!
//! There is no queue, because a waiting request's deadline runs too. Each admitted search gets a thread at
//! low priority, and the operating system shares the cores.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use tokio::sync::{Semaphore, oneshot};

use super::problem;
use crate::{Error, ErrorCode};

const MOST_SEARCHES: usize = 96;

pub(super) struct Scheduler {
    /// Closed at shutdown.
    slots: Arc<Semaphore>,
}

/// What a piece of work is given on its thread.
pub(super) struct Assignment<T> {
    slots: Arc<Semaphore>,
    abandoned: Arc<AtomicBool>,
    result: oneshot::Sender<T>,
}

impl<T> Assignment<T> {
    /// Splits into a test of whether to stop now, and a way to hand over the result.
    pub fn split(self) -> (impl Fn() -> bool + Sync, impl FnOnce(T)) {
        let Self { slots, abandoned, result } = self;
        (move || abandoned.load(Relaxed) || slots.is_closed(), move |value| drop(result.send(value)))
    }
}

impl Default for Scheduler {
    fn default() -> Self {
        Self::with_slots(MOST_SEARCHES)
    }
}

impl Scheduler {
    fn with_slots(slots: usize) -> Self {
        Self { slots: Arc::new(Semaphore::new(slots)) }
    }

    /// Runs `work` on a thread of its own. Dropping the future, as a client that leaves does, tells it to stop.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(Assignment<T>) + Send + 'static) -> Result<T, Error> {
        let slot = self.slots.clone().try_acquire_owned().map_err(|_| self.refusal())?;
        let abandoned = SetOnDrop(Arc::default());
        let (result, receiver) = oneshot::channel();
        let assignment = Assignment { slots: self.slots.clone(), abandoned: abandoned.0.clone(), result };
        let span = tracing::Span::current();
        let thread = move || {
            // The thread owns the slot, so a search that outlives its client still counts.
            let (_slot, _span) = (slot, span.entered());
            lower_priority();
            work(assignment);
        };
        std::thread::Builder::new().name("search".into()).spawn(thread).map_err(|_| self.refusal())?;
        // A panic drops the sender.
        receiver.await.map_err(|_| problem::internal())
    }

    /// Admits no more searches, and has the running ones return their best move so far.
    pub fn shut_down(&self) {
        self.slots.close();
    }

    pub fn check_ready(&self) -> Result<(), Error> {
        if self.slots.is_closed() { Err(self.refusal()) } else { Ok(()) }
    }

    fn refusal(&self) -> Error {
        let cause = if self.slots.is_closed() { "is shutting down" } else { "is running all the searches that it can" };
        Error::new(ErrorCode::Overloaded, format!("the service {cause}; try again shortly"))
    }
}

struct SetOnDrop(Arc<AtomicBool>);

impl Drop for SetOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Lets the HTTP runtime go before this thread and its helpers. Only Linux sets this thread by thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn until_stopped(assignment: Assignment<&'static str>) {
        let (stopped, deliver) = assignment.split();
        while !stopped() {
            std::thread::sleep(Duration::from_millis(1));
        }
        deliver("stopped");
    }

    async fn wait_for_free_slot(scheduler: &Scheduler) {
        drop(tokio::time::timeout(Duration::from_secs(60), scheduler.slots.acquire()).await.unwrap());
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_only() {
        let scheduler = Scheduler::with_slots(1);
        let failed = scheduler.run::<()>(|_| panic!("a fault in a search")).await;
        assert_eq!(failed.unwrap_err().code, ErrorCode::Internal);
        wait_for_free_slot(&scheduler).await;
        assert_eq!(scheduler.run(|assignment| assignment.split().1(7)).await, Ok(7));
    }

    #[tokio::test]
    async fn a_full_scheduler_refuses_until_a_client_leaves() {
        let scheduler = Scheduler::with_slots(1);
        let mut first = Box::pin(scheduler.run(until_stopped));
        assert!(tokio::time::timeout(Duration::from_millis(5), &mut first).await.is_err());
        assert_eq!(scheduler.run(until_stopped).await.unwrap_err().code, ErrorCode::Overloaded);
        drop(first);
        wait_for_free_slot(&scheduler).await;
    }

    #[tokio::test]
    async fn shutdown_collects_the_running_and_refuses_the_new() {
        let scheduler = Scheduler::with_slots(2);
        let (running, ()) = tokio::join!(biased; scheduler.run(until_stopped), async { scheduler.shut_down() });
        assert_eq!(running, Ok("stopped"));
        assert_eq!(scheduler.check_ready().unwrap_err().code, ErrorCode::Overloaded);
    }
}

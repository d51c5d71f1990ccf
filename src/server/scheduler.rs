//! Runs searches off the HTTP runtime, a bounded number at once.
//!
//! There is no queue, because a waiting request's deadline runs too. Each admitted search gets a thread at
//! low priority.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::trace::Arrival;
use super::{Service, problem};
use crate::engine::{Task, Watcher};
use crate::{Error, ErrorCode};

pub(super) struct Scheduler {
    /// Closed at shutdown.
    slots: Arc<Semaphore>,
    size: usize,
}

/// What a task sends from its thread. The end comes last, and once.
pub(super) enum News<T: Task> {
    Progress(T::Progress),
    End(Result<T::Reply, Error>),
}

/// A task under way. Dropping this, as a client that leaves does, tells it to stop.
pub(super) struct Running<T: Task>(mpsc::UnboundedReceiver<News<T>>);

impl<T: Task> Running<T> {
    pub async fn next(&mut self) -> News<T> {
        self.0.recv().await.unwrap_or_else(|| News::End(Err(problem::internal())))
    }

    pub async fn finish(mut self) -> Result<T::Reply, Error> {
        loop {
            if let News::End(result) = self.next().await {
                return result;
            }
        }
    }
}

impl Scheduler {
    pub fn new(size: usize) -> Self {
        let size = size.min(Semaphore::MAX_PERMITS);
        Self { slots: Arc::new(Semaphore::new(size)), size }
    }

    pub fn in_flight(&self) -> usize {
        self.size - self.slots.available_permits()
    }

    /// Admits no more searches, and has the running ones return their best move so far.
    pub fn shut_down(&self) {
        self.slots.close();
    }

    pub fn check_ready(&self) -> Result<(), Error> {
        if self.slots.is_closed() { Err(self.refusal()) } else { Ok(()) }
    }

    fn admit(&self) -> Result<OwnedSemaphorePermit, Error> {
        self.slots.clone().try_acquire_owned().map_err(|_| self.refusal())
    }

    fn refusal(&self) -> Error {
        let cause = if self.slots.is_closed() { "is shutting down" } else { "is running all the searches that it can" };
        Error::new(ErrorCode::Overloaded, format!("the service {cause}; try again shortly"))
    }
}

impl Service {
    /// Runs a task on a thread of its own, or refuses it at once.
    pub(super) fn start<T: Task>(
        self: &Arc<Self>,
        task: T,
        arrival: &Arrival,
        reports_progress: bool,
    ) -> Result<Running<T>, Error> {
        let slot = self.scheduler.admit()?;
        let table = task.borrow_table(&self.engine)?;
        // A task's progress is bounded by its depths or its moves, so the channel need not be.
        let (sender, receiver) = mpsc::unbounded_channel();
        let (service, id, terms) = (self.clone(), arrival.id.clone(), *task.terms());
        let thread = move || {
            lower_priority();
            let progress = |progress| drop(sender.send(News::Progress(progress)));
            let watcher = Watcher {
                interrupted: &|| sender.is_closed() || service.scheduler.slots.is_closed(),
                progress: reports_progress.then_some(&progress),
                count_nodes: &|nodes| service.metrics.count_nodes(terms.game, nodes),
            };
            let result = catch_unwind(AssertUnwindSafe(|| task.run(&service.engine, &table, watcher)));
            let result = result.unwrap_or_else(|panic| {
                tracing::error!(request_id = &*id, cause = problem::cause_of(&*panic), "a search failed");
                Err(problem::internal())
            });
            service.metrics.note_overrun(terms.game, terms.arrival.elapsed().saturating_sub(terms.time));
            // The thread owns the slot, so a search that outlives its client still counts. It is freed before
            // the reply, so that a client's next request finds it; the table is tidied after.
            drop(slot);
            let _ = sender.send(News::End(result));
        };
        std::thread::Builder::new().name("search".into()).spawn(thread).map_err(|_| self.scheduler.refusal())?;
        Ok(Running(receiver))
    }
}

/// Lets the HTTP runtime go before this thread and its helpers. Only Linux sets this thread by thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::engine::{Search, Terms};
    use crate::search::Table;
    use crate::server::Policy;
    use crate::{BestMoveRequest, Engine, PositionRequest};

    struct Faulty(Search);

    impl Task for Faulty {
        type Progress = ();
        type Reply = ();

        fn terms(&self) -> &Terms {
            self.0.terms()
        }

        fn working_bytes(&self, _: usize) -> usize {
            0
        }

        fn run(self, _: &Engine, _: &Table, _: Watcher<'_, ()>) -> Result<(), Error> {
            panic!("a fault in a search")
        }
    }

    #[tokio::test]
    async fn a_panic_fails_its_own_request_only() {
        let service = Service::new(Engine::default(), Policy { max_searches: 1.try_into().ok(), ..Policy::default() });
        let arrival = Arrival { time: Instant::now(), id: "test".into() };
        let request = BestMoveRequest { depth: Some(1), ..BestMoveRequest::new(PositionRequest::new("quixo")) };
        let search = || Search::prepare(&service.engine, &request, arrival.time).unwrap();
        let failed = service.start(Faulty(search()), &arrival, false).unwrap().finish().await;
        assert_eq!(failed.unwrap_err().code, ErrorCode::Internal);
        assert_eq!(service.start(search(), &arrival, false).unwrap().finish().await.unwrap().player, 1);
    }
}

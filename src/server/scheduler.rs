//! Runs searches off the HTTP runtime, a bounded number at once.
//!
//! There is no queue, because a waiting request's deadline runs too. Each admitted search gets a thread at
//! low priority.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use serde::Serialize;
use tokio::sync::mpsc;

use super::replies::Written;
use super::trace::Arrival;
use super::workers::{Lane, spawn_in_background};
use super::{Service, problem};
use crate::engine::{Error, ResolvedLimits, Task, Watcher, WorkLimit};
use crate::scheduling::{Control, Priority};

pub(super) struct Scheduler {
    size: usize,
    in_flight: Arc<AtomicUsize>,
    is_closed: AtomicBool,
}

/// A search's place, until dropped.
struct Slot(Arc<AtomicUsize>);

impl Drop for Slot {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// What a task sends from its thread. The end comes last, and once.
pub(super) enum TaskEvent {
    /// The position is valid and the memory is there.
    Started,
    Progress(Written),
    End(Result<Written, Error>),
}

/// A task under way. Dropping this, as a client that leaves does, tells it to stop.
pub(super) struct Running(mpsc::UnboundedReceiver<TaskEvent>);

impl Running {
    async fn started(mut self) -> Result<Self, Error> {
        match self.next().await {
            TaskEvent::End(Err(error)) => Err(error),
            _ => Ok(self),
        }
    }

    pub async fn next(&mut self) -> TaskEvent {
        self.0.recv().await.unwrap_or_else(|| TaskEvent::End(Err(problem::internal())))
    }

    pub async fn finish(mut self) -> Result<Written, Error> {
        loop {
            if let TaskEvent::End(result) = self.next().await {
                return result;
            }
        }
    }
}

impl Scheduler {
    pub fn new(size: usize) -> Self {
        Self { size, in_flight: Arc::default(), is_closed: AtomicBool::new(false) }
    }

    pub fn in_flight(&self) -> usize {
        self.in_flight.load(Relaxed)
    }

    /// Admits no more searches, and has the running ones return their best move so far.
    pub fn shut_down(&self) {
        self.is_closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Relaxed)
    }

    pub fn check_ready(&self) -> Result<(), Error> {
        if self.is_closed() { Err(Error::stopped()) } else { Ok(()) }
    }

    /// Shorter searches have places in reserve, which longer ones cannot take.
    fn places(&self, priority: Priority) -> usize {
        self.size.saturating_add(match priority {
            Priority::High => self.size.div_ceil(2),
            Priority::Normal => self.size / 4,
            Priority::Low => 0,
        })
    }

    fn admit(&self, priority: Priority) -> Result<Slot, Error> {
        self.check_ready()?;
        let most = self.places(priority);
        self.in_flight
            .fetch_update(Relaxed, Relaxed, |count| (count < most).then_some(count + 1))
            .map_err(|_| full())?;
        Ok(Slot(self.in_flight.clone()))
    }

    /// A task that was admitted at one priority, and has proved to need a lower one, must have a place there too.
    fn confirm(&self, admitted: Priority, priority: Priority) -> Result<(), Error> {
        let most = self.places(priority);
        if most < self.places(admitted) && self.in_flight() > most { Err(full()) } else { Ok(()) }
    }
}

fn full() -> Error {
    Error::overloaded("the service is running all the searches that it can")
}

impl Service {
    /// Sets a task up and starts it on a thread of its own, where `write` also writes its reply.
    ///
    /// A full service refuses it before any rules are applied. A position that proves costly is set up again in the
    /// slow lane, where it holds no search's place while it waits.
    pub(super) async fn start<T: Task<Progress: Serialize>>(
        self: &Arc<Self>,
        request: T::Request,
        arrival: &Arrival,
        is_stream: bool,
        write: impl Fn(&T::Request, T::Reply) -> Written + Copy + Send + 'static,
    ) -> Result<Running, Error> {
        let (resolved, request) = (T::resolve_limits(&self.engine, &request, arrival.time)?, Arc::new(request));
        let prepare = |limit| {
            let request = request.clone();
            move || T::prepare(&request, resolved, limit)
        };
        let asked = request.clone();
        let write = move |reply| write(&asked, reply);
        match self.spawn(resolved, prepare(WorkLimit::SLIGHT), arrival, is_stream, write.clone())?.started().await {
            Err(error) if error.is_over_work_limit => {}
            result => return result,
        }
        let prepare = prepare(WorkLimit::FULL);
        let task = self.workers.run(Lane::Slow, move |_| prepare()).await?;
        self.spawn(*task.resolved(), || Ok(task), arrival, is_stream, write)?.started().await
    }

    fn spawn<T: Task<Progress: Serialize>>(
        self: &Arc<Self>,
        resolved: ResolvedLimits,
        prepare: impl FnOnce() -> Result<T, Error> + Send + 'static,
        arrival: &Arrival,
        is_stream: bool,
        write: impl FnOnce(T::Reply) -> Written + Send + 'static,
    ) -> Result<Running, Error> {
        let slot = self.scheduler.admit(resolved.priority)?;
        // A task's progress is bounded by its depths or its moves, so the channel need not be.
        let (sender, receiver) = mpsc::unbounded_channel();
        let (service, arrival) = (self.clone(), arrival.clone());
        spawn_in_background("search", move || {
            let book = |written: &Written| {
                arrival.connection.iter().filter(|_| is_stream).for_each(|it| it.book_unsent(written.text.len()));
            };
            let progress = |progress| {
                let text = Written::json(progress);
                book(&text);
                let _ = sender.send(TaskEvent::Progress(text));
            };
            let nodes = AtomicU64::new(0);
            let control =
                Control { stop_signal: &|| sender.is_closed() || service.scheduler.is_closed(), nodes: Some(&nodes) };
            let watcher = Watcher { control, progress: is_stream.then_some(&progress) };
            let mut loan = None;
            let result = catch_unwind(AssertUnwindSafe(|| {
                let task = prepare()?;
                service.scheduler.confirm(resolved.priority, task.resolved().priority)?;
                let table = loan.insert(task.borrow_table(&service.engine)?);
                let _ = sender.send(TaskEvent::Started);
                let reply = task.run(&service.engine, table, watcher).map(write).inspect(book);
                service.metrics.count_nodes(resolved.game, nodes.load(Relaxed));
                service.metrics.note_overrun(resolved.game, resolved.arrival.elapsed().saturating_sub(resolved.time));
                reply
            }));
            let result = result.unwrap_or_else(|panic| {
                tracing::error!(request_id = &*arrival.id, cause = problem::cause_of(&*panic), "a search failed");
                Err(problem::internal())
            });
            // The thread owns the slot, so a search that outlives its client still counts. It is freed before
            // the reply, so that a client's next request finds it; the table is tidied after.
            drop(slot);
            let _ = sender.send(TaskEvent::End(result));
        })?;
        Ok(Running(receiver))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::engine::{BestMove, BestMoveRequest, Engine, PositionRequest, Search};
    use crate::error_code::ErrorCode;
    use crate::server::Policy;

    #[tokio::test]
    async fn a_panic_fails_its_own_request_only() {
        let service = Service::new(Engine::default(), Policy { max_searches: 1.try_into().ok(), ..Policy::default() });
        let arrival = Arrival { time: Instant::now(), id: "test".into(), connection: None };
        let request = BestMoveRequest { depth: Some(3), ..BestMoveRequest::new(PositionRequest::new("quixo")) };
        let run = async |write: fn(&BestMoveRequest, BestMove) -> Written| {
            service.start::<Search>(request.clone(), &arrival, false, write).await.unwrap().finish().await
        };
        assert_eq!(run(|_, _| panic!("a fault on a search's thread")).await.err().unwrap().code, ErrorCode::Internal);
        assert_eq!(run(|_, reply| Written::json(reply.player)).await.unwrap().text, "1");
    }

    #[test]
    fn each_priority_has_places_that_the_one_below_cannot_take() {
        let (scheduler, mut slots) = (Scheduler::new(96), Vec::new());
        let admitted = [Priority::Low, Priority::Normal, Priority::High].map(|priority| {
            slots.extend(std::iter::from_fn(|| scheduler.admit(priority).ok()));
            scheduler.in_flight()
        });
        assert_eq!(admitted, [96, 120, 144]);
    }
}

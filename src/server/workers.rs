//! Runs parsing, rules and compression off the HTTP threads, in two lanes, so that quick jobs never queue behind slow
//! ones.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

use crate::engine::Error;

#[derive(Clone, Copy)]
pub(super) enum Lane {
    /// For jobs of about a millisecond at most.
    Quick,
    Slow,
}

/// Tells a job whether nobody waits for it any more.
pub(super) type IsAbandoned<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) struct Workers {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
}

impl Workers {
    pub fn new(cores: usize) -> Self {
        Self { quick: Arc::new(Semaphore::new(2 * cores)), slow: Arc::new(Semaphore::new(cores.div_ceil(2))) }
    }

    /// Waits for a place in the lane, and then for the job. A panic in it goes on in the caller.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce(IsAbandoned<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let places = match lane {
            Lane::Quick => &self.quick,
            Lane::Slow => &self.slow,
        };
        let (place, (sender, receiver)) = (places.clone().acquire_owned().await, oneshot::channel());
        let work = move || {
            let result = catch_unwind(AssertUnwindSafe(|| job(&|| sender.is_closed())));
            drop(place);
            let _ = sender.send(result);
        };
        match lane {
            Lane::Quick => drop(tokio::task::spawn_blocking(work)),
            Lane::Slow => spawn_in_background("rules", work)?,
        }
        let result = receiver.await.map_err(|_| Error::stopped())?;
        result.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

/// Starts a thread that lets the HTTP runtime go first, as its helpers do. Only Linux sets this thread by thread.
pub(super) fn spawn_in_background(name: &str, work: impl FnOnce() + Send + 'static) -> Result<(), Error> {
    let spawned = std::thread::Builder::new().name(name.into()).spawn(|| {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        work();
    });
    spawned.map(drop).map_err(|_| Error::overloaded("the system has no thread to spare"))
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_job_learns_that_its_caller_has_left() {
        let (workers, (go, left), (tell, told)) =
            (Workers::new(1), std::sync::mpsc::channel(), std::sync::mpsc::channel());
        let job = move |is_abandoned: IsAbandoned<'_>| {
            tell.send(is_abandoned()).unwrap();
            left.recv().unwrap();
            tell.send(is_abandoned()).unwrap();
            Ok(())
        };
        let mut waiting = workers.run(Lane::Slow, job).boxed();
        assert!((&mut waiting).now_or_never().is_none() && !told.recv().unwrap());
        drop(waiting);
        go.send(()).unwrap();
        assert!(told.recv().unwrap());
    }

    #[tokio::test]
    async fn a_full_slow_lane_holds_up_neither_the_runtime_nor_the_quick_lane() {
        let (workers, (release, held)) = (Workers::new(1), std::sync::mpsc::channel());
        let mut first = workers.run(Lane::Slow, move |_| Ok(held.recv().unwrap())).boxed();
        let mut second = workers.run(Lane::Slow, |_| Ok(2)).boxed();
        assert!((&mut first).now_or_never().is_none() && (&mut second).now_or_never().is_none());
        assert_eq!(workers.run(Lane::Quick, |_| Ok(3)).await, Ok(3));
        assert!((&mut second).now_or_never().is_none());
        release.send(1).unwrap();
        assert_eq!((first.await, second.await), (Ok(1), Ok(2)));
    }
}

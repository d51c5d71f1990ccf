//! The engine for Python. `python/bestmove` gives it a method for each route.

mod game;
mod replies;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use engine::{Call, Language};
use pyo3::prelude::*;

use game::Game;
use replies::{answer, parse};

/// A reply is many small strings, which the system's allocator makes slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How soon Ctrl-C is noticed.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

#[pyclass(frozen)]
struct Engine {
    engine: engine::Engine,
    language: Language,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(
        threads: Option<NonZeroUsize>,
        max_time_ms: Option<u64>,
        memory_mb: Option<usize>,
        tables: Option<PathBuf>,
        language: &str,
    ) -> io::Result<Self> {
        let mut engine = engine::Engine::default();
        engine = max_time_ms.map(Duration::from_millis).into_iter().fold(engine, engine::Engine::with_max_time);
        engine = threads.into_iter().fold(engine, engine::Engine::with_threads);
        engine = memory_mb.into_iter().fold(engine, engine::Engine::with_memory_mb);
        if let Some(directory) = tables {
            engine = engine.with_tables(&directory).map_err(|fault| {
                io::Error::new(fault.kind(), format!("cannot read the tables in {}: {fault}", directory.display()))
            })?;
        }
        Ok(Self { engine, language: Language::negotiate(language) })
    }

    fn new_game(&self, py: Python<'_>, body: &str) -> PyResult<Game> {
        Game::new(py, body, self.language)
    }

    /// Answers a route that runs no search.
    fn query<'py>(&self, py: Python<'py>, route: &str, body: &str) -> PyResult<Bound<'py, PyAny>> {
        answer(py, &py.detach(|| self.engine.call(self.call(route, body))))
    }

    /// Searches on a thread of its own, since only the caller's thread can hear a signal.
    fn search<'py>(
        &self,
        py: Python<'py>,
        route: &str,
        body: &str,
        on_progress: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (is_cancelled, wants_progress) = (&AtomicBool::new(false), on_progress.is_some());
        let (sender, events) = mpsc::channel();
        let search = move || {
            let progress = |json: &str| _ = sender.send(json.to_owned());
            let is_cancelled = || is_cancelled.load(Relaxed);
            let mut call = self.call(route, body);
            call.progress = wants_progress.then_some(&progress);
            call.is_cancelled = &is_cancelled;
            self.engine.call(call)
        };
        thread::scope(|scope| {
            let search = thread::Builder::new().spawn_scoped(scope, search)?;
            let watched = watch(py, events, on_progress);
            is_cancelled.store(true, Relaxed);
            let reply = py.detach(|| search.join()).expect("a call turns a panic into a problem");
            watched.and_then(|()| answer(py, &reply))
        })
    }
}

impl Engine {
    fn call<'a>(&self, route: &'a str, body: &'a str) -> Call<'a> {
        let mut call = Call::new(route, body.as_bytes());
        call.language = self.language;
        call
    }
}

/// Passes progress on until the search ends, or a signal's handler or the callback raises.
fn watch(py: Python<'_>, mut events: Receiver<String>, on_progress: Option<Bound<'_, PyAny>>) -> PyResult<()> {
    loop {
        let waiting = &mut events;
        match (py.detach(move || waiting.recv_timeout(SIGNAL_INTERVAL)), &on_progress) {
            (Ok(progress), Some(callback)) => drop(callback.call1((parse(py, &progress)?,))?),
            (Err(RecvTimeoutError::Disconnected), _) => return Ok(()),
            _ => {}
        }
        py.check_signals()?;
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<Game>()?;
    module.add_class::<Engine>()
}

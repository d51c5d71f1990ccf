//! Room for a search's recursion in a debug build.
//!
//! Without optimisation, inlined functions share no stack slots. A ply then takes 250 KB in place of 6, and one
//! evaluation nearly all of a thread's usual 2 MB.

use std::panic::resume_unwind;
use std::thread;

const IS_STACK_TOO_SMALL: bool = cfg!(all(debug_assertions, not(target_family = "wasm")));
const DEBUG_STACK_BYTES: usize = 64 << 20;

/// A thread that can hold a search.
pub(crate) fn search_thread(name: &str) -> thread::Builder {
    let builder = thread::Builder::new().name(name.into());
    if IS_STACK_TOO_SMALL { builder.stack_size(DEBUG_STACK_BYTES) } else { builder }
}

/// Runs a search, on the calling thread unless this is a debug build.
pub(crate) fn with_search_stack<R: Send>(search: impl FnOnce() -> R + Send) -> R {
    if !IS_STACK_TOO_SMALL {
        return search();
    }
    thread::scope(|scope| {
        let thread = search_thread("search").spawn_scoped(scope, search).expect("the system has a thread to spare");
        thread.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

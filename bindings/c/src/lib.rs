//! The engine for C. `include/bestmove.h` is generated from this file, comments and all.

use std::ffi::{CStr, CString, c_char};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use engine::{Call, Engine, Language};

/// An engine. It keeps nothing about any game, and any number of threads may use it at once.
pub struct BestmoveEngine {
    engine: Engine,
    /// A call is cancelled once this differs from what it was at the call's start.
    cancellations: AtomicU64,
}

/// Makes an engine whose searches share `threads` cores, or all of them for 0. Returns NULL if it cannot.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_new(threads: u32) -> Option<Box<BestmoveEngine>> {
    let engine = || NonZeroUsize::new(threads as usize).into_iter().fold(Engine::default(), Engine::with_threads);
    Some(Box::new(BestmoveEngine { engine: catch_unwind(engine).ok()?, cancellations: AtomicU64::new(0) }))
}

/// Answers a request as the HTTP service does, and blocks until then.
///
/// `route` is `state`, `validate-move`, `best-move`, `forced-win`, `review`, `puzzle`, `picture` or `games`. `body` is
/// JSON in UTF-8. `language` is as in Accept-Language. NULL stands for an empty string.
///
/// Returns the HTTP status, and sets `*reply` to the reply's JSON, or the problem's, which `bestmove_free_reply` frees.
/// Returns 0, with no reply, if `engine` or `reply` is NULL.
///
/// # Safety
/// Each string must be NULL or end with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_call(
    engine: Option<&BestmoveEngine>,
    route: *const c_char,
    body: *const c_char,
    language: *const c_char,
    reply: *mut *mut c_char,
) -> u16 {
    if reply.is_null() {
        return 0;
    }
    // SAFETY: the caller vouches for the strings.
    let text = |string: *const c_char| if string.is_null() { c"" } else { unsafe { CStr::from_ptr(string) } };
    let answer = |engine: &BestmoveEngine| engine.answer(text(route), text(body), text(language));
    let answered = catch_unwind(AssertUnwindSafe(|| engine.map(answer))).ok().flatten();
    let (status, json) = answered.map_or((0, std::ptr::null_mut()), |(status, json)| (status, json.into_raw()));
    // SAFETY: it is not NULL, and the caller gives it to be written.
    unsafe { reply.write(json) };
    status
}

/// Ends the searches that are under way, from another thread. Each answers with what it has. Later calls run as usual.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_cancel(engine: Option<&BestmoveEngine>) {
    if let Some(engine) = engine {
        engine.cancellations.fetch_add(1, Relaxed);
    }
}

/// Frees a reply. NULL is allowed.
///
/// # Safety
/// It must come from `bestmove_call`, unchanged, and not be used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_free_reply(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: `bestmove_call` made it by `into_raw`.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// Frees an engine, once its calls have returned. NULL is allowed.
#[unsafe(no_mangle)]
pub extern "C" fn bestmove_free(engine: Option<Box<BestmoveEngine>>) {
    drop(engine);
}

impl BestmoveEngine {
    fn answer(&self, route: &CStr, body: &CStr, language: &CStr) -> (u16, CString) {
        let (route, before) = (route.to_string_lossy(), self.cancellations.load(Relaxed));
        let is_cancelled = || self.cancellations.load(Relaxed) != before;
        let mut call = Call::new(&route, body.to_bytes());
        call.language = Language::negotiate(&language.to_string_lossy());
        call.is_cancelled = &is_cancelled;
        let reply = self.engine.call(call);
        (reply.status, CString::new(reply.body).expect("JSON escapes a zero byte"))
    }
}

//! The log's way out. A reader that leaves or stalls, or a full disk, loses lines and nothing else.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tracing_appender::non_blocking::{ErrorCounter, NonBlocking, NonBlockingBuilder, WorkerGuard};

/// The lines that may wait for a slow reader.
const BACKLOG: usize = 4_096;

static PAST_BACKLOG: OnceLock<ErrorCounter> = OnceLock::new();
static UNWRITTEN: AtomicU64 = AtomicU64::new(0);

/// Standard error, written by a thread of its own. Dropping the guard writes what is waiting.
pub(crate) fn writer() -> (NonBlocking, WorkerGuard) {
    let (writer, guard) = NonBlockingBuilder::default().lossy(true).buffered_lines_limit(BACKLOG).finish(Counting);
    PAST_BACKLOG.get_or_init(|| writer.error_counter());
    (writer, guard)
}

pub(super) fn dropped_lines() -> u64 {
    UNWRITTEN.load(Relaxed) + PAST_BACKLOG.get().map_or(0, ErrorCounter::dropped_lines) as u64
}

/// Standard error, which counts each line that it cannot write.
struct Counting;

impl Write for Counting {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        UNWRITTEN.fetch_add(io::stderr().write_all(line).is_err().into(), Relaxed);
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

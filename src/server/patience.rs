//! How long a connection is kept: the deadline moves as a request begins, is served, and ends.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;

use super::Policy;
use crate::engine::MAX_TIME_MS;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    ReadingHead,
    Serving,
    Idle,
}

pub(super) struct Patience {
    read_timeout: Duration,
    idle_timeout: Duration,
    phase: Mutex<(Phase, Instant)>,
}

impl Patience {
    pub fn new(policy: &Policy) -> Arc<Self> {
        let phase = Mutex::new((Phase::ReadingHead, Instant::now()));
        Arc::new(Self { read_timeout: policy.read_timeout, idle_timeout: policy.idle_timeout, phase })
    }

    /// Marks a request as being served, until the guard is dropped.
    pub fn serve(self: &Arc<Self>) -> Serving {
        *self.lock() = (Phase::Serving, Instant::now());
        Serving(self.clone())
    }

    pub async fn runs_out(&self) {
        // A deadline that comes forward is never nearer than this when it does.
        let shortest = self.read_timeout.min(self.idle_timeout);
        while let Some(left) = self.deadline().checked_duration_since(Instant::now()) {
            tokio::time::sleep(left.min(shortest)).await;
        }
    }

    fn deadline(&self) -> Instant {
        match *self.lock() {
            (Phase::ReadingHead, since) => since + self.read_timeout,
            // Only a client that does not read its reply gets this far.
            (Phase::Serving, since) => {
                since + self.read_timeout + Duration::from_millis(MAX_TIME_MS) + self.idle_timeout
            }
            (Phase::Idle, since) => since + self.idle_timeout,
        }
    }

    fn lock(&self) -> MutexGuard<'_, (Phase, Instant)> {
        self.phase.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Serving(Arc<Patience>);

impl Drop for Serving {
    fn drop(&mut self) {
        *self.0.lock() = (Phase::Idle, Instant::now());
    }
}

/// A socket that notices the first byte of each request.
pub(super) struct Watched(pub TcpStream, pub Arc<Patience>);

impl AsyncRead for Watched {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.0).poll_read(context, buffer);
        if read.is_ready() {
            let mut phase = self.1.lock();
            if phase.0 == Phase::Idle {
                *phase = (Phase::ReadingHead, Instant::now());
            }
        }
        read
    }
}

impl AsyncWrite for Watched {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.0).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        self.0.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}

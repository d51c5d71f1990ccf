//! Speaks HTTP on one socket, keeps its [`Connection`] up to date, and notices when the client leaves.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::server::graceful::Watcher;
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;

use super::connection::{Connection, Phase};

const LARGEST_HEAD: usize = 32 << 10;
/// Hyper enlarges a connection's buffer, from 8 KiB, whenever a read fills it.
const LARGEST_READ: usize = (8 << 10) - 1;
/// A client that closes its sending side to mark the end of its request does so within this time.
const HALF_CLOSE_DELAY: Duration = Duration::from_millis(250);

/// Marks a request whose connection is past the cap. It is refused if it is a POST, so probes still work.
#[derive(Clone, Copy)]
pub(super) struct Surplus;

/// Answers requests until the connection ends or times out.
pub(super) async fn converse(
    stream: TcpStream,
    app: Router,
    connection: Arc<Connection>,
    is_surplus: bool,
    shutdown: Watcher,
) {
    let _ = stream.set_nodelay(true);
    let (app, socket) =
        (TowerToHyperService::new(app), Socket { stream: Arc::new(stream), connection: connection.clone() });
    let answer = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(connection.clone());
        if is_surplus {
            request.extensions_mut().insert(Surplus);
        }
        connection.enter(Phase::ReadingBody);
        let (reader, writer) = (connection.clone(), connection.clone());
        let when_read = move || {
            reader.advance(Phase::ReadingBody, Phase::Working);
            reader.request_read.notify_one();
        };
        app.call(request.map(|body| on_drop(body, when_read))).map_ok(move |response| {
            writer.enter(Phase::Replying);
            response.map(|body| on_drop(body, move || writer.advance(Phase::Replying, Phase::Idle)))
        })
    });
    let mut http = http1::Builder::new();
    http.keep_alive(!is_surplus).half_close(true).max_buf_size(LARGEST_HEAD);
    tokio::select! {
        biased;
        _ = shutdown.watch(http.serve_connection(TokioIo::new(socket.clone()), answer)) => {}
        () = socket.client_leaves() => {}
        () = socket.connection.times_out() => {}
    }
}

/// The same body, which calls `action` once it is done with.
fn on_drop<B: Body>(body: B, action: impl Fn()) -> impl Body<Data = B::Data, Error = B::Error> {
    struct Guard<F: Fn()>(F);
    impl<F: Fn()> Drop for Guard<F> {
        fn drop(&mut self) {
            self.0();
        }
    }
    let guard = Guard(action);
    body.map_err(move |error| {
        let _ = &guard;
        error
    })
}

#[derive(Clone)]
struct Socket {
    stream: Arc<TcpStream>,
    connection: Arc<Connection>,
}

impl Socket {
    /// A client that has left looks like one that has only closed its sending side, until it is sent something. So the
    /// first byte of the reply, the H of HTTP, goes ahead. The one that has left answers it with a reset.
    async fn client_leaves(&self) {
        loop {
            self.connection.request_read.notified().await;
            match self.stream.peek(&mut [0]).await {
                Ok(0) => break,
                Ok(_) => {}
                Err(_) => return,
            }
        }
        {
            let mut status = self.connection.status();
            match status.phase {
                Phase::Working | Phase::Replying if status.since.elapsed() > HALF_CLOSE_DELAY => return,
                Phase::Working if status.blocked_since.is_none() => {
                    status.has_sent_ahead = self.stream.try_write(b"H").is_ok();
                }
                _ => {}
            }
        }
        let _ = self.stream.ready(Interest::ERROR).await;
    }

    fn poll_send(&self, context: &mut Context<'_>, slices: &[IoSlice<'_>]) -> Poll<io::Result<usize>> {
        loop {
            ready!(self.stream.poll_write_ready(context))?;
            match self.stream.try_write_vectored(slices) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return Poll::Ready(result),
            }
        }
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        loop {
            ready!(self.stream.poll_read_ready(context))?;
            match self.stream.try_read(buffer.initialize_unfilled_to(buffer.remaining().min(LARGEST_READ))) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => {
                    self.connection.advance(Phase::Idle, Phase::ReadingHead);
                    return Poll::Ready(result.map(|length| buffer.advance(length)));
                }
            }
        }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let mut status = self.connection.status();
        if std::mem::take(&mut status.has_sent_ahead) {
            return Poll::Ready(Ok(1));
        }
        let sent = self.poll_send(context, slices);
        status.blocked_since = sent.is_pending().then(|| status.blocked_since.unwrap_or_else(Instant::now));
        sent
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        let mut status = self.connection.status();
        if status.phase == Phase::Idle {
            status.unsent.resize(0);
        }
        Poll::Ready(Ok(()))
    }

    /// The socket is closed next, which says the same.
    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

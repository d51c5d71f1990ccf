//! Accepts a bounded number of connections until shutdown. `axum::serve` would wait for ever on a half-sent request.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service as _, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;

use super::patience::{Patience, Watched};
use super::{Policy, Service};
use crate::Engine;

/// So many connections past the cap get one answer each. Any more wait to be accepted.
const MOST_SURPLUS: usize = 256;
const BACKLOG: u32 = 4_096;
const LARGEST_HEAD: usize = 64 << 10;
/// At shutdown: how long new requests still hear that the service is stopping, and then how long replies get.
const NOTICE: Duration = Duration::from_millis(250);
const GRACE: Duration = Duration::from_secs(2);

/// Marks a request whose connection is past the cap. It is refused if it is a POST, so probes still work.
#[derive(Clone, Copy)]
pub(super) struct Surplus;

pub(crate) async fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let mut listener = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in tokio::net::lookup_host((host, port)).await? {
        listener = listener.or_else(|_| {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        });
    }
    listener
}

pub(crate) async fn serve(listener: TcpListener, engine: Engine, policy: Policy, shutdown: impl Future<Output = ()>) {
    raise_file_limit();
    let service = Service::new(engine, policy);
    let connections = GracefulShutdown::new();
    {
        let mut accepting = pin!(accept(listener, &service, &connections));
        tokio::select! {
            () = &mut accepting => {}
            () = shutdown => {}
        }
        tracing::info!("shutting down");
        service.scheduler.shut_down();
        let _ = tokio::time::timeout(NOTICE, accepting).await;
    }
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

async fn accept(listener: TcpListener, service: &Arc<Service>, connections: &GracefulShutdown) {
    let app = service.clone().router();
    let regulars = Arc::new(Semaphore::new(service.policy.max_connections));
    let sockets = Arc::new(Semaphore::new(service.policy.max_connections + MOST_SURPLUS));
    while let Ok(socket) = sockets.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let (regular, open) = (regulars.clone().try_acquire_owned().ok(), service.metrics.count_connection());
                let talk = converse(
                    stream,
                    app.clone(),
                    Patience::new(&service.policy),
                    regular.is_none(),
                    connections.watcher(),
                );
                tokio::spawn(async move {
                    talk.await;
                    drop((socket, regular, open));
                });
            }
            Err(error) => {
                // Most often no file descriptor is free, and trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, app: Router, patience: Arc<Patience>, is_surplus: bool, shutdown: Watcher) {
    let _ = stream.set_nodelay(true);
    let (app, watched) = (TowerToHyperService::new(app), patience.clone());
    let answer = service_fn(move |mut request: Request<Incoming>| {
        if is_surplus {
            request.extensions_mut().insert(Surplus);
        }
        // The request is served until its reply's body is dropped, which for a stream is long after this returns.
        let serving = watched.serve();
        let holding = move |error| {
            let _ = &serving;
            error
        };
        app.call(request).map_ok(|response| response.map(|body| body.map_err(holding)))
    });
    let mut http = http1::Builder::new();
    http.keep_alive(!is_surplus).max_buf_size(LARGEST_HEAD);
    let connection = http.serve_connection(TokioIo::new(Watched(stream, patience.clone())), answer);
    tokio::select! {
        _ = shutdown.watch(connection) => {}
        () = patience.runs_out() => {}
    }
}

/// The usual soft limit of 1,024 open files is below the connection cap.
fn raise_file_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}

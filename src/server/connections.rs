//! Accepts connections until shutdown. `axum::serve` would wait for ever on a half-sent request.

use std::pin::pin;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::Service;
use crate::Engine;

/// How long a connection may take over a request's head, or sit idle before one.
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);
/// How long replies under way get at shutdown.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) async fn serve(listener: TcpListener, engine: Engine, shutdown: impl Future<Output = ()>) {
    let service = Service::new(engine);
    let app = TowerToHyperService::new(service.clone().router());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT);
    let connections = GracefulShutdown::new();
    let mut shutdown = pin!(shutdown);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut shutdown => break,
        };
        match accepted {
            Ok((stream, _)) => {
                let _ = stream.set_nodelay(true);
                tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(stream), app.clone())));
            }
            Err(error) => {
                // Most often no file descriptor is free, and trying again at once would spin.
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        }
    }
    tracing::info!("shutting down");
    drop(listener);
    service.scheduler.shut_down();
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

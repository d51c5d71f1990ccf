//! Accepts a bounded number of connections until shutdown. `axum::serve` would wait for ever on a half-sent request.
//!
//! It never stops accepting. At the cap, a connection that has stalled makes way. If none has, the newcomer is one of a
//! few surplus connections, which get one answer each, and of which the oldest makes way.

use std::collections::HashMap;
use std::io;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::connection::Connection;
use super::lru::Lru;
use super::{Policy, Service, socket};
use crate::engine::Engine;

const MOST_SURPLUS: usize = 256;
const BACKLOG: u32 = 4_096;
/// The open files that are kept for other uses than connections.
const SPARE_FILES: usize = 24;
/// A connection has stalled if it has waited so long for its client.
const STALL: Duration = Duration::from_secs(1);
/// Long enough to answer a request that has already arrived. No connection is evicted younger.
const SHORTEST_LIFE: Duration = Duration::from_millis(5);
/// The memory for replies that clients have yet to read, beyond a little for each connection.
const UNSENT_BYTES: usize = 48 << 20;
const UNSENT_BYTES_EACH: usize = 16 << 10;
/// At shutdown: how long new requests still hear that the service is stopping, and then how long replies get.
const NOTICE: Duration = Duration::from_millis(250);
const GRACE: Duration = Duration::from_secs(2);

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

async fn accept(listener: TcpListener, service: &Arc<Service>, shutdown: &GracefulShutdown) {
    let files = raise_file_limit().saturating_sub(SPARE_FILES).max(4);
    let most_surplus = MOST_SURPLUS.min(files / 4);
    let cap = service.policy.max_connections.min(files - most_surplus - 1);
    if cap < service.policy.max_connections {
        tracing::warn!("the limit on open files leaves room for only {cap} connections; raise it with ulimit -n");
    }
    let (regulars, surplus) = (Arc::new(Regulars { cap, open: Mutex::default() }), Lru::new(most_surplus, 0));
    let (app, unsent) = (service.clone().router(), Lru::new(UNSENT_BYTES, UNSENT_BYTES_EACH));
    // One more, for the newcomer to whom another makes way.
    let sockets = Arc::new(Semaphore::new(cap + most_surplus + 1));
    for id in 0.. {
        let socket = sockets.clone().acquire_owned().await;
        let Ok((stream, _)) =
            listener.accept().await.inspect_err(|error| tracing::warn!(%error, "cannot accept a connection"))
        else {
            // Most often the system is out of something, and trying again at once would spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (connection, opened) =
            (Connection::new(&service.policy, service.engine.max_time(), &unsent), Instant::now());
        let is_surplus = !regulars.admit(id, &connection);
        let mut place = surplus.hold(connection.evicted.clone());
        place.resize(is_surplus.into());
        let talk = socket::converse(stream, app.clone(), connection, is_surplus, shutdown.watcher());
        let (regulars, counted) = (regulars.clone(), service.metrics.count_connection());
        tokio::spawn(async move {
            let evicted = async {
                place.evicted().await;
                // Even a sleep that is over takes a tick, and evictions come one after another.
                if opened.elapsed() < SHORTEST_LIFE {
                    tokio::time::sleep_until(opened + SHORTEST_LIFE).await;
                }
            };
            tokio::select! {
                biased;
                () = talk => {}
                () = evicted => {}
            }
            regulars.remove(id);
            drop((place, socket, counted));
        });
    }
}

/// The connections within the cap.
struct Regulars {
    cap: usize,
    open: Mutex<HashMap<u64, Arc<Connection>>>,
}

impl Regulars {
    /// Whether there is room, if need be in place of the one that has stalled for longest.
    fn admit(&self, id: u64, connection: &Arc<Connection>) -> bool {
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if open.len() >= self.cap {
            let longest = open.iter().filter_map(|(&id, other)| Some((other.stalled_since()?, id))).min();
            let stalled = longest.filter(|(since, _)| since.elapsed() >= STALL).and_then(|(_, id)| open.remove(&id));
            let Some(stalled) = stalled else { return false };
            stalled.evicted.notify_one();
        }
        open.insert(id, connection.clone());
        true
    }

    fn remove(&self, id: u64) {
        self.open.lock().unwrap_or_else(PoisonError::into_inner).remove(&id);
    }
}

/// Returns how many files may be open. The usual soft limit of 1,024 is below the connection cap.
#[cfg(unix)]
fn raise_file_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    getrlimit(Resource::Nofile).current.map_or(usize::MAX, |files| files as usize)
}

#[cfg(not(unix))]
fn raise_file_limit() -> usize {
    usize::MAX
}

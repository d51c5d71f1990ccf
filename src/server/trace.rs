//! Gives each request an id and a time of arrival, and records its reply in the log and the metrics.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;

use super::Service;
use super::connection::Connection;
use super::problem::Cause;
use crate::common::text::shorten;
use crate::error_code::ErrorCode;

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

#[derive(Clone)]
pub(super) struct Arrival {
    /// When the request's head arrived. Its time limit runs from here.
    pub time: Instant,
    pub id: Arc<str>,
    /// Absent where the routes are nested in another application.
    pub connection: Option<Arc<Connection>>,
}

pub(super) async fn identify_and_record(service: State<Arc<Service>>, mut request: Request, next: Next) -> Response {
    let time = Instant::now();
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(|id| is_plain_id(id));
    let id: Arc<str> = given.map_or_else(|| format!("{:016x}", rand::random::<u64>()).into(), Arc::from);
    let connection = request.extensions().get().cloned();
    request.extensions_mut().insert(Arrival { time, id: id.clone(), connection });
    let (method, uri, route) = (request.method().clone(), request.uri().clone(), request.extensions().get().cloned());

    let mut response = next.run(request).await;
    let (status, duration) = (response.status().as_u16(), time.elapsed());
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let code = response.extensions().get::<ErrorCode>().copied();
    service.metrics.note_reply(route, status, duration);
    code.into_iter().for_each(|code| service.metrics.count_refusal(code));
    if let Some(Cause(cause)) = response.extensions().get() {
        tracing::error!(request_id = &*id, cause, "a request failed");
    }
    macro_rules! log {
        ($level:ident) => {
            tracing::$level!(
                request_id = &*id,
                method = shorten(method.as_str()),
                path = shorten(uri.path()),
                status,
                code = code.map(ErrorCode::name),
                micros = duration.as_micros() as u64,
            )
        };
    }
    match route {
        "/healthz" | "/readyz" | "/metrics" => log!(debug),
        _ => log!(info),
    }
    response.headers_mut().extend(HeaderValue::try_from(&*id).map(|id| (REQUEST_ID, id)));
    response
}

/// A caller's own id is kept only if it cannot be mistaken for anything else in a log.
fn is_plain_id(id: &str) -> bool {
    (1..=128).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte))
}

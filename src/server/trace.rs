//! Gives each request an id and a time of arrival, and logs its reply.

use std::time::Instant;

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// When a request's head arrived. Its time limit runs from here.
#[derive(Clone, Copy)]
pub(super) struct Arrival(pub Instant);

pub(super) async fn identify_and_log(mut request: Request, next: Next) -> Response {
    let arrival = Instant::now();
    request.extensions_mut().insert(Arrival(arrival));
    let given = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).filter(|id| is_plain_id(id));
    let id = given.map_or_else(|| format!("{:016x}", rand::random::<u64>()), str::to_owned);
    let (method, uri) = (request.method().clone(), request.uri().clone());

    let span = tracing::error_span!("request", id);
    let mut response = next.run(request).instrument(span.clone()).await;
    let (status, micros) = (response.status().as_u16(), arrival.elapsed().as_micros() as u64);
    if matches!(uri.path(), "/healthz" | "/readyz") {
        tracing::debug!(parent: &span, %method, path = uri.path(), status, micros);
    } else {
        tracing::info!(parent: &span, %method, path = uri.path(), status, micros);
    }
    response.headers_mut().extend(HeaderValue::try_from(id).map(|id| (REQUEST_ID, id)));
    response
}

/// A caller's own id is kept only if it cannot be mistaken for anything else in a log.
fn is_plain_id(id: &str) -> bool {
    (1..=128).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(&byte))
}

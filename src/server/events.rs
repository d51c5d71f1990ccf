//! A task's reply: plain JSON, or server-sent events for a client that asks for them.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::http::{HeaderMap, header};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::Service;
use super::problem::Problem;
use super::scheduler::{News, Running};
use super::trace::Arrival;
use crate::Error;
use crate::engine::Task;

pub(super) const CONTENT_TYPE: &str = "text/event-stream";
/// Keeps proxies and mobile networks from dropping a stream while a deep iteration runs.
const HEARTBEAT: Duration = Duration::from_secs(2);

pub(super) async fn answer<T>(
    service: &Arc<Service>,
    task: T,
    arrival: &Arrival,
    headers: &HeaderMap,
) -> Result<Response, Error>
where
    T: Task<Progress: Serialize, Reply: Serialize>,
{
    let mut accepted = headers.get_all(header::ACCEPT).iter().filter_map(|value| value.to_str().ok());
    if accepted.any(prefers_events) {
        Ok(events(service.start(task, arrival, true)?))
    } else {
        Ok(Json(service.start(task, arrival, false)?.finish().await?).into_response())
    }
}

/// Whether an `Accept` header names events, and does not rank JSON above them.
fn prefers_events(accept: &str) -> bool {
    let weight_of = |wanted: &str| {
        let range = accept
            .split(',')
            .map(|range| range.split(';').map(str::trim))
            .find_map(|mut parts| parts.next().is_some_and(|name| name.eq_ignore_ascii_case(wanted)).then_some(parts));
        range.map_or(0.0, |mut parts| parts.find_map(|part| part.strip_prefix("q=")?.parse().ok()).unwrap_or(1.0))
    };
    weight_of(CONTENT_TYPE) > 0.0 && weight_of(CONTENT_TYPE) >= weight_of("application/json")
}

/// The stream owns the running task, so closing it stops the search.
fn events<T: Task<Progress: Serialize, Reply: Serialize>>(running: Running<T>) -> Response {
    let named = |name| Event::default().event(name);
    let events = stream::unfold(Some(running), move |running| async move {
        let mut running = running?;
        Some(match running.next().await {
            News::Progress(progress) => (named("progress").json_data(progress), Some(running)),
            News::End(Ok(reply)) => (named("result").json_data(reply), None),
            News::End(Err(error)) => (named("error").json_data(Problem::from(error)), None),
        })
    });
    // nginx would otherwise hold the events back until the end.
    ([("x-accel-buffering", "no")], Sse::new(events.fuse()).keep_alive(KeepAlive::new().interval(HEARTBEAT)))
        .into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_are_sent_only_when_preferred() {
        for accept in ["text/event-stream", "application/json, Text/Event-Stream", "text/event-stream;q=0.5, */*"] {
            assert!(prefers_events(accept), "{accept}");
        }
        for accept in ["*/*", "text/event-stream; q=0", "application/json, text/event-stream;q=0.9"] {
            assert!(!prefers_events(accept), "{accept}");
        }
    }
}

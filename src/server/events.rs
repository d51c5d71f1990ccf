//! A task's reply: plain JSON, or server-sent events for a client that asks for them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, header};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::Service;
use super::negotiation::weight;
use super::replies::JsonText;
use super::scheduler::{Running, TaskEvent};
use super::trace::Arrival;
use crate::api::Problem;
use crate::engine::{Error, Task};

pub(super) const CONTENT_TYPE: &str = "text/event-stream";
/// Keeps proxies and mobile networks from dropping a stream while a deep iteration runs.
const HEARTBEAT: Duration = Duration::from_secs(2);

pub(super) async fn answer<T>(
    service: &Arc<Service>,
    request: T::Request,
    arrival: &Arrival,
    headers: &HeaderMap,
) -> Result<Response, Error>
where
    T: Task<Progress: Serialize, Reply: Serialize>,
{
    let is_stream = prefers_events(headers);
    let running = service.start::<T>(request, arrival, is_stream, JsonText::of).await?;
    if is_stream { Ok(events(running)) } else { running.finish().await.map(JsonText::into_response) }
}

/// Whether `Accept` names events, and ranks them above JSON. Some generated clients name both, and read only JSON.
fn prefers_events(headers: &HeaderMap) -> bool {
    let [events, json] =
        [CONTENT_TYPE, "application/json"].map(|name| weight(headers, header::ACCEPT, name).unwrap_or(0.0));
    events > json
}

/// The stream owns the running task, so closing it stops the search.
fn events(running: Running) -> Response {
    let named = |name| Event::default().event(name);
    let events = stream::unfold(Some(running), move |running| async move {
        let mut running = running?;
        Some(match running.next().await {
            TaskEvent::Started => unreachable!("a task starts once"),
            TaskEvent::Progress(progress) => (Ok(named("progress").data(progress.0)), Some(running)),
            TaskEvent::End(Ok(reply)) => (Ok(named("result").data(reply.0)), None),
            TaskEvent::End(Err(error)) => (named("error").json_data(Problem::from(error)), None),
        })
    });
    // nginx would otherwise hold the events back until the end.
    ([("x-accel-buffering", "no")], Sse::new(events.fuse()).keep_alive(KeepAlive::new().interval(HEARTBEAT)))
        .into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prefers_events(accept: &str) -> bool {
        super::prefers_events(&HeaderMap::from_iter([(header::ACCEPT, accept.parse().unwrap())]))
    }

    #[test]
    fn events_are_sent_only_when_preferred() {
        for accept in ["text/event-stream", "application/json;q=0.9, Text/Event-Stream", "text/event-stream;q=0.5, */*"]
        {
            assert!(prefers_events(accept), "{accept}");
        }
        for accept in [
            "*/*",
            "application/json, text/event-stream, application/problem+json",
            "text/event-stream; q=0",
            "application/json, text/event-stream;q=0.9",
        ] {
            assert!(!prefers_events(accept), "{accept}");
        }
    }
}

//! A task's reply: whole, or as server-sent events for a client that asks for them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;

use super::Service;
use super::format::{Format, prefers_events};
use super::replies::Written;
use super::scheduler::{Running, TaskEvent};
use super::trace::Arrival;
use crate::api::Problem;
use crate::engine::{Error, Task};
use crate::text::Readable;

/// Keeps proxies and mobile networks from dropping a stream while a deep iteration runs.
const HEARTBEAT: Duration = Duration::from_secs(2);

pub(super) async fn answer<T>(
    service: &Arc<Service>,
    request: T::Request,
    arrival: &Arrival,
    headers: &HeaderMap,
) -> Result<Response, Error>
where
    T: Task<Progress: Serialize, Reply: Serialize + Readable<T::Request>>,
{
    let is_stream = prefers_events(headers);
    let format = if is_stream { Format::Json } else { Format::of(headers) };
    let write = move |request: &T::Request, reply| format.write(request, reply);
    let running = service.start::<T>(request, arrival, is_stream, write).await?;
    if is_stream { Ok(events(running)) } else { running.finish().await.map(Written::into_response) }
}

/// The stream owns the running task, so closing it stops the search.
fn events(running: Running) -> Response {
    let named = |name| Event::default().event(name);
    let events = stream::unfold(Some(running), move |running| async move {
        let mut running = running?;
        Some(match running.next().await {
            TaskEvent::Started => unreachable!("a task starts once"),
            TaskEvent::Progress(progress) => (Ok(named("progress").data(progress.text)), Some(running)),
            TaskEvent::End(Ok(reply)) => (Ok(named("result").data(reply.text)), None),
            TaskEvent::End(Err(error)) => (named("error").json_data(Problem::from(error)), None),
        })
    });
    // nginx would otherwise hold the events back until the end.
    ([("x-accel-buffering", "no")], Sse::new(events.fuse()).keep_alive(KeepAlive::new().interval(HEARTBEAT)))
        .into_response()
}

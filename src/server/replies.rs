//! Writes replies: compressed if they are large, and within a bound on the memory of those not yet read.

use std::io::Write;
use std::sync::Arc;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::connection::Connection;
use super::negotiation::weight;
use super::workers::Lane;
use super::{Service, problem};
use crate::engine::Error;

/// A smaller reply fits in a few packets as it is.
const SMALLEST_COMPRESSED: u64 = 4 << 10;
const LARGEST_QUICKLY_COMPRESSED: usize = 128 << 10;

pub(super) const JSON: &str = "application/json";

/// A reply that is already written, which for a large one is too slow for an HTTP thread.
pub(super) struct Written {
    pub text: String,
    pub content_type: &'static str,
}

impl Written {
    pub fn json(reply: impl Serialize) -> Self {
        Self { text: serde_json::to_string(&reply).expect("a reply has only text as keys"), content_type: JSON }
    }
}

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, self.content_type)], self.text).into_response()
    }
}

pub(super) async fn compress_and_book(
    service: State<Arc<Service>>,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    let accepted = ["gzip", "*"].iter().find_map(|name| weight(request.headers(), header::ACCEPT_ENCODING, name));
    let connection = request.extensions().get::<Arc<Connection>>().cloned();
    let response = next.run(request).await;
    // A stream has no size, and books its own events.
    if response.body().size_hint().exact().is_none_or(|size| size < SMALLEST_COMPRESSED) {
        return Ok(response);
    }
    let (mut head, body) = response.into_parts();
    let mut bytes = to_bytes(body, usize::MAX).await.map_err(|_| problem::internal())?;
    connection.inspect(|connection| connection.book_unsent(bytes.len()));
    head.headers.append(header::VARY, header::ACCEPT_ENCODING.into());
    if accepted.is_some_and(|weight| weight > 0.0) {
        let lane = if bytes.len() <= LARGEST_QUICKLY_COMPRESSED { Lane::Quick } else { Lane::Slow };
        bytes = service.workers.run(lane, move |_| gzip(&bytes).map_err(|_| problem::internal())).await?.into();
        head.headers.remove(header::CONTENT_LENGTH);
        head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok(Response::from_parts(head, bytes.into()))
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    encoder.finish()
}

//! Reads a request's body as JSON, whatever its content type and however an editor saved it.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::BodyExt;
use serde_json::Value;

use super::Service;
use super::example::Example;
use super::lru::{Hold, Lru};
use super::negotiation;
use super::workers::{IsAbandoned, Lane};
use crate::engine::{Error, Language, MAX_BODY_BYTES};
use crate::error_code::ErrorCode;

/// A client that is cut off in mid-send never reads the refusal, so this much is read and thrown away.
const MOST_DRAINED: usize = 16 * MAX_BODY_BYTES;
/// A body of up to this size is parsed, and its moves are played, in about a millisecond.
const LARGEST_QUICK: usize = 8 << 10;
/// One of up to this size is parsed sooner than it is handed to another thread.
const LARGEST_TRIVIAL: usize = 1 << 10;

/// The memory for all the bodies that are too large to be quick.
pub(super) fn memory() -> Arc<Lru> {
    Lru::new(32 << 20, LARGEST_QUICK)
}

/// The quickest lane for a request of so many bytes.
pub(super) fn lane_for(bytes: usize) -> Lane {
    if bytes <= LARGEST_QUICK { Lane::Quick } else { Lane::Slow }
}

/// Makes a request from a JSON body, and the language that its sender reads.
pub(super) type Reader<R> = fn(Value, Language) -> Result<R, Error>;

/// A body that has arrived, but is not yet parsed.
pub(super) struct RawBody {
    bytes: Arc<[u8]>,
    language: Language,
    example: Example,
    hold: Hold,
}

impl FromRequest<Arc<Service>> for RawBody {
    type Rejection = Error;

    async fn from_request(request: Request, service: &Arc<Service>) -> Result<Self, Error> {
        let language = negotiation::language(request.headers());
        let example = Example::of(&request, &service.policy);
        let (timeout, mut hold) = (service.policy.read_timeout, service.bodies.hold(Arc::default()));
        let bytes = tokio::time::timeout(timeout, collect(request.into_body(), &mut hold)).await.map_err(|_| {
            Error::new(ErrorCode::RequestTimeout, format!("the body did not arrive in {} s", timeout.as_secs_f64()))
        })??;
        Ok(Self { bytes: bytes.into(), language, example, hold })
    }
}

impl RawBody {
    pub fn lane(&self) -> Lane {
        lane_for(self.bytes.len())
    }

    /// Parses it, and gives it to `job`, on a worker thread.
    pub async fn process<T: Send + 'static>(
        &self,
        service: &Service,
        lane: Lane,
        job: impl FnOnce(Value, Language, IsAbandoned<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (bytes, language, example) = (self.bytes.clone(), self.language, self.example.clone());
        let job = move |is_abandoned: IsAbandoned<'_>| job(json_of(&bytes, &example)?, language, is_abandoned);
        unless_evicted(&self.hold, service.workers.run(lane, job)).await?
    }

    /// Reads a request and leaves its position alone, so that a full service can refuse it at once.
    pub async fn read<R: Send + 'static>(self, service: &Service, reader: Reader<R>) -> Result<R, Error> {
        if self.bytes.len() <= LARGEST_TRIVIAL {
            return reader(json_of(&self.bytes, &self.example)?, self.language);
        }
        self.process(service, self.lane(), move |json, language, _| reader(json, language)).await
    }
}

async fn unless_evicted<T>(hold: &Hold, work: impl Future<Output = T>) -> Result<T, Error> {
    tokio::select! {
        biased;
        () = hold.evicted() => Err(Error::overloaded("the memory for large bodies is all in use")),
        result = work => Ok(result),
    }
}

async fn collect(mut body: Body, hold: &mut Hold) -> Result<Vec<u8>, Error> {
    if body.size_hint().lower() > MOST_DRAINED as u64 {
        return Err(Error::too_large());
    }
    let (mut bytes, mut length) = (Vec::new(), 0);
    while length <= MOST_DRAINED
        && let Some(frame) = unless_evicted(hold, body.frame()).await?
    {
        let frame = frame.map_err(|_| Error::new(ErrorCode::MalformedJson, "the body was cut off"))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= MAX_BODY_BYTES {
            bytes.extend_from_slice(&data);
            hold.resize(bytes.capacity());
        }
    }
    if length > MAX_BODY_BYTES { Err(Error::too_large()) } else { Ok(bytes) }
}

fn json_of(bytes: &[u8], example: &Example) -> Result<Value, Error> {
    parse(bytes)
        .map_err(|fault| Error::new(ErrorCode::MalformedJson, format!("the body {fault}; POST JSON, as in: {example}")))
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    // A byte order mark, as Windows tools write, overrides UTF-8.
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        return Err(format!("is not {}", encoding.name()));
    }
    if text.trim().is_empty() {
        return Err("is empty".to_owned());
    }
    serde_json::from_str(&text).map_err(|fault| format!("is not JSON: {fault}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        let text = "\u{feff}{\"game\":\"é\"}\r\n";
        let utf16 = |write: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(write).collect::<Vec<u8>>();
        for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(parse(&bytes), Ok(serde_json::json!({"game": "é"})));
        }
        assert!(parse(b"{\"game\":\"\xe9\"}").unwrap_err().contains("not UTF-8"));
    }
}

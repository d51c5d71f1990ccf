//! Reads a request's body as JSON, whatever its content type and however an editor saved it.

use std::borrow::Cow;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header;
use http_body_util::BodyExt;
use serde_json::Value;

use super::Service;
use crate::engine::MAX_BODY_BYTES;
use crate::{Error, ErrorCode, Language};

/// A client that is cut off in mid-send never reads the refusal, so this much is read and thrown away.
const MOST_DRAINED: usize = 16 * MAX_BODY_BYTES;

/// A JSON body, and the language that its sender reads.
pub(super) struct JsonBody {
    pub json: Value,
    pub language: Language,
}

impl FromRequest<Arc<Service>> for JsonBody {
    type Rejection = Error;

    async fn from_request(request: Request, service: &Arc<Service>) -> Result<Self, Error> {
        let accepted = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let language = accepted.map(Language::negotiate).unwrap_or_default();
        let timeout = service.policy.read_timeout;
        let bytes = tokio::time::timeout(timeout, collect(request.into_body())).await.map_err(|_| {
            Error::new(ErrorCode::RequestTimeout, format!("the body did not arrive in {} s", timeout.as_secs_f64()))
        })??;
        let json = parse(&bytes).map_err(|fault| Error::new(ErrorCode::MalformedJson, format!("the body {fault}")))?;
        Ok(Self { json, language })
    }
}

async fn collect(mut body: Body) -> Result<Vec<u8>, Error> {
    let too_large = || Error::new(ErrorCode::TooLarge, format!("the body is over {} KiB", MAX_BODY_BYTES >> 10));
    if body.size_hint().lower() > MOST_DRAINED as u64 {
        return Err(too_large());
    }
    let (mut bytes, mut length) = (Vec::new(), 0);
    while length <= MOST_DRAINED
        && let Some(frame) = body.frame().await
    {
        let frame = frame.map_err(|_| Error::new(ErrorCode::MalformedJson, "the body was cut off"))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length <= MAX_BODY_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_BODY_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    let text = decode(bytes)?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(r#"is empty; send an object such as {"game":"quixo"}"#.to_owned());
    }
    serde_json::from_str(text).map_err(|fault| format!("is not JSON: {fault}"))
}

/// Windows tools save UTF-16, with a byte order mark that says so.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let read_unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).map(Cow::from).map_err(|fault| format!("is not UTF-8: {fault}")),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| read_unit(pair)).collect();
    String::from_utf16(&units).map(Cow::from).map_err(|_| "is marked as UTF-16, but is not".to_owned())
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

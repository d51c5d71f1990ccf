//! Errors as RFC 9457 problem replies. This is the one place that decides a status.

use std::any::Any;

use axum::Json;
use axum::http::{HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::game::text::quote;
use crate::{Error, ErrorCode};

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// An error.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Problem {
    /// Always `about:blank`: `code` tells the kinds apart.
    #[serde(rename = "type")]
    kind: &'static str,
    /// The phrase of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    #[serde(flatten)]
    #[schema(inline)]
    error: Error,
}

fn status_of(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::MalformedJson => StatusCode::BAD_REQUEST,
        ErrorCode::NotFound => StatusCode::NOT_FOUND,
        ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        ErrorCode::RequestTimeout => StatusCode::REQUEST_TIMEOUT,
        ErrorCode::GameOver => StatusCode::CONFLICT,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::InvalidRequest
        | ErrorCode::UnknownGame
        | ErrorCode::InvalidRules
        | ErrorCode::InvalidPosition
        | ErrorCode::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        ErrorCode::Overloaded => StatusCode::SERVICE_UNAVAILABLE,
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = status_of(self.code);
        let title = status.canonical_reason().unwrap_or_default();
        let problem = Problem { kind: "about:blank", title, status: status.as_u16(), error: self };
        let mut response = (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(problem)).into_response();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(1));
        }
        response
    }
}

pub(super) async fn not_found(uri: Uri) -> Error {
    Error::new(ErrorCode::NotFound, format!("there is no route {}; /docs lists them", quote(uri.path())))
}

pub(super) async fn method_not_allowed(method: Method, uri: Uri) -> Error {
    let detail =
        format!("{} does not take {}; the Allow header says what it takes", uri.path(), quote(method.as_str()));
    Error::new(ErrorCode::MethodNotAllowed, detail)
}

pub(super) fn internal() -> Error {
    Error::new(ErrorCode::Internal, "the service failed on this request; its log has the cause, under the request id")
}

pub(super) fn from_panic(_: Box<dyn Any + Send>) -> Response {
    internal().into_response()
}

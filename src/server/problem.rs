//! Errors as RFC 9457 problem replies. This is the one place that decides a status.

use std::any::Any;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Serialize;
use utoipa::ToSchema;

use super::Service;
use super::example::Example;
use crate::common::text::{quote, shorten};
use crate::engine::Error;
use crate::error_code::ErrorCode;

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
        ErrorCode::MalformedJson | ErrorCode::MalformedRequest => StatusCode::BAD_REQUEST,
        ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
        ErrorCode::OriginNotAllowed => StatusCode::FORBIDDEN,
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
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        ErrorCode::Overloaded => StatusCode::SERVICE_UNAVAILABLE,
        ErrorCode::BadGateway => StatusCode::BAD_GATEWAY,
        ErrorCode::GatewayTimeout => StatusCode::GATEWAY_TIMEOUT,
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let status = status_of(error.code);
        Self {
            kind: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            error,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let code = self.code;
        let advice = match code {
            ErrorCode::Overloaded => Some([(header::RETRY_AFTER, "1")]),
            ErrorCode::Unauthorized => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            _ => None,
        };
        let body = Json(Problem::from(self));
        (status_of(code), [(header::CONTENT_TYPE, CONTENT_TYPE)], advice, Extension(code), body).into_response()
    }
}

pub(super) async fn not_found(uri: Uri) -> Error {
    Error::new(ErrorCode::NotFound, format!("there is no route {}; /docs lists them", quote(uri.path())))
}

pub(super) async fn method_not_allowed(service: State<Arc<Service>>, request: Request) -> Error {
    let example = Example::of(&request, &service.policy);
    let advice = match example.body() {
        Some(_) => format!("POST JSON to it, as in: {example}"),
        None => "the Allow header says what it takes".to_owned(),
    };
    let (path, method) = (shorten(request.uri().path()), quote(request.method().as_str()));
    Error::new(ErrorCode::MethodNotAllowed, format!("{path} does not take {method}; {advice}"))
}

pub(super) fn internal() -> Error {
    Error::new(ErrorCode::Internal, "the service failed on this request; its log has the cause, under the request id")
}

/// Why a request failed, for the log alone.
#[derive(Clone)]
pub(super) struct Cause(pub String);

pub(super) fn cause_of(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<&str>().copied().or(panic.downcast_ref().map(String::as_str)).unwrap_or("a panic")
}

pub(super) fn from_panic(panic: Box<dyn Any + Send>) -> Response {
    (Extension(Cause(cause_of(&*panic).to_owned())), internal()).into_response()
}

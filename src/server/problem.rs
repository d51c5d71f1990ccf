//! Errors as problem replies.

use std::any::Any;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};

use super::Service;
use super::example::Example;
use crate::api::Problem;
use crate::common::text::{one_line, quote, shorten};
use crate::engine::Error;
use crate::error_code::ErrorCode;

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let code = self.code;
        let advice = match code {
            ErrorCode::Overloaded => Some([(header::RETRY_AFTER, "1")]),
            ErrorCode::Unauthorized => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            _ => None,
        };
        let (sentence, problem) = (Extension(Sentence::of(&self)), Problem::from(self));
        let status = StatusCode::from_u16(problem.status).expect("a problem has an HTTP status");
        (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], advice, Extension(code), sentence, Json(problem))
            .into_response()
    }
}

/// A problem for a caller who reads text.
#[derive(Clone)]
pub(super) struct Sentence(pub String);

impl Sentence {
    fn of(Error { detail, reason, .. }: &Error) -> Self {
        // A detail may end in a stop already, or in a command to copy.
        let stop = if detail.ends_with(['.', '\'']) { "" } else { "." };
        let translated = reason.as_ref().map(|reason| &reason.message).filter(|message| !detail.contains(*message));
        let translated = translated.map(|message| format!(" {message}")).unwrap_or_default();
        Self(one_line(&format!("Error: {detail}{stop}{translated}")) + "\n")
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

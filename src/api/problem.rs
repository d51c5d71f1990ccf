//! Errors as RFC 9457 problems. This is the one place that decides a status.

use serde::Serialize;

use crate::engine::Error;
use crate::error_code::ErrorCode;

/// An error.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Problem {
    /// Always `about:blank`: `code` tells the kinds apart.
    #[serde(rename = "type")]
    kind: &'static str,
    /// The phrase of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    pub status: u16,
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(inline))]
    error: Error,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (status, title) = match error.code {
            ErrorCode::MalformedJson | ErrorCode::MalformedRequest => (400, "Bad Request"),
            ErrorCode::Unauthorized => (401, "Unauthorized"),
            ErrorCode::OriginNotAllowed => (403, "Forbidden"),
            ErrorCode::NotFound => (404, "Not Found"),
            ErrorCode::MethodNotAllowed => (405, "Method Not Allowed"),
            ErrorCode::RequestTimeout => (408, "Request Timeout"),
            ErrorCode::GameOver => (409, "Conflict"),
            ErrorCode::TooLarge => (413, "Payload Too Large"),
            ErrorCode::InvalidRequest
            | ErrorCode::UnknownGame
            | ErrorCode::InvalidRules
            | ErrorCode::InvalidPosition
            | ErrorCode::IllegalMove => (422, "Unprocessable Entity"),
            ErrorCode::RateLimited => (429, "Too Many Requests"),
            ErrorCode::Internal => (500, "Internal Server Error"),
            ErrorCode::BadGateway => (502, "Bad Gateway"),
            ErrorCode::Overloaded => (503, "Service Unavailable"),
            ErrorCode::GatewayTimeout => (504, "Gateway Timeout"),
        };
        Self { kind: "about:blank", title, status, error }
    }
}

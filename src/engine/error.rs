//! Why a request cannot be answered.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Outcome, Reason};

/// A stable name for each kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The body is not JSON.
    MalformedJson,
    /// A proxy before the service cannot read the request as HTTP.
    MalformedRequest,
    /// The service needs an API key, and got none that it knows.
    Unauthorized,
    /// The service does not take calls from this web origin.
    OriginNotAllowed,
    /// No such route.
    NotFound,
    /// The route does not take this method.
    MethodNotAllowed,
    /// The body did not arrive in time.
    RequestTimeout,
    /// A move was asked for in a finished game.
    GameOver,
    /// The body is over the size limit.
    TooLarge,
    /// A field is missing, misspelt, mistyped or out of range.
    InvalidRequest,
    /// No game has this name.
    UnknownGame,
    /// Something is wrong inside `rules`.
    InvalidRules,
    /// Something is wrong inside `position`, `board` or `record`.
    InvalidPosition,
    /// A move in `moves`, `only_moves` or `record` is not legal.
    IllegalMove,
    /// A proxy before the service finds that this client calls too often.
    RateLimited,
    /// A fault of the service.
    Internal,
    /// The service cannot take another search now.
    Overloaded,
    /// A proxy got no whole reply from the service.
    BadGateway,
    /// A proxy waited too long for the service.
    GatewayTimeout,
}

impl ErrorCode {
    /// As replies write it.
    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

/// A refused request.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema, thiserror::Error)]
#[error("{detail}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub code: ErrorCode,
    /// Names the value, the place and what is allowed.
    pub detail: String,
    /// A JSON pointer to the field at fault, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub pointer: Option<String>,
    /// With `illegal_move`: why the move is not legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub reason: Option<Box<Reason>>,
    /// With `game_over`: how the game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub outcome: Option<Box<Outcome>>,
    /// The request might pass under a higher limit on work.
    #[serde(skip)]
    pub(crate) is_over_work_limit: bool,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self { code, detail: detail.into(), pointer: None, reason: None, outcome: None, is_over_work_limit: false }
    }

    /// A refusal that may be tried again.
    pub(crate) fn overloaded(cause: &str) -> Self {
        Self::new(ErrorCode::Overloaded, format!("{cause}; try again shortly"))
    }

    /// A fault in one top-level field.
    pub(crate) fn invalid(field: &str, detail: impl Into<String>) -> Self {
        Self::new(ErrorCode::InvalidRequest, detail).at(&[field])
    }

    /// Points to the field that `path` leads to, or to what holds it if its name is too long to send back.
    pub(crate) fn at(self, path: &[&str]) -> Self {
        const LONGEST_KEY: usize = 256;
        let keys = path.iter().take_while(|key| key.len() <= LONGEST_KEY);
        let pointer = keys.map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))).collect();
        Self { pointer: Some(pointer), ..self }
    }
}

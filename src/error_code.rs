//! The codes of errors: one list for the library and the service.

use serde::Serialize;

/// A stable name for each kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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

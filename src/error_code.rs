//! The codes of errors: one list for the library and the service. The engine gives only those that need no feature.

use serde::Serialize;

/// A stable name for each kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The body is not JSON.
    #[cfg(feature = "server")]
    MalformedJson,
    /// A proxy before the service cannot read the request as HTTP.
    #[cfg(feature = "server")]
    MalformedRequest,
    /// The service needs an API key, and got none that it knows.
    #[cfg(feature = "server")]
    Unauthorized,
    /// The service does not take calls from this web origin.
    #[cfg(feature = "server")]
    OriginNotAllowed,
    /// No such route.
    #[cfg(feature = "server")]
    NotFound,
    /// The route does not take this method.
    #[cfg(feature = "server")]
    MethodNotAllowed,
    /// The body did not arrive in time.
    #[cfg(feature = "server")]
    RequestTimeout,
    /// A move was asked for in a finished game.
    GameOver,
    /// The body is over the size limit.
    #[cfg(feature = "server")]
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
    #[cfg(feature = "server")]
    RateLimited,
    /// A fault of the service.
    #[cfg(feature = "server")]
    Internal,
    /// The service cannot take another search now.
    Overloaded,
    /// A proxy got no whole reply from the service.
    #[cfg(feature = "server")]
    BadGateway,
    /// A proxy waited too long for the service.
    #[cfg(feature = "server")]
    GatewayTimeout,
}

impl ErrorCode {
    /// As replies write it.
    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

//! Why a request cannot be answered.

use serde::Serialize;

use super::{MAX_BODY_BYTES, Outcome, Reason};
use crate::error_code::ErrorCode;

/// A refused request.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[error("{detail}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub code: ErrorCode,
    /// Names the value, the place and what is allowed.
    pub detail: String,
    /// A JSON pointer to the field at fault, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub pointer: Option<String>,
    /// With `illegal_move`: why the move is not legal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub reason: Option<Box<Reason>>,
    /// With `game_over`: how the game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub outcome: Option<Box<Outcome>>,
    /// Where `record` holds several games and `record_game` is missing: how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(nullable = false))]
    pub record_games: Option<u32>,
    /// The request might pass under a higher limit on work.
    #[serde(skip)]
    pub(crate) is_over_work_limit: bool,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self {
            code,
            detail: detail.into(),
            pointer: None,
            reason: None,
            outcome: None,
            record_games: None,
            is_over_work_limit: false,
        }
    }

    /// A refusal that may be tried again.
    pub(crate) fn overloaded(cause: &str) -> Self {
        Self::new(ErrorCode::Overloaded, format!("{cause}; try again shortly"))
    }

    /// For work that was told to stop, and has no answer to give so far.
    pub(crate) fn stopped() -> Self {
        Self::overloaded("the service is shutting down")
    }

    pub(crate) fn too_large() -> Self {
        Self::new(ErrorCode::TooLarge, format!("the body is over {} KiB", MAX_BODY_BYTES >> 10))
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

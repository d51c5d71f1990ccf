//! A `curl` line that works, for a caller who did not POST JSON.

use std::fmt;

use axum::extract::{OriginalUri, Request};
use axum::http::{HeaderValue, Uri, header};

use super::Policy;

#[derive(Clone)]
pub(super) struct Example {
    uri: Uri,
    host: Option<HeaderValue>,
    is_https: bool,
    needs_key: bool,
}

impl Example {
    /// For the route of this request.
    pub fn of(request: &Request, policy: &Policy) -> Self {
        Self {
            uri: request.extensions().get().map_or(request.uri(), |OriginalUri(uri)| uri).clone(),
            host: request.headers().get(header::HOST).cloned(),
            is_https: request.headers().get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"),
            needs_key: !policy.api_keys.is_empty(),
        }
    }

    /// The body, if the route takes one.
    pub fn body(&self) -> Option<&'static str> {
        match self.uri.path().rsplit('/').next()? {
            "best-move" | "forced-win" | "state" | "picture" => Some(r#"{"game":"gomoku","moves":["h8","i9"]}"#),
            "review" => Some(r#"{"game":"gomoku","moves":["h8","i9"],"time_ms":500}"#),
            "puzzle" => Some(r#"{"game":"gomoku"}"#),
            "validate-move" => Some(r#"{"game":"gomoku","move":"h8"}"#),
            "min-max-move" | "opponent-lose-move" | "worst-move" => {
                Some(r#"{"Grid":[[0,0,0],[0,0,0],[1,1,0]],"Player":1}"#)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Example {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The line is for a shell, so it takes none of the caller's text that a shell would act on.
        let is_plain =
            |text: &&str| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:[]/".contains(&byte));
        let host = self.host.as_ref().and_then(|host| host.to_str().ok()).filter(is_plain).unwrap_or("localhost:8001");
        let (scheme, path) = (if self.is_https { "https" } else { "http" }, Some(self.uri.path()).filter(is_plain));
        let key = if self.needs_key { " -H 'Authorization: Bearer KEY'" } else { "" };
        write!(out, "curl {scheme}://{host}{}{key} -d '{}'", path.unwrap_or_default(), self.body().unwrap_or_default())
    }
}

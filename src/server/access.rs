//! API keys and web origins.
//!
//! CORS alone only hides a reply. A simple cross-origin POST is sent without asking and would still be
//! searched, so the server refuses it.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::middleware::Next;
use axum::response::Response;
use subtle::{Choice, ConstantTimeEq};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::socket::Surplus;
use super::{Policy, Service, trace};
use crate::common::text::{quote, trim};
use crate::engine::Error;
use crate::error_code::ErrorCode;

/// A secret. It has no `Debug` or `Display`, so that it cannot reach a log.
pub(crate) struct ApiKey(Box<[u8]>);

impl ApiKey {
    pub fn new(text: &str) -> Result<Self, &'static str> {
        match trim(text) {
            "" => Err("an API key is empty; to serve without keys, give none"),
            key if key.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Self(key.as_bytes().into())),
            _ => Err("an API key has a space or a character outside ASCII, which a header cannot carry"),
        }
    }
}

/// A web origin as browsers write it, or `*`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin(String);

impl FromStr for Origin {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = trim(text).trim_end_matches('/').to_ascii_lowercase();
        let is_host = |host: &str| {
            !host.is_empty() && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:[]".contains(&byte))
        };
        match text.split_once("://") {
            Some(("http", host)) if is_host(host) => Ok(Self(text.trim_end_matches(":80").to_owned())),
            Some(("https", host)) if is_host(host) => Ok(Self(text.trim_end_matches(":443").to_owned())),
            Some((_, host)) if is_host(host) => Ok(Self(text)),
            None if text == "*" || text == "null" => Ok(Self(text)),
            _ => Err("write a scheme and a host with no path or wildcard, such as https://games.example".to_owned()),
        }
    }
}

fn admits_any(origins: &[Origin]) -> bool {
    origins.is_empty() || origins.iter().any(|origin| origin.0 == "*")
}

pub(super) fn cors(policy: &Policy) -> CorsLayer {
    let listed = policy.origins.iter().filter_map(|origin| origin.0.parse().ok());
    CorsLayer::new()
        .allow_origin(if admits_any(&policy.origins) { AllowOrigin::any() } else { AllowOrigin::list(listed) })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([trace::REQUEST_ID, header::RETRY_AFTER])
        .max_age(Duration::from_secs(7200))
}

pub(super) async fn guard(service: State<Arc<Service>>, request: Request, next: Next) -> Result<Response, Error> {
    check_origin(&service.policy.origins, request.headers())?;
    if request.method() == Method::POST {
        check_key(&service.policy.api_keys, request.headers())?;
        if request.extensions().get::<Surplus>().is_some() {
            return Err(Error::overloaded("the service has all the connections that it can"));
        }
    }
    Ok(next.run(request).await)
}

fn check_origin(origins: &[Origin], headers: &HeaderMap) -> Result<(), Error> {
    let Some(origin) = headers.get(header::ORIGIN).filter(|_| !admits_any(origins)) else { return Ok(()) };
    let origin = String::from_utf8_lossy(origin.as_bytes());
    // The service's own pages may always call it.
    let is_own = text(headers, HeaderName::from_static("sec-fetch-site")) == "same-origin"
        || origin.split_once("://").is_some_and(|(_, host)| host.eq_ignore_ascii_case(text(headers, header::HOST)));
    if is_own || origins.iter().any(|known| known.0 == origin) {
        return Ok(());
    }
    Err(Error::new(ErrorCode::OriginNotAllowed, format!("the origin {} may not call this service", quote(&origin))))
}

fn check_key(keys: &[ApiKey], headers: &HeaderMap) -> Result<(), Error> {
    let bearer = text(headers, header::AUTHORIZATION)
        .split_once(' ')
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let is_known = |given: &str| keys.iter().fold(Choice::from(0), |found, key| found | key.0.ct_eq(given.as_bytes()));
    match bearer {
        _ if keys.is_empty() => Ok(()),
        Some((_, given)) if is_known(given.trim()).into() => Ok(()),
        Some(_) => Err(Error::new(ErrorCode::Unauthorized, "the API key is not one that this service knows")),
        None => {
            Err(Error::new(ErrorCode::Unauthorized, "this service needs an API key; send Authorization: Bearer KEY"))
        }
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_read_as_a_browser_would_send_it() {
        for (typed, sent) in [
            (" HTTPS://Games.Example/ ", "https://games.example"),
            ("https://games.example:443", "https://games.example"),
            ("http://localhost:8080", "http://localhost:8080"),
            ("capacitor://localhost", "capacitor://localhost"),
        ] {
            assert_eq!(typed.parse(), Ok(Origin(sent.to_owned())));
        }
        for typed in ["games.example", "https://games.example/play", "https://*.example", ""] {
            assert!(typed.parse::<Origin>().is_err(), "{typed}");
        }
    }
}

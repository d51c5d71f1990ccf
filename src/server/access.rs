//! Admits callers by their API keys and web origins.
//!
//! CORS alone only hides a reply. A simple cross-origin POST is sent without asking and would still be
//! searched, so the server refuses it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, Method, header};
use axum::middleware::Next;
use axum::response::Response;
use subtle::{Choice, ConstantTimeEq};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::socket::Surplus;
use super::{ApiKey, Origin, Policy, Service, trace};
use crate::common::text::quote;
use crate::engine::Error;
use crate::error_code::ErrorCode;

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
    if request.method() == Method::POST || request.uri().path() == "/board.svg" {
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

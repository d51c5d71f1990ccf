//! The playground: the files of `web/`, served from the binary.

use std::sync::Arc;

use axum::Router;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;

use super::{Service, problem};

/// The page may load and call nothing but this service, and runs no inline code.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

#[derive(Embed)]
#[folder = "web"]
struct Files;

pub(super) fn routes() -> Router<Arc<Service>> {
    Router::new().route("/", get(file)).route("/web/{*file}", get(file))
}

async fn file(uri: Uri) -> Response {
    let name = uri.path().strip_prefix("/web/").unwrap_or("index.html");
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // After an upgrade, old modules must not mix with new ones.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    match Files::get(name) {
        Some(file) => (headers, file.data).into_response(),
        None => problem::not_found(uri).await.into_response(),
    }
}

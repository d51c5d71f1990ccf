//! The OpenAPI document, and Swagger UI for it, served from the binary.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use utoipa_swagger_ui::Config;

use super::{Service, openapi, problem};

/// Its links are relative, and it calls the service that served it, so it also works under a proxy's path prefix.
const PAGE: &str = r##"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>bestmove API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="api"></div>
<script src="docs/swagger-ui-bundle.js"></script>
<script>
  const ui = SwaggerUIBundle({
    url: "openapi.yaml", dom_id: "#api", validatorUrl: null, tryItOutEnabled: true,
    onComplete() {
      const url = new URL(".", location).href.slice(0, -1);
      ui.specActions.updateJsonSpec({ ...ui.specSelectors.specJson().toJS(), servers: [{ url }] });
    },
  });
</script>
</html>
"##;
const ASSETS: [&str; 2] = ["swagger-ui.css", "swagger-ui-bundle.js"];

pub(super) fn routes() -> Router<Arc<Service>> {
    Router::new()
        .route("/openapi.yaml", get(async || ([(header::CONTENT_TYPE, "application/yaml")], openapi::YAML.as_str())))
        .route("/docs", get(Html(PAGE)))
        .route("/docs/", get(Redirect::permanent("../docs")))
        .route("/docs/{asset}", get(asset))
}

async fn asset(name: Result<Path<String>, PathRejection>, uri: Uri) -> Response {
    let name = name.ok().filter(|name| ASSETS.contains(&name.as_str()));
    match name.and_then(|name| utoipa_swagger_ui::serve(&name, Arc::new(Config::default())).ok()?) {
        Some(file) => ([(header::CONTENT_TYPE, file.content_type)], file.bytes).into_response(),
        None => problem::not_found(uri).await.into_response(),
    }
}

//! The HTTP service. Nothing below this module knows HTTP.

mod advisor;
mod body;
mod connections;
mod docs;
mod openapi;
mod problem;
mod routes;
mod scheduler;
mod trace;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{Method, header};
use axum::middleware;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

pub(crate) use connections::serve;

use crate::Engine;
use scheduler::Scheduler;

/// What all requests share.
struct Service {
    engine: Engine,
    scheduler: Scheduler,
}

impl Service {
    fn new(engine: Engine) -> Arc<Self> {
        Arc::new(Self { engine, scheduler: Scheduler::default() })
    }

    fn router(self: Arc<Self>) -> Router {
        let cors = CorsLayer::new()
            .allow_origin(Any)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([trace::REQUEST_ID, header::RETRY_AFTER])
            .max_age(Duration::from_secs(7200));
        let (api, _) = routes::api().split_for_parts();
        api.merge(docs::routes())
            .fallback(problem::not_found)
            .method_not_allowed_fallback(problem::method_not_allowed)
            .with_state(self)
            .layer(CatchPanicLayer::custom(problem::from_panic))
            // Outside all that can fail, or a browser would see an error as a CORS failure.
            .layer(cors)
            .layer(middleware::from_fn(trace::identify_and_log))
    }
}

/// All the routes of the service, to serve or to nest in another axum application.
pub fn router(engine: Engine) -> Router {
    Service::new(engine).router()
}

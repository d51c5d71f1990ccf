//! The HTTP service. Nothing below this module knows HTTP.

mod access;
mod advisor;
mod body;
mod connections;
mod docs;
mod events;
pub(crate) mod log;
mod metrics;
mod openapi;
mod patience;
mod playground;
mod policy;
mod problem;
mod routes;
mod scheduler;
mod trace;

use std::sync::Arc;

use axum::Router;
use axum::middleware::from_fn_with_state;
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};

pub(crate) use access::{ApiKey, Origin};
pub(crate) use connections::{listen, serve};
pub(crate) use policy::Policy;

use crate::Engine;
use metrics::Metrics;
use scheduler::Scheduler;

/// A smaller reply fits in a few packets as it is.
const SMALLEST_COMPRESSED: u16 = 4096;

/// What all requests share.
struct Service {
    engine: Engine,
    policy: Policy,
    scheduler: Scheduler,
    metrics: Metrics,
}

impl Service {
    fn new(engine: Engine, policy: Policy) -> Arc<Self> {
        let scheduler = Scheduler::new(policy.most_searches(engine.threads()));
        Arc::new(Self { engine, policy, scheduler, metrics: Metrics::default() })
    }

    fn router(self: Arc<Self>) -> Router {
        let is_worth_compressing = SizeAbove::new(SMALLEST_COMPRESSED.into()).and(NotForContentType::SSE);
        let (api, _) = routes::api().split_for_parts();
        api.merge(docs::routes())
            .merge(playground::routes())
            .fallback(problem::not_found)
            .method_not_allowed_fallback(problem::method_not_allowed)
            .with_state(self.clone())
            .layer(CatchPanicLayer::custom(problem::from_panic))
            .layer(CompressionLayer::new().quality(CompressionLevel::Fastest).compress_when(is_worth_compressing))
            .layer(from_fn_with_state(self.clone(), access::guard))
            // Outside all that can fail, or a browser would see an error as a CORS failure.
            .layer(access::cors(&self.policy))
            .layer(from_fn_with_state(self, trace::identify_and_record))
    }
}

/// All the routes of the service, to serve or to nest in another axum application. Anyone may call them.
pub fn router(engine: Engine) -> Router {
    Service::new(engine, Policy::default()).router()
}

//! The HTTP service. Nothing below this module knows HTTP.

mod access;
mod advisor;
mod body;
mod callers;
mod connection;
mod docs;
mod events;
mod example;
mod format;
mod link;
mod listener;
pub(crate) mod log;
mod lru;
mod metrics;
mod negotiation;
mod openapi;
mod pictures;
mod playground;
mod policy;
mod problem;
mod queries;
mod replies;
mod routes;
mod scheduler;
mod socket;
mod trace;
mod workers;

use std::sync::Arc;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use tower_http::catch_panic::CatchPanicLayer;

pub(crate) use callers::{ApiKey, Origin};
pub(crate) use listener::{listen, serve};
pub(crate) use policy::Policy;

use crate::engine::Engine;
use lru::Lru;
use metrics::Metrics;
use scheduler::Scheduler;
use workers::Workers;

/// What all requests share.
struct Service {
    engine: Engine,
    policy: Policy,
    scheduler: Scheduler,
    workers: Workers,
    /// The bytes of the bodies that are arriving, or waiting to be parsed.
    bodies: Arc<Lru>,
    metrics: Metrics,
}

impl Service {
    fn new(engine: Engine, policy: Policy) -> Arc<Self> {
        let scheduler = Scheduler::new(policy.most_searches(engine.threads()));
        let (workers, bodies) = (Workers::new(engine.threads()), body::memory());
        Arc::new(Self { engine, policy, scheduler, workers, bodies, metrics: Metrics::default() })
    }

    fn router(self: Arc<Self>) -> Router {
        let (api, _) = routes::api().split_for_parts();
        api.merge(advisor::routes())
            .merge(docs::routes())
            .merge(playground::routes())
            .fallback(problem::not_found)
            .method_not_allowed_fallback(problem::method_not_allowed)
            .with_state(self.clone())
            .layer(from_fn_with_state(self.clone(), replies::compress_and_book))
            .layer(CatchPanicLayer::custom(problem::from_panic))
            .layer(from_fn_with_state(self.clone(), access::guard))
            .layer(from_fn(format::word_problems))
            // Outside all that can fail, or a browser would see an error as a CORS failure.
            .layer(access::cors(&self.policy))
            .layer(from_fn_with_state(self, trace::identify_and_record))
    }
}

/// All the routes of the service, to serve or to nest in another axum application. Anyone may call them.
pub fn router(engine: Engine) -> Router {
    Service::new(engine, Policy::default()).router()
}

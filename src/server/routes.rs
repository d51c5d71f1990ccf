//! The routes of the API. Their comments become the OpenAPI document.

use std::sync::Arc;
use std::time::Instant;

use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, extract};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::body::JsonBody;
use super::trace::Arrival;
use super::{Service, advisor};
use crate::engine::Search;
use crate::{BestMove, BestMoveRequest, Error, Games, PositionRequest, State, ValidateMoveRequest, Validation};

type Shared = extract::State<Arc<Service>>;

pub(super) fn api() -> OpenApiRouter<Arc<Service>> {
    OpenApiRouter::new()
        .routes(routes!(best_move))
        .routes(routes!(validate_move))
        .routes(routes!(state))
        .routes(routes!(games))
        .routes(routes!(healthz))
        .routes(routes!(readyz))
}

/// Find the best move
///
/// Searches until the first limit is reached. An unfinished game always gets a legal move, and a client that
/// disconnects stops its search. The body of Marmelab's Quixo advisor is also accepted, and answered in its form.
#[utoipa::path(post, path = "/best-move", tag = "play", operation_id = "bestMove", request_body = BestMoveRequest,
    responses((status = OK, description = "The move, and the state after it", body = BestMove)))]
async fn best_move(
    service: Shared,
    Extension(Arrival(arrival)): Extension<Arrival>,
    body: JsonBody,
) -> Result<Response, Error> {
    if advisor::is_its_body(&body.json) {
        let reply = search(service.0, &advisor::translate(&body.json)?, arrival).await?;
        return Ok(Json(advisor::answer(&reply)).into_response());
    }
    let mut request = BestMoveRequest::try_from(body.json)?;
    request.position.language = body.language;
    Ok(Json(search(service.0, &request, arrival).await?).into_response())
}

async fn search(service: Arc<Service>, request: &BestMoveRequest, arrival: Instant) -> Result<BestMove, Error> {
    let search = Search::prepare(&service.engine, request, arrival)?;
    let shared = service.clone();
    let running = service.scheduler.run(move |assignment| {
        let (interrupted, deliver) = assignment.split();
        search.run(&shared.engine, &interrupted, deliver);
    });
    running.await
}

/// Judge a move
///
/// The status is 200 whether or not the move is legal. Play a whole game by sending `{...state.resume, move}`.
#[utoipa::path(post, path = "/validate-move", tag = "play", operation_id = "validateMove",
    request_body = ValidateMoveRequest,
    responses((status = OK, description = "The move's effects, or the reason against it", body = Validation)))]
async fn validate_move(service: Shared, body: JsonBody) -> Result<Json<Validation>, Error> {
    let mut request = ValidateMoveRequest::try_from(body.json)?;
    request.position.language = body.language;
    service.engine.validate_move(&request).map(Json)
}

/// Describe a position
#[utoipa::path(post, path = "/state", tag = "play", request_body = PositionRequest,
    responses((status = OK, description = "The board, the legal moves and the outcome", body = State)))]
async fn state(service: Shared, body: JsonBody) -> Result<Json<State>, Error> {
    let mut request = PositionRequest::try_from(body.json)?;
    request.language = body.language;
    service.engine.state(&request).map(Json)
}

/// List the games
#[utoipa::path(get, path = "/games", tag = "play",
    responses((status = OK, description = "Each game's options, and the limits on requests", body = Games)))]
async fn games(service: Shared) -> Json<Games> {
    Json(service.engine.games())
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Check that the service is alive
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, description = "Alive", body = Health)))]
async fn healthz() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Check that the service accepts work
#[utoipa::path(get, path = "/readyz", tag = "operations", responses((status = OK, description = "Ready", body = Health)))]
async fn readyz(service: Shared) -> Result<Json<Health>, Error> {
    service.scheduler.check_ready().map(|()| Json(Health { status: "ok" }))
}

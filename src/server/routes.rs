//! The routes of the API. Their comments become the OpenAPI document.

use std::sync::Arc;

use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, extract};
use futures_util::future::Either;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::body::{RawBody, Reader};
use super::format::Format;
use super::replies::Written;
use super::trace::Arrival;
use super::{Service, advisor, events, negotiation, pictures};
use crate::engine::{
    BestMove, BestMoveRequest, Error, ForcedWin, ForcedWinRequest, ForcedWinTask, GameId, Games, PictureRequest,
    PositionRequest, Puzzle, PuzzleRequest, Query, Review, ReviewRequest, ReviewTask, Search, State, Theme,
    ValidateMoveRequest, Validation,
};
use crate::picture::Picture;
use crate::search::Objective;
use crate::text::Readable;

type Shared = extract::State<Arc<Service>>;

pub(super) fn api() -> OpenApiRouter<Arc<Service>> {
    OpenApiRouter::new()
        .routes(routes!(best_move))
        .routes(routes!(validate_move))
        .routes(routes!(state))
        .routes(routes!(review))
        .routes(routes!(forced_win))
        .routes(routes!(puzzle))
        .routes(routes!(picture))
        .routes(routes!(board_svg))
        .routes(routes!(games))
        .routes(routes!(healthz))
        .routes(routes!(readyz))
        .routes(routes!(metrics))
}

/// Find the best move
///
/// Searches until the first limit is reached. An unfinished game always gets a legal move, and a client that
/// disconnects stops its search. The body of Marmelab's Quixo advisor is also accepted, and answered in its form.
#[utoipa::path(post, path = "/best-move", tag = "play", operation_id = "bestMove", request_body = BestMoveRequest,
    responses((status = OK, description = "The move, and the state after it", body = BestMove)))]
async fn best_move(
    service: Shared,
    arrival: Extension<Arrival>,
    headers: HeaderMap,
    body: RawBody,
) -> Result<Response, Error> {
    let request = body.read(&service, |json, language| {
        if advisor::is_its_body(&json) {
            return Ok(Either::Right(json));
        }
        let mut request = BestMoveRequest::try_from(json)?;
        request.position.language = language;
        Ok(Either::Left(request))
    });
    match request.await? {
        Either::Left(request) => events::answer::<Search>(&service, request, &arrival, &headers).await,
        Either::Right(json) => {
            advisor::advise(&service, json, Objective::Best, &arrival, &headers).await.map(Written::into_response)
        }
    }
}

/// Review a game
///
/// Weighs every move against the best one, from the last move backwards, inside one time limit.
#[utoipa::path(post, path = "/review", tag = "play", request_body = ReviewRequest,
    responses((status = OK, description = "A verdict on each move, and each player's accuracy", body = Review)))]
async fn review(
    service: Shared,
    arrival: Extension<Arrival>,
    headers: HeaderMap,
    body: RawBody,
) -> Result<Response, Error> {
    let request = body.read(&service, |json, language| {
        let mut request = ReviewRequest::try_from(json)?;
        request.position.language = language;
        Ok(request)
    });
    events::answer::<ReviewTask>(&service, request.await?, &arrival, &headers).await
}

/// Look for a forced win
///
/// Proves that a player can force a win, or that they cannot, unless a limit is reached first.
#[utoipa::path(post, path = "/forced-win", tag = "play", operation_id = "forcedWin", request_body = ForcedWinRequest,
    responses((status = OK, description = "The win and its line, or that there is none", body = ForcedWin)))]
async fn forced_win(
    service: Shared,
    arrival: Extension<Arrival>,
    headers: HeaderMap,
    body: RawBody,
) -> Result<Response, Error> {
    let request = body.read(&service, |json, language| {
        let mut request = ForcedWinRequest::try_from(json)?;
        request.position.language = language;
        Ok(request)
    });
    events::answer::<ForcedWinTask>(&service, request.await?, &arrival, &headers).await
}

/// Get a puzzle
///
/// Check each answer with `/forced-win`, since a later move may have an equal.
#[utoipa::path(post, path = "/puzzle", tag = "play", request_body = PuzzleRequest,
    responses((status = OK, description = "The position and its solution", body = Puzzle)))]
async fn puzzle(service: Shared, headers: HeaderMap, body: RawBody) -> Result<Written, Error> {
    query(service, headers, body, |json, _| PuzzleRequest::try_from(json)).await
}

/// Judge a move
///
/// The status is 200 whether or not the move is legal. Play a whole game by sending `{...state.resume, move}`.
#[utoipa::path(post, path = "/validate-move", tag = "play", operation_id = "validateMove",
    request_body = ValidateMoveRequest,
    responses((status = OK, description = "The move's effects, or the reason against it", body = Validation)))]
async fn validate_move(service: Shared, headers: HeaderMap, body: RawBody) -> Result<Written, Error> {
    let read = |json, language| {
        let mut request = ValidateMoveRequest::try_from(json)?;
        request.position.language = language;
        Ok(request)
    };
    query(service, headers, body, read).await
}

/// Describe a position
#[utoipa::path(post, path = "/state", tag = "play", request_body = PositionRequest,
    responses((status = OK, description = "The board, the legal moves and the outcome", body = State)))]
async fn state(service: Shared, headers: HeaderMap, body: RawBody) -> Result<Written, Error> {
    query(service, headers, body, |json, language| Ok(PositionRequest { language, ..json.try_into()? })).await
}

/// Draw a position
///
/// The picture of `/board.svg`, for any request that names a position.
#[utoipa::path(post, path = "/picture", tag = "play", request_body = PictureRequest,
    responses((status = OK, description = "The board as SVG", body = Picture)))]
async fn picture(service: Shared, headers: HeaderMap, body: RawBody) -> Result<Written, Error> {
    let read = |json, language| {
        let mut request = PictureRequest::try_from(json)?;
        request.position.language = language;
        Ok(request)
    };
    let format = Format::of(&headers);
    let write = move |request: &_, scene| format.write_or(request, scene, |scene| Written::json(Picture::of(&scene)));
    service.query(body, read, write).await
}

/// Get a position as an image
///
/// It takes the fields of a playground link, so any other parameter is a rule option, as in `size=6`.
#[utoipa::path(get, path = "/board.svg", tag = "play", operation_id = "boardSvg",
    params(
        ("game" = GameId, Query, description = "Which game."),
        ("position" = Option<String>, Query, description = "The position in the game's notation."),
        ("moves" = Option<String>, Query, description = "The moves played from there, between spaces or commas."),
        ("ply" = Option<u32>, Query, description = "Shows the board after only so many of `moves`."),
        ("arrows" = Option<String>, Query, description = "Legal moves, or pairs of cells as in `a1-c3`."),
        ("cells" = Option<String>, Query, description = "Cells to outline."),
        ("theme" = Option<Theme>, Query, description = "The colours. The default is `light`."),
    ),
    responses(
        (status = OK, description = "The board", body = String, content_type = "image/svg+xml"),
        (status = NOT_MODIFIED, description = "`If-None-Match` names this picture"),
    ))]
async fn board_svg(service: Shared, uri: Uri, headers: HeaderMap) -> Result<Response, Error> {
    pictures::answer(&service, uri.query().unwrap_or_default(), &headers).await
}

async fn query<Q>(service: Shared, headers: HeaderMap, body: RawBody, read: Reader<Q>) -> Result<Written, Error>
where
    Q: Query<Reply: Serialize + Readable<Q>>,
{
    let format = Format::of(&headers);
    service.query(body, read, move |request, reply| format.write(request, reply)).await
}

/// List the games
#[utoipa::path(get, path = "/games", tag = "play",
    responses((status = OK, description = "Each game's rules, options and levels, and the limits on requests", body = Games)))]
async fn games(service: Shared, headers: HeaderMap) -> impl IntoResponse {
    ([(header::VARY, header::ACCEPT_LANGUAGE)], Json(service.engine.games_in(negotiation::language(&headers))))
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

/// Read the metrics
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = OK, description = "Prometheus text", body = String, content_type = "text/plain")))]
async fn metrics(service: Shared, headers: HeaderMap) -> impl IntoResponse {
    // The page is valid in both formats, but only the newer one ties a counter to its type.
    let accept = headers.get(header::ACCEPT).and_then(|accept| accept.to_str().ok()).unwrap_or_default();
    let content_type = match accept.contains("application/openmetrics-text") {
        true => "application/openmetrics-text; version=1.0.0; charset=utf-8",
        false => "text/plain; version=0.0.4; charset=utf-8",
    };
    let page = service.metrics.write(service.scheduler.in_flight(), service.engine.lent_bytes());
    ([(header::CONTENT_TYPE, content_type)], page)
}

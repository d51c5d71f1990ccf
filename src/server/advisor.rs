//! The routes and bodies of Marmelab's Quixo advisor, translated to and from the engine's own.
//!
//! Keys are read in any letter case. `X` is the row from the top and `Y` the column, both from 0.

use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::routing::post;
use axum::{Extension, Router};
use serde_json::{Value, json};

use super::Service;
use super::body::RawBody;
use super::format::Format;
use super::replies::Written;
use super::trace::Arrival;
use crate::common::Cell;
use crate::common::text::{describe, whole_number};
use crate::engine::{
    self, BestMove, BestMoveRequest, Engine, Error, Moves, PositionRequest, ResolvedLimits, Search, SearchProgress,
    Task, Watcher, WorkLimit,
};
use crate::error_code::ErrorCode;
use crate::search::{Loan, Objective};

/// The advisor's routes besides `/best-move`.
pub(super) fn routes() -> Router<Arc<Service>> {
    let route = |objective: Objective| {
        post(
            async move |service: State<Arc<Service>>,
                        arrival: Extension<Arrival>,
                        headers: HeaderMap,
                        body: RawBody| {
                advise(&service, body.read(&service, |json, _| Ok(json)).await?, objective, &arrival, &headers).await
            },
        )
    };
    Router::new()
        .route("/min-max-move", route(Objective::Best))
        .route("/opponent-lose-move", route(Objective::Best))
        .route("/worst-move", route(Objective::Worst))
}

pub(super) async fn advise(
    service: &Arc<Service>,
    body: Value,
    objective: Objective,
    arrival: &Arrival,
    headers: &HeaderMap,
) -> Result<Written, Error> {
    let format = Format::of(headers);
    let write =
        move |_: &_, reply| format.write_or(&BestMoveRequest::default(), reply, |it| Written::json(answer(&it)));
    service.start::<AdvisorSearch>((body, objective), arrival, false, write).await?.finish().await
}

/// A search under the default limits, which is set up from an advisor's body.
struct AdvisorSearch(Search);

impl Task for AdvisorSearch {
    type Request = (Value, Objective);
    type Progress = SearchProgress;
    type Reply = BestMove;

    fn resolve_limits(engine: &Engine, _: &Self::Request, arrival: Instant) -> Result<ResolvedLimits, Error> {
        Search::resolve_limits(engine, &BestMoveRequest::new(PositionRequest::new("quixo")), arrival)
    }

    fn prepare((body, objective): &Self::Request, resolved: ResolvedLimits, limit: WorkLimit) -> Result<Self, Error> {
        Ok(Self(Search::prepare(&translate(body)?, resolved, limit)?.seeking(*objective)))
    }

    fn resolved(&self) -> &ResolvedLimits {
        self.0.resolved()
    }

    fn working_bytes(&self, table_bytes: usize) -> usize {
        self.0.working_bytes(table_bytes)
    }

    fn continues(&self, snapshot: &dyn Any) -> bool {
        self.0.continues(snapshot)
    }

    fn run(self, engine: &Engine, table: &Loan, watcher: Watcher<'_, SearchProgress>) -> Result<BestMove, Error> {
        self.0.run(engine, table, watcher)
    }
}

pub(super) fn is_its_body(body: &Value) -> bool {
    field(body, &["Grid"]).is_some() && body.get("game").is_none()
}

fn translate(body: &Value) -> Result<BestMoveRequest, Error> {
    let no_grid = || Error::invalid("Grid", "Grid is missing; this route takes the body of Marmelab's Quixo advisor");
    let (grid_key, grid) = field(body, &["Grid"]).ok_or_else(no_grid)?;
    let (player_key, player) = field(body, &["Player", "CurrentPlayer"]).unwrap_or(("Player", &Value::Null));
    let to_move = match whole_number(player) {
        Some(1) => 1,
        Some(-1) => 2,
        _ => return Err(Error::invalid(player_key, format!("Player is {}; it must be 1 or -1", describe(player)))),
    };
    let in_grid = |error: Error| Error { detail: error.detail.replacen("board", "Grid", 1), ..error }.at(&[grid_key]);
    let position = json!({"game": "quixo", "board": grid, "to_move": to_move});
    let position = PositionRequest::try_from(position).map_err(in_grid)?;
    let state = engine::open(&position).map_err(in_grid)?.state(true);

    let mut request = BestMoveRequest::new(position);
    if let Some((key, selected)) = field(body, &["SelectedCube"])
        && state.outcome.is_none()
        && let Some(cube) = selected_cell(selected, state.board.len()).map_err(|detail| Error::invalid(key, detail))?
    {
        let takes_cube = state.legal_moves.into_iter().flatten().filter(|legal| legal.cells[0] == cube.to_string());
        let moves: Vec<String> = takes_cube.map(|legal| legal.mv).collect();
        if moves.is_empty() {
            let detail = "SelectedCube cannot be taken; it must be on the edge, and blank or the player's own";
            return Err(Error::new(ErrorCode::IllegalMove, detail).at(&[key]));
        }
        request.only_moves = Some(Moves::List(moves));
    }
    Ok(request)
}

fn answer(reply: &BestMove) -> Value {
    let size = reply.state.board.len();
    let coordinates =
        |name: &str| Cell::read(name).map(|(cell, _)| json!({"X": size - 1 - cell.row, "Y": cell.column}));
    json!({"CoordsStart": coordinates(&reply.played.cells[0]), "CoordsEnd": coordinates(&reply.played.cells[1])})
}

fn selected_cell(selected: &Value, size: usize) -> Result<Option<Cell>, String> {
    let Some((_, coordinates)) = field(selected, &["Coords"]) else { return Ok(None) };
    let read = |axis| field(coordinates, &[axis]).and_then(|(_, value)| whole_number(value));
    let on_board = |index: i64| (0..size as i64).contains(&index);
    match (read("X"), read("Y")) {
        (Some(-1), Some(-1)) => Ok(None),
        (Some(x), Some(y)) if on_board(x) && on_board(y) => {
            Ok(Some(Cell { column: y as usize, row: size - 1 - x as usize }))
        }
        _ => Err(format!("SelectedCube.Coords needs X and Y from 0 to {}, or both -1 for no cube", size - 1)),
    }
}

/// The key and value of the first field that has one of `names` and is not `null`.
fn field<'a>(object: &'a Value, names: &[&str]) -> Option<(&'a str, &'a Value)> {
    let mut fields = object.as_object()?.iter().map(|(key, value)| (key.as_str(), value));
    fields.find(|(key, value)| !value.is_null() && names.iter().any(|name| name.eq_ignore_ascii_case(key)))
}

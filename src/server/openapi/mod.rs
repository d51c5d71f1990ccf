//! Builds the OpenAPI document: routes and types from the code, and each game's part from the registry.

mod games;
mod plain;

use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::OpenApi;

use super::problem;
use super::{format, routes};
use crate::api::Problem;
use crate::engine::registry::GAMES;
use crate::engine::{RANGES, ReviewProgress, SearchProgress};

pub(super) static YAML: LazyLock<String> =
    LazyLock::new(|| yaml_serde::to_string(&document()).expect("JSON can be written as YAML"));

const POSTS: &[&str] = &["/best-move", "/validate-move", "/state", "/review", "/forced-win", "/puzzle", "/picture"];
const IMAGE: &str = "/board.svg";

#[derive(OpenApi)]
#[openapi(
    info(
        title = "bestmove",
        description = "Finds the best move, and judges any move. The service keeps nothing between requests. \
            Later versions may add reply fields, optional request fields and codes."
    ),
    servers((url = "http://localhost:8001")),
    tags((name = "play", description = "Positions and moves"), (name = "operations", description = "Probes and metrics")),
    components(schemas(Problem, SearchProgress, ReviewProgress))
)]
struct Frame;

fn document() -> Value {
    let mut document = json!(Frame::openapi().merge_from(routes::api().into_openapi()));
    games::add(&mut document["components"]["schemas"]);
    plain::flatten(&mut document["components"]["schemas"]);
    add_ranges(&mut document["components"]["schemas"]);
    add_problems(&mut document["paths"]);
    add_streams(&mut document["paths"]);
    add_text(&mut document["paths"]);
    add_examples(&mut document["paths"]);
    add_keys(&mut document);
    document
}

fn add_ranges(schemas: &mut Value) {
    let requests =
        schemas.as_object_mut().into_iter().flatten().filter(|(name, _)| name.ends_with("Request") || *name == "Clock");
    for (_, request) in requests {
        for range in RANGES {
            if let Some(field) = request["properties"].get_mut(range.name) {
                (field["minimum"], field["maximum"]) = (range.min.into(), range.max.into());
            }
        }
    }
}

fn add_problems(paths: &mut Value) {
    let guarded = &[POSTS, &[IMAGE]].concat();
    let problems: [(&str, &str, &[&str]); 12] = [
        ("400", "The body is not JSON, or a proxy cannot read the request", POSTS),
        ("401", "The service needs an API key, and got none that it knows", guarded),
        ("403", "The calling page's origin is not allowed", guarded),
        ("408", "The body did not arrive in time", POSTS),
        ("409", "The game is over", &["/best-move", "/forced-win"]),
        ("413", "The body is too large", POSTS),
        ("422", "A field, the rules, the position or a move is not valid", guarded),
        ("429", "A proxy finds that this client calls too often; see Retry-After", guarded),
        ("500", "The service failed on this request", guarded),
        ("502", "A proxy got no whole reply from the service", guarded),
        ("503", "The service cannot take this now; see Retry-After", &[POSTS, &[IMAGE, "/readyz"]].concat()),
        ("504", "A proxy waited too long for the service", guarded),
    ];
    for (status, description, routes) in problems {
        for &route in routes {
            let method = if POSTS.contains(&route) { "post" } else { "get" };
            paths[route][method]["responses"][status] = json!({
                "description": description,
                "content": {problem::CONTENT_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
            });
        }
    }
    for (route, method) in POSTS.iter().map(|&route| (route, "post")).chain([("/games", "get")]) {
        paths[route][method]["parameters"] = json!([{
            "name": "Accept-Language",
            "in": "header",
            "description": "The language of what is written for players: en (the default), es, fr, eo, ja or zh.",
            "schema": {"type": "string"},
        }]);
    }
}

fn add_streams(paths: &mut Value) {
    for (route, progress, result) in [
        ("/best-move", "SearchProgress", "BestMove"),
        ("/review", "ReviewProgress", "Review"),
        ("/forced-win", "ForcedWin", "ForcedWin"),
    ] {
        let description = format!(
            "Server-sent events, if `Accept` ranks them above JSON: `progress` with a {progress}, any number of times, \
            then one `result` with a {result} or one `error` with a Problem."
        );
        let schema = json!({"schema": {"type": "string", "description": description}});
        paths[route]["post"]["responses"]["200"]["content"][format::EVENTS] = schema;
    }
}

fn add_text(paths: &mut Value) {
    let description = "For a person at a terminal, if `Accept` ranks it above JSON. An error is then a sentence.";
    for &route in POSTS {
        let schema = json!({"schema": {"type": "string", "description": description}});
        paths[route]["post"]["responses"]["200"]["content"]["text/plain"] = schema;
    }
}

fn add_keys(document: &mut Value) {
    let description = "Needed only where the service was started with `--api-key`.";
    document["components"]["securitySchemes"] =
        json!({"apiKey": {"type": "http", "scheme": "bearer", "description": description}});
    for (route, method) in POSTS.iter().map(|&route| (route, "post")).chain([(IMAGE, "get")]) {
        document["paths"][route][method]["security"] = json!([{}, {"apiKey": []}]);
    }
}

fn add_examples(paths: &mut Value) {
    for spec in GAMES.iter().map(|game| game.spec) {
        let (game, moves) = (spec.id, spec.example_moves);
        let (earlier, last) = moves.split_at(moves.len() - 1);
        for (route, value) in [
            ("/best-move", json!({"game": game, "moves": moves, "time_ms": 200})),
            ("/validate-move", json!({"game": game, "moves": earlier, "move": last[0]})),
            ("/review", json!({"game": game, "moves": moves, "time_ms": 500})),
            ("/forced-win", json!({"game": game, "moves": moves, "max_plies": 3})),
            ("/puzzle", json!({"game": game, "difficulty": 2})),
            ("/picture", json!({"game": game, "moves": earlier, "arrows": last})),
            ("/state", json!({"game": game, "moves": moves})),
        ] {
            let content = &mut paths[route]["post"]["requestBody"]["content"]["application/json"];
            content["examples"][game] = json!({"summary": spec.name, "value": value});
        }
    }
}

//! Builds the OpenAPI document: routes and types from the code, and each game's part from the registry.

use std::sync::LazyLock;

use serde_json::{Map, Value, json};
use utoipa::OpenApi;

use super::problem::{self, Problem};
use super::{events, routes};
use crate::engine::registry::{self, Entry, GAMES};
use crate::engine::{ReviewProgress, SearchProgress};
use crate::game::Refusal;
use crate::{GameInfo, OptionInfo};

pub(super) static YAML: LazyLock<String> =
    LazyLock::new(|| yaml_serde::to_string(&document()).expect("JSON can be written as YAML"));

const POSTS: &[&str] = &["/best-move", "/validate-move", "/state", "/review"];

#[derive(OpenApi)]
#[openapi(
    info(
        title = "bestmove",
        description = "Finds the best move, and judges any move. The service keeps nothing between requests. \
            Later versions may add reply fields, optional request fields and codes."
    ),
    tags((name = "play", description = "Positions and moves"), (name = "operations", description = "Probes and metrics")),
    components(schemas(Problem, SearchProgress, ReviewProgress))
)]
struct Frame;

fn document() -> Value {
    let mut document = json!(Frame::openapi().merge_from(routes::api().into_openapi()));
    add_games(&mut document["components"]["schemas"]);
    add_problems(&mut document["paths"]);
    add_streams(&mut document["paths"]);
    add_examples(&mut document["paths"]);
    add_keys(&mut document);
    document
}

fn add_games(schemas: &mut Value) {
    let codes = |common: &[&'static str], of: fn(&Entry) -> &'static [&'static str]| {
        let mut codes: Vec<&str> = common.iter().chain(GAMES.iter().flat_map(of)).copied().collect();
        codes.sort_unstable();
        codes.dedup();
        json!({"type": "string", "enum": codes})
    };
    schemas["GameId"] = json!({"type": "string", "enum": registry::ids()});
    schemas["ReasonCode"] = codes(&Refusal::COMMON, |game| game.spec.refusals);
    schemas["OutcomeCode"] = codes(&[], |game| game.spec.endings);

    let mut all_rules = Vec::new();
    for game in GAMES.iter().map(GameInfo::of) {
        let options: Map<_, _> =
            game.options.iter().map(|option| (option.name.clone(), option_schema(option))).collect();
        let name = format!("{}Rules", game.name);
        all_rules.push(json!({"$ref": format!("#/components/schemas/{name}")}));
        schemas[name] = json!({"type": "object", "properties": options, "additionalProperties": false});
    }
    schemas["Rules"] = json!({"description": "The options of the game in question.", "anyOf": all_rules});
    schemas["Details"] = json!({"type": "object", "properties": fields_of_all_games(|game| (game.details_schema)())});

    // A move's fields are all present in a valid `Validation` only, so there they are optional.
    for name in ["LegalMove", "Validation"] {
        let mut fields = schemas["LegalMove"]["properties"].as_object().cloned().unwrap_or_default();
        fields.extend(fields_of_all_games(|game| (game.move_facts_schema)()));
        for (field, schema) in fields {
            schemas[name]["properties"][field] = schema;
        }
    }
}

fn option_schema(option: &OptionInfo) -> Value {
    let mut schema = json!({
        // As in every field, null leaves the default.
        "type": [option.kind, "null"],
        // Generators take a property with a `default` to be always present, so the default is only described.
        "description": match &option.default {
            Value::Null => option.description.clone(),
            default => format!("{} The default is `{default}`.", option.description),
        },
        "minimum": option.minimum,
        "maximum": option.maximum,
        "multipleOf": option.step,
        "enum": option.values.as_ref().map(|values| values.iter().map(Some).chain([None]).collect::<Vec<_>>()),
    });
    if let Value::Object(keywords) = &mut schema {
        keywords.retain(|_, value| !value.is_null());
    }
    schema
}

/// The properties of one schema of each game, each marked with its game.
fn fields_of_all_games(schema_of: fn(&Entry) -> Value) -> Map<String, Value> {
    let mut fields = Map::new();
    for game in GAMES {
        for (name, mut schema) in schema_of(game)["properties"].as_object().cloned().unwrap_or_default() {
            let description = schema["description"].as_str().unwrap_or_default();
            schema["description"] = format!("{} only. {description}", game.spec.name).into();
            fields.insert(name, schema);
        }
    }
    fields
}

fn add_problems(paths: &mut Value) {
    let problems: [(&str, &str, &[&str]); 12] = [
        ("400", "The body is not JSON, or a proxy cannot read the request", POSTS),
        ("401", "The service needs an API key, and got none that it knows", POSTS),
        ("403", "The calling page's origin is not allowed", POSTS),
        ("408", "The body did not arrive in time", POSTS),
        ("409", "The game is over", &["/best-move"]),
        ("413", "The body is too large", POSTS),
        ("422", "A field, the rules, the position or a move is not valid", POSTS),
        ("429", "A proxy finds that this client calls too often; see Retry-After", POSTS),
        ("500", "The service failed on this request", POSTS),
        ("502", "A proxy got no whole reply from the service", POSTS),
        ("503", "The service cannot take this now; see Retry-After", &[POSTS, &["/readyz"]].concat()),
        ("504", "A proxy waited too long for the service", POSTS),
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
    for &route in POSTS {
        paths[route]["post"]["parameters"] = json!([{
            "name": "Accept-Language",
            "in": "header",
            "description": "The language of `reason.message`: en (the default), fr or eo.",
            "schema": {"type": "string"},
        }]);
    }
}

fn add_streams(paths: &mut Value) {
    for (route, progress, result) in
        [("/best-move", "SearchProgress", "BestMove"), ("/review", "ReviewProgress", "Review")]
    {
        let description = format!(
            "Server-sent events, if `Accept` asks for them: `progress` with a {progress}, any number of times, \
            then one `result` with a {result} or one `error` with a Problem."
        );
        let schema = json!({"schema": {"type": "string", "description": description}});
        paths[route]["post"]["responses"]["200"]["content"][events::CONTENT_TYPE] = schema;
    }
}

fn add_keys(document: &mut Value) {
    let description = "Needed only where the service was started with `--api-key`.";
    document["components"]["securitySchemes"] =
        json!({"apiKey": {"type": "http", "scheme": "bearer", "description": description}});
    for &route in POSTS {
        document["paths"][route]["post"]["security"] = json!([{}, {"apiKey": []}]);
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
            ("/state", json!({"game": game, "moves": moves})),
        ] {
            let content = &mut paths[route]["post"]["requestBody"]["content"]["application/json"];
            content["examples"][game] = json!({"summary": spec.name, "value": value});
        }
    }
}
